package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/rules"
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
	cost := wholeFlag(command, "cost", "the points that it should cost", 1, fleets.MaxPoints)
	var lockNames []string
	for _, game := range games {
		if fitter, ok := game.(rules.Fitter); ok {
			lockNames = append(lockNames, fitter.Locks()...)
		}
	}
	locks := command.Flags().StringSlice("lock", nil, "leave these `VALUES` alone: "+strings.Join(lockNames, ", "))
	write := command.Flags().Bool("write", false, "make the first change in the file, keeping its comments and order")
	complete(command, "lock", lockNames)

	command.RunE = a.does(func(paths []string) error {
		if *name == "" || cost.text == "" {
			return usagef("give --design and --cost")
		}
		a.step("Reading %s", paths[0])
		data, _, err := a.inputs.Read(paths[0])
		if err != nil {
			return err
		}
		fleet, problems := fleetsheet.Read(paths[0], data, &a.inputs, fleetsheet.LoadOptions{AnyText: true})
		if err := problems.Err(); err != nil {
			return err
		}
		if fitter, ok := fleet.Game.(rules.Fitter); ok {
			if *locks, err = choices("lock", *locks, fitter.Locks()); err != nil {
				return err
			}
		}
		fitting, err := fleetsheet.Fit(fleet, fleetsheet.FitOptions{Design: *name, Cost: cost.number, Locks: *locks})
		if err != nil {
			return err
		}
		options := fitting.Offers
		if err := a.print(describeFit(fitting.Design.Name, fitting.Design.Cost, cost.number, options)); err != nil {
			return err
		}
		switch {
		case options[0].Cost != cost.number:
			return fmt.Errorf("no change reaches exactly %s", diag.Count(cost.number, "point"))
		case !*write || len(options[0].Changes) == 0:
			return nil
		}
		if data, err = fitting.Apply(options[0]); err != nil {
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
