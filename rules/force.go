package rules

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Force is a fleet with its rules applied.
type Force struct {
	Game    Game
	Fleet   *fleets.Fleet
	Designs []*Design // in the fleet's order, used or not
	Units   []Unit    // one for each of Fleet.Ships
	Records []Record  // of the units that fight
	Wrecks  []Record  // of those that are lost, which are not printed
	Places  []string  // the names of what units can be aboard

	Priced bool // whether the game has point costs
	Points int  // of the units that fight
	Budget int  // 0 for none

	Advice diag.List
	Detail any // the game's own working
}

// Design is a design's values, stated or derived.
type Design struct {
	Name     string
	Type     string // as the badge shows it
	Values   Fields // under the keys of the fleet file
	Computed Fields // values that a file cannot state
	Stats    []Stat // the same labels for every design of a game
	Weapons  []string
	Notes    string
	Carried  bool // its units can be aboard something

	Cost      int
	Breakdown []Stat // what makes up the cost
	Count     int    // units that fight
}

// Stat is a labelled value, ready to print.
type Stat struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Unit is one line of the roster.
type Unit struct {
	Name     string
	Design   *Design
	Aboard   string // the carrier's name as the carrier spells it
	Group    string
	Notes    string
	Values   Fields // the game's own keys of the ships entry, and damage
	Computed Fields // the design's, as its damage changes them
	Status   Status
}

// Status says whether a unit takes part in the battle.
type Status string

// The statuses.
const (
	Active Status = "active"
	Lost   Status = "lost" // old damage puts it out, or the carrier that it is aboard
)

// Fighting returns the units that take part in the battle.
func (f *Force) Fighting() []Unit {
	return slices.DeleteFunc(slices.Clone(f.Units), func(u Unit) bool { return u.Status != Active })
}

// NewUnit fills in what every game's units share.
func NewUnit(ship *fleets.Ship, design *Design, lost bool) Unit {
	unit := Unit{Name: ship.Name, Design: design, Group: ship.Entry.Str("group"), Notes: ship.Entry.Str("notes"), Computed: design.Computed, Status: Lost}
	if !lost {
		unit.Status = Active
		design.Count++
	}
	var damage Fields
	for _, track := range ship.Entry.Get("damage").All() {
		damage = append(damage, Field{Key: track.Key, Value: track.Int})
	}
	if damage != nil {
		unit.Values = Fields{{Key: "damage", Value: damage}}
	}
	return unit
}

// Fields are values under the keys of the fleet file, in order.
type Fields = spec.Pairs

// Field is one of Fields.
type Field = spec.Pair
