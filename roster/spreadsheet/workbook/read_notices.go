package workbook

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

// A design workbook is printed from its grey cells alone. This file names each way in which the sheet, as the
// player sees it, says something else.

const (
	statedCostAdvice = "to set a cost, type it beside Stated cost on " + designsSheet
	countAdvice      = "type how many under Count"
)

func (s *sheetReader) noteUnknownRow(row cells.Row) {
	if len(row.Filled()) > 1 {
		s.draft.Notef("ignored row %d of %s, whose label is %s", row.Index+1, s.grid.Name, diag.Quote(row.Cell(0)))
	}
}

// noteUnknownColumns names the columns of a list that have something in them, and are for none of its fields.
func (s *sheetReader) noteUnknownColumns(fields []*spec.Field, headings cells.Row, body []cells.Row) {
	for index, heading := range headings.Cells {
		isInput := slices.ContainsFunc(fields, func(field *spec.Field) bool { return heads(heading, field) })
		if isInput || slices.Contains(workedHeadings, heading) {
			continue
		}
		if slices.ContainsFunc(body, func(row cells.Row) bool { return row.Cell(index) != "" }) {
			s.draft.Notef("ignored column %s of %s", cells.ColumnName(index), s.grid.Name)
		}
	}
}

// noteIfSetAside names a cell that is taken, though the sheet may mean it to be left out. It names a row or
// a column only once.
func (s *sheetReader) noteIfSetAside(row cells.Row, index int) {
	var what, state string
	switch {
	case row.Hidden:
		what = "row " + strconv.Itoa(row.Index+1)
		state = "hidden"
	case s.grid.Struck[row.At(index)]:
		what = "row " + strconv.Itoa(row.Index+1)
		state = "struck through"
	case s.grid.HiddenColumns[index]:
		what = "column " + cells.ColumnName(index)
		state = "hidden"
	default:
		return
	}
	if !s.noted[what] {
		s.noted[what] = true
		s.draft.Notef("took %s of %s, though it is %s; it holds %s, so empty it to leave that out",
			what, s.grid.Name, state, diag.Quote(row.Cell(index)))
	}
}

// shownNumber returns a cell's number, or "".
func (s *sheetReader) shownNumber(row cells.Row, index int) string {
	at := row.At(index)
	number := cmp.Or(s.grid.Stored[at], row.Cell(index))
	if _, err := strconv.ParseFloat(number, 64); err != nil || s.grid.Broken[at] != nil {
		return ""
	}
	return number
}

// typedNumber is shownNumber, unless a formula gave it.
func (s *sheetReader) typedNumber(row cells.Row, index int) string {
	if s.grid.Formulas[row.At(index)] {
		return ""
	}
	return s.shownNumber(row, index)
}

// cellName names a cell with its sheet, as in "B28 of Designs".
func (s *sheetReader) cellName(row cells.Row, index int) string {
	return row.At(index).Name() + " of " + s.grid.Name
}

// noteStrayNumbers names a number that was typed beside a value's cell, short of the column of points.
func (s *sheetReader) noteStrayNumbers(block *designBlock, layout []designRow, label string, row cells.Row) {
	end := block.start + mostInputs(layout)
	for index := block.start + 1; index < end; index++ {
		if number := s.typedNumber(row, index); number != "" {
			s.draft.Notef("ignored %s in cell %s; %s's %s goes in %s",
				number, s.cellName(row, index), block.design.Key, label, row.At(block.start).Name())
		}
	}
}

func (s *sheetReader) noteTypedOver(number string, row cells.Row, index int, advice string) {
	s.draft.Notef("ignored %s in cell %s, which is worked out; %s", number, s.cellName(row, index), advice)
}

// noteWorkings looks at a design's cell in the column of points. In a row that is all worked out, it looks at
// the cells before that too, where a player may take one for a cell to fill in.
func (s *sheetReader) noteWorkings(block *designBlock, layout []designRow, row cells.Row, isWorkedRow bool) {
	name := block.design.Key
	if name == "" {
		return
	}
	points := block.start + pointsColumn(layout)
	first := points
	if isWorkedRow {
		first = block.start
	}
	isCostRow := spec.FoldName(row.Cell(0)) == spec.FoldName(costLabel)
	for index := first; index <= points; index++ {
		if isCostRow {
			s.keepFigure(row, index, figure{what: "the cost of " + name, printed: costOf(name, 1), advice: statedCostAdvice})
			continue
		}
		if number := s.typedNumber(row, index); number != "" {
			s.noteTypedOver(number, row, index, statedCostAdvice)
		}
	}
}

// noteWorkedCells looks at the blue cells of a row of units. Any other list has none.
func (s *sheetReader) noteWorkedCells(headings, row cells.Row, unit *spec.Value) {
	unitsColumn := slices.Index(headings.Cells, unitsHeading)
	if unitsColumn < 0 {
		return
	}
	count := 0
	if statesActive(unit) {
		count = unit.NumOr("count", 1)
	}
	typed := s.typedNumber(row, unitsColumn)
	switch {
	case typed != "" && typed != strconv.Itoa(count):
		s.noteTypedOver(typed, row, unitsColumn, countAdvice)
	case typed == "" && count > 0 && !s.grid.Formulas[row.At(unitsColumn)]:
		s.draft.Notef("took row %d of %s, which the sheet's total leaves out, as it has no blue cells; "+
			"for more rows, write a new workbook from this one", row.Index+1, s.grid.Name)
	}
	keepIfTyped := func(heading string, units int) {
		if index := slices.Index(headings.Cells, heading); index >= 0 && s.typedNumber(row, index) != "" {
			s.keepFigure(row, index, figure{printed: costOf(unit.Str("design"), units), advice: statedCostAdvice})
		}
	}
	keepIfTyped(eachHeading, 1)
	keepIfTyped(subtotalHeading, count)
}

// figure holds a number that the sheet shows in a blue cell, to be compared with what is printed.
type figure struct {
	// what says what the number is, for one that a formula gave.
	what string
	// advice says what to do instead, for one that was typed over its formula.
	advice string
	// printed gives what the number should be.
	printed func(*rules.Force) int

	// The rest are filled in by keepFigure.
	cell    string
	number  string
	isTyped bool
}

// keepFigure keeps the number in a cell, if it has one.
func (s *sheetReader) keepFigure(row cells.Row, index int, f figure) {
	f.number = s.shownNumber(row, index)
	if f.number == "" {
		return
	}
	f.cell = s.cellName(row, index)
	f.isTyped = !s.grid.Formulas[row.At(index)]
	s.workbook.figures = append(s.workbook.figures, f)
}

// costOf returns what gives the cost of some units of a design.
func costOf(name string, units int) func(*rules.Force) int {
	return func(force *rules.Force) int {
		folded := spec.FoldName(name)
		for _, design := range force.Designs {
			if spec.FoldName(design.Name) == folded {
				return units * design.Cost
			}
		}
		return 0
	}
}

// keepTotals keeps the figures of the whole fleet, from the rows above its list of units.
func (s *sheetReader) keepTotals(rows []cells.Row) {
	active := func(force *rules.Force) int { return force.FightingCount() }
	points := func(force *rules.Force) int { return force.Points }
	for _, row := range rows {
		switch row.Cell(0) {
		case unitsLabel:
			s.keepFigure(row, 1, figure{what: "the number of active units", printed: active, advice: countAdvice})
		case totalLabel:
			s.keepFigure(row, 1, figure{what: "the total", printed: points, advice: statedCostAdvice})
		}
	}
}

func (r *reader) noteFiguresThatDiffer(force *rules.Force) {
	for _, f := range r.figures {
		// Only what is a number was kept, so this cannot fail.
		shown, _ := strconv.ParseFloat(f.number, 64)
		printed := f.printed(force)
		if shown == float64(printed) {
			continue
		}
		if f.isTyped {
			r.draft.Notef("ignored %s in cell %s, which is worked out as %s; %s",
				f.number, f.cell, diag.Thousands(printed), f.advice)
			continue
		}
		r.draft.Notef("cell %s shows %s as %s, but it prints as %s; the sheet's formulas do not follow new damage, "+
			"a carrier's status, cells that were typed over or added, or a design's number that is stored as text",
			f.cell, f.what, f.number, diag.Thousands(printed))
	}
}
