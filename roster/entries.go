package roster

import (
	"slices"
	"strings"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// inOrderOfUnits is Used, in the order that the designs' units first appear.
func inOrderOfUnits(force *rules.Force) (designs []*rules.Design) {
	if len(force.Units) == 0 {
		return force.Designs
	}
	seen := map[*rules.Design]bool{}
	for _, unit := range force.Units {
		if unit.Fights() && !seen[unit.Design] {
			designs, seen[unit.Design] = append(designs, unit.Design), true
		}
	}
	return designs
}

// entryTable has a row for each design, with its units under it.
func entryTable(l *words.Language, force *rules.Force) typeset.Table {
	type design = *rules.Design
	designs, units := inOrderOfUnits(force), map[design][]typeset.Item{}
	for _, unit := range force.Fighting() {
		units[unit.Design] = append(units[unit.Design], typeset.Item{Lead: unit.Code, Text: unit.Name, Detail: detailOf(l, force, unit)})
	}
	if len(designs) == 0 {
		return typeset.Table{}
	}
	columns := []column[design]{
		{"Design", typeset.Left, func(d design) string { return d.Name }},
		{"Type", typeset.Left, func(d design) string { return l.Word(d.TypeWords()) }},
	}
	for i, stat := range designs[0].Stats {
		columns = append(columns, column[design]{stat.Label, typeset.Center, func(d design) string { return l.Value(d.Stats[i].Text) }})
	}
	table := tabulate(l, l.Word("Designs and units"), designs, append(columns,
		column[design]{"Weapons", typeset.Left, func(d design) string { return weaponsOf(l, d) }},
		column[design]{"Each", typeset.Right, func(d design) string { return points(l, force, d.Cost) }},
		column[design]{"Units", typeset.Right, func(d design) string { return l.Number(d.Count) }},
		column[design]{"Subtotal", typeset.Right, func(d design) string { return points(l, force, d.Count*d.Cost) }},
	)...)
	table.Under = map[int][]typeset.Item{}
	for i, d := range designs {
		table.Under[i] = units[d]
	}
	count, _ := rules.Total([]*rules.Force{force})
	if !force.Priced {
		addTotal(l, &table, count)
		return table
	}
	addTotal(l, &table, force.Points)
	table.Rows[len(designs)][len(table.Columns)-2] = l.Number(count)
	addBudget(l, &table, force.Points, force.Budget)
	return table
}

func weaponsOf(l *words.Language, design *rules.Design) string {
	var lines []string
	for pair := range slices.Chunk(design.Weapons, 2) {
		lines = append(lines, l.Text(words.Join(";  ", pair...)))
	}
	return strings.Join(lines, "\n")
}

// detailOf says what sets a unit apart from others of its design.
func detailOf(l *words.Language, force *rules.Force, unit rules.Unit) string {
	details := []string{"", words.Isolate(unit.Group), stateOf(l, force, unit)}
	if unit.Aboard.Name != "" {
		details[0] = l.Say("aboard {}", unit.Aboard.Words())
	}
	return strings.Join(slices.DeleteFunc(details, func(detail string) bool { return detail == "" }), "; ")
}
