package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/press"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

func (a *app) fitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "fit FLEET --design NAME --cost N",
		Short: "Find the smallest changes that bring a design to an exact cost",
		Example: "  fleetsheet fit fleet.yaml --design Lancer --cost 1000\n" +
			"  fleetsheet fit fleet.yaml --design Lancer --cost 1000 --lock range,shields --write",
	}
	fleetArgs(command, 1, 1)
	name := command.Flags().String("design", "", "the design to change, by `NAME`")
	cost := wholeFlag(command, "cost", "the points that it should cost", press.CostField.Min, press.CostField.Max)
	locks := command.Flags().StringSlice("lock", nil, "leave these `VALUES` alone: range, dice, beams, beam_1, beam_1.range, torpedoes, crew, …")
	write := command.Flags().Bool("write", false, "make the first change in the file, keeping its comments and order")
	if fitter, ok := games.All[0].(rules.Fitter); ok {
		complete(command, "lock", fitter.Locks())
	}

	command.RunE = a.does(func(paths []string) error {
		if *name == "" || cost.text == "" {
			return usagef("give --design and --cost")
		}
		a.step("Reading %s", paths[0])
		data, _, err := a.inputs.Read(paths[0])
		if err != nil {
			return err
		}
		force, problems := games.Load(&a.inputs, paths[0], data)
		if err := problems.Err(); err != nil {
			return err
		}
		if fitter, ok := force.Game.(rules.Fitter); ok {
			if *locks, err = choices("lock", *locks, fitter.Locks()); err != nil {
				return err
			}
		}
		design, options, err := press.Fit(force, *name, cost.number, *locks)
		if err != nil {
			return err
		}
		now := force.Designs[slices.IndexFunc(force.Designs, func(d *rules.Design) bool { return d.Name == design.Name })].Cost
		if err := a.print(describeFit(design.Name, now, cost.number, options)); err != nil {
			return err
		}
		switch {
		case options[0].Cost != cost.number:
			return fmt.Errorf("no change reaches exactly %s", diag.Count(cost.number, "point"))
		case !*write || len(options[0].Changes) == 0:
			return nil
		}
		if data, err = press.ApplyFit(&a.inputs, force.Fleet, data, design, options[0]); err != nil {
			return err
		}
		if err := disk.Write(disk.File{Path: paths[0], Data: data, Precious: true}); err != nil {
			return err
		}
		a.say("Wrote %s (change 1)", paths[0])
		return nil
	})
	return command
}

func describeFit(name string, now, target int, options []rules.FitOption) []byte {
	text := fmt.Appendf(nil, "%s costs %s. ", name, diag.Count(now, "point"))
	switch first := options[0]; {
	case first.Cost != target:
		return fmt.Appendf(text, "Within its ground rules and your locks, the nearest to %s is %s:\n  %s\n", diag.Thousands(target), diag.Thousands(first.Cost), first)
	case len(first.Changes) == 0:
		return append(text, "It needs no change.\n"...)
	}
	text = fmt.Appendf(text, "To cost exactly %s, smallest change first:\n", diag.Thousands(target))
	for i, option := range options {
		text = fmt.Appendf(text, "  %d. %s\n", i+1, option)
	}
	return text
}
