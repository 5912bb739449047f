package workbook

import (
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// readSettings reads some rows as the settings that belong on the sheet with a name.
func (s *sheetReader) readSettings(sheetName string, rows []cells.Row) {
	settings := settingsOn(sheetName, s.draft.Format, s.draft.Root.Field)
	for _, row := range rows {
		label := spec.FoldName(row.Cell(0))
		i := slices.IndexFunc(settings, func(known setting) bool { return spec.FoldName(known.label) == label })
		switch {
		case i >= 0:
			s.readSetting(settings[i], row, sheetName == ratesSheet)
		case sheetName != fleetSheet:
			// The fleet's sheet has its totals among these rows, so an unknown label there is not named.
			s.noteUnknownRow(row)
		}
	}
}

// readSetting leaves out a rate that is the usual one.
func (s *sheetReader) readSetting(setting setting, row cells.Row, isRate bool) {
	root, field := s.draft.Root, setting.field
	end := min(2, len(row.Cells))
	if field.Kind == spec.List {
		end = len(row.Cells)
	}
	for index := 1; index < end; index++ {
		value := s.value(row, index, setting.label, itemOrSelf(field))
		if value == nil || isRate && value.Text == field.Default {
			continue
		}
		switch {
		case field.Kind == spec.List:
			addUnder(root, field, value)
		case setting.parent != nil:
			addUnder(root, setting.parent, value)
		default:
			root.Add(value)
		}
	}
	// The sheet's formulas take an empty rate for 0, where the fleet file would take it for the usual one.
	if isRate && row.Cell(1) == "" {
		s.values.Errorf(row.At(1), "%s: the rate is missing; write 0, or the usual %s", setting.label, field.Default)
	}
}

// readTables reads the fleet's own reference tables. Each row that is labelled Title starts another.
func (s *sheetReader) readTables() {
	tables := s.draft.Root.Field.Find("tables")
	var table *spec.Value
	for _, row := range s.rows {
		label := columns.FoldHeading(row.Cell(0))
		if label == "title" {
			table = nil
		}
		if lastFilled(row) < 1 {
			continue
		}
		if table == nil {
			table = &spec.Value{Field: tables.Item, Pos: s.values.Pos(row.At(1))}
			addUnder(s.draft.Root, tables, table)
		}
		switch {
		case label == "title":
			if title := s.value(row, 1, "Title", table.Field.Find("title")); title != nil {
				table.Add(title)
			}
		case label == "columns" && table.Get("columns") == nil:
			table.Add(s.readTableRow(table, row))
		default:
			addUnder(table, table.Field.Find("rows"), s.readTableRow(table, row))
		}
	}
	for _, table := range s.draft.Root.Get("tables").All() {
		table.CheckRequired(&s.draft.Problems)
		addBlankHeadings(table)
	}
}

// readTableRow reads a table's headings, or one of its rows.
func (s *sheetReader) readTableRow(table *spec.Value, row cells.Row) *spec.Value {
	list := &spec.Value{Field: table.Field.Find("columns"), Key: "columns", Pos: s.values.Pos(row.At(1))}
	last := lastFilled(row)
	for index := 1; index <= last; index++ {
		value := s.value(row, index, "Table", list.Field.Item)
		if value == nil || value.Text == blankCell {
			value = &spec.Value{Field: list.Field.Item, Pos: list.Pos}
		}
		list.Add(value)
	}
	return list
}

// lastFilled is the index of a row's last cell that is not empty.
func lastFilled(row cells.Row) int {
	last := len(row.Cells) - 1
	for last > 0 && row.Cells[last] == "" {
		last--
	}
	return last
}

// addBlankHeadings gives a table a heading for every column, where the player left the last ones empty.
func addBlankHeadings(table *spec.Value) {
	headings := table.Get("columns")
	if headings == nil {
		return
	}
	for _, row := range table.Get("rows").All() {
		for len(headings.Items) < len(row.Items) {
			headings.Add(&spec.Value{Field: headings.Field.Item, Pos: headings.Pos})
		}
	}
}
