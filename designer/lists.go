package designer

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
)

// list returns the target's list that the edit names, and its description. The list is nil if it is left out.
func (e *editing) list() (*spec.Value, *spec.Field) {
	field := e.target.value.Field.Find(strings.Join(e.Path, "."))
	if field == nil || field.Kind != spec.List {
		e.check(errors.New("there is no such list"))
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
	case "markers":
		item = spec.Pairs{{Key: "label", Value: "Objective"}}
	}
	e.set(e.under(field.Key, strconv.Itoa(len(list.All()))), item)
}

// choose puts a word in a list of choices, or takes it out.
func (e *editing) choose() {
	list, field := e.list()
	switch words := list.Strings(); {
	case field == nil || e.On == slices.Contains(words, e.Value):
	case e.On:
		e.set(e.under(field.Key, strconv.Itoa(len(words))), e.Value)
	default:
		e.setList(e.under(field.Key), slices.DeleteFunc(words, func(word string) bool { return word == e.Value }))
	}
}

func (e *editing) setList(path, texts []string) {
	if len(texts) == 0 {
		e.set(path, "")
	} else {
		e.set(path, texts)
	}
}

func (e *editing) renameItem() {
	if strings.TrimSpace(e.Value) == "" {
		e.removeItem()
	} else {
		e.set(e.under(), e.Value)
	}
}

func (e *editing) removeItem() {
	list := e.target.value.Parent
	if e.ids.forget(e.target); len(list.Items) == 1 {
		e.set(e.under(), "") // first, so that its comment goes with it
		e.set(list.Place().Path, "")
	} else {
		e.set(e.under(), "")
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
	e.set(path, cells)
}

// addRow carries on the numbers in the first column.
func (e *editing) addRow() {
	rows, cells := e.target.value.Get(rowsKey).All(), padded(nil, tableWidth(e.target.value))
	if len(rows) > 0 {
		if roll, err := strconv.Atoi(rows[len(rows)-1].Str("0")); err == nil {
			cells[0] = strconv.Itoa(roll + 1)
		}
	}
	e.set(e.under(rowsKey, strconv.Itoa(len(rows))), cells)
}

func (e *editing) addColumn() {
	headings := padded(e.target.value.Get(columnsKey), tableWidth(e.target.value))
	e.set(e.under(columnsKey), append(headings, unused("Column "+strconv.Itoa(len(headings)+1), headings)))
}

func (e *editing) removeColumn() {
	table, index := e.target.value, e.target.index
	if tableWidth(table) == 1 {
		e.check(errors.New("a table needs a column; remove the whole table instead"))
		return
	}
	e.ids.forget(e.target)
	for _, row := range append(slices.Clone(table.Get(rowsKey).All()), table.Get(columnsKey)) {
		if index < len(row.All()) {
			e.set(row.Place().Path, slices.Delete(padded(row, 2), index, index+1))
		}
	}
}
