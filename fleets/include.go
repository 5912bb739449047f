package fleets

import (
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// assembly gathers one fleet from a file and its includes.
type assembly struct {
	Reader
	fleet    *Fleet
	problems diag.List

	byName        map[string]*Design
	finished      map[string]bool // by file identity; false while its own includes are being read
	bytes, values int
	incomplete    bool // designs are missing, so an unknown one is no fresh error
}

func (a *assembly) gather(values *spec.Value, path string, origin Origin) {
	a.incomplete = a.incomplete || !values.Get("include").Sound() || values.Get("designs") != nil && values.Get("designs").Bad
	for _, design := range values.Get("designs").All() {
		a.addDesign(&Design{Name: design.Key, Origin: origin, Values: design})
	}
	for _, table := range values.Get("tables").All() {
		a.fleet.Tables = append(a.fleet.Tables, ReadTable(table, &a.problems))
	}
	for _, include := range values.Get("include").All() {
		if include.OK() && !a.include(include, path) {
			a.incomplete = true
		}
	}
}

func (a *assembly) addDesign(design *Design) {
	name := spec.FoldName(design.Name)
	switch first := a.byName[name]; {
	case first == nil:
		a.byName[name] = design
		a.fleet.Designs = append(a.fleet.Designs, design)
	case design.Origin == BuiltIn:
	case first.Origin == Own:
		a.problems.Advise(first.Values.Place(), "{} replaces an included design of the same name", first.Name)
	default:
		a.problems.Errorf(design.Values.Place(), "the design %s is also at %s; rename one of them", diag.Quote(design.Name), first.Values.Pos)
	}
}

// Beside returns the path that one file means by a path typed in it.
func Beside(file, typed string) string {
	path := filepath.FromSlash(strings.ReplaceAll(typed, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

func (a *assembly) include(include *spec.Value, from string) bool {
	refuse := func(format string, args ...any) bool {
		a.problems.Errorf(include.Place(), "include: "+format, args...)
		return false
	}
	path := Beside(from, include.Text)
	if a.bytes > limits.FileBytes || a.values > limits.Values || len(a.fleet.Includes) > MaxIncludes {
		return false // already refused
	}
	if a.Files == nil {
		return refuse("cannot read %s: this fleet was given no other files", path)
	}
	data, identity, err := a.Files.Read(path)
	if err != nil {
		return refuse("%v", err)
	}
	if finished, seen := a.finished[identity]; finished {
		return true
	} else if seen || path == filepath.Clean(a.fleet.File) {
		return refuse("%s includes itself, which makes a cycle; remove this include", path)
	}
	if a.fleet.Includes = append(a.fleet.Includes, path); len(a.fleet.Includes) > MaxIncludes {
		return refuse("over the limit of %d included files", MaxIncludes)
	}
	if a.bytes += len(data); a.bytes > limits.FileBytes {
		return refuse("together the files are over the limit of %d MiB", limits.FileBytes>>20)
	}
	a.finished[identity] = false
	defer func() { a.finished[identity] = true }()

	document, problems := parseDocument(path, data)
	if document == nil {
		a.problems = append(a.problems, problems...)
		return false
	}
	values, gameFormat, problems := a.readValues(path, document, a.fleet.Format)
	if values != nil && !gameFormat.IsSameGame(a.fleet.Format) {
		return refuse("%s; include files of one game", gameFormat.Mismatch(path, a.fleet.Format, "this fleet"))
	}
	a.problems = append(a.problems, problems...)
	if values == nil {
		return false
	}
	if values.Walk(func(*spec.Value) { a.values++ }); a.values > limits.Values {
		return refuse("with their aliases expanded, the files together are over the limit of %s keys and values", diag.Thousands(limits.Values))
	}
	for _, key := range gameFormat.SettingKeys {
		if values.Get(key) != nil && a.fleet.Values.Get(key) == nil {
			a.problems.Advise(include.Place(), "an included file's {} do not apply, as only designs and tables are included; copy them to this file to use them", key)
		}
	}
	a.gather(values, path, Included)
	return true
}

func (a *assembly) addBuiltIn() {
	gameFormat := a.fleet.Format
	format := gameFormat.DesignField()
	for _, name := range gameFormat.BuiltIn {
		values := &spec.Value{Field: format, Key: name, Pos: a.fleet.Values.Pos}
		values.Add(&spec.Value{Field: format.Find(gameFormat.TypeKey), Key: gameFormat.TypeKey, Text: name, Pos: values.Pos})
		a.addDesign(&Design{Name: name, Origin: BuiltIn, Values: values})
	}
	if len(a.fleet.Designs) > MaxDesigns+len(gameFormat.BuiltIn) {
		a.problems.Errorf(a.fleet.Values.At("include"), "the fleet is over the limit of %s designs", diag.Thousands(MaxDesigns))
		a.fleet.Designs = slices.Clip(a.fleet.Designs[:0])
		a.byName, a.incomplete = nil, true
	}
}
