// Package rules is the game-neutral result of applying a game's rules to a fleet: records of named
// tracks, unit lists, markers and tables. Each game is a package below it. Nothing here does I/O or draws.
package rules

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Game computes everything that is printed for one game.
type Game interface {
	// Format gives the keys that the game adds to a fleet file. It is the same pointer at every call.
	Format() *fleets.GameFormat
	// Evaluate checks a fleet and works out its derived values. With errors the force is partial:
	// it holds the designs that are sound, and must not be printed.
	Evaluate(fleet *fleets.Fleet) (*Force, diag.List)
	// DefaultForm names the built-in template that prints unless another is asked for.
	DefaultForm() string
	// Tracks lists the ID of every track that a record can have.
	Tracks() []string
	// Blank returns count empty records, for a page or a short run of them. boxes gives the length that the form asks for a track.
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

// Reference asks for one of the template's tables. Computed tables bring their own cells.
type Reference struct {
	ID      string
	Columns []Phrase
	Rows    [][]string
	Minor   bool // left off record sheets; it appears on the quick reference
	Beside  bool // on record sheets it goes only with the records that list it in Needs
	WriteIn bool // its empty cells are to be filled in by hand
	Agreed  bool // it holds for the whole battle, and tells nothing of anyone's units
}

// Opener is a game that is written as a folder of files, and can read others that are.
type Opener interface {
	// Heading is Format before the folder is read: it is sure to have only its ID, Title and Starter, until it is Filled.
	Heading() *fleets.GameFormat
	Open(files fleets.Files, path string) (Game, diag.List)
}

// Checker is a game that can try itself.
type Checker interface {
	// Check holds the game to its worked figures, and returns how many there are.
	Check() (figures int, problems diag.List)
}

// Describer is a game that can tell an editor about its types of design.
type Describer interface {
	Describe(designType string) TypeFacts
}

// TypeFacts is what sets one type of design apart.
type TypeFacts struct {
	Icon    string
	Lacks   []string            // the keys that its designs and their units cannot have
	Options map[string][]string // by key, where it can take only some of a choice's
}
