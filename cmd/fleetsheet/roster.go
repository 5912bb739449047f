package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/press"
)

func (a *app) rosterCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "roster FLEET...",
		Short: "List every unit with its values and cost",
		Example: "  fleetsheet roster fleet.yaml\n" +
			"  fleetsheet roster fleet.yaml --format json\n" +
			"  fleetsheet roster fleet.yaml -o roster.xlsx",
	}
	fleetArgs(command, 1, -1)
	flags := addPrintFlags(command, append(press.RosterFormats(), "pdf")...)

	command.RunE = a.does(func(paths []string) error {
		to, err := flags.resolve("")
		if err != nil {
			return err
		}
		if to.format == "pdf" {
			job, err := a.newJob(flags, paths, to)
			if err != nil {
				return err
			}
			return job.finish(job.Print([]string{press.Roster}, press.MarkerOptions{}))
		}
		forces, err := a.loadFleets(paths, nil)
		if err != nil {
			return err
		}
		a.step("Listing the units")
		data, err := press.EncodeRoster(forces, to.format)
		if err != nil {
			return err
		}
		return a.deliver(to, [][]byte{data}, diag.Count(len(forces), "fleet"))
	})
	return command
}
