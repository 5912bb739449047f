package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

// statesPoints reports whether a fleet gives a budget or a cost, as it may even in a game with no formula for one.
func statesPoints(force *rules.Force) bool {
	statesCost := func(d *fleets.Design) bool { return d.Values.Get(costKey) != nil }
	return force.Fleet.Values.Get(budgetKey) != nil || slices.ContainsFunc(force.Fleet.Designs, statesCost)
}

// costOf returns a design's stated cost, or else its computed one. Either is a whole number.
func costOf(design *scope) formula.Number {
	if stated := design.stated.Get(costKey); stated != nil {
		return formula.Whole(stated.Int)
	}
	return computedCost(design)
}

// computedCost adds up the terms of the game's cost for a design, and rounds the sum.
func computedCost(design *scope) formula.Number {
	terms := design.game.cost
	isUsed := design.stated.Get(costKey) == nil
	total := formula.Whole(0)
	for i, term := range terms {
		// The adding is done inside Take, so that a sum that is out of bounds is reported at a term's line.
		total = formula.Take(term.formula, design, func(value formula.Value) formula.Number {
			sum := total.Plus(formula.AsNumber(value))
			if isUsed && i == len(terms)-1 {
				formula.AsCount(sum.Round(), fleets.MaxPoints)
			}
			return sum
		})
	}
	return total.Round()
}

// addCost gives the design's summary its cost, and the terms that make that up.
func (d *design) addCost() {
	summary := d.summary
	terms := d.scope.game.cost
	for _, term := range terms {
		if points := term.formula.Number(d.scope); points != formula.Whole(0) {
			summary.Breakdown = append(summary.Breakdown, rules.Stat{Label: term.label, Text: points.String()})
		}
	}
	summary.Cost = int(costOf(d.scope).Float())
	if d.scope.evaluation.isPriced {
		summary.Values = append(summary.Values, rules.Field{Key: costKey, Value: summary.Cost})
	}
	if terms != nil && d.scope.stated.Get(costKey) != nil {
		computed := int(computedCost(d.scope).Float())
		summary.Breakdown = append(summary.Breakdown, rules.StatedCost(computed, summary.Cost)...)
	}
}
