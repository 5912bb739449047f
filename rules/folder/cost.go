package folder

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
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

// pricesDesigns reports whether a game has formulas for a design's cost, or lists one for a built-in design.
func (g *Game) pricesDesigns() bool { return g.cost != nil || g.types.haveCosts }

// listedCost returns the cost that the game states for a design's built-in type, or nil.
func listedCost(design *scope) *spec.Value { return design.game.types.byName[design.kind].Get(costKey) }

// computedCost is the game's own cost for a design.
func computedCost(design *scope) formula.Number {
	listed := listedCost(design)
	if listed == nil {
		return sumOfTerms(design, design.stated.Get(costKey) == nil)
	}
	points := listed.Int + refitCost(design)
	return formula.Whole(min(max(points, 0), fleets.MaxPoints))
}

// refitCost is how much more the game's terms come to for a design than for its built-in type, unchanged.
func refitCost(design *scope) int {
	unchanged := design.parent.child(designLevel, nil)
	unchanged.kind = design.kind
	unchanged.parts = fitParts(unchanged, unchanged.statedOrInherited(partsKey))
	return int(sumOfTerms(design, false).Float() - sumOfTerms(unchanged, false).Float())
}

// sumOfTerms adds up the terms of the game's cost for a design, and rounds the sum. One that is used as it stands must
// be a possible cost.
func sumOfTerms(design *scope, isUsed bool) formula.Number {
	terms := design.game.cost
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

// termsOf works out each of a cost's terms, and leaves out those that come to nothing.
func termsOf(terms []labelledFormula, s *scope) (breakdown []rules.Stat) {
	for _, term := range terms {
		if points := term.formula.Number(s); points != formula.Whole(0) {
			breakdown = append(breakdown, rules.Stat{Label: term.label, Text: points.String()})
		}
	}
	return breakdown
}

// breakdownOf lists what makes up the game's own cost for a design.
func breakdownOf(design *scope) []rules.Stat {
	listed := listedCost(design)
	if listed == nil {
		return termsOf(design.game.cost, design)
	}
	breakdown := []rules.Stat{{Label: "Listed", Text: strconv.Itoa(listed.Int)}}
	if refit := refitCost(design); refit != 0 {
		breakdown = append(breakdown, rules.Stat{Label: "Refit", Text: strconv.Itoa(refit)})
	}
	return breakdown
}

// addCost gives the design's summary its cost, and the terms that make that up.
func (d *design) addCost() {
	summary := d.summary
	summary.Breakdown = breakdownOf(d.scope)
	summary.Cost = int(costOf(d.scope).Float())
	if d.scope.evaluation.isPriced {
		summary.Values = append(summary.Values, rules.Field{Key: costKey, Value: summary.Cost})
	}
	isComputed := d.scope.game.cost != nil || listedCost(d.scope) != nil
	if isComputed && d.scope.stated.Get(costKey) != nil {
		computed := int(computedCost(d.scope).Float())
		summary.Breakdown = append(summary.Breakdown, rules.StatedCost(computed, summary.Cost)...)
	}
}
