package main

import (
	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
)

func (a *app) compareCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "compare FLEET FLEET...",
		Short:   "Show how even a battle is",
		Example: "  fleetsheet compare red.yaml blue.yaml\n  fleetsheet compare red.yaml blue.yaml -o battle.pdf",
	}
	fleetArgs(command, 2, -1)
	flags := addPrintFlags(command, append([]string{"text"}, fleetsheet.PageFormats()...)...)

	command.RunE = a.does(func(paths []string) error {
		to, err := flags.resolve("")
		if err != nil {
			return err
		}
		if to.format != "text" {
			job, err := a.newJob(flags, paths, to)
			if err != nil {
				return err
			}
			return job.printParts(fleetsheet.PartCompare)
		}
		battle, err := a.loadFleets(paths, nil)
		if err != nil {
			return err
		}
		comparison, err := fleetsheet.Compare(battle)
		if err != nil {
			return err
		}
		return a.deliver(to, [][]byte{[]byte(comparison.String())}, diag.Count(len(battle), "fleet"))
	})
	return command
}
