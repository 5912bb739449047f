// Package roster lists a force's units, costs and advice, as tables and in each text format.
package roster

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Tables returns the roster as the PDF, the text and the Markdown show it.
func Tables(force *rules.Force, l *words.Language) []typeset.Table {
	tables := []typeset.Table{
		entryTable(l, force), asideTable(l, force, "In reserve", rules.Reserve), asideTable(l, force, "Lost", rules.Lost),
		breakdownTable(l, force), groupTable(l, force), noteTable(l, force), historyTable(l, force), adviceTable(l, force),
	}
	return slices.DeleteFunc(tables, func(t typeset.Table) bool { return len(t.Rows) == 0 })
}

// sizeAndCost leaves out points that a game lacks, and a budget of 0.
func sizeAndCost(units, points, budget int, priced bool) words.Text {
	size := words.Count(units, "{} unit", "{} units")
	cost := words.Count(points, "{} point", "{} points")
	if budget > 0 {
		cost = words.Of("{} of {}", cost, budget)
	}
	if !priced {
		return size
	}
	return words.Join(", ", size, cost)
}

// Summary is a line on the force's size and cost.
func Summary(force *rules.Force) words.Text {
	parts := []words.Text{sizeAndCost(len(force.Fighting()), force.Points, force.Budget, force.Priced)}
	if reserve := len(force.Listed(rules.Reserve)); reserve > 0 {
		parts = append(parts, words.Of("{} in reserve", reserve))
	}
	if lost := len(force.Listed(rules.Lost)); lost > 0 {
		parts = append(parts, words.Of("{} lost", lost))
	}
	return words.Join("; ", parts...)
}

// column is one column of a table of things.
type column[T any] struct {
	title string
	align typeset.Align
	cell  func(T) string
}

// tabulate leaves out columns that would be empty.
func tabulate[T any](l *words.Language, title string, things []T, columns ...column[T]) typeset.Table {
	table := typeset.Table{Title: title, Rows: make([][]string, len(things)), BoldLead: 1, Strong: map[int]bool{}}
	for _, c := range columns {
		if !slices.ContainsFunc(things, func(thing T) bool { return c.cell(thing) != "" }) {
			continue
		}
		table.Columns, table.Aligns = append(table.Columns, l.Word(c.title)), append(table.Aligns, c.align)
		for i, thing := range things {
			table.Rows[i] = append(table.Rows[i], c.cell(thing))
		}
	}
	return table
}

// addTotal adds a row with a label in the first column and a figure in the last.
func addTotal(l *words.Language, table *typeset.Table, figure int) {
	if len(table.Columns) < 2 {
		return
	}
	row := make([]string, len(table.Columns))
	row[0], row[len(row)-1] = l.Word("Total"), l.Number(figure)
	table.Strong[len(table.Rows)] = true
	table.Rows = append(table.Rows, row)
}

func points(l *words.Language, force *rules.Force, amount int) string {
	if !force.Priced {
		return ""
	}
	return l.Number(amount)
}

// stateOf says a unit's own values, damage and conditions.
func stateOf(l *words.Language, force *rules.Force, u rules.Unit) string {
	var parts []words.Text
	keys := &spec.Field{Fields: force.Fleet.Format.ShipKeys}
	for _, field := range u.Values {
		if damage, ok := field.Value.(rules.Fields); ok && field.Key == "damage" {
			if lost := u.Design.DamageWords(damage); lost.String() != "" {
				parts = append(parts, words.Of("{}: {}", words.Of("damage"), lost))
			}
		} else if key := keys.Find(field.Key); key != nil && field.Value != "" && field.Value != false {
			parts = append(parts, ownValue(key, field.Value))
		}
	}
	if len(u.Conditions) > 0 {
		parts = append(parts, u.ConditionWords())
	}
	return l.Text(words.Join("; ", parts...))
}

// ownValue says one of a unit's keys by its label. A flag that is set needs no more than that.
func ownValue(key *spec.Field, value any) words.Text {
	label := words.Of(cmp.Or(key.Label, spec.Capital(key.Key)))
	switch value := value.(type) {
	case bool:
		return label
	case []string:
		return words.Of("{} {}", label, strings.Join(value, " "))
	case json.Number:
		return words.Of("{} {}", label, words.Figure(value))
	}
	return words.Of("{} {}", label, value)
}

// asideTable lists the units that take no part.
func asideTable(l *words.Language, force *rules.Force, title string, status rules.Status) typeset.Table {
	type unit = rules.Unit
	return tabulate(l, l.Word(title), force.Listed(status),
		column[unit]{"Code", typeset.Left, func(u unit) string { return u.Code }},
		column[unit]{"Unit", typeset.Left, func(u unit) string { return u.Name }},
		column[unit]{"Design", typeset.Left, func(u unit) string { return u.Design.Name }},
		column[unit]{"Type", typeset.Left, func(u unit) string { return l.Word(u.Design.TypeWords()) }},
		column[unit]{"Aboard", typeset.Left, func(u unit) string { return u.Aboard.Words() }},
		column[unit]{"Group", typeset.Left, func(u unit) string { return u.Group }},
		column[unit]{"Status", typeset.Left, func(u unit) string { return stateOf(l, force, u) }},
		column[unit]{"Cost", typeset.Right, func(u unit) string { return points(l, force, u.Design.Cost) }},
	)
}

func noteTable(l *words.Language, force *rules.Force) typeset.Table {
	table := typeset.Table{Title: l.Word("Notes"), BoldLead: 1, Aligns: []typeset.Align{typeset.Left, typeset.Left}}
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
		add(unit.Title(), unit.Notes)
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

func adviceTable(l *words.Language, force *rules.Force) typeset.Table {
	table := typeset.Table{Title: l.Word("Advice"), Aligns: []typeset.Align{typeset.Left}}
	for _, advice := range force.Advice {
		table.Rows = append(table.Rows, []string{l.Text(advice.Words)})
	}
	return table
}
