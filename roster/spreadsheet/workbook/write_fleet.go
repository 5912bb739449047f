package workbook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

// unitRow holds what one row of the list of units is written from.
type unitRow struct {
	// entry is an item of the fleet's ships, with one name at most.
	entry *spec.Value
	// isIdle holds if the row's units are in reserve or lost, and so do not count.
	isIdle bool
}

// activeCount is how many units the row counts for.
func (u unitRow) activeCount() int {
	if u.isIdle {
		return 0
	}
	return u.entry.NumOr("count", 1)
}

// unitList holds where the list of units is on the fleet's sheet.
type unitList struct {
	sheet *sheet
	// fields has one for each column. Those that are worked out have a label and no key.
	fields            []*spec.Field
	firstRow, lastRow int
	// The columns that are worked out are side by side. A game with no costs has only the first.
	unitsColumn, eachColumn, subtotalColumn int
}

// cell names the cell of a row that is for one of a unit's keys.
func (l unitList) cell(row int, key string) string {
	return cells.Name(row, slices.IndexFunc(l.fields, func(field *spec.Field) bool { return field.Key == key }))
}

// column names the range of one whole column of the list.
func (l unitList) column(column int) string {
	return cells.Range(cells.At(l.firstRow, column), cells.At(l.lastRow, column))
}

// writeFleet writes the fleet's sheet: its name and budget, then its totals, then its list of units.
func (w *writer) writeFleet() {
	const (
		rowsForTotals = 4
		leastRows     = 60
		spareRows     = 20
	)
	s := w.writeSettingsSheet(fleetSheet, "The fleet: a row for each named unit, or for several with a count")
	totalsRow := len(s.rows)
	headingsRow := totalsRow + rowsForTotals
	units := w.unitRows()
	entries := make([]*spec.Value, len(units))
	for i, unit := range units {
		entries[i] = unit.entry
	}

	fields, firstWorked := w.unitFields()
	lastRow := w.writeList(s, headingsRow, fields, entries, max(spareRows, leastRows-len(units)))
	list := unitList{
		sheet:          s,
		fields:         fields,
		firstRow:       headingsRow + 1,
		lastRow:        lastRow,
		unitsColumn:    firstWorked,
		eachColumn:     firstWorked + 1,
		subtotalColumn: firstWorked + 2,
	}
	guideDesigns(list)
	for row := list.firstRow; row <= list.lastRow; row++ {
		var unit *unitRow
		if i := row - list.firstRow; i < len(units) {
			unit = &units[i]
		}
		w.writeWorkedCells(list, row, unit)
	}
	w.writeTotals(list, totalsRow, units)
}

// unitRows gives each named unit a row of its own.
func (w *writer) unitRows() []unitRow {
	fleet := w.force.Fleet
	isIdle := map[*spec.Value]bool{}
	for i, unit := range w.force.Units {
		isIdle[fleet.Ships[i].Entry] = unit.Status != rules.Active
	}
	var rows []unitRow
	for _, entry := range fleet.Values.Get("ships").All() {
		names := entry.Get("names")
		if names == nil {
			rows = append(rows, unitRow{entry: entry, isIdle: isIdle[entry]})
			continue
		}
		uncounted := fleets.With(entry, "count", "")
		for _, name := range names.Strings() {
			rows = append(rows, unitRow{entry: fleets.With(uncounted, "name", name), isIdle: isIdle[entry]})
		}
	}
	return rows
}

// unitFields returns the columns of the list of units, and the place of the first that is worked out. Those stand
// after the count, so that they are in view. There is no column for names, since each name has a row.
func (w *writer) unitFields() (fields []*spec.Field, firstWorked int) {
	for _, field := range w.format.ShipField().Fields {
		if field.Key == "names" {
			continue
		}
		fields = append(fields, field)
		if field.Key != "count" {
			continue
		}
		firstWorked = len(fields)
		fields = append(fields, &spec.Field{Label: unitsHeading})
		if w.hasCosts() {
			fields = append(fields, &spec.Field{Label: eachHeading}, &spec.Field{Label: subtotalHeading})
		}
	}
	return fields, firstWorked
}

// guideDesigns gives the first column a drop-down list of the navy's designs, and colours any other name in it.
func guideDesigns(list unitList) {
	designs := list.column(0)
	rule := excelize.NewDataValidation(true)
	rule.Sqref = designs
	rule.SetSqrefDropList("navy_name")
	list.sheet.addRule(rule)
	const isUnknown = `AND(%s<>"",SUMPRODUCT(--(LOWER(TRIM(navy_name))=LOWER(TRIM(%[1]s))))=0)`
	list.sheet.warnWhile([]string{designs}, fmt.Sprintf(isUnknown, cells.Name(list.firstRow, 0)))
}

// writeWorkedCells writes the blue cells of one row of the list. The unit is nil for a row that is to spare.
func (w *writer) writeWorkedCells(list unitList, row int, unit *unitRow) {
	design := cells.Name(row, 0)
	put := func(column int, formula string, value int) {
		var shown any = value
		if unit == nil {
			shown = ""
		}
		unlessEmpty := fmt.Sprintf(`IF(%s="","",%s)`, design, formula)
		list.sheet.putFormula(cells.At(row, column), figureStyle, unlessEmpty, shown)
	}
	count, cost := 0, 0
	if unit != nil {
		count = unit.activeCount()
		cost = w.costOf(unit.entry.Str("design"))
	}
	put(list.unitsColumn, w.countFormula(list, row, unit), count)
	if w.hasCosts() {
		put(list.eachColumn, fmt.Sprintf(`SUMPRODUCT((LOWER(TRIM(navy_name))=LOWER(TRIM(%s)))*navy_cost)`, design), cost)
		put(list.subtotalColumn, cells.Name(row, list.unitsColumn)+"*"+cells.Name(row, list.eachColumn), count*cost)
	}
}

// countFormula gives how many active units a row has.
func (w *writer) countFormula(list unitList, row int, unit *unitRow) string {
	isActive := fmt.Sprintf(`OR(TRIM(%s)="",LOWER(TRIM(%[1]s))="active")`, list.cell(row, "status"))
	count := fmt.Sprintf(`IF(TRIM(%s)="",1,IFERROR(VALUE(TRIM(%[1]s)),0))`, list.cell(row, "count"))
	formula := "IF(" + isActive + "," + count + ",0)"
	if unit == nil || !unit.isIdle || !statesActive(unit.entry) {
		return formula
	}
	// The unit is put out by its damage or by its carrier, which no formula can follow. So the row counts for none
	// until one of the cells that do that is changed.
	var unchanged []string
	for _, key := range []string{"design", "damage", "aboard"} {
		unchanged = append(unchanged, stillHolds(list.cell(row, key), w.textOf(unit.entry.Get(key))))
	}
	return "IF(AND(" + strings.Join(unchanged, ",") + "),0," + formula + ")"
}

// stillHolds is a formula that compares a cell with a text. It compares only their starts, since Excel takes
// no text of more than 255 characters in a formula.
func stillHolds(cell, text string) string {
	const compared = 120
	letters := []rune(text)
	start := string(letters[:min(len(letters), compared)])
	return fmt.Sprintf(`LEFT(%s,%d)="%s"`, cell, compared, strings.ReplaceAll(start, `"`, `""`))
}

// writeTotals writes, from a row down, the number of active units, their points, and what is left of the budget.
func (w *writer) writeTotals(list unitList, row int, units []unitRow) {
	count, points := 0, 0
	for _, unit := range units {
		count += unit.activeCount()
		points += unit.activeCount() * w.costOf(unit.entry.Str("design"))
	}
	put := func(row int, label, formula string, value any) {
		list.sheet.put(cells.At(row, 0), labelStyle, label)
		list.sheet.putFormula(cells.At(row, 1), totalStyle, formula, value)
	}
	put(row, unitsLabel, "SUM("+list.column(list.unitsColumn)+")", count)
	if !w.hasCosts() {
		return
	}
	put(row+1, totalLabel, "SUM("+list.column(list.subtotalColumn)+")", points)
	if w.format.BudgetKey == "" {
		return
	}
	var toSpare any = ""
	if w.force.Fleet.Values.Get(w.format.BudgetKey) != nil {
		toSpare = w.force.Budget - points
	}
	put(row+2, "To spare", `IF(budget="","",budget-`+cells.Name(row+1, 1)+")", toSpare)
	toSpareCell := cells.Name(row+2, 1)
	list.sheet.warnWhile([]string{toSpareCell}, "N("+toSpareCell+")<0")
}
