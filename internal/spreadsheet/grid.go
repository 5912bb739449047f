package spreadsheet

import (
	"fmt"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// grid is the cells of one sheet, or of one way to split a text file.
type grid struct {
	name string
	rows []row

	fault    error                                 // why the rows stop short, which matters only if this grid is chosen
	splitBy  rune                                  // 0 for a workbook
	evaluate func(row, column int) (string, error) // works out a formula that was saved without its value
}

// row is a row with something in it. index counts from 0, empty rows included.
type row struct {
	index int
	cells []string
}

func (r row) cell(column int) string {
	if column >= 0 && column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// add keeps a row unless it is empty.
func (g *grid) add(index int, cells []string) {
	filled := false
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		filled = filled || cells[i] != ""
	}
	if len(cells) > limits.SheetColumns {
		if strings.Join(cells[limits.SheetColumns:], "") != "" {
			g.fault = fmt.Errorf("row %d is over the limit of %d columns", index+1, limits.SheetColumns)
		}
		cells = cells[:limits.SheetColumns]
	}
	if filled {
		g.rows = append(g.rows, row{index, cells})
	}
}

var errTooManyCells = fmt.Errorf("the sheet is over the limit of %s cells", diag.Thousands(limits.SheetCells))

var errTooManyRows = fmt.Errorf("the sheet is over the limit of %s units", diag.Thousands(limits.Units))
