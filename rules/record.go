package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Record is one panel of a record sheet.
type Record struct {
	Name  string // empty on a blank form
	Code  string // empty unless it is of one unit
	Unit  int    // index into Force.Units
	Body  *Body  // shared by units that differ only in name and lines, so it is laid out once
	Lines []Line

	Needs  []string // the IDs of the reference tables that belong beside it
	PartOf *Whole   // nil for a unit that stands by itself
	Role   Phrase   // its part in that whole
}

// Whole is several units that are printed as one thing, under one heading.
type Whole struct {
	Name   string
	Kind   Phrase
	Points Phrase
}

// Body is what a record shows of a design and its damage.
type Body struct {
	Badge   string
	Design  string
	Points  Phrase
	Icon    string    // the silhouette of its type
	Picture *draw.Art `json:"-"` // the player's own, which Force.Illustrated adds
	Tracks  []Track
	Steers  bool // whether the record has a steering space
}

// Line is a labelled line of text under the tracks.
type Line struct {
	Label Phrase
	Text  string
	Words Text // the game's own words, in place of Text
}

// Track is a row of check boxes, crossed off from the left. Each box shows the value that holds
// while it is the first unmarked one.
type Track struct {
	ID     string   // the template's name for it
	Label  Phrase   // in place of the template's label for the ID
	Detail Phrase   // follows the label: a battery's number, a range band
	More   []Phrase // follow the detail
	Hint   Phrase   // small words after the boxes, or under them if there is no room
	Boxes  []string
	Lost   int // boxes already crossed off
	Group  int // boxes that stand together, if not five

	Damage   string // the damage key that records a loss here
	FirstBox int    // the index of this row's first box, among all under the same key
	Optional bool   // a form with no place for it may leave it out

	Value     []Phrase // shown in place of boxes, for a value that no hit changes
	FiringArc *FiringArc
	SecondRow *SecondRow
	Craft     *Craft  // in place of boxes, a row for each craft
	Places    []Place // in place of boxes, spaces to lay markers on

	Grid    *Grid    // sets the boxes in rows
	Symbols []Track  // in place of boxes, a group of icons; each has a Symbol
	Symbol  *Symbol  // the icon is its one box, unless it has boxes beside it
	Log     []Phrase // in place of boxes, the rows of a table to pencil in each turn
}

// Grid is a track's boxes in rows, crossed off from the top left.
type Grid struct {
	Rows  []int    // the boxes in each
	Stars []int    // how many are in each box
	Notes []Phrase // follow the rows
}

// Symbol is one system of a unit.
type Symbol struct {
	Icon     string
	Picture  func() *draw.Art `json:"-"` // nil for a built-in icon
	Figure   string           // in place of an icon
	Caption  []Phrase         // with commas between them
	Arcs     []bool           // a ring of those that it covers, clockwise from the one over the bow
	ArcNames string           // those that it covers, for where there is no room for a ring
	Name     Phrase           // what its icon shows, for where there is no room for that; empty if the caption says it
	HasBoxes bool
}

// Place is a space on a record for markers of one meaning.
type Place struct {
	Label Phrase
	Holds int // how many markers may lie there at once; it has room for one at least
}

// Rows returns the track's craft, if it has any.
func (t Track) Rows() []CraftRow {
	if t.Craft == nil {
		return nil
	}
	return t.Craft.Rows
}

// FiringArc is a weapon's arc and figures. Angles are degrees clockwise from the bow.
type FiringArc struct {
	Start, Sweep int
	Facts        []Phrase
}

// SecondRow is a second value under each box of a track.
type SecondRow struct {
	Label  Phrase
	Values []string
}

// Craft is a table of small craft that share a record.
type Craft struct {
	Columns []Track // headings only
	Rows    []CraftRow
}

// CraftRow is one craft, with a cell for each column.
type CraftRow struct {
	Name  string
	Unit  int // index into Force.Units, or -1 where the whole record is the unit
	Cells []Track
}

// Phrase is printed text. A template holds the wording for Word, with {} for each of Args, which are
// figures written the English way.
type Phrase struct {
	Word string
	Args []string
}

// Say makes a phrase from a template's word.
func Say(word string, args ...string) Phrase { return Phrase{word, args} }

// Literal makes a phrase that no template changes.
func Literal(text string) Phrase { return Phrase{Args: []string{text}} }

// FigureWord is the Word of a phrase that is only a number.
const FigureWord = "{}"

// Figure makes a phrase of a number, which each language writes in its own way.
func Figure(number string) Phrase { return Phrase{FigureWord, []string{number}} }

// IsEmpty reports whether the phrase says nothing.
func (p Phrase) IsEmpty() bool { return p.Word == "" && strings.Join(p.Args, "") == "" }

// UsualLabels are the words that every game's forms have, unless its own wording changes them.
func UsualLabels() Fields {
	return Fields{
		{Key: "points", Value: "{} pts"}, {Key: "carries", Value: "Aboard"}, {Key: "starts_aboard", Value: "Starts aboard"},
		{Key: "conditions", Value: "Conditions"}, {Key: "group", Value: "Group"}, {Key: "notes", Value: "Notes"},
		{Key: "name", Value: "Name"}, {Key: "design", Value: "Design"}, {Key: "type", Value: "Type"}, {Key: "fleet", Value: "Fleet"},
		{Key: "now", Value: "now"}, {Key: "all_lost", Value: "No unit is active"}, {Key: "quick_reference", Value: "Quick reference"},
		{Key: "continued", Value: "(continued)"},
		{Key: "legend", Value: "Cross off from the left. The first unmarked box is the current value."},
	}
}

// Text is a phrase that is put into the reader's language when it is printed.
type Text = words.Text

// Words makes a Text. Each {} stands for one of args: a string that stays as it is, an int or another Text.
func Words(english string, args ...any) Text { return words.Of(english, args...) }

// WriteIn stands for a value that the player pencils in.
const WriteIn = "_____"

// Countdown labels n boxes n, n-1 … 1.
func Countdown(n int) []string { return slices.Clone(SharedCountdown(n)) }

// SharedCountdown is Countdown for labels that will not be changed, which then take no room.
func SharedCountdown(n int) []string {
	if n > len(shortCountdown) {
		return countdown(n)
	}
	return shortCountdown[len(shortCountdown)-n:]
}

var shortCountdown = countdown(99)

func countdown(n int) []string {
	labels := make([]string, n)
	for i := range labels {
		labels[i] = strconv.Itoa(n - i)
	}
	return labels
}

// Counted returns a unit's track of numbered boxes, with its old damage.
func Counted(ship *fleets.Ship, key string, boxes int) Track {
	return Track{ID: key, Damage: key, Boxes: Countdown(boxes), Lost: ship.Lost(key)}
}

// CheckDamage reports damage that a unit has no boxes for. boxes gives each track's length by damage key.
func CheckDamage(ship *fleets.Ship, boxes func(key string) int, problems *diag.List) {
	design := ship.Design.Name
	for _, track := range ship.Entry.Get("damage").All() {
		switch has := boxes(track.Key); {
		case track.Bad || track.Int <= has:
		case has == 0:
			problems.Errorf(track.Place(), "damage: %s has no %s boxes; remove this", design, track.Key)
		default:
			problems.Errorf(track.Place(), "damage: %s has only %s of %s, and %s has lost %d; make that %d or less",
				design, diag.Count(has, "box"), track.Key, cmp.Or(ship.Entry.Str("name"), "a unit of it"), track.Int, has)
		}
	}
}
