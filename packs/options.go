// Package packs decides what is printed for a battle, and in what order, and writes it in each format.
//
// [LayOut] makes a pack or some of its parts, and [Split] a pack for each player. The pages that are for no fleet are
// in loose.go. The packages sheets, markers and roster draw the pages. [Document.Encode] turns those into files: a new
// page format goes in document.go, and a new format of the roster in roster.go.
package packs

import (
	"fleetsheet/fonts"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

// Part is a kind of page in a pack.
type Part string

// PartOrder, the order of battle, is only for a battle file, and also prints with that file's PartRoster.
// PartCompare is only for two or more sides.
const (
	PartOrder     Part = "order"
	PartRoster    Part = "roster"
	PartSheets    Part = "sheets"
	PartMarkers   Part = "markers"
	PartReference Part = "reference"
	PartCompare   Part = "compare"
)

// Parts lists the parts of a pack, in the order that they print.
func Parts() []Part {
	return []Part{PartOrder, PartRoster, PartSheets, PartReference, PartCompare, PartMarkers}
}

var partTitles = map[Part]string{
	PartOrder:     "Order of battle",
	PartRoster:    "Roster",
	PartSheets:    "Record sheets",
	PartMarkers:   "Markers",
	PartReference: "Quick reference",
	PartCompare:   "Comparison",
}

// Title is the part's heading, in English.
func (p Part) Title() string { return partTitles[p] }

// Options choose what is printed, and how. Where they leave a choice open, the files' print keys settle it.
type Options struct {
	// Parts is nil for the whole pack.
	Parts []Part
	// Paper is letter, a4, a5 or legal.
	Paper string
	Mono  *bool
	// Form names one of the game's own forms. A Template takes its place.
	Form     string
	Template *templates.Template
	// Tables says whether record sheets carry the reference tables.
	Tables *bool
	// StaysTogether means that no page will be handed out, so that one player's fleet may follow another's on a page.
	StaysTogether bool
	Markers       MarkerOptions
	Fonts         *fonts.Choice
	Language      *languages.Language
	// Memory is for an editor. With it, records that have not changed since the last call are not laid out again.
	Memory *sheets.Memory
	// Game is for pages that are for no fleet. Without it they are for the template's game, or the default one.
	Game rules.Game
}

// MarkerOptions are which markers to print, and how.
type MarkerOptions struct {
	markers.Selection
	markers.Options
	// NoBleed asks for none even if a file states some, since a Bleed of 0 leaves that choice open.
	NoBleed bool
}
