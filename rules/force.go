package rules

import (
	"bytes"
	"encoding/json"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Force is a fleet with its rules applied.
type Force struct {
	Game    Game
	Fleet   *fleets.Fleet
	Designs []*Design // in the fleet's order, used or not
	Units   []Unit    // one for each of Fleet.Ships
	Records []Record

	Priced bool // whether the game has point costs
	Points int
	Budget int // 0 for none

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

	Cost      int
	Breakdown []Stat // what makes up the cost
	Count     int    // units in the force
}

// Stat is a labelled value, ready to print.
type Stat struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Unit is one line of the roster.
type Unit struct {
	Name   string
	Design *Design
	Aboard string // the carrier's name as the carrier spells it
	Group  string
	Notes  string
	Values Fields // the game's own keys of the ships entry, and damage
}

// NewUnit fills in what every game's units share.
func NewUnit(ship *fleets.Ship, design *Design) Unit {
	design.Count++
	unit := Unit{Name: ship.Name, Design: design, Group: ship.Entry.Str("group"), Notes: ship.Entry.Str("notes")}
	var damage Fields
	for _, track := range ship.Entry.Get("damage").All() {
		damage = append(damage, Field{track.Key, track.Int})
	}
	if damage != nil {
		unit.Values = Fields{{"damage", damage}}
	}
	return unit
}

// Field is a key with an int, string, json.Number, []int, Fields or []Fields.
type Field struct {
	Key   string
	Value any
}

// Fields is an object whose keys keep their order.
type Fields []Field

// Get returns the value of a key, or nil.
func (f Fields) Get(key string) any {
	for _, field := range f {
		if field.Key == key {
			return field.Value
		}
	}
	return nil
}

// MarshalJSON writes the keys in order.
func (f Fields) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	out.WriteByte('{')
	for i, field := range f {
		if i > 0 {
			out.WriteByte(',')
		}
		if err := encoder.Encode(field.Key); err != nil {
			return nil, err
		}
		out.WriteByte(':')
		if err := encoder.Encode(field.Value); err != nil {
			return nil, err
		}
	}
	out.WriteByte('}')
	return out.Bytes(), nil
}
