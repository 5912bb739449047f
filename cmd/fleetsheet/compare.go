package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/press"
	"fleetsheet/internal/roster"
)

func (a *app) compareCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "compare FLEET FLEET...",
		Short:   "Show how even a battle is",
		Example: "  fleetsheet compare red.yaml blue.yaml\n  fleetsheet compare red.yaml blue.yaml -o battle.pdf",
	}
	fleetArgs(command, 2, -1)
	flags := addPrintFlags(command, append([]string{"text"}, press.PageFormats...)...)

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
			return job.finish(job.Print([]string{press.Comparison}, press.MarkerOptions{}))
		}
		battle, err := a.loadFleets(paths, nil)
		if err != nil {
			return err
		}
		if err := cmp.Or(press.OneGame(battle), press.NeedUnits(battle)); err != nil {
			return err
		}
		return a.deliver(to, [][]byte{roster.Comparison(battle[0].Game.Compare(battle))}, diag.Count(len(battle), "fleet"))
	})
	return command
}
