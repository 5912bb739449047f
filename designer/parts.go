package designer

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// The kinds of control that choose arcs, and that list a design's parts. The second has the catalogue as its options.
const (
	ringKind      spec.Kind = "ring"
	catalogueKind spec.Kind = "catalogue"
)

// ring shows the arcs that hold, whether they are stated or not.
func (f *former) ring(c *control, field *spec.Field, value *spec.Value) {
	covered, _ := f.derived.Get(field.Key).([]string)
	if value != nil {
		covered = value.Strings()
	}
	c.Kind = ringKind
	for _, arc := range field.Ring() {
		c.Options = append(c.Options, option{arc, arc, slices.Contains(covered, arc) || slices.Contains(covered, spec.WholeRing)})
	}
}

func partName(option spec.Option) string { return spec.Capital(option.Words()) }

// catalogue gives each of a design's parts the controls of its own keys.
func (f *former) catalogue(c *control, field *spec.Field, list *spec.Value, at place) {
	kinds, design := field.Item.Fields[0], f.derived
	worked, _ := design.Get(field.Key).([]rules.Fields)
	for i, value := range list.All() {
		kind, within := value.Str(kinds.Key), place{of: f.byValue[value], full: at.under(value.Key).full}
		item := control{Of: within.of, Path: []string{}, Kind: spec.Object, Label: "Part", Items: []control{}}
		if f.derived = nil; i < len(worked) && i < len(f.partNotes) {
			f.derived, item.Doc = worked[i], f.partNotes[i]
		}
		if known := slices.Index(kinds.OptionValues(), kind); known >= 0 {
			item.Label = partName(kinds.Options[known])
		}
		for _, key := range field.Item.Fields {
			if key == kinds && kind == "" || key != kinds && (key.IsFor(kind) || value.Get(key.Key) != nil) {
				item.Items = append(item.Items, f.control(key, value.Get(key.Key), within.under(key.Key)))
			}
		}
		item.Problems = f.take(within.full...)
		c.Items = append(c.Items, item)
	}
	if c.Kind, f.derived = catalogueKind, design; len(c.Items) < field.Max {
		for _, kind := range kinds.Options {
			c.Options = append(c.Options, option{Value: kind.Value, Words: partName(kind)})
		}
	}
}

// addPart adds one from the catalogue, with the least of each value that it needs.
func (e *editing) addPart() {
	list, field := e.list()
	if field == nil || !field.IsCatalogue {
		e.Check(errors.New("there is no such list"))
		return
	}
	part := field.SamplePart(e.Value)
	if list == nil { // it may have had its type's
		if inherited, _ := e.soundDesign(e.target.value).Get(field.Key).([]rules.Fields); len(inherited) > 0 {
			e.Set(e.under(field.Key), append(slices.Clone(inherited), part))
			return
		}
	}
	e.Set(e.under(field.Key, strconv.Itoa(len(list.All()))), part)
}

// soundDesign returns the values that the rules give a design, or nil.
func (e *editing) soundDesign(values *spec.Value) rules.Fields {
	for _, design := range e.from.fleet.Designs {
		if values.Parent != nil && values.Parent.Key == "designs" && design.Name == values.Key {
			return design.Values
		}
	}
	return nil
}

// setArc covers an arc, or uncovers it, among those that hold. The last one stays, as none would mean the usual ones.
func (e *editing) setArc() {
	value := e.target.value
	field := value.Field.Find(cmp.Or(e.Path...))
	if field == nil || !field.IsRing {
		e.Check(errors.New("there are no such arcs"))
		return
	}
	f, ring := &former{derived: e.soundDesign(value)}, &control{}
	if list := value.Parent; list != nil && list.Field.IsCatalogue {
		if worked, _ := e.soundDesign(list.Parent).Get(list.Key).([]rules.Fields); e.target.index < len(worked) {
			f.derived = worked[e.target.index]
		}
	}
	f.ring(ring, field, value.Get(field.Key))
	var covered []string
	for _, arc := range ring.Options {
		if arc.Value == e.Value && e.On || arc.Value != e.Value && arc.On {
			covered = append(covered, arc.Value)
		}
	}
	if covered == nil {
		e.Check(errors.New("it needs an arc; tap the new one first"))
		return
	}
	e.Set(e.under(field.Key), covered)
}
