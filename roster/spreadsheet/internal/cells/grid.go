package cells

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

const (
	// MostTitleRows is how far down a sheet its headings may be.
	MostTitleRows = 30
	// mostRows leaves room for a row of remarks or a second battery under each unit.
	mostRows = 2*fleets.MaxUnits + MostTitleRows
)

var (
	errTooManyCells = fmt.Errorf("the sheet is over the limit of %s cells", diag.Thousands(limits.SheetCells))
	errTooManyRows  = fmt.Errorf("the sheet is over the limit of %s units", diag.Thousands(fleets.MaxUnits))
)

// Grid holds the cells of one sheet of a workbook, or of a text file, as they are shown.
type Grid struct {
	Name   string
	Hidden bool
	// Separator is what a text file was split at. It is 0 for a sheet of a workbook.
	Separator rune
	// Rows leaves out the rows that are empty.
	Rows []Row
	// Fault says why the rows stop short, if they do. It matters only if this grid is used.
	Fault error

	// Facts are empty for a text file.
	Facts

	// cellCount includes the cells of the sheets before this one, since the limit is for the whole file.
	cellCount int
}

// Row holds the cells of one row, with the space around each text taken off.
type Row struct {
	// Index is the row's place in the sheet, counted as in an Address.
	Index  int
	Cells  []string
	Hidden bool
}

// Cell returns the text in a column. It is empty for a column that the row lacks, such as -1.
func (r Row) Cell(column int) string {
	if column >= 0 && column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// At returns the address of one of the row's cells.
func (r Row) At(column int) Address { return At(r.Index, column) }

// Filled returns the texts of the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

func (r *Row) set(column int, text string) {
	for len(r.Cells) <= column {
		r.Cells = append(r.Cells, "")
	}
	r.Cells[column] = text
}

// IsText reports whether the grid is from a text file, rather than a workbook.
func (g *Grid) IsText() bool { return g.Separator != 0 }

// StartsWith reports whether the first row that is not empty has a text in its first column.
func (g *Grid) StartsWith(text string) bool { return len(g.Rows) > 0 && g.Rows[0].Cell(0) == text }

// LacksValues reports whether some formula was saved without its value.
func (g *Grid) LacksValues() bool {
	for _, err := range g.Broken {
		if errors.Is(err, ErrNoValue) {
			return true
		}
	}
	return false
}

// add keeps a row unless it is empty, and reports whether the grid is still within the limits.
func (g *Grid) add(row Row) bool {
	for i, cell := range row.Cells {
		row.Cells[i] = strings.TrimSpace(cell)
	}
	g.cellCount += len(row.Cells)
	width := min(len(row.Cells), limits.SheetColumns)
	switch {
	case HasText(row.Cells[width:]):
		g.Fault = fmt.Errorf("row %d is over the limit of %d columns", row.Index+1, limits.SheetColumns)
	case g.cellCount > limits.SheetCells:
		g.Fault = errTooManyCells
	case len(g.Rows) > mostRows:
		g.Fault = errTooManyRows
	case HasText(row.Cells):
		row.Cells = row.Cells[:width]
		g.Rows = append(g.Rows, row)
	}
	return g.Fault == nil
}

// HasText reports whether any of some cells is not empty.
func HasText(texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return text != "" })
}
