package importing

import (
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// firstColumnOf returns the first of a battery's columns that the sheet has. It must have one.
func (im *importer) firstColumnOf(battery *columns.Battery) *columns.Column {
	return battery.Columns[slices.IndexFunc(battery.Columns, im.header.has)]
}

// readBattery adds a row's values for one battery to the entry's design, as a weapon.
func (im *importer) readBattery(e *entry, battery *columns.Battery, row cells.Row) {
	h := im.header
	start := row.At(h.cellFor[im.firstColumnOf(battery)])
	weapon := &spec.Value{Field: battery.Object(), Key: battery.Field.Key, Pos: im.sheet.Pos(start)}
	for _, column := range battery.Columns {
		if !h.has(column) {
			continue
		}
		if value := im.value(row, column); value != nil {
			weapon.Add(value)
		}
	}
	if isUnused(weapon, battery) {
		if slices.ContainsFunc(weapon.Items, isStated) {
			amount := strings.ToLower(battery.Amount().Field.Label)
			im.noteRow(row.Index, "ignored "+battery.Heading+" in", "it has no "+amount)
		}
		return
	}

	bearing := battery.Bearing().Field
	if headed := h.bearings[battery]; headed != "" && weapon.Get(bearing.Key) == nil {
		value := &spec.Value{Field: bearing, Key: bearing.Key, Text: headed, Pos: weapon.Pos, Parent: weapon}
		weapon.Items = slices.Insert(weapon.Items, 0, value)
	}
	for _, column := range battery.Columns {
		if weapon.Get(column.Field.Key) != nil {
			continue
		}
		at := start
		if h.has(column) {
			at = row.At(h.cellFor[column])
		}
		im.sheet.Errorf(at, "%s has no %s; write it under the heading %s",
			battery.Heading, strings.ToLower(column.Field.Label), column.Heading)
		weapon.Bad = true
	}
	im.addWeapon(e, battery, weapon)
}

// isUnused reports a weapon whose amount is 0, as sheets mark an unused battery with zeros. One whose amount is left
// empty is unused too, unless it has a range, which is a battery's only decimal value.
func isUnused(weapon *spec.Value, battery *columns.Battery) bool {
	if amount := weapon.Get(battery.Amount().Field.Key); amount != nil {
		return amount.OK() && amount.Int == 0
	}
	isRange := func(value *spec.Value) bool { return isStated(value) && value.Field.Kind == spec.Decimal }
	return !slices.ContainsFunc(weapon.Items, isRange)
}

// isStated reports whether a weapon's value is anything but a zero.
func isStated(value *spec.Value) bool { return value.Text != "0" || value.Bad }

// addWeapon puts a weapon in the entry's design, if there is room for it.
func (im *importer) addWeapon(e *entry, battery *columns.Battery, weapon *spec.Value) {
	field := battery.Field
	held := e.design.Get(field.Key)
	isFull := held != nil
	if battery.InList() {
		isFull = len(held.All()) == field.Max
	}
	if isFull {
		im.draft.Problems.Errorf(weapon.Place(), "this battery is one too many, as %s", field.TooMuch)
		return
	}
	if !battery.InList() {
		e.design.Add(weapon)
		return
	}
	if held == nil {
		held = &spec.Value{Field: field, Key: field.Key, Pos: weapon.Pos}
		e.design.Add(held)
	}
	held.Add(weapon)
	index := battery.Index
	if rowOf(weapon) != e.row() {
		// The batteries in a unit's further rows are numbered on from those before.
		index = len(held.Items) - 1
	}
	e.batteryKeys = append(e.batteryKeys, im.draft.DamageKey(field, index))
}
