package roster

import (
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// noteTable has the notes on the fleet, on its designs and on its units.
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

// historyTable has a row for each battle that the fleet has fought, unless nothing is said of any.
func historyTable(l *words.Language, force *rules.Force) typeset.Table {
	battles := force.Fleet.History()
	table := tabulate(l, l.Word("History"), battles, []column[*spec.Value]{
		{"Battle", typeset.Left, func(b *spec.Value) string { return b.Str("name") }},
		{"Date", typeset.Left, func(b *spec.Value) string { return b.Str("date") }},
		{"Result", typeset.Left, func(b *spec.Value) string { return b.Str("result") }},
		{"Losses", typeset.Left, func(b *spec.Value) string { return strings.Join(b.Get("losses").Strings(), ", ") }},
	})
	if len(table.Columns) == 0 {
		return typeset.Table{}
	}
	return table
}

// Advice returns the words of the force's advice, in English.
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
		if !advice.IsForEditor {
			table.Rows = append(table.Rows, []string{l.Text(advice.Words)})
		}
	}
	return table
}
