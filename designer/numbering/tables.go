package numbering

import (
	"fleetsheet/internal/spec"
)

// These are the keys of one of the player's own tables.
const (
	ColumnsKey = "columns"
	RowsKey    = "rows"
)

// TableWidth counts a table's columns, which need not have headings.
func TableWidth(table *spec.Value) int {
	width := max(1, len(table.Get(ColumnsKey).All()))
	for _, row := range table.Get(RowsKey).All() {
		width = max(width, len(row.Items))
	}
	return width
}

// Cells returns a row's cells, with empty ones to make up a width. A nil row has only empty ones.
func Cells(row *spec.Value, width int) []string {
	missing := max(0, width-len(row.All()))
	return append(row.Strings(), make([]string, missing)...)
}
