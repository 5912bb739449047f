package designer

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The form shows a row for each unit, while one entry of the file may stand for several.

func entryPath(index int, keys ...string) []string {
	return append([]string{"ships", strconv.Itoa(index)}, keys...)
}

func indexOf(entry *spec.Value) int {
	index, _ := strconv.Atoi(entry.Key) // a list's keys are its indexes
	return index
}

func (e *editing) unitNames(keep func(*fleets.Ship) bool) []string {
	var names []string
	for _, ship := range e.file.Ships {
		if keep(ship) {
			names = append(names, ship.Name)
		}
	}
	return names
}

func (e *editing) unusedUnitName(stem string) string {
	return unused(stem, e.unitNames(func(*fleets.Ship) bool { return true }))
}

func (e *editing) addUnitOfDesign() { e.addUnit(e.target.design.Name) }

func (e *editing) addUnit(design string) {
	e.set(entryPath(len(e.file.Values.Get("ships").All())), spec.Pairs{{Key: "design", Value: design}, {Key: "name", Value: e.unusedUnitName(design + " 1")}})
}

func (e *editing) setNames(index int, names []string) {
	e.set(entryPath(index, "count"), "")
	if len(names) == 1 {
		e.set(entryPath(index, "names"), "")
		e.set(entryPath(index, "name"), names[0])
	} else {
		e.set(entryPath(index, "name"), "")
		e.set(entryPath(index, "names"), names)
	}
}

// stopNumbering writes out the names of entries that are numbered along with a unit's, so that none changes.
func (e *editing) stopNumbering(unit int) {
	stem := func(entry *spec.Value) string { return spec.FoldName(cmp.Or(entry.Str("name"), entry.Str("design"))) }
	own := e.file.Ships[unit].Entry
	for _, entry := range e.file.Values.Get("ships").All() {
		if own.Get("count") != nil && entry.Get("count").OK() && stem(entry) == stem(own) {
			e.setNames(indexOf(entry), e.unitNames(func(ship *fleets.Ship) bool { return ship.Entry == entry }))
		}
	}
}

// place returns the names in a unit's entry, and the unit's position among them.
func (e *editing) place(unit int) (names []string, position int) {
	entry := e.file.Ships[unit].Entry
	return e.unitNames(func(ship *fleets.Ship) bool { return ship.Entry == entry }),
		unit - slices.IndexFunc(e.file.Ships, func(ship *fleets.Ship) bool { return ship.Entry == entry })
}

// isolate gives a unit an entry of its own, and returns its index.
func (e *editing) isolate(unit int) int {
	e.stopNumbering(unit)
	return e.split(unit)
}

func (e *editing) split(unit int) int {
	index := indexOf(e.file.Ships[unit].Entry)
	names, position := e.place(unit)
	parts := slices.DeleteFunc([][]string{names[:position], names[position : position+1], names[position+1:]}, func(part []string) bool { return len(part) == 0 })
	if len(parts) == 1 {
		return index
	}
	for range parts[1:] {
		e.check(e.editor.Copy(entryPath(index), ""))
	}
	for i, part := range parts {
		e.setNames(index+i, part)
	}
	return index + min(position, 1)
}

// setOnUnit leaves no empty damage behind.
func (e *editing) setOnUnit() {
	path, value, damage := e.Path, e.Value, e.target.value.Get("damage").All()
	if len(path) == 0 || slices.Contains([]string{"name", "names", "count"}, path[0]) {
		e.check(errors.New("that would change other units too"))
		return
	}
	if len(path) == 2 && (value == "" || value == "0") {
		if value = ""; len(damage) == 0 || len(damage) == 1 && damage[0].Key == path[1] {
			path = path[:1]
		}
	}
	index := e.isolate(e.target.index)
	if path[0] == "design" { // a unit with no name of its own would take the new design's
		e.setNames(index, []string{e.file.Ships[e.target.index].Name})
	}
	e.typeAt(entryPath(index, path...), value)
}

func (e *editing) renameUnit() {
	name := strings.TrimSpace(e.Value)
	if name == "" {
		e.check(errors.New("a unit needs a name"))
		return
	}
	e.stopNumbering(e.target.index)
	names, position := e.place(e.target.index)
	names[position] = name
	e.setNames(indexOf(e.target.value), names)
}

func (e *editing) copyUnit() {
	index := e.isolate(e.target.index)
	e.check(e.editor.Copy(entryPath(index), ""))
	e.setNames(index+1, []string{e.unusedUnitName(e.file.Ships[e.target.index].Name)})
	e.ids.insertAfter(e.target)
}

// moveUnit swaps a unit with the one above it for an Index of -1, or the one below for 1.
func (e *editing) moveUnit() {
	upper := e.target.index + min(e.Index, 0)
	lower := upper + 1
	if upper < 0 || lower >= len(e.file.Ships) {
		return
	}
	slices.Reverse(e.ids.Groups[unitGroup][upper : lower+1])
	if entry := e.file.Ships[upper].Entry; entry == e.file.Ships[lower].Entry {
		e.stopNumbering(upper)
		names, position := e.place(upper)
		names[position], names[position+1] = names[position+1], names[position]
		e.setNames(indexOf(entry), names)
		return
	}
	e.stopNumbering(upper)
	e.stopNumbering(lower)
	e.split(lower) // first, so that the upper entry keeps its index
	index := e.split(upper)
	e.check(e.editor.Move(entryPath(index), index+1))
}

func (e *editing) removeUnit() {
	e.ids.forget(e.target)
	names, position := e.place(e.target.index)
	e.stopNumbering(e.target.index)
	if index := indexOf(e.target.value); len(names) == 1 {
		e.set(entryPath(index), "")
	} else {
		if e.target.value.Get("names") != nil {
			e.set(entryPath(index, "names", strconv.Itoa(position)), "") // with its comment
		}
		e.setNames(index, slices.Delete(names, position, position+1))
	}
}
