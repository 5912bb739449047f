package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
)

func (a *app) newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "new FILE",
		Short:   "Write a commented fleet file to start from",
		Example: "  fleetsheet new my-fleet.yaml\n  fleetsheet new big.yaml --example standard\n  fleetsheet new ceres.yaml --game megacarrier",
	}
	fleetArgs(command, 1, 1)
	example := command.Flags().String("example", "", "start from the example `NAME`: "+strings.Join(fleets.ExampleNames(), ", "))
	complete(command, "example", fleets.ExampleNames())
	gameName := gameFlag(command, "start from this game's starter fleet")
	command.MarkFlagsMutuallyExclusive("example", "game")
	force := forceFlag(command)

	command.RunE = a.does(func(paths []string) error {
		game, err := games.Named(gameName.text)
		if err != nil {
			return err
		}
		data, err := fleets.Example(cmp.Or(*example, game.Format().Starter))
		if err != nil {
			return usageError{err}
		}
		return a.createYAML(paths[0], data, *force, "edit it, then run: fleetsheet pack "+paths[0])
	})
	return command
}
