package workbook

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
)

// writeSettingsSheet starts a sheet with the settings that belong on it, one to a row. If there are none,
// it adds no sheet and returns nil.
func (w *writer) writeSettingsSheet(name, title string) *sheet {
	settings := settingsOn(name, w.format, w.force.Fleet.Values.Field)
	if len(settings) == 0 {
		return nil
	}
	s := w.addSheet(name)
	s.put(cells.At(0, 0), titleStyle, title)
	s.widths = []float64{24, 28}
	for i, setting := range settings {
		w.writeSetting(s, 1+i, setting)
	}
	return s
}

func (w *writer) writeSetting(s *sheet, row int, setting setting) {
	field := setting.field
	owner := w.force.Fleet.Values
	if setting.parent != nil {
		owner = owner.Get(setting.parent.Key)
	}
	value := owner.Get(field.Key)
	at := cells.At(row, 1)
	s.put(cells.At(row, 0), labelStyle, setting.label)
	switch {
	case field.Kind == spec.List:
		const spareItems = 4
		items := append(value.Strings(), make([]string, spareItems)...)
		for i, item := range items {
			s.putInput(cells.At(row, 1+i), field.Item, item)
		}
		s.addGuide(field.Item, cells.Range(at, cells.At(row, len(items))))
	case field.Key == "game":
		// The game is no cell to fill in, since the whole workbook is laid out for it.
		s.put(at, plainStyle, cmp.Or(w.textOf(value), w.format.ID))
	case s.name == ratesSheet:
		s.putInput(at, field, cmp.Or(w.textOf(value), field.Default))
		s.put(cells.At(row, 2), plainStyle, field.Doc)
		s.defineName(rateName(field.Key), at, at)
		s.addGuide(field, at.Name())
	default:
		s.putInput(at, field, w.textOf(value))
		if field.Key == w.format.BudgetKey {
			s.defineName("budget", at, at)
		}
		s.addGuide(field, at.Name())
	}
}

// writeListSheet writes the sheet for one of listKeys.
func (w *writer) writeListSheet(key string) {
	const spareRows = 10
	values := w.force.Fleet.Values
	field := values.Field.Find(key)
	w.writeList(w.addSheet(field.Label), 0, field.Item.Fields, values.Get(key).All(), spareRows)
}

// writeList writes a column for each field: its heading in the row top, a row for each item, and some to spare.
// It returns the last row.
func (w *writer) writeList(s *sheet, top int, fields []*spec.Field, items []*spec.Value, spareRows int) int {
	first := top + 1
	last := top + len(items) + spareRows
	s.frozenRows = first
	s.widths = make([]float64, len(fields))
	for column, field := range fields {
		s.put(cells.At(top, column), headingStyle, field.Label)
		s.widths[column] = widthOf(field)
		for i := range len(items) + spareRows {
			text := ""
			if i < len(items) {
				text = w.textOf(items[i].Get(field.Key))
			}
			s.putInput(cells.At(first+i, column), field, text)
		}
		// A unit's design gets a list of its own, and a field with no key is worked out.
		if field.Key != "design" && field.Key != "" {
			s.addGuide(field, cells.Range(cells.At(first, column), cells.At(last, column)))
		}
	}
	return last
}

func widthOf(field *spec.Field) float64 {
	isLongText := field.IsText() && field.Max > fleets.MaxCodeLength
	if isLongText || !field.IsScalar() {
		return 20
	}
	return 9
}

// writeTables writes the fleet's own reference tables, and then an empty one to fill in.
func (w *writer) writeTables() {
	const (
		leastColumns = 4
		emptyRows    = 10
	)
	s := w.addSheet(tablesSheet)
	s.put(cells.At(0, 0), titleStyle, "Your own reference tables; copy a table's rows for another")
	s.widths = []float64{10, 24, 24, 24, 24}
	empty := fleets.Table{Rows: make([][]string, emptyRows)}
	for _, table := range append(slices.Clone(w.force.Fleet.Tables), empty) {
		titleRow := len(s.rows) + 1
		s.put(cells.At(titleRow, 0), labelStyle, "Title")
		s.put(cells.At(titleRow, 1), textStyle, nilIfEmpty(table.Title))
		width := max(leastColumns, len(table.Columns))
		addTableRow(s, "Columns", table.Columns, width)
		for _, row := range table.Rows {
			addTableRow(s, "Row", row, width)
		}
	}
}

// addTableRow writes a label and some texts under the sheet's last row, with empty cells up to a width.
func addTableRow(s *sheet, label string, texts []string, width int) {
	values := make([]any, max(width, len(texts)))
	for i, text := range texts {
		values[i] = nilIfEmpty(text)
	}
	if last := len(texts) - 1; last >= 0 && texts[last] == "" {
		values[last] = blankCell
	}
	row := len(s.rows)
	s.put(cells.At(row, 0), labelStyle, label)
	s.put(cells.At(row, 1), textStyle, values...)
}

// writeRules writes the two tables that formulas look things up in: the ground rules, and the spellings of types.
func (w *writer) writeRules() {
	s := w.addSheet(rulesSheet)
	s.put(cells.At(0, 0), titleStyle, "The figures that the formulas look up; changing them changes nothing in print")
	s.widths = slices.Repeat([]float64{17}, 10)

	typesColumn := 0
	if table := w.worksheet.GroundRules; len(table) > 0 {
		headings := table[0]
		s.put(cells.At(1, 0), headingStyle, headings...)
		for i, row := range table[1:] {
			s.put(cells.At(2+i, 0), plainStyle, row...)
		}
		s.defineName("ground_rules", cells.At(2, 0), cells.At(len(table), len(headings)-1))
		typesColumn = len(headings) + 1
	}

	s.put(cells.At(1, typesColumn), headingStyle, "Typed as", "Type")
	row := 1
	for _, option := range w.format.TypeField().Options {
		for _, spelling := range spellingsOf(option) {
			row++
			s.put(cells.At(row, typesColumn), plainStyle, spec.FoldKey(spelling), option.Value)
		}
	}
	s.defineName("type_names", cells.At(2, typesColumn), cells.At(row, typesColumn+1))
}

func spellingsOf(option spec.Option) []string { return append([]string{option.Value}, option.Also...) }
