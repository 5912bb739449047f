package main

import (
	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
)

func (a *app) compareCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "compare FLEET FLEET... | BATTLE",
		Short:   "Show how even a battle is",
		Example: "  fleetsheet compare red.yaml blue.yaml\n  fleetsheet compare battle.yaml -o sides.pdf",
	}
	fleetArgs(command, 1, -1)
	flags := addPrintFlags(command, append([]string{"text"}, fleetsheet.PageFormats()...)...)

	command.RunE = a.does(func(paths []string) error {
		to, err := flags.resolve("")
		if err != nil {
			return err
		} else if data, _, err := a.inputs.Read(paths[0]); len(paths) == 1 && err == nil && !fleetsheet.IsBattle(paths[0], data) {
			return usagef("name at least 2 fleet files, or a battle file")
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
		language, err := a.loadLanguage(flags.lang, nil)
		if err != nil {
			return err
		}
		comparison, err := fleetsheet.CompareIn(battle, language)
		if err != nil {
			return err
		}
		return a.deliver(to, [][]byte{[]byte(comparison.String())}, diag.Count(len(battle), "fleet"))
	})
	return command
}
