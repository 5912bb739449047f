package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/markers"
)

func (a *app) packCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pack FLEET...",
		Short: "Print everything for a game as one PDF",
		Long: "Print each fleet's roster and record sheets, then a quick reference, then the markers.\n" +
			"For two or more sides the pack has a comparison, and for a battle file it starts with the order of battle.",
		Example: "  fleetsheet pack fleet.yaml\n" +
			"  fleetsheet pack red.yaml blue.yaml --paper a4\n" +
			"  fleetsheet pack battle.yaml --split -o handouts\n" +
			"  fleetsheet pack fleet.yaml --parts sheets,markers --kind ships,turning",
	}
	fleetArgs(command, 1, -1)
	flags := addPrintFlags(command, fleetsheet.PageFormats()...)
	flags.addFormFlags(command)
	flags.selection = addSelectionFlags(command)
	split := command.Flags().Bool("split", false, "write a PDF for each player and one for the host, in the folder that -o names")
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
		folder := cmp.Or(flags.path, defaultStem(paths, "pack"))
		if *split {
			if _, isFile := flags.format.field.Option(strings.TrimPrefix(filepath.Ext(folder), ".")); isFile || folder == standardOutput || cmp.Or(flags.format.text, "pdf") != "pdf" {
				return usagef("--split writes several PDFs; give -o the name of a folder")
			}
			flags.path = ""
		}
		job, err := a.startJob(flags, paths, "pack")
		if err != nil {
			return err
		}
		if job.options.Markers, err = markerFlags.options(job.options.Game); err != nil {
			return err
		}
		if job.options.Parts = parts; *split {
			return job.writeHandouts(folder, flags.selection.isPart() || parts != nil)
		}
		return job.printParts(parts...)
	})
	return command
}
