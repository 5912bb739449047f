package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet/templates"
)

// templateWriter is the template command.
type templateWriter struct {
	*app
	output, game string
	force        bool
}

func (a *app) templateCommand() *cobra.Command {
	c := &templateWriter{app: a}
	command := &cobra.Command{
		Use:   "template [FORM]",
		Short: "Write out a built-in form as commented YAML, to edit",
		Example: "  fleetsheet template e -o club.yaml\n" +
			"  fleetsheet sheets fleet.yaml --template club.yaml\n" +
			"  fleetsheet template --game megacarrier",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: templates.Names(builtInGames[0]),
		RunE:      a.does(c.run),
	}
	gameFlag(command, &c.game, "the game whose form it is")
	command.Flags().StringVarP(&c.output, "output", "o", "", "write to `FILE`, not standard output")
	forceFlag(command, &c.force)
	return command
}

func (c *templateWriter) run(args []string) error {
	game, err := c.readGame(c.game)
	if err != nil {
		return err
	}
	form := onlyArgument(args)
	// A game's name stands for its default form.
	if named, err := builtInGames.Named(form); form != "" && err == nil {
		game = named
		form = ""
	}
	source, err := templates.Source(game, form)
	if err != nil {
		return usageError{err}
	}
	about := "edit it, then print with --template " + c.output
	return c.createYAML(cmp.Or(c.output, standardOutput), source, c.force, about)
}
