package rules

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Force is a fleet with its rules applied.
type Force struct {
	Game    Game
	Fleet   *fleets.Fleet
	Designs []*Design // in the fleet's order, used or not
	Units   []Unit    // one for each of Fleet.Ships
	Records []Record  // of the units that fight
	Idle    []Record  // of the others, which are not printed
	Places  []string  // the names of what units can be aboard

	Priced bool // whether the game has point costs
	Points int  // of the units that fight
	Budget int  // 0 for none

	Advice   diag.List
	Language *words.Language // that Game.Compare words its results in

	Detail any // the game's own working

	side []*Force // that it was evaluated with, itself included
}

// Design is a design's values, stated or derived.
type Design struct {
	Name     string
	Type     string // as the badge shows it
	Values   Fields // under the keys of the fleet file
	Computed Fields // values that a file cannot state
	Stats    []Stat // the same labels for every design of a game
	Weapons  []Text
	Notes    string
	Carried  bool // its units can be aboard something

	Cost      int
	Breakdown []Stat // what makes up the cost
	Count     int    // units that fight

	Readouts  []Stat                      // for an editor, beside the cost
	NameTrack func(damageKey string) Text // may be nil; see TrackName
	PartNotes []string                    // for an editor, beside each item of a catalogue's list
}

// TrackName says a damage key as the design's record does: "Beam 2" for beam_2.
func (d *Design) TrackName(damageKey string) Text {
	if d.NameTrack != nil {
		return d.NameTrack(damageKey)
	}
	return Words(spec.Capital(damageKey))
}

// TypeWords is the design's type for a page. A game's name for one may have _ for a space.
func (d *Design) TypeWords() string { return strings.ReplaceAll(d.Type, "_", " ") }

// DamageWords says how many boxes are lost on each of some tracks: "Crew ×2, Beam 1 ×1".
func (d *Design) DamageWords(damage Fields) Text {
	var tracks []Text
	for _, lost := range damage {
		if lost.Value != 0 {
			tracks = append(tracks, Words("{} ×{}", d.TrackName(lost.Key), lost.Value))
		}
	}
	return words.Join(", ", tracks...)
}

// Stat is a labelled value, ready to print.
type Stat struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Unit is one line of the roster.
type Unit struct {
	Name       string
	Code       string
	Design     *Design
	Aboard     Berth // with the carrier's name as the carrier spells it
	Group      string
	Notes      string
	Values     Fields // the game's own keys of the ships entry, and damage
	Computed   Fields // the design's, as its damage changes them
	Status     Status
	Conditions []spec.Option
	Omitted    bool // from what is being printed
	Stranded   bool // in play, its carrier has no room for it
	HasRecord  bool // among Force.Records
}

// Title is the unit's code and name, which tell it from any other of that name.
func (u Unit) Title() string { return u.Code + " " + u.Name }

// Fights reports whether the unit counts and prints.
func (u Unit) Fights() bool { return u.Status == Active && !u.Omitted }

// Status says whether a unit takes part in the battle.
type Status = fleets.Status

// The statuses. A unit is also lost if its damage puts it out, and shares the status of a carrier that it is aboard.
const (
	Active  = fleets.Active
	Reserve = fleets.Reserve
	Lost    = fleets.Lost
)

// Fighting returns the units that count and print.
func (f *Force) Fighting() []Unit {
	return slices.DeleteFunc(slices.Clone(f.Units), func(u Unit) bool { return !u.Fights() })
}

// Listed returns the units that a roster lists, of some statuses or else of all.
func (f *Force) Listed(statuses ...Status) []Unit {
	return slices.DeleteFunc(slices.Clone(f.Units), func(u Unit) bool { return u.Omitted || statuses != nil && !slices.Contains(statuses, u.Status) })
}

// NewUnit fills in what every game's units share, and counts the unit if it fights.
func (f *Force) NewUnit(ship *fleets.Ship, design *Design, status Status) Unit {
	unit := Unit{Name: ship.Name, Code: f.Fleet.Code(ship), Design: design, Group: ship.Entry.Str("group"), Notes: ship.Entry.Str("notes"),
		Computed: design.Computed, Status: status, Conditions: ship.Conditions, Omitted: ship.Omitted}
	if unit.HasRecord = unit.Fights() || f.Fleet.Mode == fleets.Tracking && ship.Stated() == Active; unit.Fights() {
		design.Count++
		f.Points += design.Cost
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

// AddRecord files a record among those that print or those that do not, by its unit.
func (f *Force) AddRecord(record Record) {
	if f.Units[record.Unit].HasRecord {
		f.Records = append(f.Records, record)
	} else {
		f.Idle = append(f.Idle, record)
	}
}

// ConditionWords says a unit's conditions as their markers do.
func (u Unit) ConditionWords() Text {
	said := make([]any, len(u.Conditions))
	for i, condition := range u.Conditions {
		if said[i] = condition.Value; condition.Name != "" { // the player's own markers have no name
			said[i] = Words(condition.Name)
		}
	}
	return words.Join(", ", said...)
}

// Illustrated returns Records with their designs' pictures.
func (f *Force) Illustrated() []Record {
	if !slices.ContainsFunc(f.Fleet.Designs, func(d *fleets.Design) bool { return d.Picture != nil }) {
		return f.Records
	}
	records, bodies := slices.Clone(f.Records), map[*Body]*Body{}
	for i, record := range records {
		if bodies[record.Body] == nil {
			bodies[record.Body] = new(*record.Body)
			bodies[record.Body].Picture = cmp.Or(f.Fleet.Ships[record.Unit].Design.Picture, record.Body.Picture)
		}
		records[i].Body = bodies[record.Body]
	}
	return records
}
