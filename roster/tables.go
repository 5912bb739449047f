// Package roster lists a force's units, costs and advice, as tables and in each text format.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// Tables returns the roster as the PDF, the text and the Markdown show it.
func Tables(force *rules.Force) []typeset.Table {
	tables := []typeset.Table{unitTable(force), asideTable(force, "In reserve", rules.Reserve), asideTable(force, "Lost", rules.Lost), designTable(force), breakdownTable(force), groupTable(force), noteTable(force), historyTable(force), adviceTable(force)}
	return slices.DeleteFunc(tables, func(t typeset.Table) bool { return len(t.Rows) == 0 })
}

// Summary is a line on the force's size and cost.
func Summary(force *rules.Force) string {
	fighting := len(force.Fighting())
	summary := diag.Count(fighting, "unit")
	if force.Priced {
		summary += ", " + diag.Count(force.Points, "point")
	}
	if force.Budget > 0 {
		summary += " of " + diag.Thousands(force.Budget)
	}
	if reserve := len(force.Listed(rules.Reserve)); reserve > 0 {
		summary += "; " + diag.Thousands(reserve) + " in reserve"
	}
	if lost := len(force.Listed(rules.Lost)); lost > 0 {
		summary += "; " + diag.Thousands(lost) + " lost"
	}
	return summary
}

// column is one column of a table of things.
type column[T any] struct {
	title string
	align typeset.Align
	cell  func(T) string
}

// tabulate leaves out columns that would be empty.
func tabulate[T any](title string, things []T, columns ...column[T]) typeset.Table {
	table := typeset.Table{Title: title, Rows: make([][]string, len(things)), BoldLead: 1, Strong: map[int]bool{}}
	for _, c := range columns {
		if !slices.ContainsFunc(things, func(thing T) bool { return c.cell(thing) != "" }) {
			continue
		}
		table.Columns, table.Aligns = append(table.Columns, c.title), append(table.Aligns, c.align)
		for i, thing := range things {
			table.Rows[i] = append(table.Rows[i], c.cell(thing))
		}
	}
	return table
}

// addTotal adds a row with a label in the first column and a figure in the last.
func addTotal(table *typeset.Table, label string, figure int, strong bool) {
	if len(table.Columns) < 2 {
		return
	}
	row := make([]string, len(table.Columns))
	row[0], row[len(row)-1] = label, diag.Thousands(figure)
	table.Strong[len(table.Rows)] = strong
	table.Rows = append(table.Rows, row)
}

func points(force *rules.Force, amount int) string {
	if !force.Priced {
		return ""
	}
	return diag.Thousands(amount)
}

// Describe writes values in a line: "skill 2; damage: crew 2, propulsion 1".
func Describe(values rules.Fields) string {
	parts := make([]string, len(values))
	separator := ", "
	for i, field := range values {
		key := strings.ReplaceAll(field.Key, "_", " ")
		if inner, ok := field.Value.(rules.Fields); ok {
			parts[i], separator = key+": "+Describe(inner), "; "
		} else {
			parts[i] = fmt.Sprint(key, " ", field.Value)
		}
	}
	return strings.Join(parts, separator)
}

func unitTable(force *rules.Force) typeset.Table {
	type unit = rules.Unit
	columns := []column[unit]{
		{"Code", typeset.Left, func(u unit) string { return u.Code }},
		{"Unit", typeset.Left, func(u unit) string { return u.Name }},
		{"Design", typeset.Left, func(u unit) string { return u.Design.Name }},
		{"Type", typeset.Left, func(u unit) string { return u.Design.Type }},
	}
	if len(force.Units) > 0 {
		for i, stat := range force.Units[0].Design.Stats {
			columns = append(columns, column[unit]{stat.Label, typeset.Center, func(u unit) string { return u.Design.Stats[i].Text }})
		}
	}
	table := tabulate("Units", force.Fighting(), append(columns,
		column[unit]{"Weapons", typeset.Left, func(u unit) string { return strings.Join(u.Design.Weapons, "\n") }},
		column[unit]{"Aboard", typeset.Left, func(u unit) string { return u.Aboard.Name }},
		column[unit]{"Group", typeset.Left, func(u unit) string { return u.Group }},
		column[unit]{"Status", typeset.Left, stateOf},
		column[unit]{"Cost", typeset.Right, func(u unit) string { return points(force, u.Design.Cost) }},
	)...)
	if table.BoldLead = 2; force.Priced {
		addTotal(&table, "Total", force.Points, true)
	}
	return table
}

// stateOf says a unit's own values, damage and conditions.
func stateOf(u rules.Unit) string {
	return strings.Trim(Describe(u.Values)+"; "+u.ConditionWords(), "; ")
}

// asideTable lists the units that take no part.
func asideTable(force *rules.Force, title string, status rules.Status) typeset.Table {
	type unit = rules.Unit
	return tabulate(title, force.Listed(status),
		column[unit]{"Code", typeset.Left, func(u unit) string { return u.Code }},
		column[unit]{"Unit", typeset.Left, func(u unit) string { return u.Name }},
		column[unit]{"Design", typeset.Left, func(u unit) string { return u.Design.Name }},
		column[unit]{"Type", typeset.Left, func(u unit) string { return u.Design.Type }},
		column[unit]{"Aboard", typeset.Left, func(u unit) string { return u.Aboard.Name }},
		column[unit]{"Group", typeset.Left, func(u unit) string { return u.Group }},
		column[unit]{"Status", typeset.Left, stateOf},
		column[unit]{"Cost", typeset.Right, func(u unit) string { return points(force, u.Design.Cost) }},
	)
}

func noteTable(force *rules.Force) typeset.Table {
	table := typeset.Table{Title: "Notes", Columns: []string{"On", "Note"}, BoldLead: 1, Aligns: []typeset.Align{typeset.Left, typeset.Left}}
	add := func(subject, notes string) {
		if notes != "" {
			table.Rows = append(table.Rows, []string{subject, notes})
		}
	}
	add(force.Fleet.Name, force.Fleet.Notes)
	for _, design := range Used(force) {
		add(design.Name, design.Notes)
	}
	for _, unit := range force.Listed() {
		add(unit.Name, unit.Notes)
	}
	return table
}

// Advice returns the words of the force's advice.
func Advice(force *rules.Force) []string {
	messages := make([]string, len(force.Advice))
	for i, advice := range force.Advice {
		messages[i] = advice.Message
	}
	return messages
}

func adviceTable(force *rules.Force) typeset.Table {
	table := typeset.Table{Title: "Advice", Aligns: []typeset.Align{typeset.Left}}
	for _, message := range Advice(force) {
		table.Rows = append(table.Rows, []string{message})
	}
	return table
}
