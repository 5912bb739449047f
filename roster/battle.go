package roster

import (
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// BattleOf returns the battle file that the forces were all read from, or nil.
func BattleOf(forces []*rules.Force) *fleets.Battle {
	if len(forces) == 0 {
		return nil
	}
	first := forces[0].Fleet.Side
	for _, force := range forces {
		if side := force.Fleet.Side; side == nil || side.Battle != first.Battle {
			return nil
		}
	}
	return first.Battle
}

// SideSummary is a line on a side's size and cost.
func SideSummary(side []*rules.Force) string {
	units, points := rules.Total(side)
	return sizeAndCost(units, points, budgetOf(side), side[0].Priced).String()
}

// budgetOf is a side's budget. It is 0 unless these are all of the side's fleets with all of their units,
// since a part of a side cannot be held against its budget.
func budgetOf(side []*rules.Force) int {
	stated := side[0].Fleet.Side
	if stated == nil || !side[0].Priced {
		return 0
	}
	omitsUnits := func(force *rules.Force) bool { return len(force.Listed()) < len(force.Units) }
	if len(side) < len(stated.Fleets) || slices.ContainsFunc(side, omitsUnits) {
		return 0
	}
	return stated.Budget
}

// OrderOfBattle returns the briefing, then each side's fleets and objective, and how the fleets have fared. Of a side
// that has no force here it gives only the name. colorOf may be nil.
func OrderOfBattle(forces []*rules.Force, l *words.Language, colorOf func(*rules.Force) draw.Color) []typeset.Table {
	battle := BattleOf(forces)
	if battle == nil {
		return nil
	}
	tables := []typeset.Table{proseTable(l.Word("Briefing"), battle.Briefing)}
	isHere := map[*fleets.Side]bool{}
	for _, side := range rules.Sides(forces) {
		stated := side[0].Fleet.Side
		isHere[stated] = true
		members := sideTable(l, side)
		objective := proseTable(l.Say("Objective of {}", stated.Name), stated.Objective)
		if colorOf != nil {
			members.Color = colorOf(side[0])
			objective.Color = members.Color
		}
		tables = append(tables, members, objective)
	}
	var absent []string
	for _, stated := range battle.Sides {
		if !isHere[stated] {
			absent = append(absent, stated.Name)
		}
	}
	tables = append(tables, proseTable(l.Word("Against"), strings.Join(absent, ", ")), campaignTable(l, forces))
	return withoutEmpty(tables)
}

// proseTable has a text as its only cell, or no rows if that is empty.
func proseTable(title, text string) typeset.Table {
	table := typeset.Table{Title: title, Aligns: []typeset.Align{typeset.Left}}
	if text != "" {
		table.Rows = [][]string{{text}}
	}
	return table
}

// sideTable has a row for each of a side's fleets, and their total.
func sideTable(l *words.Language, side []*rules.Force) typeset.Table {
	table := tabulate(l, side[0].SideName(), side, []column[*rules.Force]{
		{"Fleet", typeset.Left, func(f *rules.Force) string { return f.Fleet.Name }},
		{"Player", typeset.Left, func(f *rules.Force) string { return f.Fleet.Player }},
		{"Codes", typeset.Center, func(f *rules.Force) string { return f.Fleet.Letter }},
		{"Designs", typeset.Left, func(f *rules.Force) string { return designCounts(l, f) }},
		{"Units", typeset.Right, func(f *rules.Force) string { return l.Number(f.FightingCount()) }},
		{"Points", typeset.Right, func(f *rules.Force) string { return pointsCell(l, f, f.Points) }},
	})
	units, points := rules.Total(side)
	if !side[0].Priced {
		addTotal(l, &table, units)
		return table
	}
	addTotal(l, &table, units, points)
	table.Aside = budgetRemark(l, points, budgetOf(side))
	return table
}

// designCounts lists a force's designs as in "2 × Whippet, 1 × Haven". A line cannot break beside a ×.
func designCounts(l *words.Language, force *rules.Force) string {
	var parts []string
	for _, design := range force.Designs {
		if design.Count > 0 {
			parts = append(parts, l.Number(design.Count)+"\u00a0×\u00a0"+words.Isolate(design.Name))
		}
	}
	return strings.Join(parts, ", ")
}
