package yamlfile_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
)

// A model is what a file should mean, held as maps, slices and strings with no empty values. Random edits are made
// both to a file and to its model, and the two must then agree.

// designPrefix starts the name of every design in these tests.
const designPrefix = "Ōar"

var awkwardTexts = []string{
	"Heron", "Old Bess", "Wasp #2", "Ready, Aim", "'Tis Pity", `6" gun`, "大和 🚀", "Why Not?", "a: [b]",
	"Two lines\nof #notes", "No", "007", "null",
}

var editableKeys = []string{
	"name", "names", "notes", "designs", "ships", "design", "crew", "shields", "beams", "range", "dice", "damage",
}

func editable(field *spec.Field) []*spec.Field {
	return slices.DeleteFunc(slices.Clone(field.Fields), func(f *spec.Field) bool {
		return !slices.Contains(editableKeys, f.Key)
	})
}

func randomValue(t *rapid.T, field *spec.Field) any {
	count := rapid.IntRange(1, 3).Draw(t, "")
	switch field.Kind {
	case spec.List:
		var items []any
		for range count {
			items = append(items, randomValue(t, field.Item))
		}
		return items
	case spec.Dict:
		var entries spec.Pairs
		for i := range count + 1 {
			entries = append(entries, spec.Pair{Key: fmt.Sprint(designPrefix+" ", i), Value: randomValue(t, field.Item)})
		}
		return entries
	case spec.Object:
		var entries spec.Pairs
		for i, child := range editable(field) {
			if i == 0 || rapid.Bool().Draw(t, "") {
				entries = append(entries, spec.Pair{Key: child.Key, Value: randomValue(t, child)})
			}
		}
		return entries
	case spec.Text, spec.Prose:
		return pick(t, awkwardTexts...)
	}
	return strconv.Itoa(count + 1)
}

// readByLibrary returns the model of a file, as the YAML library alone reads it.
func readByLibrary(t testkit.T, text string) any {
	var node yaml.Node
	if err := yaml.Unmarshal([]byte(text), &node); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	tagAsText(&node)
	var value any
	testkit.Must(t, node.Decode(&value))
	return modelOf(value)
}

func tagAsText(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode && node.Value != "<<" && node.Value != "~" {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		tagAsText(child)
	}
}

// modelOf copies a value without its empty keys. A design's name stays, even if the design is empty.
func modelOf(value any) any {
	switch v := value.(type) {
	case spec.Pairs:
		entries := map[string]any{}
		for _, pair := range v {
			entries[pair.Key] = pair.Value
		}
		return modelOf(entries)
	case map[string]any:
		entries := map[string]any{}
		for key, item := range v {
			if model := modelOf(item); model != nil || strings.HasPrefix(key, designPrefix) {
				entries[key] = model
			}
		}
		if len(entries) > 0 {
			return entries
		}
	case []any:
		var items []any
		for _, item := range v {
			items = append(items, modelOf(item))
		}
		if len(items) > 0 {
			return items
		}
	case string:
		if v != "" {
			return v
		}
	}
	return nil
}

// randomEditor makes random edits through an Editor, and the same ones to a model.
type randomEditor struct {
	t      *rapid.T
	editor *yamlfile.Editor

	// lastPath is the path of what the last edit changed.
	lastPath []string

	// removedItem says that a whole item or named entry has been removed, which may take comments with it.
	removedItem bool
}

type action int

const (
	doDelete action = iota
	doCopy
	doMoveOrRename
	doSet
	doGoDeeper
)

// chooseAction picks what to do to a value. Most often it goes deeper, so that edits reach every level.
func (r *randomEditor) chooseAction(field *spec.Field, exists bool) action {
	roll := rapid.IntRange(0, 11).Draw(r.t, "action")
	switch {
	case exists && roll < int(doSet):
		return action(roll)
	case exists && roll > 4 && !field.IsScalar():
		return doGoDeeper
	}
	return doSet
}

// editInside makes one edit somewhere in the model at a path, and returns the new model.
func (r *randomEditor) editInside(model any, field *spec.Field, path []string) any {
	if field.Kind == spec.List {
		list, _ := model.([]any)
		return modelOf(r.editList(list, field, path))
	}
	entries := map[string]any{}
	if old, ok := model.(map[string]any); ok {
		entries = maps.Clone(old)
	}
	r.editMapping(entries, field, path)
	return modelOf(entries)
}

func (r *randomEditor) editList(list []any, field *spec.Field, path []string) []any {
	index := rapid.IntRange(0, len(list)).Draw(r.t, "index")
	at := append(slices.Clone(path), strconv.Itoa(index))
	r.lastPath = at
	switch r.chooseAction(field.Item, index < len(list)) {
	case doGoDeeper:
		list[index] = r.editInside(list[index], field.Item, at)
		return list
	case doDelete:
		r.remove(at, field)
		return slices.Delete(list, index, index+1)
	case doCopy:
		testkit.Must(r.t, r.editor.Copy(at, ""))
		return slices.Insert(list, index, modelOf(list[index]))
	case doMoveOrRename:
		to := rapid.IntRange(0, len(list)-1).Draw(r.t, "to")
		testkit.Must(r.t, r.editor.Move(at, to))
		r.lastPath = path
		moved := list[index]
		return slices.Insert(slices.Delete(list, index, index+1), to, moved)
	}
	item := r.setRandom(at, field.Item)
	if index == len(list) {
		return append(list, item)
	}
	list[index] = item
	return list
}

func (r *randomEditor) editMapping(entries map[string]any, field *spec.Field, path []string) {
	key, child := r.chooseKey(entries, field)
	at := append(slices.Clone(path), key)
	r.lastPath = at
	old, exists := entries[key]
	newName := fmt.Sprint(designPrefix+" #", rapid.Uint32().Draw(r.t, "name"), len(entries))
	_, isTaken := entries[newName]
	canTakeNewName := field.Kind == spec.Dict && !isTaken
	switch chosen := r.chooseAction(child, exists); {
	case chosen == doGoDeeper:
		entries[key] = r.editInside(old, child, at)
	case chosen == doDelete:
		r.remove(at, field)
		delete(entries, key)
	case chosen == doCopy && canTakeNewName:
		testkit.Must(r.t, r.editor.Copy(at, newName))
		entries[newName] = old
	case chosen == doMoveOrRename && canTakeNewName:
		testkit.Must(r.t, r.editor.Rename(at, newName))
		entries[newName] = old
		delete(entries, key)
	default:
		entries[key] = r.setRandom(at, child)
	}
}

// chooseKey picks a key that a mapping has or could have, and returns it with its field.
func (r *randomEditor) chooseKey(entries map[string]any, field *spec.Field) (string, *spec.Field) {
	if field.Kind == spec.Dict {
		names := append(slices.Sorted(maps.Keys(entries)), designPrefix+" new")
		return pick(r.t, names...), field.Item
	}
	child := pick(r.t, editable(field)...)
	return child.Key, child
}

func (r *randomEditor) remove(path []string, owner *spec.Field) {
	deleteOrClear := pick(r.t, r.editor.Delete, r.editor.Clear)
	testkit.Must(r.t, deleteOrClear(path))
	if owner.Kind != spec.Object {
		r.removedItem = true
	}
}

// setRandom puts a random value at a path in the file, and returns its model.
func (r *randomEditor) setRandom(path []string, field *spec.Field) any {
	value := randomValue(r.t, field)
	testkit.Must(r.t, r.editor.Set(path, value))
	return modelOf(value)
}
