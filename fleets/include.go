package fleets

import (
	"errors"
	"fmt"
	"path/filepath"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// assembly gathers one fleet from a file and its includes.
type assembly struct {
	Reader
	fleet    *Fleet
	problems diag.List

	// designs is keyed by folded names.
	designs map[string]*Design
	// isFinished has each included file's identity. It is false while that file's own includes are being read.
	isFinished map[string]bool
	// bytes and values count all the files together, against the limits.
	bytes, values int
	// lacksDesigns means that some could not be read. A unit of an unknown design is then no fresh error.
	lacksDesigns bool
}

// gather takes the designs and tables of one file, and then of those that it includes.
func (a *assembly) gather(values *spec.Value, path string, origin Origin) {
	designs := values.Get("designs")
	if !values.Get("include").Sound() || designs != nil && designs.Bad {
		a.lacksDesigns = true
	}
	for _, design := range designs.All() {
		a.addDesign(&Design{Name: design.Key, Origin: origin, Values: design})
	}
	for _, table := range values.Get("tables").All() {
		a.fleet.Tables = append(a.fleet.Tables, ReadTable(table, &a.problems))
	}
	for _, named := range values.Get("include").All() {
		if !named.OK() {
			continue
		}
		err := a.include(named, Beside(path, named.Text))
		if err != nil {
			a.lacksDesigns = true
		}
		if err != nil && !errors.Is(err, errReported) {
			a.problems.Errorf(named.Place(), "include: %v", err)
		}
	}
}

// addDesign keeps the first design of each name.
func (a *assembly) addDesign(design *Design) {
	name := spec.FoldName(design.Name)
	first := a.designs[name]
	switch {
	case first == nil:
		a.designs[name] = design
		a.fleet.Designs = append(a.fleet.Designs, design)
	case design.Origin == BuiltIn:
		// Any design of the player's may take a built-in one's place.
	case first.Origin == Own:
		a.problems.AdviseEditorf(first.Values.Place(),
			"%s replaces an included design of the same name", first.Name)
	default:
		other := first.Values.Pos
		a.problems.Errorf(design.Values.Place(), "the design %s is also %s; rename one of them",
			diag.Quote(design.Name), diag.Either("at "+other.String(), "in "+filepath.Base(other.File)))
	}
}

// errReported means that an include has failed, and that the cause is among the problems already.
var errReported = errors.New("the cause has been reported")

// include reads the file at a path, which a key names. A file that is included twice is read once.
func (a *assembly) include(named *spec.Value, path string) error {
	if a.overLimit() != nil {
		return errReported
	}
	if a.Files == nil {
		return fmt.Errorf("cannot read %s: this fleet was given no other files", path)
	}
	data, identity, err := a.Files.Read(path)
	if err != nil {
		return err
	}
	isFinished, isSeen := a.isFinished[identity]
	if isFinished {
		return nil
	}
	if isSeen || path == filepath.Clean(a.fleet.File) {
		return fmt.Errorf("%s includes itself, which makes a cycle; remove this include", path)
	}
	a.fleet.Includes = append(a.fleet.Includes, path)
	a.bytes += len(data)
	if err := a.overLimit(); err != nil {
		return err
	}
	a.isFinished[identity] = false
	defer func() { a.isFinished[identity] = true }()

	values, err := a.readIncluded(path, data)
	if err != nil {
		return err
	}
	for _, key := range a.fleet.Format.SettingKeys {
		if values.Get(key) != nil && a.fleet.Values.Get(key) == nil {
			a.problems.AdviseEditorf(named.Place(),
				"an included file's %s do not apply, as only designs and tables are included; "+
					"copy them to this file to use them", key)
			a.problems[len(a.problems)-1].InForms = named.Text + " has its own " + values.Get(key).Field.Title() +
				", but only designs and tables are included; set the same on the Fleet tab to use that"
		}
	}
	a.gather(values, path, Included)
	return nil
}

// readIncluded reads an included file's keys. One that names no game is for the fleet's.
func (a *assembly) readIncluded(path string, data []byte) (*spec.Value, error) {
	document, problems := parseDocument(path, data)
	if document == nil {
		a.problems = append(a.problems, problems...)
		return nil, errReported
	}
	values, format, problems := a.readValues(path, document, a.fleet.Format)
	if values != nil && !format.IsSameGame(a.fleet.Format) {
		return nil, diag.Wordf("%s; include files of one game", format.mismatch(path, a.fleet.Format, "this fleet"))
	}
	a.problems = append(a.problems, problems...)
	if values == nil {
		return nil, errReported
	}
	values.Walk(func(*spec.Value) { a.values++ })
	return values, a.overLimit()
}

// overLimit names the limit that the files together are over, if any.
func (a *assembly) overLimit() error {
	switch {
	case len(a.fleet.Includes) > MaxIncludes:
		return fmt.Errorf("over the limit of %d included files", MaxIncludes)
	case a.bytes > limits.FileBytes:
		return fmt.Errorf("together the files are over the limit of %d MiB", limits.FileBytes>>20)
	case a.values > limits.Values:
		return fmt.Errorf("with their aliases expanded, the files together are over the limit of %s keys and values",
			diag.Thousands(limits.Values))
	}
	return nil
}

// addBuiltInDesigns adds a design for each of the game's built-in types, which states only that type.
func (a *assembly) addBuiltInDesigns() {
	format := a.fleet.Format
	field := format.DesignField()
	at := a.fleet.Values.Pos
	for _, name := range format.BuiltIn {
		values := &spec.Value{Field: field, Key: name, Pos: at}
		values.Add(&spec.Value{Field: field.Find(format.TypeKey), Key: format.TypeKey, Text: name, Pos: at})
		a.addDesign(&Design{Name: name, Origin: BuiltIn, Values: values})
	}
}

// checkDesignCount drops all the designs of a fleet that has too many, so that no time goes on their rules.
func (a *assembly) checkDesignCount() {
	if len(a.fleet.Designs) <= MaxDesigns+len(a.fleet.Format.BuiltIn) {
		return
	}
	a.problems.Errorf(a.fleet.Values.At("include"), "the fleet is over the limit of %s designs",
		diag.Thousands(MaxDesigns))
	a.fleet.Designs = nil
	a.designs = nil
	a.lacksDesigns = true
}
