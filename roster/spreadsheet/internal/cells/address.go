// Package cells reads and writes the cells of CSV and XLSX files. It does not know what the cells mean.
// A sheet is read into a Grid, and a workbook is written with a Book.
package cells

import (
	"strconv"

	"github.com/xuri/excelize/v2"
)

// Address is the place of a cell in a sheet. It counts from 0, and counts empty rows too.
type Address struct{ Row, Column int }

// At returns the address of a cell.
func At(row, column int) Address { return Address{Row: row, Column: column} }

// Name is the address as a spreadsheet shows it, such as B7.
func (a Address) Name() string { return Name(a.Row, a.Column) }

// Name returns the name of a cell, such as B7 for row 6 and column 1.
func Name(row, column int) string { return ColumnName(column) + strconv.Itoa(row+1) }

// Range returns the name of a block of cells, such as B7:C9.
func Range(from, to Address) string { return from.Name() + ":" + to.Name() }

// ColumnName returns the letters of a column. It is empty for one past the last that a sheet can have.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1)
	return name
}

// addressOf reads a name such as B7. It returns fallback for anything else.
func addressOf(name string, fallback Address) Address {
	column, row, err := excelize.CellNameToCoordinates(name)
	if err != nil {
		return fallback
	}
	return At(row-1, column-1)
}
