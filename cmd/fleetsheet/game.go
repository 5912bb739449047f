package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fleetsheet/games"
	"fleetsheet/internal/diag"
)

// gameWriter is the game command.
type gameWriter struct {
	*app
	folder string
}

func (a *app) gameCommand() *cobra.Command {
	c := &gameWriter{app: a}
	var ids []string
	for _, start := range games.Starts() {
		ids = append(ids, start.ID)
	}
	command := &cobra.Command{
		Use:       "game GAME",
		Short:     "Write out a game as a folder, to change or to learn from",
		Long:      "Write out a game as a folder, to change or to learn from. GAME is " + diag.Join(ids, "or") + ".",
		Example:   "  fleetsheet game full-thrust -o our-thrust\n  fleetsheet check our-thrust",
		Args:      cobra.ExactArgs(1),
		ValidArgs: ids,
		RunE:      a.does(c.run),
	}
	command.Flags().StringVarP(&c.folder, "output", "o", "", "write to the new `FOLDER`")
	return command
}

func (c *gameWriter) run(args []string) error {
	start, err := games.StartNamed(args[0])
	if err != nil {
		return usageError{err}
	}
	folder := cmp.Or(c.folder, "my-"+start.ID)
	if exists(folder) {
		return fmt.Errorf("%s already exists; choose another name with -o", folder)
	}
	files, err := start.Files()
	if err != nil {
		return err
	}
	for name, data := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	c.say("Wrote %s (with the game beside it; edit its game.yaml, then run: fleetsheet check %s)",
		filepath.Join(folder, games.ExampleFile), folder)
	return nil
}
