package fleetsheet

import (
	"fleetsheet/battles"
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
	// RecordOptions say what a game on paper did.
	RecordOptions = battles.RecordOptions
)

// Fit finds the smallest changes that make a design cost exactly so much.
func Fit(fleet *Fleet, options FitOptions) (*DesignFit, error) {
	return fleet.battle.FitDesign(fleet.Member, options)
}

// FitFleet finds the units to add or leave out that bring a fleet near to a budget without passing it.
func FitFleet(fleet *Fleet, budget int) (*FleetFit, error) {
	return fleet.battle.FitFleet(fleet.Member, budget)
}

// Repair takes damage and conditions away, and returns what that does to each fleet. It costs no points.
func Repair(battle []*Fleet, options RepairOptions) ([]Repairs, error) {
	return battleOf(battle).Repair(options)
}

// Record adds what a game on paper did to some units, and a line of history. It returns the changed files.
func Record(battle []*Fleet, options RecordOptions) (Settlement, error) {
	return battleOf(battle).Record(options)
}
