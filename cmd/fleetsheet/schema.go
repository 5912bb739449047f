package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/fleets"
)

func (a *app) schemaCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "schema",
		Short:   "Print the fleet file's JSON Schema, for editors",
		Example: "  fleetsheet schema -o fleet.schema.json",
		Args:    cobra.NoArgs,
	}
	output := addOutputFlags(command, "json")
	gameName := gameFlag(command, "only for this game")
	command.RunE = a.does(func([]string) error {
		to, err := output.resolve("")
		if err != nil {
			return err
		}
		formats := games.Formats()
		if *gameName != "" {
			game, err := a.game(*gameName)
			if err != nil {
				return err
			}
			formats = []*fleets.GameFormat{game.Format()}
		}
		schema, err := fleets.Schema(formats)
		if err != nil {
			return err
		}
		return a.deliver(to, [][]byte{schema}, "JSON Schema")
	})
	return command
}
