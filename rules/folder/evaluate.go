package folder

import (
	"slices"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// The steps that a fleet's formulas may take: some for any fleet, and more for each design and unit.
const (
	FleetSteps = 10_000_000
	UnitSteps  = 2_000
)

// Evaluate implements rules.Game.
func (g *Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	return rules.Evaluate(g, fleet)
}

// ReadFleets implements rules.Arithmetic.
func (g *Game) ReadFleets(side *rules.Evaluation) {
	g.ensureLoaded()
	isPriced := g.pricesDesigns() || g.army.hasCosts() || slices.ContainsFunc(side.Forces, statesPoints)
	for _, force := range side.Forces {
		force.Priced = isPriced
		shares := g.shareOut(force.Fleet)
		for _, share := range shares {
			share.fleet.evaluation.occasion = side.Occasion
			share.fleet.evaluation.isPriced = isPriced
		}
		// Most fleets are one share, which needs no other goroutine.
		var others sync.WaitGroup
		for _, share := range shares[1:] {
			others.Go(func() { share.workOut(force.Fleet) })
		}
		shares[0].workOut(force.Fleet)
		others.Wait()
		// From here on a formula may read units of both shares, as a carrier's does.
		for _, share := range shares {
			share.fleet.evaluation.meter = shares[0].fleet.evaluation.meter
		}
		addToForce(force, shares, side.Problems(force))
	}
}

// FinishSide implements rules.Arithmetic. It runs the checks whose formulas read a unit's name or what it has aboard,
// and the rules of an army list.
func (g *Game) FinishSide(side *rules.Evaluation) {
	hasUnitChecks := slices.ContainsFunc(g.checks, func(c check) bool { return c.level == unitLevel })
	for _, listed := range side.Units {
		if hasUnitChecks && listed.Rules != nil {
			unitOf(listed).runChecks(side.ProblemsOf(listed))
		}
	}
	if g.army.exist() {
		for _, force := range side.Forces {
			g.applyArmyList(force, side.Problems(force))
		}
	}
}

// fleetScope returns the top of a fleet's tree of scopes.
func (g *Game) fleetScope(fleet *fleets.Fleet) *scope {
	steps := FleetSteps + UnitSteps*(len(fleet.Designs)+len(fleet.Ships))
	s := g.topScope(g.names, steps)
	s.stated = fleet.Values
	return s
}
