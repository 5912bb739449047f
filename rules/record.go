package rules

import "fleetsheet/internal/draw"

// Record is one panel of a record sheet.
type Record struct {
	// Name is empty on a blank form.
	Name string
	// Code is empty unless the record is of one unit.
	Code string
	// Unit is an index into Force.Units. A record that several units share has the first one's.
	Unit int
	// Body is shared by units that differ only in name and lines, so that it is laid out once.
	Body  *Body
	Lines []Line

	// Needs lists the IDs of the reference tables that belong beside the record.
	Needs []string
	// PartOf is nil for a unit that stands by itself. Role is the unit's part in that whole.
	PartOf *Whole
	Role   Phrase
}

// Whole is several units that are printed as one thing, under one heading.
type Whole struct {
	Name   string
	Kind   Phrase
	Points Phrase
}

// Body is what a record shows of a design and its damage.
type Body struct {
	Badge  string
	Design string
	Points Phrase
	// Icon names the silhouette of the design's type.
	Icon string
	// Picture takes the icon's place. Force.Illustrated adds the player's own.
	Picture *draw.Art `json:"-"`
	Tracks  []Track
	// Steers means that the record has a space for steering markers.
	Steers bool
	// Signs names the icons of the lasting conditions that are printed in that space.
	Signs []string
}

// Line is a labelled line of text under the tracks.
type Line struct {
	Label Phrase
	// Text is the player's words. Words, in its place, are the game's, which a language may translate.
	Text  string
	Words Text
}
