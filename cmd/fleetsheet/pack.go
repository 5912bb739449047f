package main

import (
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/internal/press"
	"fleetsheet/markers"
)

func (a *app) packCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pack FLEET...",
		Short: "Print everything for a game as one PDF",
		Long: "Print each fleet's roster, record sheets and markers, then a quick reference.\n" +
			"For two or more fleets the pack ends with a comparison of the sides.",
		Example: "  fleetsheet pack fleet.yaml\n" +
			"  fleetsheet pack red.yaml blue.yaml --paper a4\n" +
			"  fleetsheet pack fleet.yaml --parts sheets,markers --kind ships,turning",
	}
	fleetArgs(command, 1, -1)
	flags := addPrintFlags(command, press.PageFormats...)
	flags.addFormFlags(command)
	markerFlags := addMarkerFlags(command, markers.Single, markers.Fold)
	typedParts := command.Flags().StringSlice("parts", nil, "print only these `PARTS`: "+strings.Join(press.Parts, ", "))
	complete(command, "parts", press.Parts)

	command.RunE = a.does(func(paths []string) error {
		parts, err := choices("parts", *typedParts, press.Parts)
		if err != nil {
			return err
		} else if parts == nil {
			parts = press.Parts
		}
		job, err := a.startJob(flags, paths, "pack")
		if err != nil {
			return err
		}
		options, err := markerFlags.options(job.Game)
		if err != nil {
			return err
		}
		return job.finish(job.Print(parts, options))
	})
	return command
}
