package importing

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// readEntries tells the rows of units from all the others, and reads them.
func (im *importer) readEntries() []entry {
	im.noteRowsAboveHeadings()
	headings := im.header.row()
	narrowest := im.narrowestRow()
	rowsOfDesign := im.countRowsOfDesigns()

	var entries []entry
	for _, row := range im.header.body() {
		whySkipped := im.whyNoUnit(row, rowsOfDesign)
		switch {
		case slices.Equal(row.Cells, headings.Cells):
			im.noteRow(row.Index, "skipped", "it repeats the headings")
			continue
		case im.hasOtherHeadings(row):
			im.sheet.Errorf(row.At(0), "this row has other headings than row %d; "+
				"put the columns of both tables in one order, or each table on a sheet of its own", headings.Index+1)
			return entries
		case len(entries) > 0 && im.isMergedWithUnitAbove(row):
			im.extendEntry(&entries[len(entries)-1], row)
		case im.isLoneBattery(row):
			im.sheet.Errorf(row.At(0), "this row has a battery but no unit; "+
				"put a unit's batteries side by side in its own row, under numbered headings")
		case whySkipped != "":
			im.noteRow(row.Index, "skipped", whySkipped)
			continue
		case im.overruns(row, narrowest):
			im.sheet.Errorf(row.At(len(im.header.byCell)),
				"this row has more cells than there are headings, so its values may have shifted; "+
					"put a decimal comma, or a name that holds %q, in quotes", im.grid.Separator)
		default:
			entries = append(entries, im.readEntry(row))
		}
		im.noteIfSetAside(row)
	}
	im.checkMergesAcross(entries)
	return entries
}

// noteRowsAboveHeadings names what is above the headings and is no part of them.
func (im *importer) noteRowsAboveHeadings() {
	h := im.header
	for position, row := range im.grid.Rows[:h.position] {
		isJustAbove := position == h.position-1
		var unused []string
		for cell, text := range row.Cells {
			isHeading := isJustAbove && h.usedAbove[cell]
			if text != "" && !isHeading {
				unused = append(unused, text)
			}
		}
		switch {
		case len(unused) == len(row.Filled()):
			im.noteRow(row.Index, "skipped", "it is above the headings, and starts "+diag.Quote(unused[0]))
		case len(unused) > 0:
			im.noteRow(row.Index, "ignored "+quotedList(unused)+" in", "it is above the headings")
		}
	}
}

// noteIfSetAside names a row that is taken, though the sheet may mean it to be left out.
func (im *importer) noteIfSetAside(row cells.Row) {
	cell := im.header.nameCell()
	if row.Cell(cell) == "" {
		cell = slices.IndexFunc(row.Cells, func(text string) bool { return text != "" })
	}
	var state string
	switch {
	case row.Hidden:
		state = "hidden"
	case im.grid.Struck[row.At(cell)]:
		state = "struck through"
	default:
		return
	}
	why := fmt.Sprintf("it is %s, and holds %s; delete it to leave it out", state, diag.Quote(row.Cell(cell)))
	im.noteRow(row.Index, "took", why)
}

// hasOtherHeadings reports whether a row starts a second table, by its having several of the first one's headings.
func (im *importer) hasOtherHeadings(row cells.Row) bool {
	if im.isRoster {
		return false
	}
	headings := im.header.row().Cells
	alike := 0
	for _, text := range row.Cells {
		if text != "" && slices.Contains(headings, text) {
			alike++
		}
	}
	return alike > 2
}

// checkMergesAcross refuses a number of a unit's design that is merged over several columns of numbers.
func (im *importer) checkMergesAcross(entries []entry) {
	byCell := im.header.byCell
	isNumber := func(c *columns.Column) bool { return c != nil && c.Scope != columns.OfRoster && !c.Field.IsText() }
	for _, merge := range im.grid.Merges {
		i, isUnit := slices.BinarySearchFunc(entries, merge.From.Row, func(e entry, row int) int { return e.row() - row })
		first := merge.From.Column
		last := min(merge.To.Column, len(byCell)-1)
		if !isUnit || last <= first {
			continue
		}
		column := byCell[first]
		spansNumbers := isNumber(column) && slices.ContainsFunc(byCell[first+1:last+1], isNumber)
		if spansNumbers && entries[i].design.Get(column.Field.Key) != nil {
			im.sheet.Errorf(merge.From, "%s: this cell is merged with the next, "+
				"so it could be meant for either or both; unmerge them", column.Heading)
		}
	}
}

// hasOwnText reports whether a cell has something of its own, not from a merged cell above.
func (im *importer) hasOwnText(row cells.Row, cell int) bool {
	return row.Cell(cell) != "" && !im.grid.MergedWithAbove[row.At(cell)]
}

// identity holds the cells by which a row says what its unit is.
type identity struct{ name, design, designType string }

func (im *importer) identityOf(row cells.Row) identity {
	h := im.header
	return identity{name: row.Cell(h.nameCell()), design: row.Cell(h.designCell()), designType: row.Cell(h.typeCell())}
}

// isMergedWithUnitAbove holds where all that names a row's unit comes from merged cells. Units with no
// name may share a merged design, so for those the row must also add nothing but batteries and notes.
func (im *importer) isMergedWithUnitAbove(row cells.Row) bool {
	h := im.header
	if im.hasOwnText(row, h.nameCell()) || im.hasOwnText(row, h.designCell()) || im.hasOwnText(row, h.typeCell()) {
		return false
	}
	id := im.identityOf(row)
	if id == (identity{}) {
		return false
	}
	addsValue := func(c *columns.Column) bool {
		return c.Battery == nil && c.Field.Kind != spec.Prose && im.hasOwnText(row, h.cellFor[c])
	}
	return id.name != "" || !slices.ContainsFunc(im.used, addsValue)
}

// narrowestRow is the fewest cells that a row under the headings has, or the number of headings if that is more.
func (im *importer) narrowestRow() int {
	narrowest := limits.SheetCells
	for _, row := range im.header.body() {
		narrowest = min(narrowest, len(row.Cells))
	}
	return max(narrowest, len(im.header.byCell))
}

// overruns reports a row of a text file that has more cells than headings, unless every row just ends in a separator.
func (im *importer) overruns(row cells.Row, narrowest int) bool {
	headings := len(im.header.byCell)
	if !im.grid.IsText() || len(row.Cells) <= headings {
		return false
	}
	if cells.HasText(row.Cells[headings:]) {
		return true
	}
	// A decimal comma may have pushed an empty last cell past the headings. Only the other rows can rule that out.
	isLikeOtherRows := len(im.header.body()) > 1 && len(row.Cells) <= narrowest
	return im.grid.Separator == ',' && !isLikeOtherRows
}

// isLoneBattery reports a row that gives a battery's bearing, and names no unit.
func (im *importer) isLoneBattery(row cells.Row) bool {
	if im.identityOf(row) != (identity{}) {
		return false
	}
	for cell, column := range im.header.byCell {
		if column == nil || column.Battery == nil || column.Field.Kind != spec.Choice {
			continue
		}
		if _, isBearing := column.Field.Option(row.Cell(cell)); isBearing {
			return true
		}
	}
	return false
}

// whyNoUnit recognises totals and remarks, and is empty for any other row. A unit has a type or a design,
// so one called Total War is kept, but not one called Total.
func (im *importer) whyNoUnit(row cells.Row, rowsOfDesign map[string]int) string {
	body := im.header.body()
	isFirst := row.Index == body[0].Index
	isLast := row.Index == body[len(body)-1].Index
	id := im.identityOf(row)
	filled := row.Filled()
	isUntyped := (id.designType == "" || isWordForTotal(id.designType)) && (id.design == "" || isWordForTotal(id.design))
	isAnonymous := isUntyped && id.name == ""
	switch {
	case isWordForTotal(id.name) && !im.isRoster, isUntyped && speaksOfTotals(filled, isLast):
		return "it holds totals"
	case isAnonymous && isLast && len(filled) > 1:
		return "it has no name or type, as a row of totals has none"
	case isAnonymous && isFirst && !strings.ContainsAny(strings.Join(filled, ""), "0123456789"):
		return "it holds units of measure or more headings"
	case len(filled) == 1 && id.designType == "" && !im.isKnownDesign(id.design, rowsOfDesign):
		return "it holds only " + diag.Quote(filled[0])
	}
	return ""
}

var wordsForTotal = []string{
	"total", "totals", "subtotal", "grandtotal", "sum", "fleettotal", "totalpoints", "totalcost",
}

func isWordForTotal(text string) bool {
	return slices.Contains(wordsForTotal, columns.FoldHeading(text))
}

// speaksOfTotals reports whether a row's texts label it as totals. In the last row, the word may be anywhere
// in the first text.
func speaksOfTotals(filled []string, isLast bool) bool {
	label := columns.FoldHeading(filled[0])
	if isLast && strings.Contains(label, "total") {
		return true
	}
	return strings.HasSuffix(label, "total") || slices.ContainsFunc(filled, isWordForTotal)
}

// countRowsOfDesigns counts, by folded name, the rows that have each text in the column of designs.
func (im *importer) countRowsOfDesigns() map[string]int {
	counts := map[string]int{}
	cell := im.header.designCell()
	for _, row := range im.grid.Rows {
		counts[spec.FoldName(row.Cell(cell))]++
	}
	return counts
}

// isKnownDesign reports whether a row's only text is a design that is built in, or that has another row.
func (im *importer) isKnownDesign(name string, rowsOfDesign map[string]int) bool {
	if name == "" {
		return false
	}
	folded := spec.FoldName(name)
	return im.format.BuiltInNamed(folded) != "" || rowsOfDesign[folded] > 1
}
