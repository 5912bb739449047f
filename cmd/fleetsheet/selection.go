package main

import (
	"github.com/spf13/cobra"

	"fleetsheet/battles"
	"fleetsheet/internal/spec"
)

// selectionFlags pick a part of a battle. A name may hold a comma, so each flag is repeated, and takes no list.
type selectionFlags struct {
	battles.Selection
	sort *fieldFlag
}

// addFleetSelection adds only the flags that choose whole fleets.
func addFleetSelection(command *cobra.Command) *selectionFlags {
	f := &selectionFlags{sort: &fieldFlag{}}
	flags := command.Flags()
	flags.StringArrayVar(&f.Sides, "side", nil, "only the side called `NAME`; may be repeated")
	flags.StringArrayVar(&f.Players, "player", nil,
		"only the fleets of the player, or the fleet, called `NAME`; may be repeated")
	return f
}

func addSelectionFlags(command *cobra.Command) *selectionFlags {
	f := addFleetSelection(command)
	flags := command.Flags()
	flags.StringArrayVar(&f.Groups, "group", nil, "only the units of the group called `NAME`; may be repeated")
	flags.StringArrayVar(&f.Units, "unit", nil, "only the unit with this `NAME` or code; may be repeated")
	orders := spec.Options(battles.Sorts()...)
	f.sort = choiceFlag(command, "sort", "the order of each fleet's units (default file)", orders)
	return f
}

func (f *selectionFlags) isPart() bool {
	return len(f.Sides)+len(f.Players)+len(f.Groups)+len(f.Units) > 0
}

// apply returns the part that the flags choose. The receiver is nil for a command that has no such flags.
func (f *selectionFlags) apply(battle *battles.Battle) (*battles.Battle, error) {
	if f == nil {
		return battle, nil
	}
	f.Sort = f.sort.text
	if len(battle.Members) == 0 && (f.Sort != "" || f.isPart()) {
		return nil, usagef("--side, --player, --group, --unit and --sort need a fleet file or a battle file")
	}
	return battle.Select(f.Selection)
}
