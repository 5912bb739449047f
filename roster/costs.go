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

// Used returns the designs that the force has units of, or all of them if it has no units.
func Used(force *rules.Force) []*rules.Design {
	return slices.DeleteFunc(slices.Clone(force.Designs), func(d *rules.Design) bool { return d.Count == 0 && len(force.Units) > 0 })
}

// Breakdown writes what makes up a design's cost.
func Breakdown(design *rules.Design) string {
	parts := make([]string, len(design.Breakdown))
	for i, item := range design.Breakdown {
		parts[i] = item.Label + ": " + item.Text
	}
	return strings.Join(parts, ", ")
}

// addBudget says how a table's total stands against a budget.
func addBudget(l *words.Language, table *typeset.Table, points, budget int) {
	switch {
	case budget == 0:
	case points > budget:
		table.Aside = l.Say("Budget {}; over budget by {}", budget, points-budget)
	default:
		table.Aside = l.Say("Budget {}; {} to spare", budget, budget-points)
	}
}

// breakdownTable has a column for every part that some design's cost has.
func breakdownTable(l *words.Language, force *rules.Force) typeset.Table {
	if !force.Priced {
		return typeset.Table{}
	}
	designs := inOrderOfUnits(force)
	var labels []string
	for _, design := range designs {
		after := len(labels) // a new label goes before the next one that this design shares with others
		for _, item := range slices.Backward(design.Breakdown) {
			if i := slices.Index(labels, item.Label); i >= 0 {
				after = i
			} else {
				labels = slices.Insert(labels, after, item.Label)
			}
		}
	}
	columns := []column[*rules.Design]{{"Design", typeset.Left, func(d *rules.Design) string { return d.Name }}}
	for _, label := range labels {
		columns = append(columns, column[*rules.Design]{label, typeset.Right, func(d *rules.Design) string {
			if i := slices.IndexFunc(d.Breakdown, func(item rules.Stat) bool { return item.Label == label }); i >= 0 {
				whole, fraction, _ := strings.Cut(d.Breakdown[i].Text, ".")
				if points, err := strconv.Atoi(whole); err == nil && points >= 1000 {
					return l.Figure(strings.TrimSuffix(words.Thousands(points)+"."+fraction, "."))
				}
				return l.Figure(d.Breakdown[i].Text)
			}
			return ""
		}})
	}
	return tabulate(l, l.Word("Cost breakdown, in points"), designs,
		append(columns, column[*rules.Design]{"Cost", typeset.Right, func(d *rules.Design) string { return points(l, force, d.Cost) }})...)
}

// Group is the units that share a group name.
type Group struct {
	Name  string `json:"name"`
	Units int    `json:"units"`
	Cost  int    `json:"cost"`
}

// Groups subtotals the force's groups, in the order they first appear.
func Groups(force *rules.Force) []Group {
	groups, index := []Group{}, map[string]int{}
	for _, unit := range force.Fighting() {
		name := spec.FoldName(unit.Group)
		if name == "" {
			continue
		}
		if _, seen := index[name]; !seen {
			index[name], groups = len(groups), append(groups, Group{Name: unit.Group})
		}
		groups[index[name]].Units++
		groups[index[name]].Cost += unit.Design.Cost
	}
	return groups
}

func groupTable(l *words.Language, force *rules.Force) typeset.Table {
	return tabulate(l, l.Word("Groups"), Groups(force),
		column[Group]{"Group", typeset.Left, func(g Group) string { return g.Name }},
		column[Group]{"Units", typeset.Right, func(g Group) string { return l.Number(g.Units) }},
		column[Group]{"Subtotal", typeset.Right, func(g Group) string { return points(l, force, g.Cost) }},
	)
}
