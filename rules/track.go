package rules

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
)

// Track is a row of check boxes, crossed off from the left. Each box shows the value that holds while it is the first
// unmarked one. A track may show something else in place of boxes: a Value, Craft, Places, Symbols, a Log or a
// Diagram.
type Track struct {
	// ID is the template's name for the track.
	ID string
	// Label takes the place of the template's label for the ID.
	Label Phrase
	// Detail follows the label, as a battery's number or a range band does, and More follow that.
	Detail Phrase
	More   []Phrase
	// Hint is a few small words after the boxes, or under them if there is no room.
	Hint Phrase
	// HasNoHint keeps off the hint that the form has for the ID, which is for another track of this name.
	HasNoHint bool

	// Boxes holds each box's label.
	Boxes []string
	// Lost is how many boxes are already crossed off.
	Lost int
	// Crossed takes the place of Lost on a track that is crossed off in any order, and has an item for each box.
	Crossed []bool
	// Stage is how many hits a part has taken that have not yet knocked it out.
	Stage int
	// IsKnockedOut means that a part is gone, whatever is left of the boxes beside it.
	IsKnockedOut bool
	// JoinsLast means that a Symbol belongs with the one before it, as a magazine does with its launcher.
	JoinsLast bool
	// Group is how many boxes stand together, if that is not five.
	Group int

	// Damage is the damage key that records a loss here.
	Damage string
	// FirstBox is the index of this row's first box, among all those under the same damage key.
	FirstBox int
	// Optional means that a form with no place for the track may leave it out.
	Optional bool
	// Unused means that a battle has no use for the track as things stand, so that a screen can leave it out.
	Unused bool

	// Value is shown in place of boxes, for a value that no hit changes.
	Value []Phrase
	// Headings turn a Value into large cells, with one for each. They turn Symbols into a table, with one for each of a
	// symbol's Cells.
	Headings  []Phrase
	FiringArc *FiringArc
	SecondRow *SecondRow
	// Craft is shown in place of boxes, with a row for each craft.
	Craft *Craft
	// Places are shown in place of boxes, as spaces to lay markers on.
	Places []Place

	// Grid sets the boxes in rows.
	Grid *Grid
	// Symbols are shown in place of boxes, as a group of icons. Each is a track that has a Symbol.
	Symbols []Track
	// Symbol is an icon, which is the track's one box unless it has boxes beside it.
	Symbol *Symbol
	// Log is shown in place of boxes. It holds the labels of the rows of a table to pencil in each turn.
	Log []Phrase
	// Logged holds what has been written in the Log so far: for each row, a text for each turn.
	Logged [][]string
	// Turns is how many the Log has, or 0 for as many as fit one line.
	Turns int

	// Diagram is shown in place of boxes. Each of its shapes holds the record's track of that name, which is then not
	// shown as a row.
	Diagram *Diagram
	// Held has those tracks, once a form has gathered them.
	Held []Track
}

// Diagram is a picture of a unit that has its boxes on it.
type Diagram struct {
	// File names it in messages.
	File         string
	*art.Diagram `json:"-"`
}

// SuitsAShape reports whether a shape of a diagram could show all that the track has.
func (t *Track) SuitsAShape() bool {
	hasBoxesOrValue := t.Damage != "" || t.Boxes != nil || t.Value != nil
	return hasBoxesOrValue && t.Headings == nil && t.Grid == nil && t.SecondRow == nil && t.FiringArc == nil
}

// IsCrossed reports whether one of the track's boxes is crossed off.
func (t *Track) IsCrossed(box int) bool { return box < t.Lost || t.Crossed != nil && t.Crossed[box] }

// Rows returns the track's craft, if it has any.
func (t Track) Rows() []CraftRow {
	if t.Craft == nil {
		return nil
	}
	return t.Craft.Rows
}

// Grid is a track's boxes in rows, crossed off from the top left.
type Grid struct {
	// Rows gives how many boxes each row has.
	Rows []int
	// Stars gives how many stars each box has.
	Stars []int
	// Notes has the words that follow each row.
	Notes []Phrase
}

// Symbol is one system of a unit, shown as an icon.
type Symbol struct {
	Icon string
	// Picture is nil for a built-in icon.
	Picture func() *draw.Art `json:"-"`
	// Figure is shown in place of an icon.
	Figure string
	// Heading is that of the group of symbols that it stands in, and may be empty.
	Heading Phrase
	// Badge is a small figure at the icon's corner.
	Badge string
	// Caption is printed with commas between its phrases.
	Caption []Phrase
	// Arcs says which arcs of a ring the system covers, clockwise from the one over the bow.
	Arcs []bool
	// RingTurn is how many degrees that ring is turned clockwise.
	RingTurn float64
	// ArcNames names those arcs, for where there is no room for a ring.
	ArcNames string
	// Name says what the icon shows, for where there is no room for that. It is empty if the caption says it.
	Name     Phrase
	HasBoxes bool
	// IsTally means that it has no icon, but only small boxes that belong to the symbol before.
	IsTally bool
	// In a table, Cells has a phrase for each of the track's Headings, and Note is the player's words under them.
	Cells []Phrase
	Note  string
}

// Place is a space on a record for markers of one meaning.
type Place struct {
	Label Phrase
	// Holds is how many markers may lie there at once. The space has room for one at least.
	Holds int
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
	// Columns are tracks of which only the headings are used.
	Columns []Track
	Rows    []CraftRow
}

// CraftRow is one craft, with a cell for each column.
type CraftRow struct {
	Name string
	// Unit is an index into Force.Units, or -1 where the whole record is one unit.
	Unit  int
	Cells []Track
}

// Countdown labels n boxes n, n-1 … 1.
func Countdown(n int) []string { return slices.Clone(SharedCountdown(n)) }

// SharedCountdown is Countdown for labels that will not be changed, which then take no memory of their own.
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
