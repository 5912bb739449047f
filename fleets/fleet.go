// Package fleets reads, writes and locates errors in fleet files. It knows the keys that every game
// shares; each game brings its own as a GameFormat.
package fleets

import (
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Fleet is a fleet file with its includes read and its ships counted out.
type Fleet struct {
	File     string
	Identity string // the same by whichever path the file is reached; empty if that is not known
	Format   *GameFormat
	Values   *spec.Value // the whole file, for the keys that belong to the game

	Name, Navy, Player, Notes string

	Side       *Side  // nil unless it was read from a battle file
	Letter     string // that its units' codes start with
	HomeLetter string // the same, until a battle gives the letter to an earlier fleet

	WordedNotes words.Text // if not empty, the Notes as a phrase that can be translated

	Designs  []*Design // the file's own, then included ones, then the game's
	Ships    []*Ship
	Tables   []Table
	Includes []string // the path of every file included, directly or not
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
	Name   string
	Design *Design     // nil if the entry names none that exists
	Entry  *spec.Value // its item of the ships list

	Tag        string // its code, without the fleet's letter if it takes that
	Conditions []spec.Option
	Omitted    bool // from what is being printed

	AboardIsExact bool       // its aboard key is a code of this battle, or a place, and not what a player typed
	WordedNotes   words.Text // if not empty, its notes as a phrase that can be translated
}

// Lost is how many boxes of a track the unit starts without.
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
	texts := func(value *spec.Value) {
		if value.Field.IsText() && !value.Field.IsPath {
			visit(value.Text, value)
		}
	}
	if f.Values.Str("name") == "" {
		visit(f.Name, f.Values)
	}
	for _, value := range f.Values.All() {
		if value.Key != "include" && value.Key != "print" && value.Key != "designs" && value.Key != "tables" {
			value.Walk(texts)
		}
	}
	f.Format.Source.Walk(func(value *spec.Value) {
		if texts(value); value.Parent != nil && value.Parent.Field.Kind == spec.Dict {
			visit(value.Key, value)
		}
	})
	for _, table := range f.Tables {
		table.Values.Walk(texts)
	}
	for _, design := range f.Values.Get("designs").All() {
		visit(design.Key, design) // advice on the roster names even an unused one
	}
	used := map[*Design]bool{}
	for _, ship := range f.Ships {
		if design := ship.Design; design != nil && !used[design] {
			used[design] = true
			visit(design.Name, design.Values)
			design.Values.Walk(texts)
		}
	}
}
