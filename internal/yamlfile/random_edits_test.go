package yamlfile_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/internal/yamlfile"
)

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
			entries = append(entries, spec.Pair{Key: fmt.Sprint("Ōar ", i), Value: randomValue(t, field.Item)})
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
		return pick(t, "Heron", "Old Bess", "Wasp #2", "Ready, Aim", "'Tis Pity", `6" gun`, "大和 🚀", "Why Not?", "a: [b]", "Two lines\nof #notes", "No", "007", "null")
	}
	return strconv.Itoa(count + 1)
}

func editable(field *spec.Field) []*spec.Field {
	return slices.DeleteFunc(slices.Clone(field.Fields), func(f *spec.Field) bool {
		return !slices.Contains([]string{"name", "names", "notes", "designs", "ships", "design", "crew", "shields", "beams", "range", "dice", "damage"}, f.Key)
	})
}

// plain reads YAML by the library alone, as maps, slices and strings, with no empty values.
func plain(t testkit.T, text string) any {
	var node yaml.Node
	if err := yaml.Unmarshal([]byte(text), &node); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	var asText func(*yaml.Node)
	asText = func(n *yaml.Node) {
		if n.Kind == yaml.ScalarNode && n.Value != "<<" && n.Value != "~" {
			n.Tag = "!!str"
		}
		for _, child := range n.Content {
			asText(child)
		}
	}
	asText(&node)
	var value any
	testkit.Must(t, node.Decode(&value))
	return simplified(value)
}

func simplified(value any) any {
	switch v := value.(type) {
	case spec.Pairs:
		m := map[string]any{}
		for _, pair := range v {
			m[pair.Key] = pair.Value
		}
		return simplified(m)
	case map[string]any:
		m := map[string]any{}
		for key, item := range v {
			if item = simplified(item); item != nil || strings.HasPrefix(key, "Ōar") {
				m[key] = item
			}
		}
		if len(m) > 0 {
			return m
		}
	case []any:
		var items []any
		for _, item := range v {
			items = append(items, simplified(item))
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

// randomEdit makes one edit somewhere in a value, both through the editor and to the value, which it
// returns with the edit's path and whether a whole item went.
func randomEdit(t *rapid.T, e *yamlfile.Editor, value any, field *spec.Field, path []string) (after any, at []string, removedItem bool) {
	list, _ := value.([]any)
	entries, _ := value.(map[string]any)
	entries = maps.Collect(maps.All(entries))
	child, index, key := field.Item, rapid.IntRange(0, len(list)).Draw(t, "index"), ""
	switch field.Kind {
	case spec.List:
		key = strconv.Itoa(index)
	case spec.Dict:
		key = pick(t, append(slices.Sorted(maps.Keys(entries)), "Ōar new")...)
	default:
		child = pick(t, editable(field)...)
		key = child.Key
	}
	old, exists := entries[key]
	if index < len(list) {
		old, exists = list[index], true
	}
	at = append(slices.Clone(path), key)
	put := func(item any) {
		if entries[key] = item; index < len(list) {
			list[index] = item
		} else {
			list = append(list, item)
		}
	}
	name := fmt.Sprint("Ōar #", rapid.Uint32().Draw(t, "name"), len(entries))
	_, taken := entries[name]
	switch op := rapid.IntRange(0, 11).Draw(t, "op"); {
	case op > 4 && exists && !child.IsScalar():
		old, at, removedItem = randomEdit(t, e, old, child, at)
		put(old)
	case op == 0 && exists:
		testkit.Must(t, pick(t, e.Delete, e.Clear)(at))
		delete(entries, key)
		list, removedItem = slices.Delete(list, min(index, len(list)), min(index+1, len(list))), field.Kind != spec.Object
	case op == 1 && exists && field.Kind != spec.Object && !taken:
		testkit.Must(t, e.Copy(at, map[bool]string{true: name}[field.Kind == spec.Dict]))
		entries[name], list = old, slices.Insert(list, index, simplified(old))
	case op == 2 && exists && field.Kind == spec.Dict && !taken:
		testkit.Must(t, e.Rename(at, name))
		entries[name] = old
		delete(entries, key)
	case op == 2 && exists && field.Kind == spec.List:
		to := rapid.IntRange(0, len(list)-1).Draw(t, "to")
		testkit.Must(t, e.Move(at, to))
		list, at = slices.Insert(slices.Delete(list, index, index+1), to, old), path
	default:
		item := randomValue(t, child)
		testkit.Must(t, e.Set(at, item))
		put(simplified(item))
	}
	if field.Kind == spec.List {
		return simplified(list), at, removedItem
	}
	return simplified(entries), at, removedItem
}

func TestRandomEditsOfFilesInRandomStyles(t *testing.T) {
	testkit.Seed(t, "1500")
	rapid.Check(t, func(t *rapid.T) {
		values := spec.Pairs{{Key: "name", Value: "Fleet"}}
		for _, key := range []string{"designs", "ships"} {
			values = append(values, spec.Pair{Key: key, Value: randomValue(t, fleetFormat.Find(key))})
		}
		file := typeOut(t, values, rapid.Bool().Draw(t, "anchors"))
		t.Logf("before:\n%s", file.text)
		want, edits, removedItem := plain(t, file.text), pick(t, 1, 1, 2, 5), false
		var path []string
		got := edited(t, file.text, func(e *yamlfile.Editor) error {
			for range edits {
				var removed bool
				want, path, removed = randomEdit(t, e, want, fleetFormat, nil)
				removedItem = removedItem || removed
				t.Log(path)
			}
			return nil
		})
		t.Logf("after:\n%s", got)
		if meaning := plain(t, got); !reflect.DeepEqual(meaning, want) {
			t.Fatalf("the file means\n%v, want\n%v", meaning, want)
		}
		for _, comment := range file.comments {
			before, _, _ := strings.Cut(file.text, comment)
			endsLine := !strings.HasSuffix(strings.TrimRight(before, " "), "\n")
			if count := strings.Count(got, comment); count > 1 || count == 0 && (!removedItem || !endsLine) {
				t.Fatalf("%s is there %d times", comment, count)
			}
		}
		if edits == 1 && !file.sharing {
			if emptied := strings.Contains(got, "[]") || strings.Contains(got, "{}"); emptied {
				path = path[:len(path)-1]
			}
			checkBytesAround(t, file, path, got)
		}
	})
}

// checkBytesAround allows a change only on the lines of the edited entry, and the commas and spaces beside it.
func checkBytesAround(t *rapid.T, file *typist, path []string, got string) {
	extent, typed := file.extents["/"+strings.Join(path, "/")]
	if !typed { // a new entry takes nothing away
		bare := strings.NewReplacer(" ", "", "\r", "", "\n", "")
		rest := bare.Replace(got)
		for _, r := range bare.Replace(file.text) {
			var found bool
			if _, rest, found = strings.Cut(rest, string(r)); !found {
				t.Fatalf("something was removed")
			}
		}
		if extent, typed = file.extents["/"+strings.Join(path[:len(path)-1], "/")]; !typed {
			return
		}
	}
	before, after := file.text[:extent[0]], file.text[extent[1]:]
	before = before[:strings.LastIndex(before, "\n")+1]
	for _, after, _ = strings.Cut(after, "\n"); ; _, after, _ = strings.Cut(after, "\n") {
		if line, _, _ := strings.Cut(after, "\n"); after == "" || !strings.HasPrefix(strings.TrimSpace(line)+"#", "#") {
			break
		}
	}
	_, after, _ = strings.Cut(after, "\n") // the next entry may gain or lose a dash or a comma
	if !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) {
		t.Fatalf("bytes outside %q changed", file.text[extent[0]:extent[1]])
	}
}
