package spec

import (
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
)

// Value is what a file says for one field. A key that is left out is nil, and the methods that only
// look a value up accept that.
type Value struct {
	Field *Field
	Pos   diag.Pos
	// Key is the field's key, a Dict entry's name, or a List item's index.
	Key    string
	Parent *Value
	// Items holds the children of a List, an Object or a Dict, in file order.
	Items []*Value

	// Text is a scalar in its usual spelling, or as it was typed if it is Bad.
	Text string
	// Int is a whole number's value, 1 for a true Flag, or 0xRRGGBB for a Color.
	Int int
	// Bad says that a fault in the value has been reported, so checks that need the value should keep quiet.
	Bad bool
}

// Add appends a child.
func (v *Value) Add(child *Value) {
	child.Parent = v
	if v.Field.Kind == List {
		child.Key = strconv.Itoa(len(v.Items))
	}
	v.Items = append(v.Items, child)
}

// Get returns the child with the given key.
func (v *Value) Get(key string) *Value {
	for _, child := range v.All() {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// All returns the children in file order.
func (v *Value) All() []*Value {
	if v == nil {
		return nil
	}
	return v.Items
}

// OK reports whether the value is present, and has no fault of its own.
func (v *Value) OK() bool { return v != nil && !v.Bad }

// Sound reports whether there is no fault in the value or anywhere under it. A key that is left out is sound.
func (v *Value) Sound() bool {
	if v == nil {
		return true
	}
	for _, child := range v.Items {
		if !child.Sound() {
			return false
		}
	}
	return !v.Bad
}

// Str returns a child's text, or "".
func (v *Value) Str(key string) string {
	if child := v.Get(key); child.OK() {
		return child.Text
	}
	return ""
}

// Num returns a child's whole number, or 0.
func (v *Value) Num(key string) int { return v.NumOr(key, 0) }

// NumOr returns a child's whole number, or fallback.
func (v *Value) NumOr(key string, fallback int) int {
	if child := v.Get(key); child.OK() {
		return child.Int
	}
	return fallback
}

// Strings returns the texts of a list.
func (v *Value) Strings() []string {
	var texts []string
	for _, item := range v.All() {
		texts = append(texts, item.Text)
	}
	return texts
}

// Place locates the value.
func (v *Value) Place() diag.Place {
	if v == nil {
		return diag.Place{}
	}
	var path []string
	for at := v; at.Parent != nil; at = at.Parent {
		path = append(path, at.Key)
	}
	slices.Reverse(path)
	return diag.Place{Pos: v.Pos, Path: path}
}

// At locates a child, or where it would go if it is left out.
func (v *Value) At(key string) diag.Place {
	if child := v.Get(key); child != nil {
		return child.Place()
	}
	place := v.Place()
	place.Path = append(place.Path, key)
	return place
}

// Walk visits the value and everything under it.
func (v *Value) Walk(visit func(*Value)) {
	if v == nil {
		return
	}
	visit(v)
	for _, child := range v.Items {
		child.Walk(visit)
	}
}

// CheckRequired reports the required keys that an Object lacks, and adds each as a Bad value.
func (v *Value) CheckRequired(problems *diag.List) {
	for _, field := range v.Field.Fields {
		if field.Required && v.Get(field.Key) == nil {
			v.ReportMissing(field, problems)
			v.Add(&Value{Field: field, Pos: v.Pos, Key: field.Key, Bad: true})
		}
	}
}

// ReportMissing reports that an Object lacks a key.
func (v *Value) ReportMissing(field *Field, problems *diag.List) {
	fault := diag.Either("is missing; add it", "is empty; fill it in")
	problems.Errorf(v.At(field.Key), "%s %s (%s)", field.Name(), fault, field.Hint())
}

// Plain returns the value as Pairs, slices and strings. It leaves out keys whose lists or mappings are empty.
func (v *Value) Plain() any {
	switch {
	case v.Field.IsScalar():
		return v.Text
	case v.Field.Kind == List:
		items := make([]any, len(v.Items))
		for i, item := range v.Items {
			items[i] = item.Plain()
		}
		return items
	}
	pairs := Pairs{}
	for _, item := range v.Items {
		if item.Field.IsScalar() || len(item.Items) > 0 || item.Field.IsInherited {
			pairs = append(pairs, Pair{item.Key, item.Plain()})
		}
	}
	return pairs
}
