package main

import (
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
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
	flags := addPrintFlags(command, fleetsheet.PageFormats()...)
	flags.addFormFlags(command)
	markerFlags := addMarkerFlags(command, markers.Single, markers.Fold)
	var partNames []string
	for _, part := range fleetsheet.Parts() {
		partNames = append(partNames, string(part))
	}
	typedParts := command.Flags().StringSlice("parts", nil, "print only these `PARTS`: "+strings.Join(partNames, ", "))
	complete(command, "parts", partNames)

	command.RunE = a.does(func(paths []string) error {
		names, err := choices("parts", *typedParts, partNames)
		if err != nil {
			return err
		}
		var parts []fleetsheet.Part
		for _, name := range names {
			parts = append(parts, fleetsheet.Part(name))
		}
		job, err := a.startJob(flags, paths, "pack")
		if err != nil {
			return err
		}
		if job.options.Markers, err = markerFlags.options(job.options.Game); err != nil {
			return err
		}
		return job.printParts(parts...)
	})
	return command
}
