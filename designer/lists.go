package designer

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// list returns the target's list that the edit names, and its description. The list is nil if it is left out.
func (e *editing) list() (*spec.Value, *spec.Field) {
	field := e.target.value.Field.Find(strings.Join(e.Path, "."))
	if field == nil || field.Kind != spec.List {
		e.Check(errors.New("there is no such list"))
		return nil, nil
	}
	return e.target.value.Get(field.Key), field
}

// addItem adds Value to one of the file's lists, or else something to type over.
func (e *editing) addItem() {
	list, field := e.list()
	if field == nil || e.Value != "" && slices.Contains(list.Strings(), e.Value) {
		return
	}
	var item any = cmp.Or(e.Value, unused(field.Item.Label, list.Strings()))
	switch field.Key {
	case "tables":
		item = spec.Pairs{{Key: "title", Value: "My table"}, {Key: columnsKey, Value: []string{"Roll", "Result"}},
			{Key: rowsKey, Value: [][]string{{"1", ""}, {"2", ""}, {"3", ""}}}}
	case "sides", "history":
		item = spec.Pairs{{Key: "name", Value: field.Item.Label + " " + strconv.Itoa(len(list.All())+1)}}
	case "markers":
		item = spec.Pairs{{Key: "label", Value: "Objective"}}
	}
	e.Set(e.under(field.Key, strconv.Itoa(len(list.All()))), item)
}

// choose puts a word in a list of choices, or takes it out.
func (e *editing) choose() {
	list, field := e.list()
	switch words := list.Strings(); {
	case field == nil || e.On == slices.Contains(words, e.Value):
	case e.On:
		e.Set(e.under(field.Key, strconv.Itoa(len(words))), e.Value)
	default:
		e.Set(e.under(field.Key), slices.DeleteFunc(words, func(word string) bool { return word == e.Value }))
	}
}

// addOrReplace is addItem, but a file whose designs clash with an included one's takes that one's place.
func (c *call) addOrReplace(from version, change edit) (version, string, error) {
	after, err := c.rewrite(from, change, (*editing).addItem)
	if err != nil || newError(from, after) == nil || !slices.Equal(change.Path, []string{"include"}) {
		return after, "", err
	}
	for _, include := range from.values().Get("include").All() {
		swapped, err := c.rewrite(from, edit{Of: from.byValue[include], Value: change.Value}, (*editing).renameItem)
		if err == nil && newError(from, swapped) == nil {
			return swapped, change.Value + " has designs of the same names as " + include.Text + ", so it takes that file's place.", nil
		}
	}
	return after, "", nil
}

func (e *editing) renameItem() {
	if strings.TrimSpace(e.Value) == "" {
		e.removeItem()
	} else {
		e.Set(e.under(), e.Value)
	}
}

func (e *editing) removeItem() {
	list := e.target.value.Parent
	if e.ids.forget(e.target); len(list.Items) == 1 {
		e.Set(e.under(), "") // first, so that its comment goes with it
		e.Set(list.Place().Path, "")
	} else {
		e.Set(e.under(), "")
	}
	if design := e.from.things[e.from.byValue[list.Parent]].design; design != nil {
		e.shiftDamage(design, list.Key, e.target.index)
	}
}

// tableWidth counts a table's columns, which need not have headings.
func tableWidth(table *spec.Value) int {
	width := max(1, len(table.Get(columnsKey).All()))
	for _, row := range table.Get(rowsKey).All() {
		width = max(width, len(row.Items))
	}
	return width
}

// padded returns a row's cells, with empty ones to make up a width.
func padded(row *spec.Value, width int) []string {
	return append(row.Strings(), make([]string, max(0, width-len(row.All())))...)
}

// setCell types in a row, or in the headings if the target is the table.
func (e *editing) setCell() {
	column, exists := e.from.things[e.Column]
	if !exists || !column.isColumn {
		return
	}
	path, cells := e.under(), padded(e.target.value, column.index+1)
	if table := column.value; e.target.value == table {
		path, cells = e.under(columnsKey), padded(table.Get(columnsKey), tableWidth(table))
	}
	cells[column.index] = e.Value
	if e.Set(path, cells); e.On {
		e.paste(column)
	}
}

// paste spreads a cell's text over the grid from there on, as a spreadsheet does: a row to a line, and a cell to a tab.
func (e *editing) paste(column thing) {
	table := column.value
	rows, first := append([]*spec.Value{table.Get(columnsKey)}, table.Get(rowsKey).All()...), 0
	if e.target.value != table {
		first = 1 + e.target.index
	}
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(e.Value, "\r\n", "\n"), "\n"), "\n")
	width := tableWidth(table)
	for _, line := range lines {
		width = max(width, column.index+1+strings.Count(line, "\t"))
	}
	if rows[0] != nil {
		e.Set(append(table.Place().Path, columnsKey), padded(rows[0], width))
	}
	for i, line := range lines[:min(len(lines), fleets.MaxTableRows+2)] {
		cells, path := padded(nil, width), []string{rowsKey, strconv.Itoa(first + i - 1)}
		if first+i < len(rows) {
			cells = padded(rows[first+i], width)
		}
		if copy(cells[column.index:], strings.Split(line, "\t")); first+i == 0 {
			path = []string{columnsKey}
		}
		e.Set(append(table.Place().Path, path...), cells)
	}
}

// addRow carries on the numbers in the first column.
func (e *editing) addRow() {
	rows, cells := e.target.value.Get(rowsKey).All(), padded(nil, tableWidth(e.target.value))
	if len(rows) > 0 {
		if roll, err := strconv.Atoi(rows[len(rows)-1].Str("0")); err == nil {
			cells[0] = strconv.Itoa(roll + 1)
		}
	}
	e.Set(e.under(rowsKey, strconv.Itoa(len(rows))), cells)
}

func (e *editing) addColumn() {
	headings := padded(e.target.value.Get(columnsKey), tableWidth(e.target.value))
	e.Set(e.under(columnsKey), append(headings, unused("Column "+strconv.Itoa(len(headings)+1), headings)))
}

func (e *editing) removeColumn() {
	table, index := e.target.value, e.target.index
	if tableWidth(table) == 1 {
		e.Check(errors.New("a table needs a column; remove the whole table instead"))
		return
	}
	e.ids.forget(e.target)
	for _, row := range append(slices.Clone(table.Get(rowsKey).All()), table.Get(columnsKey)) {
		if index < len(row.All()) {
			e.Set(row.Place().Path, slices.Delete(padded(row, 2), index, index+1))
		}
	}
}
