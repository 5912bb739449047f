// Package spec describes the keys of a file format once. The YAML reader, the spreadsheet import,
// the JSON Schema and the designer's forms all work from that description.
package spec

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Kind is what a field holds.
type Kind string

// The kinds of field.
const (
	Text    Kind = "text"  // one line, as typed
	Prose   Kind = "prose" // text that keeps its line breaks
	Whole   Kind = "whole"
	Decimal Kind = "decimal"
	Length  Kind = "length" // a number with a unit; bounds are in Unit
	Flag    Kind = "flag"
	Choice  Kind = "choice"
	Color   Kind = "color"
	List    Kind = "list"
	Object  Kind = "object" // fixed keys
	Dict    Kind = "dict"   // keys that the user names
)

// Field describes one key.
type Field struct {
	Key      string   `json:"key"`
	Also     []string `json:"-"` // other spellings
	Label    string   `json:"label"`
	Doc      string   `json:"doc"`
	Kind     Kind     `json:"kind"`
	Required bool     `json:"-"`
	Derived  bool     `json:"derived"` // the rules may work the value out when it is left out
	IsPath   bool     `json:"-"`       // it names a file, and is never printed
	Default  string   `json:"-"`       // what holds when it is left out, if that is fixed

	IsRing      bool     `json:"-"` // a List of Choices that are arcs, clockwise from the bow, or else WholeRing
	IsCatalogue bool     `json:"-"` // a List of Objects whose first key says what each is
	OrList      bool     `json:"-"` // a Text that may be a list of them instead, which are then its value's Items
	MayBeEmpty  bool     `json:"-"` // a Text for which "" means no words, where it would otherwise mean the usual ones
	IsNeeded    bool     `json:"-"` // the rules require it of those that have it
	For         []string `json:"-"` // the types, or those first keys' values, that have it; nil for all

	// Min and Max bound a number. Max also bounds the characters of a text and the items of a list.
	Min  int    `json:"min"`
	Max  int    `json:"max"`
	Unit string `json:"-"`
	// TooLittle and TooMuch give the reason for a bound that is a rule, not a limit of the program.
	TooLittle string `json:"-"`
	TooMuch   string `json:"-"`

	// Options are a Choice's values, the words a Whole takes besides numbers, or suggestions for a Text.
	Options []Option `json:"options,omitempty"`
	Item    *Field   `json:"item,omitempty"`   // of a List or Dict
	Fields  []*Field `json:"fields,omitempty"` // of an Object
}

// WholeRing is the last option of a ring, and stands for all the others.
const WholeRing = "all"

// Ring lists a ring's arcs.
func (f *Field) Ring() []string { return ValuesOf(f.Item.Options[:len(f.Item.Options)-1]) }

// Sample returns a value that the field takes, to start from.
func (f *Field) Sample() any {
	switch {
	case f.IsRing:
		return f.Ring()[:1]
	case f.Kind == Choice:
		return f.Options[0].Value
	}
	return min(max(1, f.Min), f.Max)
}

// IsFor reports whether a type, or a part of a catalogue, has the field.
func (f *Field) IsFor(typeOrPart string) bool {
	return f.For == nil || slices.Contains(f.For, typeOrPart)
}

// SamplePart returns one of a catalogue's parts, with a Sample of each value that it needs.
func (f *Field) SamplePart(kind string) Pairs {
	part := Pairs{{Key: f.Item.Fields[0].Key, Value: kind}}
	for _, key := range f.Item.Fields[1:] {
		if key.IsNeeded && key.IsFor(kind) {
			part = append(part, Pair{Key: key.Key, Value: key.Sample()})
		}
	}
	return part
}

// Option is one word that a field accepts.
type Option struct {
	Value string   `json:"value"`
	Name  string   `json:"name,omitempty"` // spelt out, where Value is an abbreviation
	Also  []string `json:"-"`
}

// Words is the option as a player would say it.
func (o Option) Words() string { return cmp.Or(o.Name, o.Value) }

// Options makes options that have no other spellings.
func Options(values ...string) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i].Value = value
	}
	return options
}

// IsText reports whether the field holds the user's own words.
func (f *Field) IsText() bool { return f.Kind == Text || f.Kind == Prose }

// IsScalar reports whether the field holds a single value.
func (f *Field) IsScalar() bool { return f.Kind != List && f.Kind != Object && f.Kind != Dict }

// Find returns the field of an Object that a typed key means, or nil.
func (f *Field) Find(typed string) *Field {
	for _, child := range f.Fields {
		if child.Key == typed {
			return child
		}
	}
	folded := FoldKey(typed)
	for _, child := range f.Fields {
		if spells(folded, child.Key, child.Also) {
			return child
		}
	}
	return nil
}

// Keys lists the keys of an Object.
func (f *Field) Keys() []string {
	keys := make([]string, len(f.Fields))
	for i, child := range f.Fields {
		keys[i] = child.Key
	}
	return keys
}

// Option returns the option that a typed word means.
func (f *Field) Option(typed string) (string, bool) {
	for _, option := range f.Options {
		if option.Value == typed {
			return typed, true
		}
	}
	folded := FoldKey(typed)
	for _, option := range f.Options {
		if spells(folded, option.Value, option.Also) {
			return option.Value, true
		}
	}
	return "", false
}

// OptionValues lists the options by their usual spelling.
func (f *Field) OptionValues() []string { return ValuesOf(f.Options) }

// ValuesOf is OptionValues for options that belong to no field.
func ValuesOf(options []Option) []string {
	values := make([]string, len(options))
	for i, option := range options {
		values[i] = option.Value
	}
	return values
}

func spells(folded, word string, also []string) bool {
	if FoldKey(word) == folded {
		return true
	}
	for _, other := range also {
		if FoldKey(other) == folded {
			return true
		}
	}
	return false
}

// FoldKey makes to_hit, To-Hit and "to hit" equal.
func FoldKey(key string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, narrow(key))
}

// FoldName makes names equal that differ only in letter case, letter width and spacing.
func FoldName(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' }) && !strings.Contains(name, "  ") { // as most are
		return strings.ToLower(strings.TrimSpace(name))
	}
	// Upper case first, so that Greek's two small sigmas meet.
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(narrow(name)), " ")))
}

// narrow folds letter width, which ASCII has only one of.
func narrow(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return width.Fold.String(text)
	}
	return text
}

// FoldID makes a name such as templates know tables and labels by.
func FoldID(typed string) string {
	return strings.NewReplacer(" ", "_", "-", "_").Replace(FoldName(typed))
}

// Capital makes a label of a key: flight_deck becomes Flight deck.
func Capital(key string) string {
	_, first := utf8.DecodeRuneInString(key)
	return strings.ToUpper(key[:first]) + strings.ReplaceAll(key[first:], "_", " ")
}
