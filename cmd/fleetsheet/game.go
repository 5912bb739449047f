package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/rules/catalog"
)

// gameWriter is the game command.
type gameWriter struct {
	*app
	folder string
}

// gamesInFolders are the built-in games that can be written out.
var gamesInFolders = []string{"megacarrier", "full-thrust"}

func (a *app) gameCommand() *cobra.Command {
	c := &gameWriter{app: a}
	command := &cobra.Command{
		Use:       "game GAME",
		Short:     "Write out a built-in game as a folder, to change or to learn from",
		Example:   "  fleetsheet game full-thrust -o our-thrust\n  fleetsheet check our-thrust",
		Args:      cobra.ExactArgs(1),
		ValidArgs: gamesInFolders,
		RunE:      a.does(c.run),
	}
	command.Flags().StringVarP(&c.folder, "output", "o", "", "write to the new `FOLDER`")
	return command
}

func (c *gameWriter) run(args []string) error {
	game, err := builtInGames.Named(args[0])
	if err != nil {
		return usageError{err}
	}
	format := game.Format()
	if format.Folder == "" {
		return usagef("%s is written in Go; choose %s", format.Title, diag.Join(gamesInFolders, "or"))
	}
	folder := cmp.Or(c.folder, "my-"+format.ID)
	if exists(folder) {
		return fmt.Errorf("%s already exists; choose another name with -o", folder)
	}
	starter, err := catalog.Starter(game, "")
	if err != nil {
		return err
	}
	if err := os.CopyFS(folder, games.Folder(format.ID)); err != nil {
		return err
	}
	// The example is to be for the copy that it is in.
	example := disk.File{
		Path: filepath.Join(folder, "example.yaml"),
		Data: bytes.Replace(starter, []byte("game: "+format.ID), []byte("game: ."), 1),
	}
	about := "with the game beside it; edit its game.yaml, then run: fleetsheet check " + folder
	return c.write([]disk.File{example}, about)
}
