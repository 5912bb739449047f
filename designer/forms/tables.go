package forms

import (
	"slices"

	"fleetsheet/designer/numbering"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Table is the form of one of the player's own tables.
type Table struct {
	ID    int     `json:"id"`
	Title Control `json:"title"`
	Size  string  `json:"size"`
	// Columns is nil unless the table is open. Each has its heading as its one cell.
	Columns  []TableRun `json:"columns" page:"nullable"`
	Rows     []TableRun `json:"rows"`
	Problems []Problem  `json:"problems,omitempty"`
}

// TableRun is a row or a column.
type TableRun struct {
	ID    int      `json:"id"`
	Cells []string `json:"cells"`
}

// table gives the cells only of a table whose number is among the open ones.
func (m *controlMaker) table(table *spec.Value, open []int) Table {
	at := place{of: m.version.NumberOf(table), problemPath: table.Place().Path}
	rows := table.Get(numbering.RowsKey).All()
	form := Table{ID: at.of, Size: diag.Count(len(rows), "row"), Rows: []TableRun{}}
	form.Title = m.controlFor("title", table, at)
	form.Problems = m.takeProblems(at.problemPath...)
	if !slices.Contains(open, form.ID) {
		return form
	}
	width := numbering.TableWidth(table)
	columns := numbering.ListGroup(form.ID, numbering.ColumnsKey)
	for i, heading := range numbering.Cells(table.Get(numbering.ColumnsKey), width) {
		form.Columns = append(form.Columns, TableRun{ID: m.version.NumberAt(columns, i), Cells: []string{heading}})
	}
	for _, row := range rows {
		form.Rows = append(form.Rows, TableRun{ID: m.version.NumberOf(row), Cells: numbering.Cells(row, width)})
	}
	return form
}
