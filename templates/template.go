// Package templates holds the forms and reference tables as YAML, and loads them. A player's own
// template goes through the same loader as the built-in ones.
package templates

import (
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Template is a form: how records are laid out, and the words that they are printed with.
type Template struct {
	Name   string
	Game   rules.Game
	Page   Page
	Style  Style
	Bands  []Band
	Tracks map[string]TrackStyle
	Tables Tables

	Labels    map[string]string
	Reference map[string]Reference
	Values    *spec.Value // the file, to locate faults that only layout can find
}

// Page divides the paper into slots.
type Page struct {
	Landscape     bool
	Columns, Rows int
	Gap           draw.Length
	Card          draw.Size // if not zero, slots are cards of this size, as many as fit, with cut marks
}

// Style is the look of a record.
type Style struct {
	Box, SmallestBox    draw.Length
	LabelSize, NameSize draw.Length
	Head                string
	Corner              draw.Length
}

// Band is a horizontal part of a record.
type Band struct{ Columns []Column }

// Column is a stack of tracks, with a steering space or the unit's picture at its foot.
type Column struct {
	Share             int
	Tracks            []string
	Steering, Picture draw.Length
	Values            *spec.Value
}

// TrackStyle is the look of one track.
type TrackStyle struct {
	Icon    string
	Color   draw.Color // a track with a colour is also drawn heavier
	Shape   string
	WriteIn bool
	Blank   int // boxes on a blank form
}

// Tables says where reference tables go.
type Tables struct {
	Rows, Columns int
	Size          draw.Length
	Show          []string // nil for all that the fleets need
}

// Reference is the wording of a reference table.
type Reference struct {
	fleets.Table
	Note string
	Own  bool // the template adds it to the game's, so it is always needed
}

// Say puts a phrase into the template's words.
func (t *Template) Say(phrase rules.Phrase) string {
	if phrase.Word == "" {
		return strings.Join(phrase.Args, "")
	}
	var text strings.Builder
	rest := t.Labels[phrase.Word]
	for _, arg := range phrase.Args {
		before, after, _ := strings.Cut(rest, placeholder)
		text.WriteString(before + arg)
		rest = after
	}
	return text.String() + rest
}

const placeholder = "{}"

// Refuse returns an error at a top-level key of the template, or at a key under it.
func (t *Template) Refuse(key, under, format string, args ...any) error {
	at := t.Values.At(key)
	if value := t.Values.Get(key).Get(under); value != nil {
		at = value.Place()
	}
	return diag.Errorf(at.Pos, format, args...)
}
