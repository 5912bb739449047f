// Package templates holds the forms and reference tables as YAML, and loads them. A player's own
// template goes through the same loader as the built-in ones.
package templates

import (
	"strings"
	"sync/atomic"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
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

	language   *words.Language
	translated *atomic.Pointer[Template] // the last that In made
}

// Page divides the paper into slots.
type Page struct {
	Landscape     bool
	Columns, Rows int
	Gap           draw.Length
	Card          draw.Size // if not zero, slots are cards of this size, as many as fit, with cut marks
	Flow          bool      // records take the height that they need, and Rows is only for blank forms
	SmallShip     int       // in a flow, the most boxes of a unit that shares a head with others of its design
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
	pattern, isWorded := t.Labels[phrase.Word]
	switch {
	case phrase.Word == rules.FigureWord:
		pattern = placeholder
	case !isWorded:
		pattern = t.Label(phrase.Word) + strings.Repeat(" "+placeholder, len(phrase.Args))
	}
	return words.Fill(pattern, len(phrase.Args), func(i int) string { return t.language.Value(phrase.Args[i]) })
}

// Label gives the words for a name. Where a game's wording lacks them, the name itself is better than nothing.
func (t *Template) Label(name string) string {
	if label, ok := t.Labels[name]; ok {
		return label
	}
	return t.language.Word(spec.Capital(name))
}

// In returns the template in a language. Words of the player's own, which the language lacks, stay as they are.
func (t *Template) In(language *words.Language) *Template {
	if language == nil || len(language.Phrases) == 0 && language.Decimal == "." && language.Thousands == "," {
		return t
	} else if last := t.translated.Load(); last != nil && last.language == language {
		return last
	}
	each := func(english []string) (local []string) {
		for _, phrase := range english {
			local = append(local, language.Word(phrase))
		}
		return local
	}
	in := *t
	in.language, in.Name, in.Labels, in.Reference = language, language.Word(t.Name), map[string]string{}, map[string]Reference{}
	for word, label := range t.Labels {
		in.Labels[word] = language.Word(label)
	}
	for id, english := range t.Reference {
		table := fleets.Table{Title: language.Word(english.Title), Columns: each(english.Columns)}
		for _, row := range english.Rows {
			table.Rows = append(table.Rows, each(row))
		}
		in.Reference[id] = Reference{table, language.Word(english.Note), english.Own}
	}
	t.translated.Store(&in)
	return &in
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
