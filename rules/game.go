// Package rules is what every game has in common. It applies a game's rules to a fleet file, and the result, a [Force],
// is the same in kind for every game: units, records of named tracks, markers and tables. Nothing here reads a file or
// draws.
//
// A game supplies only its [Arithmetic]. Carriers, status, budgets, records and counters are worked out here, in
// evaluate.go. Package games/rcr is Red Chicken Rising, and package folder runs the games that are written as data.
//
//	game.go         what every game implements; arithmetic.go has the usual way to do so, and byhand.go the other
//	evaluate.go     the steps for a side; berths.go and embark.go put craft aboard, and makerecords.go makes the records
//	hosts.go        where a craft could start, for an editor
//	force.go        the result, with design.go and unit.go; sides.go groups forces, and language.go translates them
//	record.go       what a record shows, with track.go and phrase.go; pencil.go fills in its blanks
//	spot.go         what can be hit; damage.go reads and marks it, checkdamage.go checks it, and damagewords.go says it
//	marker.go       markers and counters; standing.go has what a unit can do in a battle
//	comparison.go   one side against another
//	fit.go          fitting a design to a cost, and worksheet.go a workbook's formulas, for the games that have those
package rules

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Game computes everything that is printed for one game.
type Game interface {
	// Format gives the keys that the game adds to a fleet file. It is the same pointer at every call.
	Format() *fleets.GameFormat
	// Evaluate checks a fleet and works out its derived values. With errors the force is partial: it holds the designs
	// that are sound, and must not be printed. A game that has [Arithmetic] just calls the function [Evaluate].
	Evaluate(fleet *fleets.Fleet) (*Force, diag.List)
	// DefaultForm names the built-in template that prints unless another is asked for.
	DefaultForm() string
	// Tracks lists the ID of every track that a record can have.
	Tracks() []string
	// Blank returns count empty records. The function boxes gives the length that the form asks for a track.
	Blank(count int, boxes func(track string) int) []Record
	// Reference returns the tables that these forces need in one battle, with advice on rules that
	// depend on all of them. With no forces it returns the tables for blank forms.
	Reference(battle []*Force) ([]Reference, diag.List)
	// Markers returns the markers and counters for a force, or a general supply for nil.
	Markers(force *Force) []Marker
	// MarkerKinds lists the kinds that Markers can return.
	MarkerKinds() []MarkerKind
	// Compare sets side against side.
	Compare(sides [][]*Force) Comparison
	// Typical returns usual values for a type of design, to start from.
	Typical(designType string) Fields
}

// Reference asks for one of the template's tables. A computed table brings its own cells.
type Reference struct {
	ID      string
	Columns []Phrase
	Rows    [][]string

	// A Minor table is left off record sheets, and appears only on the quick reference.
	Minor bool
	// Beside means that on record sheets the table goes only with the records that list it in Needs.
	Beside bool
	// WriteIn means that its empty cells are to be filled in by hand.
	WriteIn bool
	// An Agreed table holds for the whole battle, and tells nothing of anyone's units.
	Agreed bool
}

// Describer is a game that can tell an editor about its types of design.
type Describer interface {
	Describe(designType string) TypeFacts
}

// TypeFacts is what sets one type of design apart.
type TypeFacts struct {
	Icon string
	// Lacks lists the keys that its designs and their units cannot have.
	Lacks []string
	// Options gives, for a key where the type can take only some of the choices, those that it can.
	Options map[string][]string
}
