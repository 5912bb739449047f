// Package roster lists a force's units, costs and advice. It gives them as tables, for a page to lay out, and as
// text, Markdown and JSON. It does the same for a battle's order, and gives a comparison of sides as text.
package roster

import (
	"slices"

	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Tables returns the roster as the PDF, the text and the Markdown show it.
func Tables(force *rules.Force, l *words.Language) []typeset.Table {
	return withoutEmpty([]typeset.Table{
		unitTable(l, force),
		idleTable(l, force, l.Word("In reserve"), rules.Reserve),
		idleTable(l, force, l.Word("Lost"), rules.Lost),
		breakdownTable(l, force),
		groupTable(l, force),
		noteTable(l, force),
		historyTable(l, force),
		adviceTable(l, force),
	})
}

// Summary is a line on the force's size and cost.
func Summary(force *rules.Force) words.Text {
	parts := []words.Text{sizeAndCost(force.FightingCount(), force.Points, force.Budget, force.Priced)}
	if reserve := len(force.Listed(rules.Reserve)); reserve > 0 {
		parts = append(parts, words.Of("{} in reserve", reserve))
	}
	if lost := len(force.Listed(rules.Lost)); lost > 0 {
		parts = append(parts, words.Of("{} lost", lost))
	}
	return words.Join("; ", parts...)
}

// sizeAndCost leaves out points that a game lacks, and a budget of 0.
func sizeAndCost(units, points, budget int, priced bool) words.Text {
	size := words.Count(units, "{} unit", "{} units")
	if !priced {
		return size
	}
	cost := words.Count(points, "{} point", "{} points")
	if budget > 0 {
		cost = words.Of("{} of {}", cost, budget)
	}
	return words.Join(", ", size, cost)
}

// Used returns the designs that the force has fighting units of, or all of them if it has no units.
func Used(force *rules.Force) []*rules.Design {
	designs := slices.Clone(force.Designs)
	if len(force.Units) == 0 {
		return designs
	}
	return slices.DeleteFunc(designs, func(design *rules.Design) bool { return design.Count == 0 })
}

// usedInOrderOfUnits is Used, in the order that the designs' units first appear.
func usedInOrderOfUnits(force *rules.Force) []*rules.Design {
	if len(force.Units) == 0 {
		return force.Designs
	}
	var designs []*rules.Design
	seen := map[*rules.Design]bool{}
	for _, unit := range force.Units {
		if unit.Fights() && !seen[unit.Design] {
			designs = append(designs, unit.Design)
			seen[unit.Design] = true
		}
	}
	return designs
}
