package roster

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Breakdown writes what makes up a design's cost, as in "Crew: 12, Propulsion: 6".
func Breakdown(design *rules.Design) string {
	parts := make([]string, len(design.Breakdown))
	for i, part := range design.Breakdown {
		parts[i] = part.Label + ": " + part.Text
	}
	return strings.Join(parts, ", ")
}

// breakdownTable has a row for each design, and a column for every part that some design's cost has.
func breakdownTable(l *words.Language, force *rules.Force) typeset.Table {
	if !force.Priced {
		return typeset.Table{}
	}
	designs := usedInOrderOfUnits(force)
	var columns []column[*rules.Design]
	add := func(title string, align typeset.Align, cell func(*rules.Design) string) {
		columns = append(columns, column[*rules.Design]{title, align, cell})
	}
	add("Design", typeset.Left, func(d *rules.Design) string { return d.Name })
	for _, label := range partLabels(designs) {
		add(label, typeset.Right, func(d *rules.Design) string { return partCell(l, d, label) })
	}
	add("Cost", typeset.Right, func(d *rules.Design) string { return l.Number(d.Cost) })
	return tabulate(l, l.Word("Cost breakdown, in points"), designs, columns)
}

// partLabels merges the labels of the parts of some designs' costs, keeping each design's order.
//
// A new label goes before the next one that its design shares with those before. So [Crew, Torpedoes] and
// [Crew, Beam 1, Torpedoes] give [Crew, Beam 1, Torpedoes].
func partLabels(designs []*rules.Design) []string {
	var labels []string
	for _, design := range designs {
		next := len(labels)
		for _, part := range slices.Backward(design.Breakdown) {
			if i := slices.Index(labels, part.Label); i >= 0 {
				next = i
			} else {
				labels = slices.Insert(labels, next, part.Label)
			}
		}
	}
	return labels
}

// partCell gives the points of one part of a design's cost. It is empty if the design lacks that part.
func partCell(l *words.Language, design *rules.Design, label string) string {
	for _, part := range design.Breakdown {
		if part.Label == label {
			return l.Figure(withThousands(part.Text))
		}
	}
	return ""
}

// withThousands turns a number such as 1234.5 into 1,234.5.
func withThousands(number string) string {
	wholeText, fraction, _ := strings.Cut(number, ".")
	whole, err := strconv.Atoi(wholeText)
	if err != nil || whole < 1000 {
		return number
	}
	if fraction == "" {
		return words.Thousands(whole)
	}
	return words.Thousands(whole) + "." + fraction
}

// ChargeName says what a charge is for, and for which group. The language may be nil.
func ChargeName(l *words.Language, charge rules.Charge) string {
	name := l.Word(charge.Label)
	if charge.Amount != "" {
		name += " (" + l.Word(charge.Amount) + ")"
	}
	return typeset.Joined(name, words.Isolate(charge.Group))
}

// addCharges gives each of a force's charges a row, with its points in the last column.
func addCharges(l *words.Language, table *typeset.Table, force *rules.Force) {
	for _, charge := range force.Charges {
		row := make([]string, len(table.Columns))
		row[0] = ChargeName(l, charge)
		row[len(row)-1] = l.Number(charge.Points)
		table.Rows = append(table.Rows, row)
	}
}

// extrasOf says what a unit costs besides its design, as in "Captain +20".
func extrasOf(l *words.Language, unit rules.Unit) string {
	terms := make([]string, len(unit.Extras))
	for i, extra := range unit.Extras {
		points := l.Figure(withThousands(extra.Text))
		if !strings.HasPrefix(points, "-") {
			points = "+" + points
		}
		terms[i] = l.Word(extra.Label) + "\u00a0" + points
	}
	return strings.Join(terms, ", ")
}

// Group holds the subtotals of the units that share a group name.
type Group struct {
	Name  string `json:"name"`
	Units int    `json:"units"`
	Cost  int    `json:"cost"`
}

// Groups subtotals the groups of the force's fighting units, in the order that they first appear.
func Groups(force *rules.Force) []Group {
	// The list is never nil, so that JSON has an empty array for it.
	groups := []Group{}
	indexOf := map[string]int{}
	for _, unit := range force.Fighting() {
		name := spec.FoldName(unit.Group)
		if name == "" {
			continue
		}
		if _, seen := indexOf[name]; !seen {
			indexOf[name] = len(groups)
			groups = append(groups, Group{Name: unit.Group})
		}
		group := &groups[indexOf[name]]
		group.Units++
		group.Cost += unit.Cost()
	}
	for _, charge := range force.Charges {
		if index, isOfAGroup := indexOf[spec.FoldName(charge.Group)]; isOfAGroup {
			groups[index].Cost += charge.Points
		}
	}
	return groups
}

func groupTable(l *words.Language, force *rules.Force) typeset.Table {
	return tabulate(l, l.Word("Groups"), Groups(force), []column[Group]{
		{"Group", typeset.Left, func(g Group) string { return g.Name }},
		{"Units", typeset.Right, func(g Group) string { return l.Number(g.Units) }},
		{"Subtotal", typeset.Right, func(g Group) string { return pointsCell(l, force, g.Cost) }},
	})
}
