package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet/markers"
	"fleetsheet/packs"
)

// packer is the pack command.
type packer struct {
	*app
	flags   *printFlags
	markers *markerFlags
	split   bool
	parts   []string
}

func (a *app) packCommand() *cobra.Command {
	c := &packer{app: a}
	command := &cobra.Command{
		Use:   "pack FLEET...",
		Short: "Print everything for a game as one PDF",
		Long: "Print each fleet's roster and record sheets, then a quick reference, then the markers.\n" +
			"For two or more sides the pack has a comparison, and for a battle file it starts with the order of battle.",
		Example: "  fleetsheet pack fleet.yaml\n" +
			"  fleetsheet pack red.yaml blue.yaml --paper a4\n" +
			"  fleetsheet pack battle.yaml --split -o handouts\n" +
			"  fleetsheet pack fleet.yaml --parts sheets,markers --kind ships,turning",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	c.flags = addPrintFlags(command, packs.PageFormats()...)
	c.flags.addFormFlags(command)
	c.flags.selection = addSelectionFlags(command)
	c.markers = addMarkerFlags(command, markers.Single, markers.Fold)
	command.Flags().BoolVar(&c.split, "split", false,
		"write a PDF for each player and one for the host, in the folder that -o names")
	command.Flags().StringSliceVar(&c.parts, "parts", nil, "print only these `PARTS`: "+strings.Join(partNames(), ", "))
	complete(command, "parts", partNames())
	return command
}

func partNames() (names []string) {
	for _, part := range packs.Parts() {
		names = append(names, string(part))
	}
	return names
}

func (c *packer) run(paths []string) error {
	names, err := choices("parts", c.parts, partNames())
	if err != nil {
		return err
	}
	var parts []packs.Part
	for _, name := range names {
		parts = append(parts, packs.Part(name))
	}
	if c.split {
		return c.printHandouts(paths, parts)
	}
	job, err := c.start(paths)
	if err != nil {
		return err
	}
	return job.printParts(parts...)
}

func (c *packer) start(paths []string) (*job, error) {
	job, err := c.startJob(c.flags, paths, "pack")
	if err != nil {
		return nil, err
	}
	job.options.Markers, err = c.markers.options(job.options.Game)
	return job, err
}

// printHandouts takes -o for the name of a folder, and not of a file.
func (c *packer) printHandouts(paths []string, parts []packs.Part) error {
	folder := cmp.Or(c.flags.path, defaultStem(paths, "pack"))
	_, endsAsAFile := c.flags.format.field.Option(endingOf(folder))
	isOtherFormat := c.flags.format.text != "" && c.flags.format.text != "pdf"
	if endsAsAFile || isOtherFormat || folder == standardOutput {
		return usagef("--split writes several PDFs; give -o the name of a folder")
	}
	c.flags.path = ""
	job, err := c.start(paths)
	if err != nil {
		return err
	}
	job.options.Parts = parts
	return job.writeHandouts(folder, c.flags.selection.isPart() || parts != nil)
}
