// Package templates holds the forms and reference tables as YAML, and loads them. A player's own
// template goes through the same loader as the built-in ones.
package templates

import (
	"cmp"
	"slices"
	"sync/atomic"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Template is a form: how records are laid out, and the words that they are printed with.
// It is shared once it is loaded, and must not be changed.
type Template struct {
	Name   string
	Game   rules.Game
	Page   Page
	Style  Style
	Bands  []Band
	Tracks map[string]TrackStyle
	Tables Tables

	// Labels holds every word on the form, by its name.
	Labels map[string]string
	// Reference holds the wording of each reference table, by its id.
	Reference map[string]Reference
	// Values holds the file as it was read, to locate faults that only layout can find.
	Values *spec.Value

	// language is the one that the words are in. It is nil for the file's own words.
	language *words.Language

	// lastTranslation holds what In last made. It gives each edit in the designer the same *Template, which is how the
	// sheets know that the records they have laid out still hold.
	lastTranslation *atomic.Pointer[Template]
}

// Page divides the paper into slots.
type Page struct {
	Landscape     bool
	Columns, Rows int
	Gap           draw.Length

	// Card, unless it is zero, makes the slots cards of this size, as many as fit, with cut marks.
	Card draw.Size
	// Flow says that records take the height that they need. Rows is then only for blank forms.
	Flow bool
	// SmallShip is the most boxes that a unit in a flow may have, and still share a head with others of its design.
	SmallShip int
}

// Style is the look of a record.
type Style struct {
	// Box is the size of check boxes, which may shrink to SmallestBox to keep a record in its slot.
	Box, SmallestBox    draw.Length
	LabelSize, NameSize draw.Length
	// Head is how the name is set off: by a tint, a rule or a tab.
	Head string
	// Corner is the radius of the frame's corners.
	Corner draw.Length
}

// Band is a horizontal part of a record.
type Band struct{ Columns []Column }

// IsGrid reports whether the band's columns keep their widths on every record. They do if it has a frame or a gap, or
// more columns than could have labels beside their boxes.
func (b Band) IsGrid() bool {
	const mostOtherwise = 4
	keepsItsPlace := func(column Column) bool {
		isGap := column.Tracks == nil && column.Steering == 0 && column.Picture == 0
		return isGap || column.Title != ""
	}
	return len(b.Columns) > mostOtherwise || slices.ContainsFunc(b.Columns, keepsItsPlace)
}

// shareOut gives a share to each column that states none. Widths are as often percentages as small counts, and a band
// with frames tells which by its widest.
func (b Band) shareOut() {
	usual := 50
	hasFrames := slices.ContainsFunc(b.Columns, func(column Column) bool { return column.Title != "" })
	if hasFrames && !slices.ContainsFunc(b.Columns, func(column Column) bool { return column.Share > MostColumns }) {
		usual = 1
	}
	for i := range b.Columns {
		b.Columns[i].Share = cmp.Or(b.Columns[i].Share, usual)
	}
}

// Column is a stack of tracks, with a steering space or the unit's picture at its foot.
type Column struct {
	// Share is the column's part of its band's width, in proportion to the other columns' shares.
	Share  int
	Tracks []string
	// Title is that of a frame round the column, or is empty if it has none.
	Title string
	// Steering and Picture are the sizes of those, or 0 if the column has none.
	Steering, Picture draw.Length
	// Tucks means that a band's last column has only the width that it needs, or else goes under the others.
	Tucks bool
	// Values holds the column as it was read, to locate faults that only layout can find.
	Values *spec.Value
}

// TrackStyle is the look of one track.
type TrackStyle struct {
	Icon string
	// Color sets the track off. A track that has one is also drawn heavier.
	Color draw.Color
	// Shape is that of the boxes: square, round or cut.
	Shape string
	// WriteIn asks for a field to pencil the value in, in place of boxes.
	WriteIn bool
	// Tens asks for tens and units to ring, in place of a long row of boxes that a battle may never use.
	Tens bool
	// Blank is how many boxes the track has on a blank form.
	Blank int
}

// Tables says where reference tables go.
type Tables struct {
	// Rows is how many rows of slots they take on each page. With 0, they follow the records.
	Rows    int
	Columns int
	// Size is the largest size of their text.
	Size draw.Length
	// Show lists the tables to print, in order. If it is nil, all that the fleets need are printed.
	Show []string
}

// Reference is the wording of a reference table.
type Reference struct {
	fleets.Table
	Note string
	// Own says that the template adds the table to the game's, so it is always needed.
	Own bool
}

// Refuse returns an error at a top-level key of the template, or at a key under it if the file has that one.
func (t *Template) Refuse(key, under, format string, args ...any) error {
	at := t.Values.At(key)
	if value := t.Values.Get(key).Get(under); value != nil {
		at = value.Place()
	}
	return diag.Errorf(at.Pos, format, args...)
}
