package workbook

import (
	"slices"
	"strings"

	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// readFleet reads the fleet's sheet: its settings, and its list of units under them. batteryKeys are as
// readDesigns returns them.
func (s *sheetReader) readFleet(batteryKeys map[string][]string) {
	headings := slices.IndexFunc(s.rows, func(row cells.Row) bool {
		return slices.Contains(row.Cells, "Design") && slices.Contains(row.Cells, "Count")
	})
	if headings < 0 {
		s.values.Errorf(cells.At(0, 0), "no row has the headings Design and Count; put them back")
		return
	}
	s.readSettings(fleetSheet, s.rows[:headings])
	s.keepTotals(s.rows[:headings])
	root := s.draft.Root
	s.readList(root.Field.Find("ships"), s.rows[headings:])
	for _, unit := range root.Get("ships").All() {
		if keys, hasBlock := batteryKeys[spec.FoldName(unit.Str("design"))]; hasBlock {
			s.draft.RenumberDamage(unit, keys)
		}
	}
}

// readList reads one of the fleet's lists from rows, of which the first has the headings. It leaves out an item
// whose count is 0.
func (s *sheetReader) readList(list *spec.Field, rows []cells.Row) {
	if len(rows) == 0 {
		return
	}
	headings, body := rows[0], rows[1:]
	fields := list.Item.Fields
	s.noteUnknownColumns(fields, headings, body)
	indexes := make([]int, len(fields))
	for i, field := range fields {
		indexes[i] = slices.IndexFunc(headings.Cells, func(heading string) bool { return heads(heading, field) })
	}
	for _, row := range body {
		item := &spec.Value{Field: list.Item, Pos: s.values.Pos(row.At(0))}
		for i, field := range fields {
			if indexes[i] < 0 {
				continue
			}
			if value := s.itemValue(row, indexes[i], field); value != nil {
				item.Add(value)
			}
		}
		if len(item.Items) == 0 {
			continue
		}
		s.noteWorkedCells(headings, row, item)
		if item.Str("count") != "0" {
			item.CheckRequired(&s.draft.Problems)
			addUnder(s.draft.Root, list, item)
		}
	}
}

// heads reports whether a heading is that of a field's column.
func heads(heading string, field *spec.Field) bool {
	return columns.FoldHeading(heading) == columns.FoldHeading(field.Label)
}

// itemValue reads one cell of a list's item. Besides a single value, that may hold damage or a list of its own.
func (s *sheetReader) itemValue(row cells.Row, index int, field *spec.Field) *spec.Value {
	if field.IsScalar() || columns.IsOneCell(field) {
		return s.value(row, index, field.Label, field)
	}
	anyText := &spec.Field{Key: field.Key, Kind: spec.Prose, Max: limits.FileBytes}
	cell := s.value(row, index, field.Label, anyText)
	if !cell.OK() {
		return nil
	}
	if field.Kind == spec.Object {
		return s.draft.Damage(cell)
	}
	list := &spec.Value{Field: field, Key: field.Key, Pos: cell.Pos}
	for line := range strings.Lines(s.withItemToALine(cell.Text, field)) {
		text, _, err := field.Item.Parse(line)
		if err != nil {
			s.values.Errorf(row.At(index), "%s: %v", field.Label, err)
			continue
		}
		if text != "" {
			list.Add(&spec.Value{Field: field.Item, Text: text, Pos: cell.Pos})
		}
	}
	return list
}

var signsToLineBreaks = strings.NewReplacer(",", "\n", ";", "\n")

// withItemToALine lets a list of options, such as conditions, be typed on one line with commas or semicolons.
// A text that is the label of one of the fleet's markers, such as "On fire, badly", stays whole.
func (s *sheetReader) withItemToALine(text string, list *spec.Field) string {
	if list.Item.Options == nil || strings.Contains(text, "\n") {
		return text
	}
	for _, marker := range s.draft.Root.Get("markers").All() {
		if marker.Str("label") == text {
			return text
		}
	}
	return signsToLineBreaks.Replace(text)
}
