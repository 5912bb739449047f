package editing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
)

// This file holds the kinds of edit that apply to several sorts of element, and what they do to values and lists.

// Set types a value at a path under the target. An empty value clears it.
type Set struct {
	Path  []string `json:"path"`
	Value string   `json:"value"`
}

func (s Set) apply(t task) (Outcome, error) {
	if t.target.IsUnit() {
		return t.rewrite(func(c *change) { c.setOnUnit(s.Path, s.Value) })
	}
	outcome, err := t.rewrite(func(c *change) { c.setValue(s.Path, s.Value) })
	template := t.from.Values().Get("print").Str("template")
	if template != "" && slices.Equal(s.Path, []string{"print", "form"}) {
		outcome.Said = "The fleet no longer uses your own form, " + template + ", since it prints on one form only."
	}
	return outcome, err
}

func (c *change) setValue(keys []string, value string) {
	if len(keys) == 0 {
		c.refuse("an edit needs a path")
		return
	}
	path := c.pathTo(keys...)
	// A template would win over the form that is being chosen.
	if c.fleet != nil && slices.Equal(path, []string{"print", "form"}) {
		c.remove([]string{"print", "template"})
	}
	c.typeAt(path, value)
}

// Add adds an item to the target's list at a path. A design gains a typical battery.
type Add struct {
	Path []string `json:"path"`
	// Value is the item. Without it the list gains something to type over.
	Value string `json:"value,omitempty"`
}

func (a Add) apply(t task) (Outcome, error) {
	if t.target.Design != nil {
		return t.rewrite(func(c *change) { c.addBattery(strings.Join(a.Path, ".")) })
	}
	outcome, err := t.rewrite(func(c *change) { c.addItem(a.Path, a.Value) })
	if err != nil {
		return Outcome{}, err
	}
	isInclude := t.targetSort() == onFleet && slices.Equal(a.Path, []string{"include"})
	if isInclude && newError(t.from, outcome.Version) != nil {
		if replaced, ok := t.replaceAnInclude(a.Value); ok {
			return replaced, nil
		}
	}
	return outcome, nil
}

// replaceAnInclude puts a file in the place of the first included one that lets it in without an error. That is how a
// fleet moves to a newer copy of its navy, whose designs have the same names.
func (t task) replaceAnInclude(path string) (_ Outcome, ok bool) {
	for _, include := range t.from.Values().Get("include").All() {
		t.target = t.from.Element(t.from.NumberOf(include))
		outcome, err := t.rewrite(func(c *change) { c.renameItem(path) })
		if err == nil && newError(t.from, outcome.Version) == nil {
			outcome.Said = path + " has designs of the same names as " + include.Text + ", so it takes that file's place."
			return outcome, true
		}
	}
	return Outcome{}, false
}

// listField describes the target's list at a path. If there is no such list, it refuses the change and returns nil.
func (c *change) listField(path []string) *spec.Field {
	field := c.target.Value.Field.Find(strings.Join(path, "."))
	if field == nil || field.Kind != spec.List {
		c.refuse("there is no such list")
		return nil
	}
	return field
}

func (c *change) addItem(path []string, value string) {
	field := c.listField(path)
	if field == nil {
		return
	}
	list := c.target.Value.Get(field.Key)
	if value != "" && slices.Contains(list.Strings(), value) {
		return
	}
	switch field.Key {
	case "tables":
		c.appendTo(field.Key, newTable())
	case "sides", "history":
		name := field.Item.Label + " " + strconv.Itoa(len(list.All())+1)
		c.appendTo(field.Key, spec.Pairs{{Key: "name", Value: name}})
	case "markers":
		c.appendTo(field.Key, spec.Pairs{{Key: "label", Value: "Objective"}})
	default:
		c.appendTo(field.Key, cmp.Or(value, unusedName(field.Item.Label, list.Strings())))
	}
}

// Choose puts a word in the target's list of choices at a path, or takes it out. A unit's only such list is its
// conditions.
type Choose struct {
	Path []string `json:"path"`
	Word string   `json:"value"`
	On   bool     `json:"on"`
}

func (choice Choose) apply(t task) (Outcome, error) {
	if t.target.IsUnit() {
		return t.rewrite(func(c *change) { c.setCondition(choice.Word, choice.On) })
	}
	return t.rewrite(choice.changeList)
}

func (choice Choose) changeList(c *change) {
	field := c.listField(choice.Path)
	if field == nil {
		return
	}
	words := c.target.Value.Get(field.Key).Strings()
	switch isThere := slices.Contains(words, choice.Word); {
	case choice.On && !isThere:
		c.Set(c.pathTo(field.Key, strconv.Itoa(len(words))), choice.Word)
	case !choice.On && isThere:
		c.Set(c.pathTo(field.Key), slices.DeleteFunc(words, func(word string) bool { return word == choice.Word }))
	}
}

// Rename gives a unit or a design another name, or a list's item another text. An item with no text is removed.
type Rename struct {
	Name string `json:"value"`
}

func (r Rename) apply(t task) (Outcome, error) {
	return t.rewrite(func(c *change) {
		switch t.targetSort() {
		case onUnit:
			c.renameUnit(strings.TrimSpace(r.Name))
		case onOwnDesign:
			c.renameDesign(strings.TrimSpace(r.Name))
		default:
			c.renameItem(r.Name)
		}
	})
}

func (c *change) renameItem(text string) {
	if strings.TrimSpace(text) == "" {
		c.removeItem()
	} else {
		c.Set(c.pathTo(), text)
	}
}

// Copy adds a copy of a unit or a design, under a name that is free.
type Copy struct{}

func (Copy) apply(t task) (Outcome, error) {
	if t.target.IsUnit() {
		return t.rewrite((*change).copyUnit)
	}
	return t.rewrite((*change).copyDesign)
}

// Remove takes away a unit, a design with its units, a table's column, or a list's item.
type Remove struct{}

func (Remove) apply(t task) (Outcome, error) {
	switch t.targetSort() {
	case onUnit:
		return t.rewrite((*change).removeUnit)
	case onOwnDesign:
		return t.rewrite((*change).removeDesign)
	case onColumn:
		return t.rewrite((*change).removeColumn)
	}
	return t.rewrite((*change).removeItem)
}

func (c *change) removeItem() {
	list := c.target.Value.Parent
	c.identities.Remove(c.target)
	// Even a list's only item is removed by itself first, so that its comment goes with it.
	c.remove(c.pathTo())
	if len(list.Items) == 1 {
		c.remove(list.Place().Path)
	}
	if owner := c.from.Element(c.from.NumberOf(list.Parent)); owner.Design != nil {
		c.removeItemsDamage(owner.Design, list, c.target.Index)
	}
}
