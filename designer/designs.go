package designer

import (
	"cmp"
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

// typeField has no options for a game whose designs have no type.
func typeField(format *fleets.GameFormat) *spec.Field {
	return cmp.Or(format.DesignField().Find(format.TypeKey), &spec.Field{})
}

// baseType is the game's type that a design is or is like, or "".
func baseType(format *fleets.GameFormat, design *fleets.Design) string {
	base, _ := typeField(format).Option(cmp.Or(design.Values.Str(format.LikeKey), design.Values.Str(format.TypeKey)))
	return base
}

// own returns the design that the edit names, if this file holds it.
func (e *editing) own() *fleets.Design {
	design := e.fleet.Design(e.Design)
	if design == nil || design.Origin != fleets.Own {
		e.check(fmt.Errorf("%s is not a design of this file", diag.Quote(e.Design)))
		return nil
	}
	return design
}

func designPath(design *fleets.Design, keys ...string) []string {
	return append([]string{"designs", design.Name}, keys...)
}

// addDesign also adds a unit of it, so that it shows on the page at once.
func (e *editing) addDesign() {
	types, words := typeField(e.fleet.Format).Options, "design"
	if index := slices.IndexFunc(types, func(o spec.Option) bool { return o.Value == e.Value }); index >= 0 {
		words = types[index].Words()
	} else if types != nil {
		e.check(errors.New("choose a type for the design"))
		return
	}
	if slices.Contains(e.fleet.Format.BuiltIn, words) {
		words += " refit"
	}
	name := unused(strings.ToUpper(words[:1])+words[1:], e.fleet.DesignNames())
	e.set([]string{"designs", name}, e.game.Typical(e.Value))
	e.addUnit(name)
}

// setType replaces the game's values with the type's typical ones. Notes and comments stay.
func (e *editing) setType() {
	design, typical := e.own(), e.game.Typical(e.Value)
	if design == nil || typical == nil {
		return
	}
	for _, field := range e.fleet.Format.DesignKeys {
		if value := typical.Get(field.Key); value != nil {
			e.set(designPath(design, field.Key), value)
		} else if design.Values.Get(field.Key) != nil {
			e.set(designPath(design, field.Key), "")
		}
	}
}

// addBattery adds a typical one under the key in Value.
func (e *editing) addBattery() {
	design := e.own()
	if design == nil {
		return
	}
	for _, designType := range append([]string{baseType(e.fleet.Format, design)}, typeField(e.fleet.Format).OptionValues()...) {
		switch typical := e.game.Typical(designType).Get(e.Value).(type) {
		case []rules.Fields:
			e.set(designPath(design, e.Value, strconv.Itoa(len(design.Values.Get(e.Value).All()))), typical[len(typical)-1])
			return
		case rules.Fields:
			e.set(designPath(design, e.Value), typical)
			return
		}
	}
}

// removeBattery takes the battery's old damage with it, so that no other battery inherits that.
func (e *editing) removeBattery() {
	design := e.own()
	if design == nil || len(e.Path) == 0 || design.Values.Get(e.Path[0]) == nil {
		return
	}
	e.set(designPath(design, e.Path...), "")
	tracks := e.fleet.Format.WeaponTracks[e.Path[0]]
	tracks = tracks[min(max(e.Index, 0), len(tracks)):] // the battery's, then those of the batteries that move up
	for _, entry := range e.entriesOf(design) {
		for i, track := range tracks {
			next := ""
			if i+1 < len(tracks) {
				next = entry.Get("damage").Str(tracks[i+1])
			}
			if next != entry.Get("damage").Str(track) {
				e.set([]string{"ships", entry.Key, "damage", track}, next)
			}
		}
	}
}

// nameType gives a design a made-up type that is like its present one, or with no name takes that away.
func (e *editing) nameType() {
	design := e.own()
	if design == nil {
		return
	}
	format := e.fleet.Format
	base := baseType(format, design)
	name := cmp.Or(strings.TrimSpace(e.Value), base)
	if _, known := typeField(format).Option(name); known {
		base = ""
	}
	e.set(designPath(design, format.TypeKey), name)
	e.set(designPath(design, format.LikeKey), base)
}

func (e *editing) entriesOf(design *fleets.Design) []*spec.Value {
	var entries []*spec.Value
	for _, ship := range e.fleet.Ships {
		if ship.Design == design {
			entries = append(entries, ship.Entry)
		}
	}
	return slices.Compact(entries)
}

func (e *editing) renameDesign() {
	design, name := e.own(), strings.TrimSpace(e.Value)
	switch other := e.fleet.Design(name); {
	case design == nil:
	case name == "":
		e.check(errors.New("a design needs a name"))
	case other != nil && other != design:
		e.check(fmt.Errorf("there is already a design called %s", diag.Quote(other.Name)))
	default:
		e.check(e.editor.Rename(designPath(design), name))
		for _, entry := range e.entriesOf(design) {
			e.set([]string{"ships", entry.Key, "design"}, name)
			// A unit that still has the name it was added with follows its design.
			if number, ok := strings.CutPrefix(entry.Str("name"), design.Name+" "); ok && strings.Trim(number, "0123456789") == "" {
				e.set([]string{"ships", entry.Key, "name"}, name+" "+number)
			}
		}
	}
}

// copyDesign also makes an included or built-in design one that can be changed.
func (e *editing) copyDesign() {
	design := e.fleet.Design(e.Design)
	if design == nil {
		return
	}
	if name := unused(design.Name, e.fleet.DesignNames()); design.Origin == fleets.Own {
		e.check(e.editor.Copy(designPath(design), name))
	} else {
		e.set([]string{"designs", name}, design.Values.Plain())
	}
}

func (e *editing) removeDesign() {
	design := e.own()
	if design == nil {
		return
	}
	e.disembark(func(unit int) bool { return e.fleet.Ships[unit].Design == design })
	for _, entry := range slices.Backward(e.entriesOf(design)) {
		e.set([]string{"ships", entry.Key}, "")
	}
	e.set(designPath(design), "")
}

func (e *editing) applyFit() {
	if design := e.own(); design != nil {
		for _, change := range e.Changes {
			e.set(designPath(design, change.Path...), change.To)
		}
	}
}
