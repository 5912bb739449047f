package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"fleetsheet/games/ftlibship"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/packs"
	"fleetsheet/roster/spreadsheet"
)

// lister is the roster command.
type lister struct {
	*app
	flags *printFlags
	force bool
}

func (a *app) rosterCommand() *cobra.Command {
	c := &lister{app: a}
	command := &cobra.Command{
		Use:   "roster FLEET...",
		Short: "List every unit with its values and cost",
		Example: "  fleetsheet roster fleet.yaml\n" +
			"  fleetsheet roster fleet.yaml --format json\n" +
			"  fleetsheet roster fleet.yaml -o roster.xlsx",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	formats := slices.Concat(packs.RosterFormats(), spreadsheet.Formats, []string{"pdf", packs.FormatFtLibShip})
	c.flags = addPrintFlags(command, formats...)
	c.flags.selection = addSelectionFlags(command)
	command.Flags().BoolVar(&c.force, "force", false,
		"replace a spreadsheet or JSON file that is not a roster as fleetsheet wrote it")
	return command
}

func (c *lister) run(paths []string) error {
	to, err := c.flags.resolve("")
	if err != nil {
		return err
	}
	if to.format != "pdf" {
		return c.writeList(paths, to)
	}
	job, err := c.newJob(c.flags, paths, to)
	if err != nil {
		return err
	}
	return job.printParts(packs.PartRoster)
}

// writeList writes the roster in any format that is not pages.
func (c *lister) writeList(paths []string, to destination) error {
	whole, err := c.readAndAdvise(paths, nil)
	if err != nil {
		return err
	}
	battle, err := c.flags.selection.apply(whole)
	if err != nil {
		return err
	}
	language, err := c.readLanguage(c.flags.lang, nil)
	if err != nil {
		return err
	}
	if !c.force && holdsOtherWork(to) && !c.inputs.Has(to.path) {
		return fmt.Errorf("%s already exists, and is not a roster as fleetsheet wrote it; "+
			"choose another name, or replace it with --force", to.path)
	}
	c.step("Listing the units")
	about := diag.Count(len(battle.Members), "fleet")
	var data []byte
	if slices.Contains(spreadsheet.Formats, to.format) {
		data, err = spreadsheet.Export(battle.Forces(), to.format)
	} else {
		data, err = packs.Roster(battle, packs.RosterOptions{Format: to.format, Language: language})
	}
	if err != nil {
		return err
	}
	return c.deliver(to, [][]byte{data}, about)
}

// holdsOtherWork reports whether a file is in the way that could not be made again, such as a design workbook.
// Players keep their fleets in these formats, which they do not in a PDF or a text file.
func holdsOtherWork(to destination) bool {
	info, err := os.Stat(to.path)
	if err != nil || to.path == standardOutput || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	// A file that cannot be read is not known to be a roster of ours.
	data, _ := new(disk.Inputs).ReadUpTo(to.path, limits.SheetBytes)
	switch {
	case slices.Contains(spreadsheet.Formats, to.format):
		return !spreadsheet.IsExport(data)
	case to.format == "json":
		return !bytes.Contains(data, []byte(`"total_cost"`))
	case to.format == packs.FormatFtLibShip:
		return !ftlibship.IsExport(data)
	}
	return false
}
