package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// A design workbook is printed from its grey cells alone. This file names each way in which the sheet, as the
// player sees it, says something else.

// noteIfOutOfSight names a cell that is taken, though the sheet may mean it to be left out.
func (r *designReader) noteIfOutOfSight(line row, index int) {
	what, state := fmt.Sprint("row ", line.index+1), ""
	switch {
	case line.hidden:
		state = "hidden"
	case r.struck[cellAt{line.index, index}]:
		state = "struck through"
	case r.hiddenColumns[index]:
		what, state = "column "+columnName(index), "hidden"
	}
	if state != "" && !r.outOfSight[what] {
		r.outOfSight[what] = true
		r.notef("took %s of %s, though it is %s; it holds %s, so empty it to leave that out", what, r.name, state, diag.Quote(line.cell(index)))
	}
}

// shownNumber returns a cell's number, or "".
func (r *designReader) shownNumber(line row, index int) string {
	at := cellAt{line.index, index}
	number := cmp.Or(r.stored[at], line.cell(index))
	if _, err := strconv.ParseFloat(number, 64); err != nil || r.broken[at] != nil {
		return ""
	}
	return number
}

// typedNumber is shownNumber, unless a formula gave it.
func (r *designReader) typedNumber(line row, index int) string {
	if r.workedOut[cellAt{line.index, index}] {
		return ""
	}
	return r.shownNumber(line, index)
}

// noteStrays names a number that was typed beside a value's cell, short of the column of points.
func (r *designReader) noteStrays(design *spec.Value, known designRow, line row, start int) {
	for index := start + 1; index < start+blockInputs(r.format); index++ {
		if number := r.typedNumber(line, index); number != "" {
			r.notef("ignored %s in cell %s of %s; %s's %s goes in %s", number, cellName(line.index, index), r.name, design.Key, known.label, cellName(line.index, start))
		}
	}
}

// sheetFigure is a number that the sheet shows in a blue cell, to be held against what is printed.
type sheetFigure struct {
	what, cell, number string
	isTyped            bool
	printed            func(*rules.Force) int
	advice             string // for one that was typed over
}

func (r *designReader) keepFigure(line row, index int, figure sheetFigure) {
	figure.cell = cellName(line.index, index) + " of " + r.name
	figure.number, figure.isTyped = r.shownNumber(line, index), r.typedNumber(line, index) != ""
	if figure.number != "" {
		r.figures = append(r.figures, figure)
	}
}

func costOf(design string) func(*rules.Force) int {
	return func(force *rules.Force) int {
		i := slices.IndexFunc(force.Designs, func(d *rules.Design) bool { return spec.FoldName(d.Name) == spec.FoldName(design) })
		if i < 0 {
			return 0
		}
		return force.Designs[i].Cost
	}
}

const statedCostAdvice = "to set a cost, type it beside Stated cost on " + designsSheet

// noteWorkings looks at a design's cell in the column of points, where the game has one. In a row that is all worked
// out, it looks at the cells before that too, where a player may take one for a cell to fill in.
func (r *designReader) noteWorkings(design *spec.Value, line row, start int, isWorkedRow bool) {
	if _, hasCosts := r.game.(rules.Calculator); !hasCosts || design.Key == "" {
		return
	}
	points := start + max(blockInputs(r.format), 2)
	first := points
	if isWorkedRow {
		first = start
	}
	for index := first; index <= points; index++ {
		if spec.FoldName(line.cell(0)) == spec.FoldName(ownWorkings[0].Label) {
			r.keepFigure(line, index, sheetFigure{what: "the cost of " + design.Key, printed: costOf(design.Key), advice: statedCostAdvice})
		} else if number := r.typedNumber(line, index); number != "" {
			r.notef("ignored %s in cell %s of %s, which is worked out; %s", number, cellName(line.index, index), r.name, statedCostAdvice)
		}
	}
}

// noteWorkedCells looks at the blue cells of a row of units.
func (r *designReader) noteWorkedCells(headings, line row, unit *spec.Value) {
	units := slices.Index(headings.cells, workedHeadings[0])
	if units < 0 {
		return
	}
	count := unit.NumOr("count", 1)
	if cmp.Or(unit.Str("status"), "active") != "active" {
		count = 0
	}
	switch typed := r.typedNumber(line, units); {
	case typed != "" && typed != strconv.Itoa(count):
		r.notef("ignored %s in cell %s of %s, which is worked out; type how many under Count", typed, cellName(line.index, units), r.name)
	case typed == "" && count > 0 && !r.workedOut[cellAt{line.index, units}]:
		r.notef("took row %d of %s, which the sheet's total leaves out, as it has no blue cells; for more rows, write a new workbook from this one", line.index+1, r.name)
	}
	for i, heading := range workedHeadings[1:] {
		index, times := slices.Index(headings.cells, heading), []int{1, count}[i]
		if index >= 0 && r.typedNumber(line, index) != "" {
			printed := func(force *rules.Force) int { return times * costOf(unit.Str("design"))(force) }
			r.keepFigure(line, index, sheetFigure{printed: printed, advice: statedCostAdvice})
		}
	}
}

func (r *designReader) noteTotals(lines []row) {
	for _, line := range lines {
		switch line.cell(0) {
		case unitsLabel:
			active := func(force *rules.Force) int { return len(force.Fighting()) }
			r.keepFigure(line, 1, sheetFigure{what: "the number of active units", printed: active, advice: "type how many under Count"})
		case totalLabel:
			total := func(force *rules.Force) int { return force.Points }
			r.keepFigure(line, 1, sheetFigure{what: "the total", printed: total, advice: statedCostAdvice})
		}
	}
}

func (r *designReader) noteFiguresThatDiffer(force *rules.Force) {
	for _, figure := range r.figures {
		shown, _ := strconv.ParseFloat(figure.number, 64) // only numbers are kept
		switch printed := figure.printed(force); {
		case shown == float64(printed):
		case figure.isTyped:
			r.notef("ignored %s in cell %s, which is worked out as %s; %s", figure.number, figure.cell, diag.Thousands(printed), figure.advice)
		default:
			r.notef("cell %s shows %s as %s, but it prints as %s; the sheet's formulas do not follow new damage, a carrier's status, cells that were typed over or added, or a design's number that is stored as text",
				figure.cell, figure.what, figure.number, diag.Thousands(printed))
		}
	}
}
