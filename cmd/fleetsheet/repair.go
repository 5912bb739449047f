package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
)

// repairer is the repair command.
type repairer struct {
	*app
	options   battles.RepairOptions
	boxes     *fieldFlag
	selection *selectionFlags
	write     bool
}

func (a *app) repairCommand() *cobra.Command {
	c := &repairer{app: a}
	command := &cobra.Command{
		Use:   "repair FLEET...",
		Short: "Take damage and conditions away between battles",
		Long: "Mend every unit that is not lost, or only some units, tracks or boxes. " +
			"It changes the file only with --write.",
		Example: "  fleetsheet repair fleet.yaml --write\n" +
			"  fleetsheet repair fleet.yaml --unit Terrier --track crew --boxes 2 --write",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	flags := command.Flags()
	flags.StringArrayVar(&c.options.Units, "unit", nil,
		"only the unit with this `NAME` or code; a lost one is mended only if it is named")
	flags.StringSliceVar(&c.options.Tracks, "track", nil,
		"only these `TRACKS`, as under damage; or a condition, or conditions")
	c.boxes = wholeFlag(command, "boxes", "at most this many boxes of each track (default all)", 1, fleets.MaxBoxes)
	c.selection = addFleetSelection(command)
	flags.BoolVar(&c.write, "write", false, "make the repairs in the file, keeping its comments and order")
	return command
}

func (c *repairer) run(paths []string) error {
	battle, err := c.readPart(paths, c.selection)
	if err != nil {
		return err
	}
	c.options.Boxes = c.boxes.number
	all, err := battle.Repair(c.options)
	if err != nil {
		return err
	}
	var report []byte
	var files []disk.File
	for i, repairs := range all {
		path := battle.Members[i].Fleet.File
		report = append(report, describeRepairs(path, repairs)...)
		if len(repairs.Mended) > 0 {
			files = append(files, disk.File{Path: path, Data: repairs.Source, Precious: true})
		}
	}
	if err := c.print(report); err != nil || files == nil {
		return err
	}
	if !c.write {
		c.say("Nothing was changed; add --write to make these repairs.")
		return nil
	}
	return c.replaceFleets(files, "")
}

func describeRepairs(path string, repairs battles.Repairs) (text []byte) {
	if repairs.IsRepeat && repairs.Revived == nil {
		return nil
	}
	if len(repairs.Mended) == 0 {
		text = fmt.Appendf(text, "%s: nothing to mend\n", path)
	} else {
		text = fmt.Appendf(text, "%s: mends %s\n", path, diag.Count(len(repairs.Mended), "unit"))
	}
	for _, line := range repairs.Mended {
		text = fmt.Appendf(text, "  %s\n", line)
	}
	if repairs.Revived != nil {
		text = fmt.Appendf(text, "  No longer lost: %s\n", diag.Join(repairs.Revived, "and"))
	}
	if repairs.Wrecks != nil {
		text = fmt.Appendf(text, "  Lost, and mended only if named with --unit: %s\n", diag.Some(repairs.Wrecks))
	}
	return text
}
