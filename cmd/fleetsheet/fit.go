package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/rules"
)

// mostOffers is more than any fit lists.
const mostOffers = 99

func (a *app) fitCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "fit FLEET [--design NAME] --cost N",
		Short: "Bring a design to an exact cost, or a fleet to a budget",
		Example: "  fleetsheet fit fleet.yaml --cost 10000\n" +
			"  fleetsheet fit fleet.yaml --cost 10000 --write --offer 2\n" +
			"  fleetsheet fit fleet.yaml --design Lancer --cost 1000\n" +
			"  fleetsheet fit fleet.yaml --design Lancer --cost 1000 --lock range,shields --write",
	}
	fleetArgs(command, 1, 1)
	name := command.Flags().String("design", "", "the design to change, by `NAME`; with none, units are added or left out")
	cost := wholeFlag(command, "cost", "the points that it should cost", 1, fleets.MaxPoints)
	var lockNames []string
	for _, game := range games {
		if fitter, ok := game.(rules.Fitter); ok {
			lockNames = append(lockNames, fitter.Locks()...)
		}
	}
	locks := command.Flags().StringSlice("lock", nil, "leave these `VALUES` alone: "+strings.Join(lockNames, ", "))
	write := command.Flags().Bool("write", false, "make the first offer's changes in the file, keeping its comments and order")
	offer := wholeFlag(command, "offer", "take the offer with this number, in place of the first", 1, mostOffers)
	complete(command, "lock", lockNames)
	selection := addFleetSelection(command)

	command.RunE = a.does(func(paths []string) error {
		if cost.text == "" {
			return usagef("give --cost, and --design unless it is the whole fleet's")
		} else if *name == "" && len(*locks) > 0 {
			return usagef("--lock goes with --design")
		}
		fleet, err := a.oneFleet(paths, selection, *name)
		if err != nil {
			return err
		} else if *name == "" {
			return a.fitFleet(fleet, cost.number, offer.number, *write)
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
		if options[0].Cost != cost.number {
			return fmt.Errorf("no change reaches exactly %s", diag.Count(cost.number, "point"))
		}
		index, err := chosenOffer(offer.number, len(options))
		if err != nil || !*write || len(options[index].Changes) == 0 {
			return err
		}
		data, err := fitting.Apply(options[index])
		if err != nil {
			return err
		}
		if err := a.print(describeSharers(fleet, fitting.Design.Name)); err != nil {
			return err
		}
		return a.writeOffer(index, map[string][]byte{fleet.Fleet.File: data})
	})
	return command
}

// chosenOffer turns the number of --offer, or 0 for none, into an index.
func chosenOffer(number, offers int) (int, error) {
	if number > offers {
		return 0, usagef("there is no offer %d; the last is %d", number, offers)
	}
	return max(number, 1) - 1, nil
}

// describeSharers names the other fleets of a battle that use one fleet's design, and so change with it.
func describeSharers(fleet *fleetsheet.Fleet, name string) (text []byte) {
	if fleet.Battle() == nil {
		return nil
	}
	for _, other := range fleet.Battle().Fleets {
		design := other.Fleet.Design(name)
		if other.Fleet.Letter == fleet.Fleet.Letter || design == nil || design.Values.Pos.File != fleet.Fleet.File {
			continue
		}
		if slices.ContainsFunc(other.Fleet.Ships, func(ship *fleets.Ship) bool { return ship.Design == design }) {
			text = fmt.Appendf(text, "%s, of %s, uses this design too, and its units change with it.\n", other.Name(), other.SideName())
		}
	}
	return text
}

// oneFleet reads a fleet, or finds the one of a battle that the flags and the design mean.
func (a *app) oneFleet(paths []string, selection *selectionFlags, design string) (*fleetsheet.Fleet, error) {
	battle, err := a.readFleets(paths, nil)
	if err != nil {
		return nil, err
	}
	chosen, err := selection.apply(battle)
	if err != nil {
		return nil, err
	}
	if lacks := func(fleet *fleetsheet.Fleet) bool { return fleet.Fleet.Design(design) == nil }; len(chosen) > 1 && design != "" {
		if having := slices.DeleteFunc(slices.Clone(chosen), lacks); len(having) > 0 {
			chosen = having
		}
	}
	if len(chosen) > 1 {
		return nil, usagef("fit changes one fleet; choose it with --player, as --player %q", chosen[0].Name())
	}
	return chosen[0], nil
}

func (a *app) writeOffer(index int, sources map[string][]byte) error {
	var files []disk.File
	for _, path := range slices.Sorted(maps.Keys(sources)) {
		files = append(files, disk.File{Path: path, Data: sources[path], Precious: true})
	}
	if err := writeFleets(files...); err != nil {
		return err
	}
	for _, file := range files {
		a.say("Wrote %s (change %d)", file.Path, index+1)
	}
	return nil
}

// fitFleet takes the number of --offer, or 0 for none.
func (a *app) fitFleet(fleet *fleetsheet.Fleet, budget, number int, write bool) error {
	lineups, err := fleetsheet.FitFleet(fleet, budget)
	if err != nil {
		return err
	}
	text := fmt.Appendf(nil, "%s costs %s. To come near to %s without passing it:\n", fleet.Name(), diag.Count(fleet.Points, "point"), diag.Thousands(budget))
	for i, offer := range lineups.Offers {
		text = fmt.Appendf(text, "  %d. %s, for %s\n", i+1, offer, diag.Count(offer.Cost, "point"))
	}
	index, unknown := chosenOffer(number, len(lineups.Offers))
	offer := lineups.Offers[index]
	if unknown == nil && !offer.IsSame() {
		text = fmt.Appendf(text, "With offer %d:\n  %s\n", index+1, strings.Join(offer.Details(), "\n  "))
	}
	if err := cmp.Or(a.print(text), unknown); err != nil || !write || offer.IsSame() {
		return err
	}
	sources, err := lineups.Sources(offer)
	if err != nil {
		return err
	}
	return a.writeOffer(index, sources)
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
