package designer

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
)

// references returns a fleet's or a battle's values, and those by which it names other files.
func (c *call) references(f file, from fleets.Files) (values *spec.Value, names []*spec.Value) {
	reader := c.Games.Reader(nil)
	reader.Open = c.Games.Reader(from).Open
	contents, _ := reader.ReadContents(f.Name, []byte(f.Text))
	switch {
	case contents == nil:
	case contents.Battle != nil:
		values = contents.Battle.Values
	default:
		values = contents.Members[0].Fleet.Values
	}
	names = slices.Clone(values.Get("include").All())
	for _, side := range values.Get("sides").All() {
		names = append(names, side.Get("fleets").All()...)
	}
	values.Walk(func(value *spec.Value) {
		if value.Field.IsPath && (value.Key != "lang" || languages.IsFile(value.Text)) {
			names = append(names, value)
		}
	})
	return values, slices.DeleteFunc(names, func(value *spec.Value) bool { return !value.OK() || value.Text == "" })
}

// without returns a file's text with no mention of some files.
func (c *call) without(f file, isLeftOut func(path string) bool) (string, error) {
	values, names := c.references(f, c.files)
	var removals []setting
	for _, name := range names {
		if isLeftOut(name.Text) {
			removals = append(removals, setting{path: name.Place().Path})
		}
	}
	if removals == nil {
		return f.Text, nil
	}
	return withValues(f.Name, f.Text, values.Field, removals)
}

// isBulky tells the files that are too large to copy about.
func isBulky(path string) bool { return limits.IsFont(path) || limits.IsPicture(path) }

// isBinary tells those that the library holds as bytes.
func isBinary(path string) bool { return isBulky(path) || limits.IsZip(path) }
