package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fleetsheet"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/disk"
)

func (a *app) newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "new FILE",
		Short:   "Write a commented fleet file to start from",
		Example: "  fleetsheet new my-fleet.yaml\n  fleetsheet new big.yaml --example standard\n  fleetsheet new ceres.yaml --game megacarrier",
	}
	fleetArgs(command, 1, 1)
	examples := append(fleets.ExampleNames(), fleets.ExampleBattle)
	example := command.Flags().String("example", "", "start from the example `NAME`: "+strings.Join(examples, ", "))
	complete(command, "example", examples)
	gameName := gameFlag(command, "start from this game's starter fleet")
	command.MarkFlagsMutuallyExclusive("example", "game")
	force := forceFlag(command)

	command.RunE = a.does(func(paths []string) error {
		game, err := a.game(*gameName)
		if err != nil {
			return err
		}
		data, err := fleetsheet.Starter(game, gameFrom(paths[0], *gameName))
		if *example != "" {
			data, err = fleets.Example(*example)
		}
		if err != nil {
			return usageError{err}
		} else if fleetsheet.IsBattle(paths[0], data) && paths[0] != standardOutput {
			if err := a.createFleetsOf(paths[0], data, *force); err != nil {
				return err
			}
		}
		return a.createYAML(paths[0], data, *force, "edit it, then run: fleetsheet pack "+paths[0])
	})
	return command
}

// createFleetsOf writes the example battle's fleets beside it, once it is sure that no file is in the way.
func (a *app) createFleetsOf(path string, battle []byte, force bool) error {
	read, _ := fleetsheet.ReadBattle(fleets.ExampleBattle, battle, fleetsheet.Folder(fleets.Examples()), fleetsheet.LoadOptions{AnyText: true})
	files := []disk.File{{Path: path}}
	for _, fleet := range read.Fleets {
		data, err := fleets.Example(fleets.Stem(fleet.Fleet.File))
		if files = append(files, disk.File{Path: fleets.Beside(path, fleet.Fleet.File), Data: data}); err != nil {
			return err
		}
	}
	for i, file := range files {
		if _, err := os.Lstat(file.Path); err == nil && !force || i > 0 && file.Path == filepath.Clean(path) {
			return fmt.Errorf("%s is in the way; choose another name or an empty folder, or replace it with --force", file.Path)
		}
	}
	return a.write(files[1:], "the battle's fleets")
}
