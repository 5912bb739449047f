package fleets

import (
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// This file has what a game describes its own keys with. A game in another module cannot import the internal packages,
// so their types have names here too.

// The types that a game describes its keys with, and reads them from.
type (
	// Field describes one key.
	Field = spec.Field
	// Option is one word that a Field accepts.
	Option = spec.Option
	// Value is what a file says for one Field.
	Value = spec.Value
	// Problems are errors and advice, each at its place in a file.
	Problems = diag.List
)

// These are the kinds of Field.
const (
	// Text is one line, of at most Max characters.
	Text = spec.Text
	// Prose is text that keeps its line breaks.
	Prose = spec.Prose
	// Whole is a whole number from Min to Max. A cost has the Unit "points".
	Whole = spec.Whole
	// Decimal is any number from Min to Max.
	Decimal = spec.Decimal
	// Flag is true or false.
	Flag = spec.Flag
	// Choice is one of Options.
	Choice = spec.Choice
	// Color is a colour's name, or its hexadecimal form.
	Color = spec.Color
	// List holds at most Max of Item.
	List = spec.List
	// Object holds a value for any of its Fields.
	Object = spec.Object
)

// NameField describes a key that holds one line of the player's text.
func NameField(key, label, doc string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Kind: spec.Text, Max: limits.NameLength}
}

// BoxesField describes a key that holds the length of a track.
func BoxesField(key, label, doc string, also ...string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Also: also, Kind: spec.Whole, Max: MaxBoxes}
}

// BudgetField describes a fleet's points limit.
func BudgetField() *spec.Field {
	return &spec.Field{
		Key: "budget", Label: "Budget", Kind: spec.Whole, Unit: "points", Max: MaxPoints,
		Doc: "The points limit.",
	}
}

// CostField describes a design's stated cost.
func CostField() *spec.Field {
	return &spec.Field{
		Key: "cost", Also: []string{"points", "pts"}, Label: "Cost",
		Kind: spec.Whole, Unit: "points", Max: MaxPoints, Derived: true,
		Doc: "An official cost, in place of any computed one.",
	}
}

func notesField(doc string) *spec.Field {
	return &spec.Field{
		Key: "notes", Also: []string{"note"}, Label: "Notes", Kind: spec.Prose, Max: MaxNotesLength, Doc: doc,
	}
}

func pathField(key, label, doc string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Kind: spec.Text, Max: MaxCellLength, IsPath: true}
}

func colorField(doc string) *spec.Field {
	return &spec.Field{
		Key: "color", Also: []string{"colour"}, Label: "Colour", Kind: spec.Color,
		Doc: doc + ` A name such as navy, or "#1f5fa8" in quotes.`,
	}
}

func required(field *spec.Field) *spec.Field {
	field.Required = true
	return field
}

// alsoSpelt gives a key other spellings.
func alsoSpelt(field *spec.Field, spellings ...string) *spec.Field {
	field.Also = spellings
	return field
}
