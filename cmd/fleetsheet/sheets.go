package main

import (
	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/limits"
)

func (a *app) sheetsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sheets FLEET...",
		Short: "Print record sheets, filled or blank",
		Example: "  fleetsheet sheets fleet.yaml\n" +
			"  fleetsheet sheets fleet.yaml --form d --no-tables --paper a4 --mono\n" +
			"  fleetsheet sheets battle.yaml --unit Terrier\n" +
			"  fleetsheet sheets --blank --form c --pages 3",
	}
	fleetArgs(command, 0, -1)
	flags := addPrintFlags(command, fleetsheet.PageFormats()...)
	flags.addFormFlags(command)
	flags.selection = addSelectionFlags(command)
	blank := command.Flags().Bool("blank", false, "print empty forms to fill in by pencil")
	pages := wholeFlag(command, "pages", "how many blank pages (default 1)", 1, limits.BlankPages)
	flags.game = gameFlag(command, "the game of blank forms")

	command.RunE = a.does(func(paths []string) error {
		name := "sheets"
		switch {
		case *blank && len(paths) > 0:
			return usagef("--blank takes no fleet file")
		case *blank:
			name = "blank-sheets"
		case len(paths) == 0:
			return usagef("name a fleet file, or ask for empty forms with --blank")
		case pages.text != "":
			return usagef("--pages goes with --blank")
		}
		job, err := a.startJob(flags, paths, name)
		if err != nil {
			return err
		}
		if *blank {
			return job.finish(fleetsheet.LayOutBlank(max(1, pages.number), job.options))
		}
		return job.printParts(fleetsheet.PartSheets)
	})
	return command
}
