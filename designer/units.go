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
	for _, ship := range e.fleet.Ships {
		if keep(ship) {
			names = append(names, ship.Name)
		}
	}
	return names
}

func (e *editing) unusedUnitName(stem string) string {
	return unused(stem, e.unitNames(func(*fleets.Ship) bool { return true }))
}

func (e *editing) addUnitOfDesign() {
	if e.fleet.Design(e.Design) == nil {
		e.check(errors.New("that design is no longer in the fleet"))
	}
	e.addUnit(e.Design)
}

func (e *editing) addUnit(design string) {
	e.set(entryPath(len(e.fleet.Values.Get("ships").All())), spec.Pairs{{Key: "design", Value: design}, {Key: "name", Value: e.unusedUnitName(design + " 1")}})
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
	own := e.fleet.Ships[unit].Entry
	for _, entry := range e.fleet.Values.Get("ships").All() {
		if own.Get("count") != nil && entry.Get("count").OK() && stem(entry) == stem(own) {
			e.setNames(indexOf(entry), e.unitNames(func(ship *fleets.Ship) bool { return ship.Entry == entry }))
		}
	}
}

// place returns the names in a unit's entry, and the unit's position among them.
func (e *editing) place(unit int) (names []string, position int) {
	entry := e.fleet.Ships[unit].Entry
	return e.unitNames(func(ship *fleets.Ship) bool { return ship.Entry == entry }),
		unit - slices.IndexFunc(e.fleet.Ships, func(ship *fleets.Ship) bool { return ship.Entry == entry })
}

// isolate gives a unit an entry of its own, and returns its index.
func (e *editing) isolate(unit int) int {
	e.stopNumbering(unit)
	return e.split(unit)
}

func (e *editing) split(unit int) int {
	index := indexOf(e.fleet.Ships[unit].Entry)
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

func (e *editing) setUnit() {
	index := e.isolate(e.Unit)
	e.setOnUnit(index, e.Path, e.Value)
}

// setOnUnit leaves no empty damage behind.
func (e *editing) setOnUnit(index int, path []string, value string) {
	damage := e.fleet.Ships[e.Unit].Entry.Get("damage").All()
	if len(path) == 2 && (value == "" || value == "0") {
		if value = ""; len(damage) == 0 || len(damage) == 1 && damage[0].Key == path[1] {
			path = path[:1]
		}
	}
	e.typeAt(entryPath(index, path...), value)
}

// markBox crosses off a track up to the box, or clears it from the box on if that is crossed off.
func (e *editing) markBox() {
	lost := e.Index + 1
	if e.Index < e.fleet.Ships[e.Unit].Entry.Get("damage").Num(e.Value) {
		lost = e.Index
	}
	index := e.isolate(e.Unit)
	e.setOnUnit(index, []string{"damage", e.Value}, strconv.Itoa(lost))
}

func (e *editing) renameUnit() {
	name := strings.TrimSpace(e.Value)
	if name == "" {
		e.check(errors.New("a unit needs a name"))
		return
	}
	e.stopNumbering(e.Unit)
	names, position := e.place(e.Unit)
	names[position] = name
	e.setNames(indexOf(e.fleet.Ships[e.Unit].Entry), names)
}

// followRenames keeps units aboard a carrier whose name has changed since before.
func (e *editing) followRenames(before *fleets.Fleet) {
	renamed := map[string]string{}
	for i, ship := range before.Ships[:min(len(before.Ships), len(e.fleet.Ships))] {
		renamed[spec.FoldName(ship.Name)] = e.fleet.Ships[i].Name
	}
	for _, ship := range e.fleet.Ships {
		delete(renamed, spec.FoldName(ship.Name))
	}
	for _, entry := range e.fleet.Values.Get("ships").All() {
		if name := renamed[spec.FoldName(entry.Str("aboard"))]; name != "" {
			e.set(entryPath(indexOf(entry), "aboard"), name)
		}
	}
}

func (e *editing) copyUnit() {
	index := e.isolate(e.Unit)
	e.check(e.editor.Copy(entryPath(index), ""))
	e.setNames(index+1, []string{e.unusedUnitName(e.fleet.Ships[e.Unit].Name)})
}

// moveUnit swaps a unit with its neighbour at Index.
func (e *editing) moveUnit() {
	upper, lower := min(e.Unit, e.Index), max(e.Unit, e.Index)
	if upper < 0 || lower != upper+1 || lower >= len(e.fleet.Ships) {
		return
	}
	if entry := e.fleet.Ships[upper].Entry; entry == e.fleet.Ships[lower].Entry {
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
	if e.fleet.Ships[e.Unit].Name != e.Value { // a second click, made before the first was answered
		return
	}
	e.disembark(func(unit int) bool { return unit == e.Unit })
	names, position := e.place(e.Unit)
	e.stopNumbering(e.Unit)
	if index := indexOf(e.fleet.Ships[e.Unit].Entry); len(names) == 1 {
		e.set(entryPath(index), "")
	} else {
		if e.fleet.Ships[e.Unit].Entry.Get("names") != nil {
			e.set(entryPath(index, "names", strconv.Itoa(position)), "") // with its comment
		}
		e.setNames(index, slices.Delete(names, position, position+1))
	}
}

// disembark takes units off carriers that are about to go.
func (e *editing) disembark(leaving func(unit int) bool) {
	gone := map[string]bool{}
	for i, ship := range e.fleet.Ships {
		name := spec.FoldName(ship.Name)
		was, seen := gone[name]
		gone[name] = leaving(i) && (was || !seen)
	}
	for _, entry := range e.fleet.Values.Get("ships").All() {
		if aboard := entry.Str("aboard"); aboard != "" && gone[spec.FoldName(aboard)] {
			e.set(entryPath(indexOf(entry), "aboard"), "")
		}
	}
}
