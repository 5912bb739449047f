package fleetsheet

import (
	"fleetsheet/battles"
	"fleetsheet/rules/play"
)

type (
	// FitOptions say which design to bring to which cost.
	FitOptions = battles.FitOptions
	// DesignFit is the ways to bring a design to a cost. Its Apply method returns the changed file.
	DesignFit = battles.DesignFit
	// FleetFit is the ways to bring a fleet to a budget. Its Sources method returns the changed files.
	FleetFit = battles.FleetFit
	// Offer is one of the ways in a FleetFit.
	Offer = battles.Offer
	// RepairOptions say what to mend.
	RepairOptions = battles.RepairOptions
	// Repairs is what mending one fleet comes to, with its changed file.
	Repairs = battles.Repairs
	// Ending says what to write to the fleets when a battle is over.
	Ending = battles.Ending
	// Settlement is the fleets' files after a battle.
	Settlement = battles.Settlement
)

// Fit finds the smallest changes that make a design cost exactly so much.
func Fit(fleet *Fleet, options FitOptions) (*DesignFit, error) {
	return fleet.battle.FitDesign(fleet.Member, options)
}

// FitFleet finds the units to add or leave out that bring a fleet near to a budget without passing it.
func FitFleet(fleet *Fleet, budget int) (*FleetFit, error) {
	return fleet.battle.FitFleet(fleet.Member, budget)
}

// Repair takes damage and conditions away, and returns what that does to each fleet. The games put no price on it.
func Repair(battle []*Fleet, options RepairOptions) ([]Repairs, error) {
	return battleOf(battle).Repair(options)
}

// Play is a battle being fought. Its moves are those of [play.Table], and its State is all there is to store.
type Play struct{ *battles.Play }

// StartPlay takes up a battle where a state left it. The zero state is its first turn.
func StartPlay(battle []*Fleet, state play.State) (*Play, error) {
	started, err := battleOf(battle).StartPlay(state)
	if err != nil {
		return nil, err
	}
	return &Play{started}, nil
}

// Printable returns a side's fleets as they stand now, for [Print].
func (p *Play) Printable(side int) []*Fleet { return fleetsOf(p.Play.Printable(side)) }

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now.
// Writing a battle again, before any other, corrects what it wrote.
func (p *Play) Settle(current []*Fleet, ending Ending) (Settlement, error) {
	return p.Play.Settle(battleOf(current), ending)
}
