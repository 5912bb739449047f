package importing

import (
	"math"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// entry holds the values of one unit's row or rows, each located at its cell.
type entry struct {
	unit, design *spec.Value
	// batteryKeys has the damage key that the sheet gives each battery in the design's list.
	batteryKeys []string

	// fleet is the name of the unit's fleet as it is written. fleetLabel tells it from other fleets of that name.
	fleet, fleetLabel string
	// fleetTotal is what a roster gives as the fleet's points, or 0.
	fleetTotal int
	// fleetValues holds its budget, and any other keys of the whole fleet.
	fleetValues []*spec.Value
}

// row is the index of the entry's first row.
func (e *entry) row() int { return rowOf(e.unit) }

// rowOf is the index of the row that a value was read from.
func rowOf(value *spec.Value) int { return value.Pos.Line - 1 }

var fleetTotalField = &spec.Field{Kind: spec.Whole, Unit: "points", Max: math.MaxInt32}

// readEntry reads the row of a unit.
func (im *importer) readEntry(row cells.Row) entry {
	start := im.sheet.Pos(row.At(max(0, im.header.designCell(), im.header.nameCell())))
	e := entry{
		unit:   &spec.Value{Field: im.draft.ShipField, Pos: start},
		design: &spec.Value{Field: im.draft.DesignField, Pos: start},
	}
	for _, column := range im.used {
		switch {
		case column.Battery != nil:
			if column == im.firstColumnOf(column.Battery) {
				im.readBattery(&e, column.Battery, row)
			}
		case column.Scope != columns.OfRoster:
			if value := im.value(row, column); value != nil {
				im.addValue(&e, column, value)
			}
		case column.Heading == columns.TotalHeading:
			// The total only tells fleets apart, so one that cannot be read is no error.
			typed := im.sheet.Typed(row, im.header.cellFor[column], column.Field)
			_, e.fleetTotal, _ = fleetTotalField.Parse(typed)
		}
	}
	// A row of dashes leaves the design to another row, or to the game.
	stated := slices.DeleteFunc(slices.Clone(e.design.Items), im.draft.IsDash)
	if im.onlyRefers(stated) {
		e.design.Items = stated
	}
	return e
}

// value reads a row's cell of a column that the sheet has. It returns nil for an empty one.
func (im *importer) value(row cells.Row, column *columns.Column) *spec.Value {
	return im.sheet.Value(row, im.header.cellFor[column], column)
}

func (im *importer) addValue(e *entry, column *columns.Column, value *spec.Value) {
	switch {
	case column.Is(columns.OfFleet, "fleet"):
		e.fleet = value.Text
	case column.Scope == columns.OfFleet:
		e.fleetValues = append(e.fleetValues, value)
	case column.Is(columns.OfUnit, "damage"):
		e.unit.Add(im.draft.Damage(value))
	case column.Scope == columns.OfUnit:
		e.unit.Add(value)
	default:
		e.design.Add(value)
	}
}

// extendEntry adds to a unit a further row that its name is merged over.
func (im *importer) extendEntry(e *entry, row cells.Row) {
	hasOwnText := func(c *columns.Column) bool { return im.header.has(c) && im.hasOwnText(row, im.header.cellFor[c]) }
	for _, column := range im.used {
		battery := column.Battery
		switch {
		case battery != nil:
			if column == im.firstColumnOf(battery) && slices.ContainsFunc(battery.Columns, hasOwnText) {
				im.readBattery(e, battery, row)
			}
		case column.Scope != columns.OfRoster && hasOwnText(column):
			im.extendValue(e, column, row)
		}
	}
}

// extendValue takes a cell from a unit's further row, if it adds to what the unit has and does not contradict it.
func (im *importer) extendValue(e *entry, column *columns.Column, row cells.Row) {
	value := im.value(row, column)
	if !value.OK() || im.draft.IsDash(value) {
		return
	}
	// The fleet's own values have no owner here, so a further row cannot add one.
	var owner *spec.Value
	switch column.Scope {
	case columns.OfUnit:
		owner = e.unit
	case columns.OfDesign:
		owner = e.design
	}
	held := owner.Get(column.Field.Key)
	repeatsValue := held.OK() && held.Text == value.Text
	repeatsFleet := column.Is(columns.OfFleet, "fleet") && value.Text == e.fleet
	if repeatsValue || repeatsFleet {
		return
	}
	switch {
	case held != nil && column.Field.Kind == spec.Prose:
		held.Text += "\n" + value.Text
	case held == nil && owner != nil && !column.Is(columns.OfUnit, "damage"):
		owner.Add(value)
	default:
		im.sheet.Errorf(row.At(im.header.cellFor[column]),
			"%s: merged cells make this row part of the unit in row %d, which has its own; keep one, or unmerge the rows",
			column.Heading, e.row()+1)
	}
}
