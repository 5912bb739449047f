// Package workbook writes a fleet as a design workbook, and reads one back as a fleet file. In a design workbook
// the player fills in grey cells, and the game's formulas work out blue ones beside them.
//
// This file has what the writer and the reader must agree on. The rest are named for which of the two they belong to.
package workbook

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// MaxDesigns is the limit on the designs in one design workbook.
const MaxDesigns = 1_000

// The names of the sheets. Each of listKeys has a sheet too, which is named by its label.
const (
	designsSheet  = "Designs"
	fleetSheet    = "Fleet"
	navySheet     = "Navy"
	ratesSheet    = "Rates"
	settingsSheet = "Settings"
	tablesSheet   = "Tables"
	rulesSheet    = "Rules"
)

// listKeys are the fleet's lists that have a sheet each, with a row for each item.
var listKeys = []string{"markers", "history"}

// The reader finds its way by these words.
const (
	// workbookMark is the title of the sheet of settings, and tells a design workbook from any other.
	workbookMark = "fleetsheet design workbook 1"
	designLabel  = "Design name"
	unitsLabel   = "Active units"
	totalLabel   = "Total"
	costLabel    = "Cost in points"

	// blankCell ends a table's row whose last cell is empty, since an empty cell of a sheet is no cell at all.
	blankCell = "(blank cell)"
)

// These head the columns of the list of units that are worked out, and not filled in.
const (
	unitsHeading    = "Units"
	eachHeading     = "Each"
	subtotalHeading = "Subtotal"
)

var workedHeadings = []string{unitsHeading, eachHeading, subtotalHeading}

// commonWorkings are what is worked out for a design in every game that has costs.
var commonWorkings = []rules.Working{
	{Key: "cost", Label: costLabel},
	{Key: "kept", Label: "Ground rules"},
	{Key: "type", Label: "Counts as type"},
}

// designRow describes one row of a design's block: a value, or a weapon with its values side by side.
type designRow struct {
	label string
	// path is how formulas name the row, such as crew or beams.0.
	path string
	// field is the design's key, and index is the row's place in it if that is a list of weapons.
	field *spec.Field
	index int
	// inputs are the fields of the row's grey cells.
	inputs []*spec.Field
}

func (r designRow) isWeapon() bool { return !r.field.IsScalar() && !columns.IsOneCell(r.field) }

// pathOf is how formulas name one of the row's inputs, such as crew or beams.0.range.
func (r designRow) pathOf(input int) string {
	if r.isWeapon() {
		return r.path + "." + r.inputs[input].Key
	}
	return r.path
}

func designRows(format *fleets.GameFormat) []designRow {
	var rows []designRow
	for _, field := range format.DesignField().Fields {
		if field.Kind == spec.List && !columns.IsOneCell(field) {
			rows = append(rows, weaponRows(field)...)
			continue
		}
		row := designRow{label: field.Label, path: field.Key, field: field, inputs: []*spec.Field{field}}
		switch {
		case field.Kind == spec.Object:
			row.inputs = field.Fields
		case field.Key == format.CostKey:
			row.label = "Stated cost"
		}
		rows = append(rows, row)
	}
	return rows
}

// weaponRows has a row for each weapon that a list can hold.
func weaponRows(list *spec.Field) []designRow {
	var rows []designRow
	for index := range list.Max {
		rows = append(rows, designRow{
			label:  list.Item.Label + " " + strconv.Itoa(index+1),
			path:   list.Key + "." + strconv.Itoa(index),
			field:  list,
			index:  index,
			inputs: list.Item.Fields,
		})
	}
	return rows
}

// mostInputs is how many grey cells the widest of a block's rows has.
func mostInputs(rows []designRow) int {
	most := 0
	for _, row := range rows {
		most = max(most, len(row.inputs))
	}
	return most
}

// pointsColumn is the column of a block that has its points, in a game with costs. It comes after the inputs,
// and after the second column, where a ground rule's top figure stands beside a value.
func pointsColumn(rows []designRow) int { return max(mostInputs(rows), 2) }

// setting describes a fleet's key that has a row of its own: its label, then its value or a list's items.
type setting struct {
	label string
	field *spec.Field
	// parent is the object that the key is in. It is nil for a key of the fleet itself.
	parent *spec.Field
}

// settingsOn lists the settings that belong on a sheet. file describes the keys of the fleet file.
func settingsOn(sheet string, format *fleets.GameFormat, file *spec.Field) []setting {
	var settings []setting
	for _, field := range file.Fields {
		if sheetOfKey(field, format) != sheet {
			continue
		}
		if field.Kind != spec.Object {
			settings = append(settings, setting{label: field.Label, field: field})
			continue
		}
		for _, child := range field.Fields {
			label := child.Label
			if sheet == settingsSheet {
				label = field.Label + ": " + child.Label
			}
			settings = append(settings, setting{label: label, field: child, parent: field})
		}
	}
	return settings
}

// sheetOfKey names the sheet that has a fleet's key among its settings. It is empty for a key that is no setting.
func sheetOfKey(field *spec.Field, format *fleets.GameFormat) string {
	// What a fleet includes is copied into the workbook, so its list of includes is left out.
	isListOfValues := field.Kind == spec.List && field.Item.IsScalar() && field.Key != "include"
	switch {
	case slices.Contains([]string{"name", "navy", "player", format.BudgetKey}, field.Key):
		return fleetSheet
	case field.Kind == spec.Object && field.Key == format.RatesKey:
		return ratesSheet
	case field.Kind == spec.Object, field.IsScalar(), field.IsRing, isListOfValues:
		return settingsSheet
	}
	return ""
}

// itemOrSelf returns the field of a list's items, or else the field itself.
func itemOrSelf(field *spec.Field) *spec.Field {
	if field.Item != nil {
		return field.Item
	}
	return field
}

// statesActive reports whether a unit's entry has the status active, or none.
func statesActive(unit *spec.Value) bool {
	status := unit.Str("status")
	return status == "" || status == string(fleets.Active)
}
