// Package fleets reads and edits fleet files and battle files, and locates their errors. It knows the keys that every
// game shares, which are in keys.go, and each game brings its own as a [GameFormat]. It applies no game's rules.
//
//	keys.go        the keys of every game's files; gameformat.go and fields.go are for a game to add its own
//	read.go        the Reader; files.go is where it gets files, and battle.go reads a battle file
//	include.go     gathering designs and tables from included files
//	ships.go       counting entries out into units; codes.go gives them codes, and campaign.go status and conditions
//	limits.go      the limits on a fleet; printsize.go holds it to those on boxes and notes
//	edit.go        changing a file
//	copy.go        changing a fleet in memory; language.go translates one
//	samegame.go    whether two games are one; validate.go finds the mistakes in a game's format
//	schema.go      the JSON Schema
package fleets

import (
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Fleet is a fleet file with its includes read and its ships counted out.
type Fleet struct {
	File string
	// Identity is the same by whichever path the file is reached. It is empty if that is not known.
	Identity string
	Format   *GameFormat
	// Values is the whole file, in which a game finds its own keys.
	Values *spec.Value

	Name, Navy, Player, Notes string
	// WordedNotes, unless it is empty, is the Notes as a phrase that can be translated.
	WordedNotes words.Text

	// Side is nil unless the fleet was read from a battle file.
	Side *Side
	// Letter starts its units' codes. HomeLetter is the one that it has when it is read alone.
	Letter, HomeLetter string

	// Designs holds the file's own, then the included ones, and then the game's.
	Designs []*Design
	Ships   []*Ship
	Tables  []Table
	// Includes has the path of every file that is included, directly or not.
	Includes []string
}

// Origin says where a design is written.
type Origin string

// The places a design can come from.
const (
	Own      Origin = "own"
	Included Origin = "included"
	BuiltIn  Origin = "built-in"
)

// Design is a named set of values that ships share.
type Design struct {
	Name   string
	Origin Origin
	Values *spec.Value
}

// Ship is one unit. An entry with names or a count yields several.
type Ship struct {
	Name string
	// Design is nil if the entry names none that exists.
	Design *Design
	// Entry is the unit's item of the ships list.
	Entry *spec.Value
	// Tag is the unit's code, without the fleet's letter if it takes that.
	Tag        string
	Conditions []spec.Option

	// The rest are set only on a copy of the fleet.

	// Omitted means that the unit is not among those chosen to be printed.
	Omitted bool
	// AboardIsExact means that its aboard key is a code of this battle or a place, and not what a player typed.
	AboardIsExact bool
	// WordedNotes, unless it is empty, is its notes as a phrase that can be translated.
	WordedNotes words.Text
	// IsPutOut means that a player has marked it lost in a battle, whatever its damage.
	IsPutOut bool
	// Pencil holds what a player has written on its record in a battle, by field: one text, or one for each turn.
	Pencil map[string][]string
}

// Lost is how many boxes of a track the unit starts without, however they are stated.
func (s *Ship) Lost(track string) int { return s.Entry.Get("damage").Num(track) }

// Table is a reference table that a player typed in.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]string
	Values  *spec.Value
}

// Design returns the design that a typed name means, or nil.
func (f *Fleet) Design(name string) *Design {
	folded := spec.FoldName(name)
	for _, design := range f.Designs {
		if spec.FoldName(design.Name) == folded {
			return design
		}
	}
	return nil
}

// GroupToJoin is the group for a new unit of a design. In an army list, whose limits may ask for one, it is that of the
// design's last active unit. Otherwise it is "".
func (f *Fleet) GroupToJoin(design *Design) string {
	if !f.Format.IsArmyList {
		return ""
	}
	for _, ship := range slices.Backward(f.Ships) {
		if ship.Design == design && ship.Stated() == Active {
			return ship.Entry.Str("group")
		}
	}
	return ""
}

// DesignNames lists the designs that ships can use.
func (f *Fleet) DesignNames() []string {
	names := make([]string, len(f.Designs))
	for i, design := range f.Designs {
		names[i] = design.Name
	}
	return names
}

// EachText visits every piece of the player's text that can reach a page.
func (f *Fleet) EachText(visit func(text string, from *spec.Value)) {
	visitIfText := func(value *spec.Value) {
		if value.Field.IsText() && !value.Field.IsPath {
			visit(value.Text, value)
		}
	}
	if isNamedAfterFile := f.Values.Str("name") == ""; isNamedAfterFile {
		visit(f.Name, f.Values)
	}
	for _, value := range f.Values.All() {
		// Tables and designs follow below, with the included ones.
		if !slices.Contains([]string{"include", "print", "designs", "tables"}, value.Key) {
			value.Walk(visitIfText)
		}
	}
	// A game of the player's own prints its words too, and some of those are keys, such as a measure's label.
	f.Format.Source.Walk(func(value *spec.Value) {
		visitIfText(value)
		if value.Parent != nil && value.Parent.Field.Kind == spec.Dict {
			visit(value.Key, value)
		}
	})
	for _, table := range f.Tables {
		table.Values.Walk(visitIfText)
	}
	// Advice on the roster may name a design that no unit uses.
	for _, design := range f.Values.Get("designs").All() {
		visit(design.Key, design)
	}
	isVisited := map[*Design]bool{}
	for _, ship := range f.Ships {
		if design := ship.Design; design != nil && !isVisited[design] {
			isVisited[design] = true
			visit(design.Name, design.Values)
			design.Values.Walk(visitIfText)
		}
	}
}
