package forms

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Derived returns a design's values as the rules work them out, or nil if they cannot. For a design with a value that
// is missing or wrong, they are those of a copy that has a sample in its place. So a design keeps its usual arcs and
// parts while one of its fields is being typed over.
func Derived(force *rules.Force, design *fleets.Design) rules.Fields {
	if values := valuesOf(force, design.Name); values != nil {
		return values
	}
	format := force.Fleet.Format
	mayHaveArcs := func(field *spec.Field) bool { return field.IsRing || field.IsCatalogue }
	if !slices.ContainsFunc(format.DesignKeys, mayHaveArcs) {
		return nil
	}
	standIn := *design
	standIn.Values = mended(design.Values, cmp.Or(format.BaseType(design), format.TypedType(design)))
	alone := force.Fleet.Copy()
	alone.Designs = []*fleets.Design{&standIn}
	alone.Ships = nil
	// The design's own problems are known already.
	evaluated, _ := force.Game.Evaluate(alone)
	return valuesOf(evaluated, design.Name)
}

func valuesOf(force *rules.Force, designName string) rules.Fields {
	for _, design := range force.Designs {
		if design.Name == designName {
			return design.Values
		}
	}
	return nil
}

// mended returns a copy of a design or a part, of some type or kind, that has only sound values and all that it needs.
func mended(object *spec.Value, kind string) *spec.Value {
	copied := &spec.Value{Field: object.Field, Key: object.Key, Pos: object.Pos, Parent: object.Parent}
	for _, field := range object.Field.Fields {
		value := object.Get(field.Key)
		switch {
		case !field.IsFor(kind):
		case value != nil && field.IsCatalogue:
			copied.Add(mendedParts(value))
		case value != nil && value.Sound():
			copied.Items = append(copied.Items, value)
		case field.IsNeeded || field.Required:
			copied.Add(sampleValue(field))
		}
	}
	return copied
}

func mendedParts(list *spec.Value) *spec.Value {
	copied := &spec.Value{Field: list.Field, Key: list.Key, Pos: list.Pos}
	kindField := list.Field.Item.Fields[0]
	for _, part := range list.Items {
		copied.Add(mended(part, cmp.Or(part.Str(kindField.Key), kindField.Options[0].Value)))
	}
	return copied
}

func sampleValue(field *spec.Field) *spec.Value {
	value := &spec.Value{Field: field, Key: field.Key}
	if field.IsRing {
		value.Add(&spec.Value{Field: field.Item, Text: field.Ring()[0]})
		return value
	}
	// A field's own sample is one that it can read.
	value.Text, value.Int, _ = field.Parse(fmt.Sprint(field.Sample()))
	return value
}
