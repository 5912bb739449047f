// Package editing makes the changes that the player asks for in the forms, one at a time, with all that follows from
// each. It changes only the lines of the text that it must. The kinds of edit are listed in kinds.go.
package editing

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Outcome is the result of an edit.
type Outcome struct {
	Version numbering.Version
	// Said tells the player what followed from the edit.
	Said string
	// Remedy is nil unless a further edit would undo what followed, and keep the edit itself.
	Remedy *Remedy
	// Added is the number of the element that the edit added, or 0.
	Added int
	// Others holds the other files of the library that it changed.
	Others []workspace.TextFile
}

// Remedy is a further edit that the page offers, as a button beside what was said.
type Remedy struct {
	Label string `json:"label"`
	// Edit is an Edit, which the page sends back as it is.
	Edit json.RawMessage `json:"edit" page:"type=Edit"`
}

// Apply makes an edit to a version of a source. An edit whose target has gone changes nothing, and one that would give
// the file a new error is refused unless it is typing.
func Apply(source workspace.Source, from numbering.Version, edit Edit) (Outcome, error) {
	outcome, err := apply(source, from, edit)
	return outcome, from.Speaker().Error(err)
}

func apply(source workspace.Source, from numbering.Version, edit Edit) (Outcome, error) {
	if !from.IsReadable() {
		return Outcome{}, errors.New("the file cannot be read; mend it in the YAML")
	}
	if !from.Has(edit.Of) {
		return Outcome{Version: from}, nil
	}
	t := task{source: source, from: from, target: from.Element(edit.Of)}
	if kinds[edit.Op].targets&t.targetSort() == 0 {
		return Outcome{}, fmt.Errorf("%s cannot be done to that", edit.Op)
	}
	outcome, err := edit.Action.apply(t)
	if err != nil {
		return Outcome{}, err
	}
	switch edit.Action.(type) {
	case Set, SetCell:
		// A key may be one of several, so what follows from typing is left for [AfterTyping].
		if edit.Typed {
			return outcome, nil
		}
	}
	if edit.Typed {
		outcome = t.withConsequences(outcome, outcome.Version, edit.Action)
	} else {
		outcome, err = t.followUpOrRefuse(outcome, edit.Action)
		if err != nil {
			return Outcome{}, err
		}
	}
	if addsAnElement(edit.Action) && outcome.Version.Identities.Last > from.Identities.Last {
		outcome.Added = from.Identities.Last + 1
	}
	return outcome, nil
}

func (t task) followUpOrRefuse(outcome Outcome, action Action) (Outcome, error) {
	outcome, err := t.followUp(outcome, action)
	if err != nil {
		return Outcome{}, err
	}
	return outcome, newError(t.from, outcome.Version)
}

func addsAnElement(action Action) bool {
	switch action.(type) {
	case Add, AddDesign, AddUnit, AddRow, AddColumn, Copy:
		return true
	}
	return false
}

// newError returns an error that an edit has added.
func newError(from, after numbering.Version) error {
	before := from.Problems.Errors()
	now := after.Problems.Errors()
	if len(now) <= len(before) {
		return nil
	}
	for _, problem := range now {
		if !slices.ContainsFunc(before, func(old diag.Problem) bool { return old.Message == problem.Message }) {
			return errors.New(after.Speaker().Say(problem))
		}
	}
	return nil
}

// task is an edit that is to be made: the version that it starts from, and its target there.
type task struct {
	source workspace.Source
	from   numbering.Version
	target numbering.Element
}

func (t task) targetSort() targets { return sortOf(t.from, t.target) }

// then returns the task of a further change, to the whole of a later version.
func (t task) then(version numbering.Version) task {
	return task{source: t.source, from: version, target: version.Element(numbering.WholeFile)}
}

// rewrite makes one change to the text, and reads the result.
func (t task) rewrite(makeChange func(*change)) (Outcome, error) {
	file := t.from.FleetFile()
	editor, err := fleets.Edit(t.source.Path, []byte(t.from.Text), t.from.Values().Field, file)
	if err != nil {
		return Outcome{}, err
	}
	c := &change{Editor: editor, from: t.from, fleet: file, target: t.target, identities: t.from.Identities.Clone()}
	makeChange(c)
	text, err := editor.Bytes()
	if err != nil {
		return Outcome{}, err
	}
	return t.readResult(text, c.identities)
}

// readResult reads the text that an edit has made, given the identities as the edit left them.
func (t task) readResult(text []byte, identities numbering.Identities) (Outcome, error) {
	after := numbering.AfterEdit(t.source.WithText(string(text)).Read(), identities)
	if !after.IsReadable() {
		return Outcome{}, after.Problems
	}
	return Outcome{Version: after}, nil
}

// change is a rewriting of the text that is under way. Its editor keeps the first error, so the steps return none.
type change struct {
	*fleets.Editor
	from numbering.Version
	// fleet is the fleet as it was read, or nil in a battle file.
	fleet  *fleets.Fleet
	target numbering.Element
	// identities are the elements' numbers as they will be.
	identities numbering.Identities
}

// refuse stops the change from being made.
func (c *change) refuse(reason string) { c.Check(errors.New(reason)) }

// pathTo returns the path of some keys under the target, or with none the target's own.
func (c *change) pathTo(keys ...string) []string { return append(c.target.Value.Place().Path, keys...) }

// remove takes away what is at a path.
func (c *change) remove(path []string) { c.Set(path, "") }

// appendTo adds an item to the target's list under a key.
func (c *change) appendTo(key string, item any) {
	length := len(c.target.Value.Get(key).All())
	c.Set(c.pathTo(key, strconv.Itoa(length)), item)
}

// typeAt is typing in a field. An empty one keeps its line, since a field is empty for a moment when it is typed over.
func (c *change) typeAt(path []string, value string) {
	if strings.TrimSpace(value) == "" {
		c.Check(c.File.Clear(path))
	} else {
		c.Check(c.File.Set(path, value))
	}
}

// unusedName returns the first of "stem", "stem 2" and so on that is not taken.
func unusedName(stem string, taken []string) string {
	isTaken := make(map[string]bool, len(taken))
	for _, name := range taken {
		isTaken[spec.FoldName(name)] = true
	}
	return fleets.Unused(stem, func(folded string) bool { return isTaken[folded] })
}

// pathInEntry returns the path of some keys under an entry of ships, by the index that the entry was read at.
func pathInEntry(entry *spec.Value, keys ...string) []string {
	return fleets.EntryPath(fleets.IndexOf(entry), keys...)
}
