package rules

import "fleetsheet/fleets"

// Calculator is a game that can work out its designs in a spreadsheet.
type Calculator interface {
	Worksheet() Worksheet
}

// Worksheet is a game's design rules as spreadsheet formulas. In a Formula, {crew} or {beams.0.range} stands
// for a design's cell, {=KEY} for one of its Workings, {*KEY} for that of every design, and {rules} for
// GroundRules. {=type} is the game's type that the design is or is like, and {=cost} is its cost.
type Worksheet struct {
	Terms []Term
	// Implied gives, by path, what a term takes for a value that may be left out.
	Implied  map[string]Formula
	Workings []Working
	Breaches []Breach
	// GroundRules is a table to look figures up in, with its headings first.
	GroundRules [][]any

	// Work gives a design's Workings by key, the points of its Terms by Row, and whether it has a Breach.
	Work func(force *Force, design *fleets.Design) (workings map[string]any, points map[string]float64, breached bool)
}

// Formula is a spreadsheet's formula, with no leading =.
type Formula = string

// Term is one part of the cost of some types: points times rates times values.
type Term struct {
	Types []string
	// Row is the path of the value or the weapon that the term is shown beside.
	Row    string
	Points int
	// Rates are keys under the format's RatesKey, and Factors are paths under the design.
	Rates, Factors []string
	Surcharges     []Surcharge
}

// Surcharge is a rate that applies only while a value is some option.
type Surcharge struct{ Path, Option, Rate string }

// Working is a value that is worked out on the way.
type Working struct {
	Key, Label string
	Formula    Formula
	// Beside is the path of the value that this is the top figure for. Without it, the working has a row of its own.
	Beside string
}

// Breach colours the cell at a path while its Formula holds.
type Breach struct {
	Path    string
	Formula Formula
}
