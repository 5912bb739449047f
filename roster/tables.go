package roster

import (
	"slices"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// column describes one column of a table that has a row for each of some things.
type column[T any] struct {
	// title is in English, and is translated as the table is made.
	title string
	align typeset.Align
	cell  func(T) string
}

// tabulate makes a table with a row for each thing. It leaves out the columns that would be empty.
func tabulate[T any](l *words.Language, title string, things []T, columns []column[T]) typeset.Table {
	table := typeset.Table{Title: title, Rows: make([][]string, len(things)), BoldLead: 1, Strong: map[int]bool{}}
	for _, c := range columns {
		if !slices.ContainsFunc(things, func(thing T) bool { return c.cell(thing) != "" }) {
			continue
		}
		table.Columns = append(table.Columns, l.Word(c.title))
		table.Aligns = append(table.Aligns, c.align)
		for i, thing := range things {
			table.Rows[i] = append(table.Rows[i], c.cell(thing))
		}
	}
	return table
}

// addTotal adds a row in bold, with a label in its first column and some figures in its last ones.
func addTotal(l *words.Language, table *typeset.Table, figures ...int) {
	row := make([]string, len(table.Columns))
	row[0] = l.Word("Total")
	first := len(row) - len(figures)
	for i, figure := range figures {
		row[first+i] = l.Number(figure)
	}
	table.Strong[len(table.Rows)] = true
	table.Rows = append(table.Rows, row)
}

// budgetRemark says how some points stand against a budget. It is empty if there is none.
func budgetRemark(l *words.Language, points, budget int) string {
	switch {
	case budget == 0:
		return ""
	case points > budget:
		return l.Say("Budget {}; over budget by {}", budget, points-budget)
	}
	return l.Say("Budget {}; {} to spare", budget, budget-points)
}

// pointsCell is empty in a game with no points, so that tabulate leaves its column out.
func pointsCell(l *words.Language, force *rules.Force, points int) string {
	if !force.Priced {
		return ""
	}
	return l.Number(points)
}

func withoutEmpty(tables []typeset.Table) []typeset.Table {
	return slices.DeleteFunc(tables, func(table typeset.Table) bool { return len(table.Rows) == 0 })
}
