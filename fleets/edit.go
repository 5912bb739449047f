package fleets

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// Editor changes a file and leaves the rest as it was typed. It keeps the first error, so that a change is
// made whole or not at all. Its methods on units take their indexes as they were read, and split an entry
// that stands for several where they must.
type Editor struct {
	File  *yamlfile.Editor
	fleet *Fleet
	// spans gives the units of each entry of the ships list.
	spans map[*spec.Value]span
	// isNameTaken is keyed by folded names, and is made when it is first needed.
	isNameTaken map[string]bool
	// added counts the entries that AddUnits has added.
	added int
	err   error
}

// span is a run of a fleet's Ships, from first up to but not including end.
type span struct{ first, end int }

// Edit opens a fleet's file, or with a nil fleet any other that has a format.
func Edit(path string, source []byte, format *spec.Field, fleet *Fleet) (*Editor, error) {
	file, err := yamlfile.Edit(path, source, format)
	e := &Editor{File: file, fleet: cmp.Or(fleet, &Fleet{}), spans: map[*spec.Value]span{}}
	for i, ship := range e.fleet.Ships {
		units, isStarted := e.spans[ship.Entry]
		if !isStarted {
			units.first = i
		}
		units.end = i + 1
		e.spans[ship.Entry] = units
	}
	return e, err
}

// Check keeps an error, if it is the first.
func (e *Editor) Check(err error) { e.err = cmp.Or(e.err, err) }

// Bytes returns the changed file.
func (e *Editor) Bytes() ([]byte, error) {
	if e.err != nil {
		return nil, e.err
	}
	return e.File.Bytes()
}

// Set gives a key a value. For an empty text, an empty list of them or nil pairs, it removes the key.
func (e *Editor) Set(path []string, value any) {
	text, isText := value.(string)
	texts, isList := value.([]string)
	pairs, isPairs := value.(spec.Pairs)
	if isText && strings.TrimSpace(text) == "" || isList && len(texts) == 0 || isPairs && pairs == nil {
		e.Check(e.File.Delete(path))
	} else {
		e.Check(e.File.Set(path, value))
	}
}

// EntryPath is the path of keys under an entry of the ships list.
func EntryPath(index int, keys ...string) []string {
	return append([]string{"ships", strconv.Itoa(index)}, keys...)
}

// IndexOf is an item's place in its list.
func IndexOf(item *spec.Value) int {
	// A list's keys are its indexes.
	index, _ := strconv.Atoi(item.Key)
	return index
}

// Unused returns the first of "stem", "stem 2", "stem 3" … whose folded form is not taken.
func Unused(stem string, taken func(folded string) bool) string {
	const mostDigits = 9
	name := stem
	last := 1
	// A stem that ends in a number, such as "Terrier 4", carries on from it.
	bare := strings.TrimRight(stem, "0123456789")
	if digits := stem[len(bare):]; strings.HasSuffix(bare, " ") && len(digits) <= mostDigits {
		last, _ = strconv.Atoi(digits)
		stem = strings.TrimSpace(bare)
	}
	for n := last + 1; taken(spec.FoldName(name)); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// NewName returns a name that no unit has, nor any that it has returned before.
func (e *Editor) NewName(stem string) string {
	if e.isNameTaken == nil {
		e.isNameTaken = map[string]bool{}
		for _, ship := range e.fleet.Ships {
			e.isNameTaken[spec.FoldName(ship.Name)] = true
		}
	}
	name := Unused(stem, func(folded string) bool { return e.isNameTaken[folded] })
	e.isNameTaken[spec.FoldName(name)] = true
	return name
}

// AddUnits adds an entry at the end. Call it before any method that splits one.
func (e *Editor) AddUnits(design string, count int) {
	names := make([]string, count)
	name := design + " 1"
	for i := range names {
		name = e.NewName(name)
		names[i] = name
	}
	index := len(e.fleet.Values.Get("ships").All()) + e.added
	e.Set(EntryPath(index), spec.Pairs{{Key: "design", Value: design}})
	e.SetNames(index, names)
	if group := e.fleet.GroupToJoin(e.fleet.Design(design)); group != "" {
		e.Set(EntryPath(index, "group"), group)
	}
	e.added++
}

// SetNames makes an entry stand for these units.
func (e *Editor) SetNames(index int, names []string) {
	e.Set(EntryPath(index, "count"), "")
	if len(names) == 1 {
		e.Set(EntryPath(index, "names"), "")
		e.Set(EntryPath(index, "name"), names[0])
	} else {
		e.Set(EntryPath(index, "name"), "")
		e.Set(EntryPath(index, "names"), names)
	}
}

// Place returns the names in a unit's entry, and the unit's position among them.
func (e *Editor) Place(unit int) (names []string, position int) {
	units := e.spans[e.fleet.Ships[unit].Entry]
	for _, ship := range e.fleet.Ships[units.first:units.end] {
		names = append(names, ship.Name)
	}
	return names, unit - units.first
}

// StopNumbering writes out the names of the entries that are numbered along with these units', so that none changes.
func (e *Editor) StopNumbering(units ...int) {
	stem := func(entry *spec.Value) string { return spec.FoldName(cmp.Or(entry.Str("name"), entry.Str("design"))) }
	stems := map[string]bool{}
	for _, unit := range units {
		if entry := e.fleet.Ships[unit].Entry; entry.Get("count") != nil {
			stems[stem(entry)] = true
		}
	}
	for _, entry := range e.fleet.Values.Get("ships").All() {
		if own, hasUnits := e.spans[entry]; hasUnits && entry.Get("count").OK() && stems[stem(entry)] {
			names, _ := e.Place(own.first)
			e.SetNames(IndexOf(entry), names)
		}
	}
}

// Isolate gives a unit an entry of its own, and returns its index.
func (e *Editor) Isolate(unit int) int {
	e.StopNumbering(unit)
	return e.Split(unit)
}

// Split is Isolate once numbering has stopped. It moves the entries after the unit's.
func (e *Editor) Split(unit int) int {
	index := IndexOf(e.fleet.Ships[unit].Entry)
	names, position := e.Place(unit)
	parts := [][]string{names[:position], names[position : position+1], names[position+1:]}
	e.splitInto(index, slices.DeleteFunc(parts, func(part []string) bool { return len(part) == 0 }))
	return index + min(position, 1)
}

// splitInto makes an entry several, each a copy with some of its names.
func (e *Editor) splitInto(index int, parts [][]string) {
	if len(parts) == 1 {
		return
	}
	for range parts[1:] {
		e.Check(e.File.Copy(EntryPath(index), ""))
	}
	for i, part := range parts {
		e.SetNames(index+i, part)
	}
}

// ChangeUnits sets keys of many units at once. Neighbours that change alike stay in one entry.
func (e *Editor) ChangeUnits(changes map[int]spec.Pairs) {
	ships := e.fleet.Ships
	var splits []int
	for unit := 1; unit < len(ships); unit++ {
		if ships[unit].Entry == ships[unit-1].Entry && !reflect.DeepEqual(changes[unit], changes[unit-1]) {
			splits = append(splits, unit)
		}
	}
	e.StopNumbering(splits...)
	// Splitting an entry moves those after it, so the last is changed first.
	for _, entry := range slices.Backward(e.fleet.Values.Get("ships").All()) {
		if _, hasUnits := e.spans[entry]; hasUnits {
			e.changeEntry(entry, splits, changes)
		}
	}
}

// changeEntry splits an entry before each of some units, and makes the changes of each part's first unit.
func (e *Editor) changeEntry(entry *spec.Value, splits []int, changes map[int]spec.Pairs) {
	var parts [][]string
	var firstUnits []int
	units := e.spans[entry]
	for unit := units.first; unit < units.end; unit++ {
		if _, isSplit := slices.BinarySearch(splits, unit); isSplit || unit == units.first {
			parts = append(parts, nil)
			firstUnits = append(firstUnits, unit)
		}
		last := len(parts) - 1
		parts[last] = append(parts[last], e.fleet.Ships[unit].Name)
	}
	index := IndexOf(entry)
	e.splitInto(index, parts)
	for i, unit := range firstUnits {
		for _, pair := range changes[unit] {
			e.Set(EntryPath(index+i, pair.Key), pair.Value)
		}
	}
}
