package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	builtin "fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/rules"
)

func gameFlag(command *cobra.Command, usage string) *string {
	ids := fleets.GameField(games.Formats()).OptionValues()
	typed := command.Flags().String("game", "", usage+": "+strings.Join(ids, ", ")+", or the path of a `GAME`'s folder")
	complete(command, "game", ids)
	return typed
}

// game returns the one that --game names, or the default.
func (a *app) game(typed string) (rules.Game, error) {
	game, err := games.Named(typed)
	if fleets.IsGamePath(typed) || err != nil && isGame(typed) {
		return fleetsheet.ReadGame(typed, &a.inputs)
	} else if err != nil {
		return nil, usagef("--game: %w", err)
	}
	return game, nil
}

// isGame tells a game's folder, zip or main file from a fleet.
func isGame(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() || limits.IsZip(path) {
		return err == nil
	} else if filepath.Base(path) != fleets.GameFile { // so a fleet is not read twice
		return false
	}
	data, _, _ := new(disk.Inputs).Read(path) // reading it as a fleet reports any fault
	return fleets.IsGame(path, data)
}

// pathFrom gives the path by which a file that is being written is to name another.
func pathFrom(file, path string) string {
	from, _ := filepath.Abs(filepath.Dir(file)) // with no working folder, nothing could have been read
	to, _ := filepath.Abs(path)
	if relative, err := filepath.Rel(from, to); err == nil {
		return filepath.ToSlash(relative)
	}
	return to // on another drive
}

// gameFrom is pathFrom for a game, which must not be taken for a built-in one's name.
func gameFrom(file, path string) string { return fleets.AsGamePath(pathFrom(file, path)) }

// checkGame returns a few words on the game, and the advice on its file.
func (a *app) checkGame(path string, fonts *fleetsheet.Fonts) (about string, advice diag.List, err error) {
	game, err := fleetsheet.ReadGame(path, &a.inputs)
	if err != nil {
		return "", nil, err
	}
	figures, err := fleetsheet.CheckGame(game, fonts)
	return game.Format().Title + ", " + diag.Count(figures, "worked figure"), game.Format().Advice, err
}

func (a *app) gameCommand() *cobra.Command {
	command := &cobra.Command{
		Use:       "game GAME",
		Short:     "Write out a built-in game as a folder, to change or to learn from",
		Example:   "  fleetsheet game full-thrust -o our-thrust\n  fleetsheet check our-thrust",
		Args:      cobra.ExactArgs(1),
		ValidArgs: []string{"megacarrier", "full-thrust"},
	}
	output := command.Flags().StringP("output", "o", "", "write to the new `FOLDER`")
	command.RunE = a.does(func(args []string) error {
		game, err := games.Named(args[0])
		if err != nil {
			return usageError{err}
		} else if game.Format().Folder == "" {
			return usagef("%s is written in Go; choose %s", game.Format().Title, diag.Join(command.ValidArgs, "or"))
		}
		folder, files := cmp.Or(*output, "my-"+game.Format().ID), builtin.Folder(game.Format().ID)
		if _, err := os.Lstat(folder); err == nil {
			return fmt.Errorf("%s already exists; choose another name with -o", folder)
		}
		example, err := fleetsheet.Starter(game, "")
		if err != nil {
			return err
		}
		if err := os.CopyFS(folder, files); err != nil {
			return err
		}
		example = []byte(strings.Replace(string(example), "game: "+game.Format().ID, "game: .", 1))
		return a.write([]disk.File{{Path: filepath.Join(folder, "example.yaml"), Data: example}}, "with the game beside it; edit its game.yaml, then run: fleetsheet check "+folder)
	})
	return command
}
