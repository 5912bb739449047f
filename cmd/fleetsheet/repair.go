package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
)

func (a *app) repairCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "repair FLEET...",
		Short: "Take damage and conditions away between battles",
		Long:  "Mend every unit that is not lost, or only some units, tracks or boxes. It changes the file only with --write.",
		Example: "  fleetsheet repair fleet.yaml --write\n" +
			"  fleetsheet repair fleet.yaml --unit Terrier --track crew --boxes 2 --write",
	}
	fleetArgs(command, 1, -1)
	var options fleetsheet.RepairOptions
	command.Flags().StringArrayVar(&options.Units, "unit", nil, "only the unit with this `NAME` or code; a lost one is mended only if it is named")
	command.Flags().StringSliceVar(&options.Tracks, "track", nil, "only these `TRACKS`, as under damage; or a condition, or conditions")
	boxes := wholeFlag(command, "boxes", "at most this many boxes of each track (default all)", 1, fleets.MaxBoxes)
	write := command.Flags().Bool("write", false, "make the repairs in the file, keeping its comments and order")

	command.RunE = a.does(func(paths []string) error {
		battle, err := a.readFleets(paths, nil)
		if err != nil {
			return err
		}
		for _, fleet := range battle { // they are the most of a large fleet, and nothing is printed
			fleet.Records, fleet.Idle = nil, nil
		}
		options.Boxes = boxes.number
		all, err := fleetsheet.Repair(battle, options)
		if err != nil {
			return err
		}
		var report strings.Builder
		var files []disk.File
		for i, repairs := range all {
			path := battle[i].Fleet.File
			switch {
			case repairs.IsRepeat && repairs.Revived == nil:
			case len(repairs.Mended) == 0:
				report.WriteString(path + ": nothing to mend\n")
			default:
				report.WriteString(path + ": mends " + diag.Count(len(repairs.Mended), "unit") + "\n")
				files = append(files, disk.File{Path: path, Data: repairs.Source, Precious: true})
			}
			for _, line := range repairs.Mended {
				report.WriteString("  " + line + "\n")
			}
			if repairs.Revived != nil {
				report.WriteString("  No longer lost: " + diag.Join(repairs.Revived, "and") + "\n")
			}
			if repairs.Wrecks != nil {
				report.WriteString("  Lost, and mended only if named with --unit: " + diag.Some(repairs.Wrecks) + "\n")
			}
		}
		if err := a.print([]byte(report.String())); err != nil || files == nil {
			return err
		} else if !*write {
			a.say("Nothing was changed; add --write to make these repairs.")
			return nil
		}
		return a.rewrite(files...)
	})
	return command
}

// writeFleets refuses to put YAML in a spreadsheet's place.
func writeFleets(files ...disk.File) error {
	for _, file := range files {
		if limits.IsSpreadsheet(file.Path) {
			return fmt.Errorf("nothing was changed, because --write cannot change a spreadsheet; make the change in %s yourself, or turn it into a fleet file with: fleetsheet import %[1]s", file.Path)
		}
	}
	return disk.Write(files...)
}

// rewrite replaces fleet files, all or none.
func (a *app) rewrite(files ...disk.File) error {
	if err := writeFleets(files...); err != nil {
		return err
	}
	for _, file := range files {
		a.say("Wrote %s", file.Path)
	}
	return nil
}
