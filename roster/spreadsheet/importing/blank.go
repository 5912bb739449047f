package importing

import (
	"slices"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// Blank returns a workbook to fill in: the headings with drop-down lists, and a sheet that explains them.
func Blank(game rules.Game) ([]byte, error) {
	const (
		unitsSheet    = "Units"
		rowsWithLists = 500
		nameWidth     = 20
	)
	toFillIn := slices.DeleteFunc(columns.Of(game.Format()), func(c *columns.Column) bool {
		return c.Scope == columns.OfRoster || c.Scope == columns.OfFleet || c.Heading == columns.CodeHeading
	})
	book := cells.NewBook(unitsSheet)
	var headings []any
	help := [][]any{
		{"Heading", "What goes under it"},
		{"", "Write a unit or a design to a row, and leave empty what does not apply."},
	}
	for i, column := range toFillIn {
		headings = append(headings, column.Heading)
		help = append(help, []any{column.Heading, column.Field.Doc})
		// The options of a whole number are only the words that it takes besides numbers.
		if column.Field.Options != nil && column.Field.Kind != spec.Whole {
			rule := excelize.NewDataValidation(true)
			rule.Sqref = cells.Range(cells.At(1, i), cells.At(rowsWithLists, i))
			book.SetChoices(rule, column.Field.OptionValues())
			book.Check(book.File.AddDataValidation(unitsSheet, rule))
		}
	}
	book.AddTable(unitsSheet, [][]any{headings}, nameWidth, nameWidth)
	book.AddTable("Help", help)
	return book.Bytes()
}
