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
	Terms       []Term
	Implied     map[string]Formula // by path: what a term takes for a value that may be left out
	Workings    []Working
	Breaches    []Breach
	GroundRules [][]any // a table to look figures up in, headings first

	// Work gives a design's Workings by key, the points of its Terms by Row, and whether it has a Breach.
	Work func(force *Force, design *fleets.Design) (workings map[string]any, points map[string]float64, breached bool)
}

// Formula is a spreadsheet's formula, with no leading =.
type Formula = string

// Term is one part of the cost of some types: points times rates times values.
type Term struct {
	Types      []string
	Row        string // the path of the value or the weapon that it is shown beside
	Points     int
	Rates      []string // keys under the format's RatesKey
	Factors    []string // paths
	Surcharges []Surcharge
}

// Surcharge is a rate that applies only while a value is some option.
type Surcharge struct{ Path, Option, Rate string }

// Working is a value that is worked out on the way.
type Working struct {
	Key, Label string
	Formula    Formula
	Beside     string // the path of the value that it is the top figure for; otherwise it has a row of its own
}

// Breach colours the cell at a path while its Formula holds.
type Breach struct {
	Path    string
	Formula Formula
}
