// Package forms describes the forms that the page shows for a fleet or a battle: the controls, their values, and the
// problems that belong beside each. It makes them from the description of the file's keys, so it knows no game.
package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Control is one field of a form, or a group of them. An edit names it by Of and Path.
type Control struct {
	// Of is the number of the element that it is part of, and Path is the keys under that.
	Of    int       `json:"of"`
	Path  []string  `json:"path"`
	Kind  spec.Kind `json:"kind"`
	Label string    `json:"label"`
	Doc   string    `json:"doc,omitempty"`
	Value string    `json:"value"`
	// Blank is the value that holds while the control is empty.
	Blank    string `json:"blank,omitempty"`
	Required bool   `json:"required,omitempty"`
	// IsOverride marks a value that the rules work out, which a player seldom wants to state.
	IsOverride bool     `json:"isOverride,omitempty"`
	Options    []Option `json:"options,omitempty"`
	// Turn is how many degrees a ring is turned clockwise.
	Turn float64 `json:"turn,omitempty"`
	// Words lists what a number's field takes besides numbers.
	Words []string `json:"words,omitempty"`
	// Items holds an object's fields, or a list's items.
	Items []Control `json:"items,omitempty"`
	// Adds names what can be added, if there is room.
	Adds     string    `json:"adds,omitempty"`
	Problems []Problem `json:"problems,omitempty"`
}

// These are the kinds of control that package spec has no kind of value for.
const (
	// fileKind names a file.
	fileKind spec.Kind = "file"
	// ringKind chooses arcs.
	ringKind spec.Kind = "ring"
	// catalogueKind lists a design's parts, and has the catalogue as its options.
	catalogueKind spec.Kind = "catalogue"
)

// Option is one thing that can be chosen.
type Option struct {
	Value string `json:"value"`
	Words string `json:"words"`
	// On marks the chosen ones, where there may be several.
	On bool `json:"on,omitempty"`
	// A part of a catalogue has a Group to stand in, a book that it is From, and other names that Also find it.
	Group string   `json:"group,omitempty"`
	From  string   `json:"from,omitempty"`
	Also  []string `json:"also,omitempty"`
}

// OptionsOf returns options whose words are their values.
func OptionsOf(values []string) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{Value: value, Words: value}
	}
	return options
}

// place is where a control is. A list's item has a number of its own, so an edit names a beam's range as "range" under
// the beam, while a problem names it as "beams", "0", "range" under the design.
type place struct {
	of          int
	editPath    []string
	problemPath []string
}

func (p place) under(key string) place {
	return place{
		of:          p.of,
		editPath:    append(slices.Clip(p.editPath), key),
		problemPath: append(slices.Clip(p.problemPath), key),
	}
}

// controlMaker makes the controls of one unit, one design, or the rest of a file.
type controlMaker struct {
	version numbering.Version
	// unplaced holds the problems that no control has taken yet.
	unplaced []Problem
	// facts says which keys and options the design's type has.
	facts rules.TypeFacts
	// derived holds the values that the rules work out for keys that are left empty.
	derived rules.Fields
	// isUnsound means that those were worked out with samples, so they serve only for arcs.
	isUnsound bool
	partNotes []string
}

// takeProblems removes and returns the problems at a path or under it.
func (m *controlMaker) takeProblems(path ...string) []Problem {
	var taken, left []Problem
	for _, problem := range m.unplaced {
		if len(problem.path) >= len(path) && slices.Equal(problem.path[:len(path)], path) {
			taken = append(taken, problem)
		} else {
			left = append(left, problem)
		}
	}
	m.unplaced = left
	return taken
}

// firstUnplaced returns as many of the unplaced problems as the page should list. It is never nil.
func (m *controlMaker) firstUnplaced() []Problem {
	return append([]Problem{}, m.unplaced[:min(len(m.unplaced), mostListed)]...)
}

// itemPlace returns the place of one of the items of the list at a place.
func (m *controlMaker) itemPlace(list place, item *spec.Value) place {
	return place{of: m.version.NumberOf(item), problemPath: list.under(item.Key).problemPath}
}

// controls makes those of an object's fields, but for the ones that its type lacks and it does not state.
func (m *controlMaker) controls(fields []*spec.Field, object *spec.Value, at place) []Control {
	controls := []Control{}
	for _, field := range fields {
		value := object.Get(field.Key)
		isLacked := len(at.problemPath) == 0 && slices.Contains(m.facts.Lacks, field.Key)
		// Only the program has a use for a battle's ID.
		isHidden := field.Key == fleets.HistoryID && object != nil && object.Parent != nil && object.Parent.Key == "history"
		if !isHidden && (value != nil || !isLacked) {
			controls = append(controls, m.control(field, value, at.under(field.Key)))
		}
	}
	return controls
}

// controlFor makes the control of one key of the object at a place.
func (m *controlMaker) controlFor(key string, object *spec.Value, at place) Control {
	return m.control(object.Field.Find(key), object.Get(key), at.under(key))
}

// control takes a nil value for a key that is left out.
func (m *controlMaker) control(field *spec.Field, value *spec.Value, at place) Control {
	control := Control{
		Of:       at.of,
		Path:     append([]string{}, at.editPath...),
		Kind:     field.Kind,
		Label:    field.Title(),
		Doc:      docOf(field),
		Blank:    field.Default,
		Required: field.Required,
		Words:    wordsBesidesNumbers(field),
	}
	switch {
	case field.Kind == spec.Object && value == nil && hasRequiredKey(field):
		control.Adds = control.Label
	case field.Kind == spec.Object:
		control.Items = m.controls(field.Fields, value, at)
	case field.IsRing:
		control.Kind = ringKind
		control.Turn = field.RingTurn
		control.Options = Arcs(field, value, m.derived)
	case field.IsCatalogue:
		m.fillCatalogue(&control, field, value, at)
	case field.Kind == spec.List && field.Item.Kind == spec.Choice:
		control.Options = checkBoxes(field, value)
	case field.Kind == spec.List:
		m.fillList(&control, field, value, at)
	default:
		m.fillValue(&control, field, value, at)
	}
	control.Problems = m.takeProblems(at.problemPath...)
	return control
}

// docOf returns a field's tip. Those of colours and files say how to type one, which in the forms is chosen.
func docOf(field *spec.Field) string {
	if field.Kind == spec.Color {
		first, _, _ := strings.Cut(field.Doc, ". ")
		return first + "."
	}
	return strings.Replace(field.Doc, ", relative to this file", "", 1)
}

func wordsBesidesNumbers(field *spec.Field) []string {
	if field.Kind != spec.Whole && field.Kind != spec.Decimal {
		return nil
	}
	return field.OptionValues()
}

func hasRequiredKey(object *spec.Field) bool {
	return slices.ContainsFunc(object.Fields, func(field *spec.Field) bool { return field.Required })
}

// checkBoxes returns an option for each word that a list of choices can have.
func checkBoxes(field *spec.Field, list *spec.Value) (options []Option) {
	for _, choice := range field.Item.Options {
		options = append(options, Option{
			Value: choice.Value,
			Words: spec.Capital(strings.ReplaceAll(choice.Words(), "-", " ")),
			On:    slices.Contains(list.Strings(), choice.Value),
		})
	}
	return options
}

// Arcs returns an option for each arc of a ring. Those that the value states are on, or if it is nil, those that the
// rules have derived.
func Arcs(field *spec.Field, value *spec.Value, derived rules.Fields) (arcs []Option) {
	covered, _ := derived.Get(field.Key).([]string)
	if value != nil {
		covered = value.Strings()
	}
	coversAll := slices.Contains(covered, spec.WholeRing)
	for _, arc := range field.Ring() {
		arcs = append(arcs, Option{Value: arc, Words: arc, On: coversAll || slices.Contains(covered, arc)})
	}
	return arcs
}

func (m *controlMaker) fillList(control *Control, field *spec.Field, list *spec.Value, at place) {
	itemName := cmp.Or(field.Item.Label, strings.TrimSuffix(control.Label, "s"))
	for i, value := range list.All() {
		item := m.control(field.Item, value, m.itemPlace(at, value))
		item.Label = itemName + " " + strconv.Itoa(i+1)
		control.Items = append(control.Items, item)
	}
	if len(list.All()) < field.Max {
		control.Adds = itemName
	}
}

func (m *controlMaker) fillValue(control *Control, field *spec.Field, value *spec.Value, at place) {
	if value != nil {
		control.Value = value.Text
	}
	if derived := m.derived.Get(field.Key); derived != nil && len(at.problemPath) == 1 && !m.isUnsound {
		control.Blank = fmt.Sprint(derived)
	}
	if narrowed, isNarrowed := m.facts.Options[field.Key]; isNarrowed {
		control.Options = OptionsOf(narrowed)
	} else if field.Kind == spec.Choice {
		control.Options = OptionsOf(field.OptionValues())
	}
	if field.IsPath {
		control.Kind = fileKind
	}
}

// fillCatalogue gives each of a design's parts the controls of its own keys.
func (m *controlMaker) fillCatalogue(control *Control, field *spec.Field, list *spec.Value, at place) {
	control.Kind = catalogueKind
	ofDesign := m.derived
	var ofParts []rules.Fields
	before := 0
	if list != nil {
		ofParts, before = PartsListedBy(list, ofDesign)
	}
	for i, value := range list.All() {
		m.derived = nil
		if i < len(ofParts) {
			m.derived = ofParts[i]
		}
		part := m.partControl(field.Item, value, m.itemPlace(at, value))
		if i < len(ofParts) && before+i < len(m.partNotes) {
			part.Doc = m.partNotes[before+i]
		}
		control.Items = append(control.Items, part)
	}
	m.derived = ofDesign
	if len(control.Items) < field.Max {
		for _, kind := range field.Item.Fields[0].Options {
			option := Option{Value: kind.Value, Words: spec.Capital(kind.Words()), Group: kind.Group, From: kind.From}
			option.Also = slices.DeleteFunc(slices.Clone(kind.Also), func(word string) bool { return word == kind.Name })
			control.Options = append(control.Options, option)
		}
	}
}

// partControl makes the controls of one part. Its first key names its kind, which cannot be changed once it is set.
func (m *controlMaker) partControl(field *spec.Field, part *spec.Value, at place) Control {
	kindField := field.Fields[0]
	kind := part.Str(kindField.Key)
	control := Control{Of: at.of, Path: []string{}, Kind: spec.Object, Items: []Control{}}
	control.Label = part.Parent.Field.PartLabel(part)
	for _, key := range field.Fields {
		value := part.Get(key.Key)
		isShown := key.IsFor(kind) || value != nil
		if key == kindField {
			isShown = kind == ""
		}
		if isShown {
			control.Items = append(control.Items, m.control(key, value, at.under(key.Key)))
		}
	}
	control.Problems = m.takeProblems(at.problemPath...)
	return control
}

// fieldsWithout returns an object's fields, but for those with some keys.
func fieldsWithout(object *spec.Field, keys ...string) []*spec.Field {
	return slices.DeleteFunc(slices.Clone(object.Fields), func(field *spec.Field) bool {
		return slices.Contains(keys, field.Key)
	})
}
