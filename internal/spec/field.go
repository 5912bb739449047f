// Package spec describes the keys of a file format once. The YAML reader, the spreadsheet import,
// the JSON Schema and the designer's forms all work from that description.
//
// A [Field] says what a key may hold, and [Field.Parse] reads what a player typed for it. A [Value] is what one file
// says for a Field. [Pairs] are values that are yet to be written.
package spec

import (
	"cmp"
	"slices"

	"fleetsheet/internal/diag"
)

// Kind is what a field holds.
type Kind string

const (
	// Text is one line of the user's own words.
	Text Kind = "text"
	// Prose is text that keeps its line breaks.
	Prose Kind = "prose"
	// Whole is a whole number.
	Whole Kind = "whole"
	// Decimal is a number that may have a fraction.
	Decimal Kind = "decimal"
	// Length is a number with a unit. Its bounds are in the field's Unit.
	Length Kind = "length"
	// Flag is a yes or a no.
	Flag Kind = "flag"
	// Choice is one of the field's Options.
	Choice Kind = "choice"
	// Color is a colour's name, or its hexadecimal code.
	Color Kind = "color"
	// List is any number of the field's Item.
	List Kind = "list"
	// Object is a mapping whose keys are the field's Fields.
	Object Kind = "object"
	// Dict is a mapping whose keys are names that the user chooses. Each holds an Item.
	Dict Kind = "dict"
)

// Field describes one key. The designer's page is sent those parts of it that have a name in JSON.
type Field struct {
	Key string `json:"key"`
	// Also holds other spellings of the key.
	Also  []string `json:"-"`
	Label string   `json:"label"`
	Doc   string   `json:"doc"`
	Kind  Kind     `json:"kind"`

	// Required says that the reader refuses a file which leaves the key out.
	Required bool `json:"-"`
	// Derived says that the rules may work the value out when it is left out.
	Derived bool `json:"derived"`
	// Default is the value that holds when the key is left out, if that is fixed.
	Default string `json:"-"`

	// IsPath says that the value names a file, and is never printed.
	IsPath bool `json:"-"`
	// IsRing marks a List of Choices that are arcs, clockwise from the bow, or else WholeRing.
	IsRing bool `json:"-"`
	// IsCatalogue marks a List of Objects whose first key says what part each is.
	IsCatalogue bool `json:"-"`
	// IsPart marks the Item of such a list. It may be written as the part's name alone.
	IsPart bool `json:"-"`
	// OrList marks a Text that may be a list of texts instead, which are then its value's Items.
	OrList bool `json:"-"`
	// IsLoss marks a Whole that may be a list of numbers instead. Its value is a Loss.
	IsLoss bool `json:"-"`
	// Series is set for a Text that holds a [Series], which a file may also write as a list. It describes each number.
	Series *Field `json:"-"`
	// SeriesLength is how many numbers that has, or 0 for any.
	SeriesLength int `json:"-"`
	// RingTurn is how many degrees a ring is turned clockwise, from where its first arc is centred on the bow.
	RingTurn float64 `json:"-"`
	// HasOtherKeys marks an Object that may have keys besides its Fields, which are not read.
	HasOtherKeys bool `json:"-"`
	// IsInherited marks a List that a design takes from its type if it is left out, so that an empty one says
	// something.
	IsInherited bool `json:"-"`
	// MayBeEmpty marks a Text for which "" means no words, where it would otherwise mean the usual ones.
	MayBeEmpty bool `json:"-"`

	// For lists the types of design, or the parts of a catalogue, that have the key. It is nil if all do.
	For []string `json:"-"`
	// IsNeeded says that the rules require the key of those types or parts that have it.
	IsNeeded bool `json:"-"`

	// Min and Max bound a number. Max also bounds the characters of a text and the items of a list.
	Min int `json:"min"`
	Max int `json:"max"`
	// Unit is what a number counts, which may be typed after it.
	Unit string `json:"-"`
	// TooLittle and TooMuch give the reason for a bound that is a rule, not a limit of the program.
	TooLittle string `json:"-"`
	TooMuch   string `json:"-"`

	// Options are a Choice's values, the words that a Whole takes besides numbers, or suggestions for a Text.
	Options []Option `json:"options,omitempty"`
	// Item describes each item of a List or a Dict.
	Item *Field `json:"item,omitempty"`
	// Fields describes the keys of an Object.
	Fields []*Field `json:"fields,omitempty"`
}

// Title is what a form calls the field.
func (f *Field) Title() string { return cmp.Or(f.Label, Capital(f.Key)) }

// Name is the field's key in a message for a file, and its title in one for a form.
func (f *Field) Name() diag.Wording { return diag.Either(f.Key, f.Title()) }

// PartLabel is what a form calls one of a catalogue's parts.
func (f *Field) PartLabel(part *Value) string {
	kindField := f.Item.Fields[0]
	for _, kind := range kindField.Options {
		if kind.Value == part.Str(kindField.Key) {
			return Capital(kind.Words())
		}
	}
	return "Part"
}

// IsText reports whether the field holds the user's own words.
func (f *Field) IsText() bool { return f.Kind == Text || f.Kind == Prose }

// IsScalar reports whether the field holds a single value.
func (f *Field) IsScalar() bool { return f.Kind != List && f.Kind != Object && f.Kind != Dict }

// IsFor reports whether a type, or a part of a catalogue, has the field.
func (f *Field) IsFor(typeOrPart string) bool {
	return f.For == nil || slices.Contains(f.For, typeOrPart)
}

// Find returns the field of an Object that a typed key means, or nil.
func (f *Field) Find(typed string) *Field {
	for _, child := range f.Fields {
		if child.Key == typed {
			return child
		}
	}
	folded := FoldKey(typed)
	for _, child := range f.Fields {
		if isSpellingOf(folded, child.Key, child.Also) {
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

// WholeRing is the last option of a ring, and stands for all the others.
const WholeRing = "all"

// Ring lists a ring's arcs, without WholeRing.
func (f *Field) Ring() []string {
	options := f.Item.Options
	return ValuesOf(options[:len(options)-1])
}

// Sample returns a value that a ring, a Choice or a number takes, for a player to start from.
func (f *Field) Sample() any {
	switch {
	case f.IsRing:
		return f.Ring()[:1]
	case f.Kind == Choice:
		return f.Options[0].Value
	case f.Series != nil:
		// A game that states no length may still ask for the sixth number.
		const ample = 6
		return Series{Numbers: slices.Repeat([]int{f.Series.Sample().(int)}, cmp.Or(f.SeriesLength, ample))}
	}
	return min(max(1, f.Min), f.Max)
}

// SamplePart returns one of a catalogue's parts, with a Sample of each value that it needs.
func (f *Field) SamplePart(kind string) Pairs {
	part := Pairs{{Key: f.Item.Fields[0].Key, Value: kind}}
	for _, field := range f.Item.Fields[1:] {
		if field.IsNeeded && field.IsFor(kind) {
			part = append(part, Pair{Key: field.Key, Value: field.Sample()})
		}
	}
	return part
}

// Option is one word that a field accepts.
type Option struct {
	Value string `json:"value"`
	// Name spells the option out, where Value is an abbreviation.
	Name string `json:"name,omitempty"`
	// Also holds other spellings of Value.
	Also []string `json:"-"`
	// In a long list, an option stands under the heading Group, and is From some book or set.
	Group, From string `json:"-"`
}

// Words returns the option as a player would say it.
func (o Option) Words() string { return cmp.Or(o.Name, o.Value) }

// Options makes options that have no other spellings.
func Options(values ...string) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i].Value = value
	}
	return options
}

// Option returns the usual spelling of the option that a typed word means.
func (f *Field) Option(typed string) (string, bool) {
	for _, option := range f.Options {
		if option.Value == typed {
			return typed, true
		}
	}
	folded := FoldKey(typed)
	for _, option := range f.Options {
		if isSpellingOf(folded, option.Value, option.Also) {
			return option.Value, true
		}
	}
	return "", false
}

// OptionValues lists the field's options by their usual spelling.
func (f *Field) OptionValues() []string { return ValuesOf(f.Options) }

// ValuesOf lists options by their usual spelling.
func ValuesOf(options []Option) []string {
	values := make([]string, len(options))
	for i, option := range options {
		values[i] = option.Value
	}
	return values
}
