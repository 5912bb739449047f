package main

import (
	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/internal/spec"
)

// selectionFlags pick a part of a battle. A name may hold a comma, so each flag is repeated, not listed.
type selectionFlags struct {
	fleetsheet.Selection
	sort *fieldFlag
}

func addFleetSelection(command *cobra.Command) *selectionFlags {
	f := &selectionFlags{sort: &fieldFlag{}}
	command.Flags().StringArrayVar(&f.Sides, "side", nil, "only the side called `NAME`; may be repeated")
	command.Flags().StringArrayVar(&f.Players, "player", nil, "only the fleets of the player, or the fleet, called `NAME`; may be repeated")
	return f
}

func addSelectionFlags(command *cobra.Command) *selectionFlags {
	f := addFleetSelection(command)
	command.Flags().StringArrayVar(&f.Groups, "group", nil, "only the units of the group called `NAME`; may be repeated")
	command.Flags().StringArrayVar(&f.Units, "unit", nil, "only the unit with this `NAME` or code; may be repeated")
	f.sort = choiceFlag(command, "sort", "the order of each fleet's units (default file)", spec.Options(fleetsheet.Sorts()...))
	return f
}

func (f *selectionFlags) isPart() bool {
	return len(f.Sides)+len(f.Players)+len(f.Groups)+len(f.Units) > 0
}

// apply takes nil for a command that has no such flags.
func (f *selectionFlags) apply(battle []*fleetsheet.Fleet) ([]*fleetsheet.Fleet, error) {
	if f == nil {
		return battle, nil
	}
	if f.Sort = f.sort.text; len(battle) == 0 && (f.Sort != "" || f.isPart()) {
		return nil, usagef("--side, --player, --group, --unit and --sort need a fleet file or a battle file")
	}
	return fleetsheet.Select(battle, f.Selection)
}
