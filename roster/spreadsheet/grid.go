package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// grid is the cells of one sheet of a workbook, or of a text file, as they are shown.
type grid struct {
	name    string
	hidden  bool
	splitBy rune // 0 for a workbook
	rows    []row
	cells   int
	fault   error // why the rows stop short, which matters only if this grid is read

	// What a workbook knows of a cell besides.
	facts
	spanned   map[cellAt]bool // it shows the cell above, with which it is merged
	commented []string        // the names of cells that have comments
}

// cellAt counts from 0, empty rows included.
type cellAt struct{ row, column int }

// row is a row with something in it.
type row struct {
	index  int
	cells  []string
	hidden bool
}

func (r row) cell(column int) string {
	if column >= 0 && column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func (r *row) set(column int, text string) {
	r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
	r.cells[column] = text
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// hasFigures tells a row of values from one of headings.
func (r row) hasFigures() bool {
	figures := slices.DeleteFunc(r.filled(), func(cell string) bool { return strings.Trim(cell, "0123456789.,") != "" })
	return len(figures) > 1
}

// mostRows leaves room for a row of remarks or a second battery under each unit.
const mostRows = 2*fleets.MaxUnits + mostTitleRows

// add keeps a row unless it is empty, and reports whether the grid is still within the limits.
func (g *grid) add(r row) bool {
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimSpace(cell)
	}
	switch g.cells += len(r.cells); {
	case strings.Join(r.cells[min(len(r.cells), limits.SheetColumns):], "") != "":
		g.fault = fmt.Errorf("row %d is over the limit of %d columns", r.index+1, limits.SheetColumns)
	case g.cells > limits.SheetCells:
		g.fault = errTooManyCells
	case len(g.rows) > mostRows:
		g.fault = errTooManyRows
	case slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" }):
		r.cells = r.cells[:min(len(r.cells), limits.SheetColumns)]
		g.rows = append(g.rows, r)
	}
	return g.fault == nil
}

var errTooManyCells = fmt.Errorf("the sheet is over the limit of %s cells", diag.Thousands(limits.SheetCells))

var errTooManyRows = fmt.Errorf("the sheet is over the limit of %s units", diag.Thousands(fleets.MaxUnits))
