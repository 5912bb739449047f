// Package fleetsheet prints record sheets, markers and rosters for tabletop starship games from YAML fleet files.
//
// [Load] or [Check] a fleet, then [Print] it, list it with [Roster], set it against another with [Compare],
// or bring a design to a cost with [Fit]. The zero value of every option gives the usual result.
//
// This package is the front door for other programs, and does no work of its own: package battles reads and changes
// fleets, and package packs prints them. Nothing here touches the disk or the network. Spreadsheets are in
// fleetsheet/roster/spreadsheet, so that only programs that use them link their library.
package fleetsheet

import (
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

type (
	// Problem is an error, or advice that does not stop printing, at its place in a file.
	Problem = diag.Problem
	// Problems is a list of them. As an error it prints one to a line.
	Problems = diag.List
	// Selection is a part of a battle, for [Select].
	Selection = battles.Selection
)

// Fleet is a fleet file with its game's rules applied: its units, points and advice. No call changes it, so
// goroutines may share one. Calls take a list of fleets, which may be some or all of a [Battle]'s.
type Fleet struct {
	*battles.Member
	// battle is the one that the member is in. For a fleet file it has no others.
	battle *battles.Battle
}

// Battle is a battle file with its fleets.
type Battle struct {
	*fleets.Battle
	// Fleets are side by side, in the file's order.
	Fleets []*Fleet
}

// Battle returns the battle file that the fleet was read from, or nil.
func (f *Fleet) Battle() *Battle {
	if f.battle.File == nil {
		return nil
	}
	return &Battle{Battle: f.battle.File, Fleets: fleetsOf(f.battle.Whole())}
}

// Select returns the fleets that have units in a selection, with only those units, in its order. Each keeps
// its codes and its colours, so a part matches the whole.
func Select(battle []*Fleet, selection Selection) ([]*Fleet, error) {
	part, err := battleOf(battle).Select(selection)
	return fleetsOf(part), err
}

// Forces returns the rules' results for fleets, as package spreadsheet takes them. It refuses a fleet that has errors.
func Forces(battle []*Fleet) ([]*rules.Force, error) {
	joined := battleOf(battle)
	if err := joined.Err(); err != nil {
		return nil, err
	}
	return joined.Forces(), nil
}

// fleetsOf hands out a battle's members. A nil battle has none.
func fleetsOf(battle *battles.Battle) (list []*Fleet) {
	if battle == nil {
		return nil
	}
	for _, member := range battle.Members {
		list = append(list, &Fleet{Member: member, battle: battle})
	}
	return list
}

// battleOf returns the battle that a list of fleets stands for. Different fleets of one battle are that battle, or a
// part of it. Any others are set against each other.
func battleOf(list []*Fleet) *battles.Battle {
	members := make([]*battles.Member, len(list))
	singles := make([]*battles.Battle, len(list))
	isOneBattle := len(list) > 0
	for i, fleet := range list {
		isRepeated := slices.ContainsFunc(members[:i], func(m *battles.Member) bool { return m.Place == fleet.Place })
		if isRepeated || fleet.battle.Whole() != list[0].battle.Whole() {
			isOneBattle = false
		}
		members[i] = fleet.Member
		singles[i] = fleet.battle.Only(fleet.Member)
	}
	if isOneBattle {
		return list[0].battle.Only(members...)
	}
	return battles.Join(singles...)
}
