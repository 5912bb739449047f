package forms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Unit is a unit's line in the list, with its details if it is open.
type Unit struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Code   string `json:"code"`
	Design string `json:"design"`
	Type   string `json:"type"`
	Cost   string `json:"cost"`
	// Note is "lost", "reserve", "damaged" or "".
	Note string `json:"note"`
	Worn bool   `json:"worn"`
	// Aboard is nil for a unit that cannot be aboard anything.
	Aboard *Control `json:"aboard"`
	// Options holds the group and the game's own keys of a unit in an army list, which are then always in view.
	Options []Control `json:"options" page:"nullable"`
	// Controls and Damage are nil unless the unit is open.
	Controls []Control `json:"controls" page:"nullable"`
	Damage   []Control `json:"damage" page:"nullable"`
	Problems []Problem `json:"problems" page:"nullable"`
}

// unitWords is what a search finds a unit by. No search can run from one part into the next.
func (m *modelMaker) unitWords(index int) string {
	ship := m.file.Ships[index]
	return strings.Join([]string{ship.Name, ship.Entry.Str("design"), ship.Entry.Str("group"), m.file.Code(ship)}, "\x00")
}

func (m *modelMaker) unit(index int) Unit {
	ship := m.file.Ships[index]
	unit := Unit{
		ID:     m.version.NumberAt(numbering.Units, index),
		Name:   ship.Name,
		Code:   m.file.Code(ship),
		Design: ship.Entry.Str("design"),
		Cost:   m.costOf(ship.Design),
		Worn:   isWorn(ship),
	}
	maker := m.controlsOf(unit.ID)
	if ship.Design != nil {
		unit.Design = ship.Design.Name
		unit.Type = m.file.Format.BaseType(ship.Design)
		maker.facts = FactsOf(m.force.Game, unit.Type)
	}
	status := ship.Stated()
	if index < len(m.force.Units) {
		status = m.force.Units[index].Status
		if m.force.Priced {
			unit.Cost = diag.Thousands(m.force.Units[index].Cost())
		}
	}
	if status != rules.Active {
		unit.Note = string(status)
	} else if unit.Worn {
		unit.Note = "damaged"
	}
	sound := m.soundDesigns[unit.Design]
	isCraft := sound != nil && sound.Carried
	if isCraft || ship.Entry.Get("aboard") != nil {
		unit.Aboard = new(m.withHosts(maker.controlFor("aboard", ship.Entry, place{of: unit.ID}), index))
	}
	if m.file.Format.IsArmyList {
		fields := append(slices.Clone(m.file.Format.ShipKeys), ship.Entry.Field.Find("group"))
		unit.Options = maker.controls(fields, ship.Entry, place{of: unit.ID})
	}
	if slices.Contains(m.inView.Open, unit.ID) {
		m.addDetails(&unit, maker, index)
	}
	unit.Problems = maker.unplaced
	return unit
}

func (m *modelMaker) addDetails(unit *Unit, maker *controlMaker, index int) {
	ship := m.file.Ships[index]
	at := place{of: unit.ID}
	unit.Controls = []Control{asChoice(maker.controlFor("design", ship.Entry, at), m.file.DesignNames())}
	unit.Damage = m.damageControls(maker, index, at.under("damage"))

	entry := ship.Entry.Field
	fields := []*spec.Field{entry.Find("group"), entry.Find("status"), entry.Find("code")}
	fields = append(fields, m.file.Format.ShipKeys...)
	if m.file.Format.IsArmyList {
		fields = []*spec.Field{entry.Find("status"), entry.Find("code")}
	}
	fields = append(fields, entry.Find("notes"))
	maker.derived = rules.Fields{{Key: "code", Value: unit.Code}}
	unit.Controls = append(unit.Controls, maker.controls(fields, ship.Entry, at)...)

	conditions := Control{Of: unit.ID, Path: []string{"conditions"}, Kind: spec.List, Label: "Conditions"}
	conditions.Options = m.conditionOptions(ship)
	conditions.Problems = maker.takeProblems("conditions")
	if conditions.Options != nil || conditions.Problems != nil {
		unit.Controls = append(unit.Controls, conditions)
	}
}

func (m *modelMaker) conditionOptions(ship *fleets.Ship) (options []Option) {
	for _, known := range m.file.Conditions() {
		hasIt := slices.ContainsFunc(ship.Conditions, func(had spec.Option) bool { return had.Value == known.Value })
		options = append(options, Option{Value: known.Value, Words: known.Words(), On: hasIt})
	}
	return options
}

// mostOptions is the most names that a list offers. With more, the name is typed.
const mostOptions = 300

// asChoice makes a name's control a choice among names. With too many for that, it has no options.
func asChoice(control Control, names []string) Control {
	control.Kind = spec.Choice
	if len(names) > mostOptions {
		return control
	}
	control.Options = OptionsOf(slices.Compact(slices.Clone(names)))
	for _, name := range names {
		if spec.FoldName(name) == spec.FoldName(control.Value) {
			control.Value = name
		}
	}
	if len(names) == 0 {
		control.Options = []Option{{}}
	}
	return control
}

// damageControls lets damage be typed as well as clicked. There is one for each track that the unit has or states.
func (m *modelMaker) damageControls(maker *controlMaker, index int, at place) (controls []Control) {
	ship := m.file.Ships[index]
	extents := m.force.Extents(index)
	for _, field := range m.file.Format.DamageKeys {
		stated := ship.Entry.Get("damage").Get(field.Key)
		track := slices.IndexFunc(extents, func(extent rules.Extent) bool { return extent.Spot.Key() == field.Key })
		if track < 0 && stated == nil {
			continue
		}
		control := maker.control(field, stated, at.under(field.Key))
		control.Label = cmp.Or(field.Label, m.file.Format.TrackLabel(ship.Design, field.Key))
		control.Blank = "0"
		if track >= 0 {
			if m.file.Format.IsRefitted && extents[track].Spot.Copy() > 0 {
				control.Label = m.force.Units[index].Design.TrackName(field.Key).String()
			}
			control.Doc = "Boxes lost, of " + diag.Thousands(extents[track].Boxes) + "."
			if singles, isSingly := m.force.Units[index].Singles[field.Key]; isSingly {
				control.Doc = singlesDoc(singles)
			}
		}
		// A list needs a keyboard that has brackets, even while it is half typed.
		if track < 0 && stated.Bad && strings.HasPrefix(stated.Text, "[") || track >= 0 && extents[track].Spot.Copy() > 0 {
			control.Kind = spec.Text
		}
		controls = append(controls, control)
	}
	return controls
}

// singlesDoc says what can be typed for a track or a part whose boxes or copies are each hit by themselves.
func singlesDoc(singles rules.Singles) string {
	last := strconv.Itoa(singles.Count)
	doc := "How many of " + diag.Thousands(singles.Count*max(1, singles.Boxes)) + " are lost, or which: [" + last + "]"
	if singles.Stages != nil {
		doc += ", [" + last + " " + singles.Stages[0] + "]"
	}
	if singles.Boxes > 0 {
		doc += " is knocked out, and [" + last + " x1] has lost a box"
	}
	return doc + ". Or click them on the page."
}
