package roster

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// unitTable has a row for each design, with its fighting units listed under it.
func unitTable(l *words.Language, force *rules.Force) typeset.Table {
	designs := usedInOrderOfUnits(force)
	if len(designs) == 0 {
		return typeset.Table{}
	}
	table := tabulate(l, l.Word("Designs and units"), designs, designColumns(l, force, designs[0].Stats))

	fighting := force.Fighting()
	unitsOf := map[*rules.Design][]typeset.Item{}
	for _, unit := range fighting {
		item := typeset.Item{Lead: unit.Code, Text: unit.Name, Detail: detailOf(l, force, unit)}
		unitsOf[unit.Design] = append(unitsOf[unit.Design], item)
	}
	table.Under = map[int][]typeset.Item{}
	for row, design := range designs {
		table.Under[row] = unitsOf[design]
	}

	if !force.Priced {
		addTotal(l, &table, len(fighting))
		addTotalsOfStats(l, &table, force, designs)
		return table
	}
	addCharges(l, &table, force)
	addTotal(l, &table, len(fighting), force.Points)
	addTotalsOfStats(l, &table, force, designs)
	table.Aside = budgetRemark(l, force.Points, force.Budget)
	return table
}

// addTotalsOfStats fills in, in the table's last row, the columns that the game adds up over the fighting units.
func addTotalsOfStats(l *words.Language, table *typeset.Table, force *rules.Force, designs []*rules.Design) {
	for i, stat := range designs[0].Stats {
		column := slices.Index(table.Columns, l.Word(stat.Label))
		if column < 0 || !slices.Contains(force.Fleet.Format.TotalledStats, stat.Label) {
			continue
		}
		total := 0.0
		for _, design := range designs {
			// What is no number adds nothing.
			each, _ := strconv.ParseFloat(design.Stats[i].Text, 64)
			total += each * float64(design.Count)
		}
		table.Rows[len(table.Rows)-1][column] = l.Figure(withThousands(strconv.FormatFloat(total, 'f', -1, 32)))
	}
}

// designColumns takes the labels of the stats from any one design, since every design of a game has the same.
func designColumns(l *words.Language, force *rules.Force, stats []rules.Stat) []column[*rules.Design] {
	columns := []column[*rules.Design]{
		{"Design", typeset.Left, func(d *rules.Design) string { return d.Name }},
		{"Type", typeset.Left, func(d *rules.Design) string { return l.Word(d.TypeWords()) }},
	}
	for i, stat := range stats {
		cell := func(d *rules.Design) string { return l.Value(d.Stats[i].Text) }
		columns = append(columns, column[*rules.Design]{stat.Label, typeset.Center, cell})
	}
	return append(columns, []column[*rules.Design]{
		{"Weapons", typeset.Left, func(d *rules.Design) string { return weaponsOf(l, d) }},
		{"Each", typeset.Right, func(d *rules.Design) string { return pointsCell(l, force, d.Cost) }},
		{"Units", typeset.Right, func(d *rules.Design) string { return l.Number(d.Count) }},
		{"Subtotal", typeset.Right, func(d *rules.Design) string { return pointsCell(l, force, d.Subtotal()) }},
	}...)
}

// weaponsOf lists a design's weapons, two to a line, or three if they are many.
func weaponsOf(l *words.Language, design *rules.Design) string {
	var lines []string
	toALine := 2
	if len(design.Weapons) > 4 {
		toALine = 3
	}
	for some := range slices.Chunk(design.Weapons, toALine) {
		lines = append(lines, l.Text(words.Join(";  ", some...)))
	}
	return strings.Join(lines, "\n")
}

// idleTable lists the units of a status that takes no part.
func idleTable(l *words.Language, force *rules.Force, title string, status rules.Status) typeset.Table {
	return tabulate(l, title, force.Listed(status), []column[rules.Unit]{
		{"Code", typeset.Left, func(u rules.Unit) string { return u.Code }},
		{"Unit", typeset.Left, func(u rules.Unit) string { return u.Name }},
		{"Design", typeset.Left, func(u rules.Unit) string { return u.Design.Name }},
		{"Type", typeset.Left, func(u rules.Unit) string { return l.Word(u.Design.TypeWords()) }},
		{"Aboard", typeset.Left, func(u rules.Unit) string { return u.Aboard.Words() }},
		{"Group", typeset.Left, func(u rules.Unit) string { return u.Group }},
		{"Status", typeset.Left, func(u rules.Unit) string { return stateOf(l, force, u) }},
		{"Cost", typeset.Right, func(u rules.Unit) string { return pointsCell(l, force, u.Cost()) }},
	})
}

// detailOf says what sets a unit apart from others of its design.
func detailOf(l *words.Language, force *rules.Force, unit rules.Unit) string {
	aboard := ""
	if unit.Aboard.Name != "" {
		aboard = l.Say("aboard {}", unit.Aboard.Words())
	}
	details := []string{aboard, words.Isolate(unit.Group), stateOf(l, force, unit)}
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	return strings.Join(details, "; ")
}

// stateOf says a unit's own costs, values, damage and conditions.
func stateOf(l *words.Language, force *rules.Force, unit rules.Unit) string {
	var parts []words.Text
	unitKeys := &spec.Field{Fields: force.Fleet.Format.ShipKeys}
	for _, field := range unit.Values {
		if field.Key == "damage" {
			if lost := unit.DamageWords(); lost.String() != "" {
				parts = append(parts, words.Of("{}: {}", words.Of("damage"), lost))
			}
			continue
		}
		isSet := field.Value != "" && field.Value != false
		key := unitKeys.Find(field.Key)
		if key == nil || !isSet {
			continue
		}
		// An option that is paid for is listed with its price instead.
		isPriced := func(extra rules.Stat) bool { return extra.Label == key.Label }
		isOnlyItsLabel := field.Value == true || field.Value == key.Label
		if !isOnlyItsLabel || !slices.ContainsFunc(unit.Extras, isPriced) {
			parts = append(parts, ownValue(key, field.Value))
		}
	}
	if len(unit.Conditions) > 0 {
		parts = append(parts, unit.ConditionWords())
	}
	if extras := extrasOf(l, unit); extras != "" {
		parts = slices.Insert(parts, 0, words.Of("{}", extras))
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
	case spec.Series:
		return words.Of("{} {}", label, value.InPrint())
	case json.Number:
		return words.Of("{} {}", label, words.Figure(value))
	}
	return words.Of("{} {}", label, value)
}
