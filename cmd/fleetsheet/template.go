package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet/templates"
)

func (a *app) templateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "template [FORM]",
		Short: "Write out a built-in form as commented YAML, to edit",
		Example: "  fleetsheet template e -o club.yaml\n" +
			"  fleetsheet sheets fleet.yaml --template club.yaml\n" +
			"  fleetsheet template --game megacarrier",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: templates.Names(games[0]),
	}
	gameName := gameFlag(command, "the game whose form it is")
	output := command.Flags().StringP("output", "o", "", "write to `FILE`, not standard output")
	force := forceFlag(command)

	command.RunE = a.does(func(args []string) error {
		form := cmp.Or(args...)
		game, err := a.game(*gameName)
		if err != nil {
			return err
		}
		if named, err := games.Named(form); form != "" && err == nil {
			game, form = named, "" // a game's name stands for its default form
		}
		source, err := templates.Source(game, form)
		if err != nil {
			return usageError{err}
		}
		return a.createYAML(cmp.Or(*output, standardOutput), source, *force, "edit it, then print with --template "+*output)
	})
	return command
}
