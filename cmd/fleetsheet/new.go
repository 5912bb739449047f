package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/disk"
	"fleetsheet/rules/catalog"
)

// starter is the new command.
type starter struct {
	*app
	example, game string
	force         bool
}

func (a *app) newCommand() *cobra.Command {
	c := &starter{app: a}
	command := &cobra.Command{
		Use:   "new FILE",
		Short: "Write a commented fleet file to start from",
		Example: "  fleetsheet new my-fleet.yaml\n" +
			"  fleetsheet new big.yaml --example standard\n" +
			"  fleetsheet new ceres.yaml --game megacarrier",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, 1)
	examples := append(fleets.ExampleNames(), fleets.ExampleBattle)
	command.Flags().StringVar(&c.example, "example", "", "start from the example `NAME`: "+strings.Join(examples, ", "))
	complete(command, "example", examples)
	gameFlag(command, &c.game, "start from this game's starter fleet")
	command.MarkFlagsMutuallyExclusive("example", "game")
	forceFlag(command, &c.force)
	return command
}

func (c *starter) run(paths []string) error {
	path := paths[0]
	game, err := c.readGame(c.game)
	if err != nil {
		return err
	}
	var data []byte
	if c.example != "" {
		data, err = fleets.Example(c.example)
	} else {
		data, err = catalog.Starter(game, gameFrom(path, c.game))
	}
	if err != nil {
		return usageError{err}
	}
	if fleets.IsBattle(path, data) && path != standardOutput {
		if err := c.createFleetsOf(path, data); err != nil {
			return err
		}
	}
	return c.createYAML(path, data, c.force, "edit it, then run: fleetsheet pack "+path)
}

// createFleetsOf writes the example battle's fleets beside it, once it is sure that no file is in the way of any.
func (c *starter) createFleetsOf(battlePath string, battleText []byte) error {
	inTheWay := func(path string) error {
		return fmt.Errorf("%s is in the way; choose another name or an empty folder, or replace it with --force", path)
	}
	if exists(battlePath) && !c.force {
		return inTheWay(battlePath)
	}
	reader := battles.Reader{Files: fleets.Folder(fleets.Examples()), AnyText: true}
	battle, problems := reader.ReadText(fleets.ExampleBattle, battleText)
	if err := problems.Err(); err != nil {
		return err
	}
	var files []disk.File
	for _, member := range battle.Members {
		path := fleets.Beside(battlePath, member.Fleet.File)
		if exists(path) && !c.force || path == filepath.Clean(battlePath) {
			return inTheWay(path)
		}
		data, err := fleets.Example(fleets.Stem(member.Fleet.File))
		if err != nil {
			return err
		}
		files = append(files, disk.File{Path: path, Data: data})
	}
	return c.write(files, "the battle's fleets")
}
