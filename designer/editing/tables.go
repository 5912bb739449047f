package editing

import (
	"slices"
	"strconv"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// This file edits the player's own tables.

const (
	columnsKey = numbering.ColumnsKey
	rowsKey    = numbering.RowsKey
)

// newTable returns a table to type over.
func newTable() spec.Pairs {
	return spec.Pairs{
		{Key: "title", Value: "My table"},
		{Key: columnsKey, Value: []string{"Roll", "Result"}},
		{Key: rowsKey, Value: [][]string{{"1", ""}, {"2", ""}, {"3", ""}}},
	}
}

// headingsOf returns a heading for each of a table's columns.
func headingsOf(table *spec.Value) []string {
	return numbering.Cells(table.Get(columnsKey), numbering.TableWidth(table))
}

// SetCell types in a cell of the target row, or in a heading if the target is the table.
type SetCell struct {
	// Column is the column's number.
	Column int    `json:"column"`
	Text   string `json:"value"`
	// IsPasted spreads the text over the grid from the cell on, as a spreadsheet does.
	IsPasted bool `json:"on,omitempty"`
}

func (s SetCell) apply(t task) (Outcome, error) { return t.rewrite(s.typeInCell) }

func (s SetCell) typeInCell(c *change) {
	column := c.from.Element(s.Column)
	if !column.IsColumn {
		return
	}
	table := column.Value
	path := c.pathTo()
	cells := numbering.Cells(c.target.Value, column.Index+1)
	row := c.target.Index
	if c.target.Value == table {
		path = c.pathTo(columnsKey)
		cells = headingsOf(table)
		row = headingRow
	}
	cells[column.Index] = s.Text
	c.Set(path, cells)
	if s.IsPasted {
		c.paste(table, row, column.Index, s.Text)
	}
}

// headingRow is the index that stands for a table's headings, which are above its first row.
const headingRow = -1

// rowAt returns the path of a table's row, and the row as it was read, which is nil if it is not there.
func rowAt(table *spec.Value, index int) (path []string, row *spec.Value) {
	if index == headingRow {
		return append(table.Place().Path, columnsKey), table.Get(columnsKey)
	}
	if rows := table.Get(rowsKey).All(); index < len(rows) {
		row = rows[index]
	}
	return append(table.Place().Path, rowsKey, strconv.Itoa(index)), row
}

// paste adds the rows and columns that the text needs.
func (c *change) paste(table *spec.Value, firstRow, firstColumn int, text string) {
	lines := pastedRows(text)
	width := numbering.TableWidth(table)
	for _, line := range lines {
		width = max(width, firstColumn+len(line))
	}
	if path, headings := rowAt(table, headingRow); headings != nil {
		c.Set(path, numbering.Cells(headings, width))
	}
	// The headings and one row too many are enough to be refused.
	lines = lines[:min(len(lines), fleets.MaxTableRows+2)]
	for i, line := range lines {
		path, row := rowAt(table, firstRow+i)
		cells := numbering.Cells(row, width)
		copy(cells[firstColumn:], line)
		c.Set(path, cells)
	}
}

// AddRow adds a row to a table, and carries on any numbers in the first column.
type AddRow struct{}

func (AddRow) apply(t task) (Outcome, error) { return t.rewrite((*change).addRow) }

func (c *change) addRow() {
	table := c.target.Value
	cells := make([]string, numbering.TableWidth(table))
	if rows := table.Get(rowsKey).All(); len(rows) > 0 {
		if roll, err := strconv.Atoi(rows[len(rows)-1].Str("0")); err == nil {
			cells[0] = strconv.Itoa(roll + 1)
		}
	}
	c.appendTo(rowsKey, cells)
}

// AddColumn adds a column to a table.
type AddColumn struct{}

func (AddColumn) apply(t task) (Outcome, error) { return t.rewrite((*change).addColumn) }

func (c *change) addColumn() {
	headings := headingsOf(c.target.Value)
	heading := unusedName("Column "+strconv.Itoa(len(headings)+1), headings)
	c.Set(c.pathTo(columnsKey), append(headings, heading))
}

func (c *change) removeColumn() {
	table := c.target.Value
	index := c.target.Index
	if numbering.TableWidth(table) == 1 {
		c.refuse("a table needs a column; remove the whole table instead")
		return
	}
	c.identities.Remove(c.target)
	rowsAndHeadings := append(slices.Clone(table.Get(rowsKey).All()), table.Get(columnsKey))
	for _, row := range rowsAndHeadings {
		if index < len(row.All()) {
			// A row that loses its only cell is left with an empty one.
			cells := numbering.Cells(row, 2)
			c.Set(row.Place().Path, slices.Delete(cells, index, index+1))
		}
	}
}
