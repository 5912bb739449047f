package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/fleets"
)

// schemaWriter is the schema command.
type schemaWriter struct {
	*app
	output *outputFlags
	game   string
}

func (a *app) schemaCommand() *cobra.Command {
	c := &schemaWriter{app: a}
	command := &cobra.Command{
		Use:     "schema",
		Short:   "Print the fleet file's JSON Schema, for editors",
		Example: "  fleetsheet schema -o fleet.schema.json",
		Args:    cobra.NoArgs,
		RunE:    a.does(c.run),
	}
	c.output = addOutputFlags(command, "json")
	gameFlag(command, &c.game, "only for this game")
	return command
}

func (c *schemaWriter) run([]string) error {
	to, err := c.output.resolve("")
	if err != nil {
		return err
	}
	formats := builtInGames.Formats()
	if c.game != "" {
		game, err := c.readGame(c.game)
		if err != nil {
			return err
		}
		formats = []*fleets.GameFormat{game.Format()}
	}
	schema, err := fleets.Schema(formats)
	if err != nil {
		return err
	}
	return c.deliver(to, [][]byte{schema}, "JSON Schema")
}
