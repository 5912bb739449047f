package designer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// addDesign also adds a unit of it, so that it shows on the page at once.
func (e *editing) addDesign() {
	types, words := e.file.Format.TypeField().Options, "design"
	if index := slices.IndexFunc(types, func(o spec.Option) bool { return o.Value == e.Value }); index >= 0 {
		words = types[index].Words()
	} else if types != nil {
		e.Check(errors.New("choose a type for the design"))
		return
	}
	if slices.Contains(e.file.Format.BuiltIn, words) {
		words += " refit"
	}
	name := unused(spec.Capital(words), e.file.DesignNames())
	e.Set([]string{"designs", name}, e.from.fleet.Game.Typical(e.Value))
	e.AddUnits(name, 1)
}

// addBattery adds a typical one under a key of the design.
func (e *editing) addBattery() {
	key, format := strings.Join(e.Path, "."), e.file.Format
	had := e.target.value.Get(key)
	for _, designType := range append([]string{format.BaseType(e.target.design)}, format.TypeField().OptionValues()...) {
		switch typical := e.from.fleet.Game.Typical(designType).Get(key).(type) {
		case []rules.Fields:
			e.Set(e.under(key, strconv.Itoa(len(had.All()))), typical[len(typical)-1])
			return
		case rules.Fields:
			if had == nil {
				e.Set(e.under(key), typical)
			}
			return
		}
	}
}

// clearBattery removes one that has a key to itself.
func (e *editing) clearBattery() {
	if key := strings.Join(e.Path, "."); e.target.value.Get(key) != nil {
		e.Set(e.under(key), "")
		e.shiftDamage(e.target.design, key, 0)
	}
}

func (e *editing) entriesOf(design *fleets.Design) []*spec.Value {
	var entries []*spec.Value
	for _, ship := range e.file.Ships {
		if ship.Design == design {
			entries = append(entries, ship.Entry)
		}
	}
	return slices.Compact(entries)
}

func (e *editing) renameDesign() {
	design, name := e.target.design, strings.TrimSpace(e.Value)
	switch other := e.file.Design(name); {
	case name == "":
		e.Check(errors.New("a design needs a name"))
	case other != nil && other != design:
		e.Check(fmt.Errorf("there is already a design called %s", diag.Quote(other.Name)))
	default:
		e.ids.Groups[designGroup][e.target.index] = identity{e.target.id, designDigest(name)}
		e.Check(e.File.Rename(e.under(), name))
		for _, entry := range e.entriesOf(design) {
			e.Set(fleets.EntryPath(fleets.IndexOf(entry), "design"), name)
			// A unit that still has the name it was added with follows its design.
			if number, ok := strings.CutPrefix(entry.Str("name"), design.Name+" "); ok && strings.Trim(number, "0123456789") == "" {
				e.Set(fleets.EntryPath(fleets.IndexOf(entry), "name"), name+" "+number)
			}
		}
	}
}

// copyDesign also makes an included or built-in design one that can be changed.
func (e *editing) copyDesign() {
	design := e.target.design
	if name := unused(design.Name, e.file.DesignNames()); design.Origin == fleets.Own {
		e.Check(e.File.Copy(e.under(), name))
	} else {
		e.Set([]string{"designs", name}, design.Values.Plain())
	}
}

func (e *editing) removeDesign() {
	leaving := map[int]bool{}
	for i, ship := range e.file.Ships {
		leaving[e.from.at(unitGroup, i)] = ship.Design == e.target.design
	}
	e.ids.Groups[unitGroup] = slices.DeleteFunc(e.ids.Groups[unitGroup], func(known identity) bool { return leaving[known[0]] })
	e.ids.forget(e.target)
	for _, entry := range slices.Backward(e.entriesOf(e.target.design)) {
		e.Set(fleets.EntryPath(fleets.IndexOf(entry)), "")
	}
	e.Set(e.under(), "")
}
