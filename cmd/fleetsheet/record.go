package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/internal/disk"
)

// recorder is the record command.
type recorder struct {
	*app
	options   battles.RecordOptions
	damage    []string
	selection *selectionFlags
	write     bool
}

func (a *app) recordCommand() *cobra.Command {
	c := &recorder{app: a}
	command := &cobra.Command{
		Use:   "record FLEET...",
		Short: "Add what a game on paper did to a fleet",
		Long: "Add damage, conditions or a status to a unit, or a battle to the history with the losses since the last. " +
			"It changes the file only with --write.",
		Example: "  fleetsheet record fleet.yaml --unit Terrier --damage crew=2 --condition no-turns --write\n" +
			"  fleetsheet record fleet.yaml --battle 'Siege of Ceres' --result won --write",
		RunE: a.does(c.run),
	}
	fleetArgs(command, 1, anyNumber)
	flags := command.Flags()
	flags.StringArrayVar(&c.options.Units, "unit", nil, "the unit with this `NAME` or code; may be repeated")
	flags.StringArrayVar(&c.damage, "damage", nil,
		"`TRACK=N` adds N hits to a track or a part, and TRACK=[2,6] hits single ones; may be repeated")
	flags.StringArrayVar(&c.options.Conditions, "condition", nil, "a lasting `CONDITION` that it gains; may be repeated")
	flags.StringVar(&c.options.Status, "status", "", "its new `STATUS`: active, reserve or lost")
	flags.StringVar(&c.options.Battle, "battle", "", "add a line of history for the battle called `NAME`")
	flags.StringVar(&c.options.Result, "result", "", "the battle's `RESULT`, such as won")
	flags.StringVar(&c.options.Date, "date", "", "the battle's `DATE` (default today)")
	c.selection = addFleetSelection(command)
	flags.BoolVar(&c.write, "write", false, "make the changes in the file, keeping its comments and order")
	return command
}

func (c *recorder) run(paths []string) error {
	battle, err := c.readPart(paths, c.selection)
	if err != nil {
		return err
	}
	for _, typed := range c.damage {
		c.options.Hits = append(c.options.Hits, battles.ParseHits(typed))
	}
	if c.options.Battle != "" {
		c.options.Date = cmp.Or(c.options.Date, time.Now().Format(time.DateOnly))
	}
	recorded, err := battle.Record(c.options)
	if err != nil {
		return err
	}
	if recorded.Changes == nil {
		c.say("Nothing was changed, since the fleet says all that already.")
		return nil
	}
	var report []byte
	var files []disk.File
	for _, changes := range recorded.Changes {
		report = fmt.Appendf(report, "%s:\n", changes.File)
		for _, line := range changes.Lines {
			report = fmt.Appendf(report, "  %s\n", line)
		}
		files = append(files, disk.File{Path: changes.File, Data: recorded.Sources[changes.File], Precious: true})
	}
	if err := c.print(report); err != nil {
		return err
	}
	if !c.write {
		c.say("Nothing was changed; add --write to record this.")
		return nil
	}
	return c.replaceFleets(files, "")
}
