package rules

import (
	"cmp"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
)

// Design is a design's values, stated or derived.
type Design struct {
	Name string
	// Type is as the record's badge shows it.
	Type string
	// TypeAsTyped has the player's own capitals, in a game whose types are in the player's words. It may be empty.
	TypeAsTyped string
	Notes       string

	// Values are under the keys of the fleet file, and Computed are those that a file cannot state.
	Values, Computed Fields
	// Stats have the same labels for every design of a game.
	Stats   []Stat
	Weapons []Text
	// Carried means that its units can be aboard something.
	Carried bool

	Cost int
	// Breakdown lists what makes up the cost.
	Breakdown []Stat
	// Count is how many units of the design fight.
	Count int
	// ExtraCost is what those units cost besides, for their own keys.
	ExtraCost int
	// BuiltInParts lists those of the built-in design that this one starts from, if it can be refitted.
	BuiltInParts []BuiltInPart

	// An editor shows Readouts beside the cost, and PartNotes beside each of the design's parts.
	Readouts  []Stat
	PartNotes []string

	// Rules may be nil.
	Rules DesignRules
	// SharedRecord makes one record for the design's units in one group. It is nil if each has a record of its own.
	SharedRecord func(units []*Unit) Record
}

// BuiltInPart is one entry of a built-in design's parts, and how much of it a refit keeps.
type BuiltInPart struct {
	Name         string
	Copies, Kept int
	// Values are all that the entry has, with the part's name first and its count last.
	Values Fields
}

// Subtotal is the cost of the design's units that fight.
func (d *Design) Subtotal() int { return d.Count*d.Cost + d.ExtraCost }

// Fields are values under the keys of the fleet file, in order.
type Fields = spec.Pairs

// Field is one of Fields.
type Field = spec.Pair

// Stat is a labelled value, ready to print.
type Stat struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// TrackName says a damage key as the design's record does: "Beam 2" for beam_2.
func (d *Design) TrackName(damageKey string) Text {
	if d.Rules != nil {
		return d.Rules.TrackName(damageKey)
	}
	return Words(spec.Capital(damageKey))
}

// TypeWords is the design's type for a page. A game's name for one may have _ for a space.
func (d *Design) TypeWords() string {
	return strings.ReplaceAll(cmp.Or(d.TypeAsTyped, d.Type), "_", " ")
}

// StatedCost ends the breakdown of a design that states its cost, so that the terms do not seem to add up to that.
func StatedCost(computed, stated int) []Stat {
	return []Stat{{Label: "Computed", Text: strconv.Itoa(computed)}, {Label: "Stated", Text: strconv.Itoa(stated)}}
}
