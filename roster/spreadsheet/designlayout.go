package spreadsheet

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The design workbook's sheets, and the words by which its reader finds its way.
const (
	designsSheet  = "Designs"
	fleetSheet    = "Fleet"
	navySheet     = "Navy"
	ratesSheet    = "Rates"
	settingsSheet = "Settings"
	tablesSheet   = "Tables"
	rulesSheet    = "Rules"

	workbookMark = "fleetsheet design workbook 1"
	designLabel  = "Design name"
	unitsLabel   = "Active units"
	totalLabel   = "Total"

	// blankCell ends a table's row whose last cell is empty, since an empty cell of a sheet is no cell at all.
	blankCell = "(blank cell)"
)

// MaxWorkbookDesigns is the limit for one design workbook.
const MaxWorkbookDesigns = 1_000

// designRow is one row of a design's block: a value, or a weapon with its values side by side.
type designRow struct {
	label, path string
	field       *spec.Field   // the design's key
	cells       []*spec.Field // the value, or the weapon's
}

func (r designRow) isWeapon() bool { return !r.field.IsScalar() && !isOneCell(r.field) }

// pathOf is that of one of the row's cells, as formulas name it.
func (r designRow) pathOf(cell int) string {
	if r.isWeapon() {
		return r.path + "." + r.cells[cell].Key
	}
	return r.path
}

func designRows(format *fleets.GameFormat) (rows []designRow) {
	for _, field := range format.DesignField().Fields {
		switch {
		case field.Kind == spec.List && !isOneCell(field):
			for i := range field.Max {
				rows = append(rows, designRow{field.Item.Label + " " + strconv.Itoa(i+1), field.Key + "." + strconv.Itoa(i), field, field.Item.Fields})
			}
		case field.Kind == spec.Object:
			rows = append(rows, designRow{field.Label, field.Key, field, field.Fields})
		case field.Key == format.CostKey:
			rows = append(rows, designRow{"Stated cost", field.Key, field, []*spec.Field{field}})
		default:
			rows = append(rows, designRow{field.Label, field.Key, field, []*spec.Field{field}})
		}
	}
	return rows
}

// setting is a fleet's key that has a row of its own: its label, then its value or a list's items.
type setting struct {
	sheet  string
	parent *spec.Field // nil for a key of the fleet itself
	field  *spec.Field
}

func (s setting) label() string {
	if s.sheet == settingsSheet && s.parent != nil {
		return s.parent.Label + ": " + s.field.Label
	}
	return s.field.Label
}

// listKeys are the lists that have a sheet each, with a row for each item.
var listKeys = []string{"markers", "history"}

func settingsOf(format *fleets.GameFormat, file *spec.Field) (settings []setting) {
	for _, field := range file.Fields {
		switch {
		case slices.Contains([]string{"name", "navy", "player", format.BudgetKey}, field.Key):
			settings = append(settings, setting{fleetSheet, nil, field})
		case field.Kind == spec.Object:
			sheet := settingsSheet
			if field.Key == format.RatesKey {
				sheet = ratesSheet
			}
			for _, child := range field.Fields {
				settings = append(settings, setting{sheet, field, child})
			}
		case field.IsScalar() || field.IsRing || field.Key != "include" && field.Kind == spec.List && field.Item.IsScalar():
			settings = append(settings, setting{settingsSheet, nil, field})
		}
	}
	return settings
}

// unitColumns are the keys of a ships entry, less names, since each name has a row.
func unitColumns(ship *spec.Field) []*spec.Field {
	return slices.DeleteFunc(slices.Clone(ship.Fields), func(field *spec.Field) bool { return field.Key == "names" })
}

// workedHeadings head the columns of the sheet of units that are not to be filled in.
var workedHeadings = []string{"Units", "Each", "Subtotal"}

// blockInputs is how many columns of a design's block come before its points.
func blockInputs(format *fleets.GameFormat) (most int) {
	for _, row := range designRows(format) {
		most = max(most, len(row.cells))
	}
	return most
}
