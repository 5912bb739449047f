package roster

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"

	"fleetsheet/fleets"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// BattleOf returns the battle file that the forces were all read from, or nil.
func BattleOf(forces []*rules.Force) *fleets.Battle {
	if len(forces) == 0 || slices.ContainsFunc(forces, func(f *rules.Force) bool {
		return f.Fleet.Side == nil || f.Fleet.Side.Battle != forces[0].Fleet.Side.Battle
	}) {
		return nil
	}
	return forces[0].Fleet.Side.Battle
}

// SideSummary is a line on a side's size and cost.
func SideSummary(side []*rules.Force) string {
	units, points := rules.Total(side)
	return sizeAndCost(units, points, budgetOf(side), side[0].Priced).String()
}

// budgetOf is a side's budget, if these are all of its units.
func budgetOf(side []*rules.Force) int {
	stated := side[0].Fleet.Side
	if stated == nil || !side[0].Priced || len(side) < len(stated.Fleets) || slices.ContainsFunc(side, func(f *rules.Force) bool { return len(f.Listed()) < len(f.Units) }) {
		return 0
	}
	return stated.Budget
}

func prose(title, text string) typeset.Table {
	table := typeset.Table{Title: title, Aligns: []typeset.Align{typeset.Left}}
	if text != "" {
		table.Rows = [][]string{{text}}
	}
	return table
}

// OrderOfBattle returns the briefing, then each side's fleets and objective. Of a side that has no force
// here it gives only the name. colorOf may be nil.
func OrderOfBattle(forces []*rules.Force, l *words.Language, colorOf func(*rules.Force) draw.Color) []typeset.Table {
	battle := BattleOf(forces)
	if battle == nil {
		return nil
	}
	tables, sides := []typeset.Table{prose(l.Word("Briefing"), battle.Briefing)}, rules.Sides(forces)
	for _, side := range sides {
		stated := side[0].Fleet.Side
		own := []typeset.Table{sideTable(l, side), prose(l.Say("Objective of {}", stated.Name), stated.Objective)}
		for i := range own {
			if colorOf != nil {
				own[i].Color = colorOf(side[0])
			}
		}
		tables = append(tables, own...)
	}
	var others []string
	for _, stated := range battle.Sides {
		if !slices.ContainsFunc(sides, func(side []*rules.Force) bool { return side[0].Fleet.Side == stated }) {
			others = append(others, stated.Name)
		}
	}
	tables = append(tables, prose(l.Word("Against"), strings.Join(others, ", ")))
	return slices.DeleteFunc(tables, func(t typeset.Table) bool { return len(t.Rows) == 0 })
}

func designCounts(l *words.Language, force *rules.Force) string {
	var parts []string
	for _, design := range force.Designs {
		if design.Count > 0 {
			parts = append(parts, l.Number(design.Count)+"\u00a0×\u00a0"+words.Isolate(design.Name))
		}
	}
	return strings.Join(parts, ", ")
}

func sideTable(l *words.Language, side []*rules.Force) typeset.Table {
	type force = *rules.Force
	table := tabulate(l, side[0].SideName(), side,
		column[force]{"Fleet", typeset.Left, func(f force) string { return f.Fleet.Name }},
		column[force]{"Player", typeset.Left, func(f force) string { return f.Fleet.Player }},
		column[force]{"Codes", typeset.Center, func(f force) string { return f.Fleet.Letter }},
		column[force]{"Designs", typeset.Left, func(f force) string { return designCounts(l, f) }},
		column[force]{"Units", typeset.Right, func(f force) string { return l.Number(len(f.Fighting())) }},
		column[force]{"Points", typeset.Right, func(f force) string { return points(l, f, f.Points) }},
	)
	units, cost := rules.Total(side)
	if !side[0].Priced {
		addTotal(l, &table, units)
		return table
	}
	addTotal(l, &table, cost)
	table.Rows[len(side)][len(table.Columns)-2] = l.Number(units)
	addBudget(l, &table, cost, budgetOf(side))
	return table
}

// Shares gives each fleet's share of its side: of its points, or in a game with none of its units.
// It has no rows unless the sides are from a battle file.
func Shares(c rules.Comparison) typeset.Table {
	l, forces, wholes := c.Language, slices.Concat(c.Forces...), map[*rules.Force]int{}
	size := func(side ...*rules.Force) int {
		units, points := rules.Total(side)
		if side[0].Priced {
			return points
		}
		return units
	}
	for _, side := range c.Forces {
		for _, force := range side {
			wholes[force] = size(side...)
		}
	}
	if BattleOf(forces) == nil {
		return typeset.Table{}
	}
	type force = *rules.Force
	return tabulate(l, l.Word("Each player's share"), forces,
		column[force]{"Side", typeset.Left, (*rules.Force).SideName},
		column[force]{"Fleet", typeset.Left, func(f force) string { return f.Fleet.Name }},
		column[force]{"Player", typeset.Left, func(f force) string { return f.Fleet.Player }},
		column[force]{"Units", typeset.Right, func(f force) string { return l.Number(len(f.Fighting())) }},
		column[force]{"Points", typeset.Right, func(f force) string { return points(l, f, f.Points) }},
		column[force]{"Share", typeset.Right, func(f force) string { return fmt.Sprintf("%.0f%%", 100*float64(size(f))/float64(max(1, wholes[f]))) }},
	)
}

func historyTable(l *words.Language, force *rules.Force) typeset.Table {
	type battle = *spec.Value
	text := func(key string) func(battle) string { return func(b battle) string { return b.Str(key) } }
	table := tabulate(l, l.Word("History"), force.Fleet.Values.Get("history").All(),
		column[battle]{"Battle", typeset.Left, text("name")}, column[battle]{"Date", typeset.Left, text("date")}, column[battle]{"Result", typeset.Left, text("result")},
		column[battle]{"Losses", typeset.Left, func(b battle) string { return strings.Join(b.Get("losses").Strings(), ", ") }},
	)
	if table.Columns == nil {
		table.Rows = nil
	}
	return table
}
