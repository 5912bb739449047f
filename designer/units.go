package designer

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The form shows a row for each unit, while one entry of the file may stand for several.

// addUnitOfDesign puts a craft aboard where the last of its design is, so that a wing is quick to build.
func (e *editing) addUnitOfDesign() {
	e.AddUnits(e.target.design.Name, 1)
	if entries := e.entriesOf(e.target.design); len(entries) > 0 && entries[len(entries)-1].Get("status") == nil {
		e.Set(fleets.EntryPath(len(e.file.Values.Get("ships").All()), "aboard"), entries[len(entries)-1].Str("aboard"))
	}
}

// redesign gives the design in Value to every unit of the one in Offer, which has gone.
func (e *editing) redesign() {
	changes := map[int]spec.Pairs{}
	for i, ship := range e.file.Ships {
		if ship.Design == nil && spec.FoldName(ship.Entry.Str("design")) == spec.FoldName(e.Offer) {
			changes[i] = spec.Pairs{{Key: "design", Value: e.Value}}
		}
	}
	e.ChangeUnits(changes)
}

func (e *editing) chooseCondition() {
	var conditions []string
	for _, condition := range e.file.Ships[e.target.index].Conditions {
		if condition.Value != e.Value {
			conditions = append(conditions, condition.Value)
		}
	}
	if e.On {
		conditions = append(conditions, e.Value)
	}
	e.Set(fleets.EntryPath(e.Isolate(e.target.index), "conditions"), conditions)
}

// keepCodes writes down the code of any unit that an edit to others would change, since it may be on a counter.
func (c *call) keepCodes(from, after version) (version, error) {
	changes := map[int]spec.Pairs{}
	for i, ship := range after.fleet.Fleet.Ships {
		if was, known := from.things[after.at(unitGroup, i)]; known && ship.Entry.Get("code") == nil {
			if before := from.fleet.Fleet.Ships[was.index]; before.Name == ship.Name && before.Tag != ship.Tag && before.Entry.Get("code") == nil {
				changes[i] = spec.Pairs{{Key: "code", Value: before.Tag}}
			}
		}
	}
	if len(changes) == 0 {
		return after, nil
	}
	return c.rewrite(after, edit{}, func(e *editing) { e.ChangeUnits(changes) })
}

// setOnUnit leaves no empty damage behind.
func (e *editing) setOnUnit() {
	path, value, damage := e.Path, e.Value, e.target.value.Get("damage").All()
	if len(path) == 0 || slices.Contains([]string{"name", "names", "count"}, path[0]) {
		e.Check(errors.New("that would change other units too"))
		return
	}
	if path[0] == "design" && e.file.Ships[e.target.index].Design == nil {
		e.Offer = e.target.value.Str("design")
		e.redesign()
		return
	}
	if path[0] == "status" && value == string(fleets.Active) {
		value = ""
	}
	if len(path) == 2 && (value == "" || value == "0") {
		if value = ""; len(damage) == 0 || len(damage) == 1 && damage[0].Key == path[1] {
			path = path[:1]
		}
	}
	index := e.Isolate(e.target.index)
	if path[0] == "design" { // a unit with no name of its own would take the new design's
		e.SetNames(index, []string{e.file.Ships[e.target.index].Name})
	}
	e.typeAt(fleets.EntryPath(index, path...), value)
}

func (e *editing) renameUnit() {
	name := strings.TrimSpace(e.Value)
	if name == "" {
		e.Check(errors.New("a unit needs a name"))
		return
	}
	e.StopNumbering(e.target.index)
	names, position := e.Place(e.target.index)
	names[position] = name
	e.SetNames(fleets.IndexOf(e.target.value), names)
}

func (e *editing) copyUnit() {
	index := e.Isolate(e.target.index)
	e.Check(e.File.Copy(fleets.EntryPath(index), ""))
	e.SetNames(index+1, []string{e.NewName(e.file.Ships[e.target.index].Name)})
	e.Set(fleets.EntryPath(index+1, "code"), "")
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
		e.StopNumbering(upper)
		names, position := e.Place(upper)
		names[position], names[position+1] = names[position+1], names[position]
		e.SetNames(fleets.IndexOf(entry), names)
		return
	}
	e.StopNumbering(upper)
	e.StopNumbering(lower)
	e.Split(lower) // first, so that the upper entry keeps its index
	index := e.Split(upper)
	e.Check(e.File.Move(fleets.EntryPath(index), index+1))
}

func (e *editing) removeUnit() {
	e.ids.forget(e.target)
	names, position := e.Place(e.target.index)
	e.StopNumbering(e.target.index)
	if index := fleets.IndexOf(e.target.value); len(names) == 1 {
		e.Set(fleets.EntryPath(index), "")
	} else {
		if e.target.value.Get("names") != nil {
			e.Set(fleets.EntryPath(index, "names", strconv.Itoa(position)), "") // with its comment
		}
		e.SetNames(index, slices.Delete(names, position, position+1))
	}
}
