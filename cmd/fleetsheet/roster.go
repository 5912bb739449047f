package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/roster/spreadsheet"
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
	flags := addPrintFlags(command, slices.Concat(fleetsheet.RosterFormats(), spreadsheet.Formats, []string{"pdf"})...)
	flags.selection = addSelectionFlags(command)

	force := command.Flags().Bool("force", false, "replace a spreadsheet or JSON file that is not a roster as fleetsheet wrote it")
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
			return job.printParts(fleetsheet.PartRoster)
		}
		battle, err := a.loadFleets(paths, nil)
		if err != nil {
			return err
		}
		if battle, err = flags.selection.apply(battle); err != nil {
			return err
		}
		language, err := a.loadLanguage(flags.lang, nil)
		if err != nil {
			return err
		}
		if !*force && holdsOtherWork(to) && !a.inputs.Has(to.path) {
			return fmt.Errorf("%s already exists, and is not a roster as fleetsheet wrote it; choose another name, or replace it with --force", to.path)
		}
		a.step("Listing the units")
		data, err := encodeRoster(battle, fleetsheet.RosterOptions{Format: to.format, Language: language})
		if err != nil {
			return err
		}
		return a.deliver(to, [][]byte{data}, diag.Count(len(battle), "fleet"))
	})
	return command
}

func encodeRoster(battle []*fleetsheet.Fleet, options fleetsheet.RosterOptions) ([]byte, error) {
	if !slices.Contains(spreadsheet.Formats, options.Format) {
		var out bytes.Buffer
		err := fleetsheet.Roster(&out, battle, options)
		return out.Bytes(), err
	}
	forces, err := fleetsheet.Forces(battle)
	if err != nil {
		return nil, err
	}
	return spreadsheet.Export(forces, options.Format)
}

// holdsOtherWork reports whether a file is in the way that could not be made again, such as a design workbook.
// Players keep their fleets in these formats, which they do not in a PDF or a text file.
func holdsOtherWork(to destination) bool {
	info, err := os.Stat(to.path)
	if err != nil || to.path == standardOutput || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	data, _ := new(disk.Inputs).ReadUpTo(to.path, limits.SheetBytes) // what cannot be read is not known to be ours
	switch {
	case slices.Contains(spreadsheet.Formats, to.format):
		return !spreadsheet.IsExport(data)
	case to.format == "json":
		return !bytes.Contains(data, []byte(`"total_cost"`))
	}
	return false
}
