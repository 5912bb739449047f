package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/rules/folder"
)

// schemaWriter is the schema command.
type schemaWriter struct {
	*app
	output  *outputFlags
	game    string
	ofGames bool
}

func (a *app) schemaCommand() *cobra.Command {
	c := &schemaWriter{app: a}
	command := &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of fleet files or of a game's file, for editors",
		Example: "  fleetsheet schema -o fleet.schema.json\n  fleetsheet schema --game-file -o game.schema.json",
		Args:    cobra.NoArgs,
		RunE:    a.does(c.run),
	}
	c.output = addOutputFlags(command, "json")
	gameFlag(command, &c.game, "only for this game")
	command.Flags().BoolVar(&c.ofGames, "game-file", false, "for a game's game.yaml, and not for fleets")
	command.MarkFlagsMutuallyExclusive("game", "game-file")
	return command
}

func (c *schemaWriter) run([]string) error {
	to, err := c.output.resolve("")
	if err != nil {
		return err
	}
	schema, err := c.schema()
	if err != nil {
		return err
	}
	return c.deliver(to, [][]byte{schema}, "JSON Schema")
}

func (c *schemaWriter) schema() ([]byte, error) {
	if c.ofGames {
		return folder.Schema()
	}
	if c.game == "" {
		return fleets.Schema(builtInGames.Formats())
	}
	game, err := c.readGame(c.game)
	if err != nil {
		return nil, err
	}
	return fleets.Schema([]*fleets.GameFormat{game.Format()})
}
