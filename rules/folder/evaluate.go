package folder

import (
	"slices"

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
		fleet := g.fleetScope(force.Fleet)
		fleet.evaluation.occasion = side.Occasion
		fleet.evaluation.isPriced = isPriced
		problems := side.Problems(force)
		designs := addDesigns(force, fleet, problems)
		addUnits(force, designs, problems)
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

// addDesigns works out the designs of a force, and returns those that could be worked out.
func addDesigns(force *rules.Force, fleet *scope, problems *diag.List) map[*fleets.Design]*design {
	designs := make(map[*fleets.Design]*design, len(force.Fleet.Designs))
	wantsAdvice := rules.DesignsToAdviseOn(force.Fleet)
	for _, source := range force.Fleet.Designs {
		var found diag.List
		if d := newDesign(fleet, source, &found); d != nil {
			designs[source] = d
			force.Designs = append(force.Designs, d.summary)
		}
		if !wantsAdvice[source] {
			found = found.Errors()
		}
		*problems = append(*problems, found...)
	}
	return designs
}

// addUnits gives each unit of a force its design and its rules, unless its design or its state has failed.
func addUnits(force *rules.Force, designs map[*fleets.Design]*design, problems *diag.List) {
	// A state that has failed is here as nil, so that it is not tried again.
	states := map[rules.Likeness]*unitState{}
	units := make([]unit, len(force.Units))
	boxes := 0
	for i, ship := range force.Fleet.Ships {
		d := designs[ship.Design]
		if d == nil {
			continue
		}
		likeness := rules.LikenessOf(force.Fleet, ship)
		state, isKnown := states[likeness]
		if !isKnown {
			state = newUnitState(d, ship, problems)
			states[likeness] = state
		}
		if state == nil {
			continue
		}
		listed := &force.Units[i]
		units[i] = unit{game: d.scope.game, design: d, state: state, listed: listed}
		listed.Rules = &units[i]
		listed.Design = d.summary
		listed.Singles = state.singles
		listed.ExtraCost = state.extraCost
		listed.Extras = state.extras
		listed.Values = slices.Concat(state.values, listed.Values)

		wasWithinLimit := boxes <= fleets.MaxFleetBoxes
		boxes += state.boxes
		if wasWithinLimit && boxes > fleets.MaxFleetBoxes {
			problems.Errorf(ship.Entry.Place(), "with this entry the fleet is over the limit of %s boxes",
				diag.Thousands(fleets.MaxFleetBoxes))
			d.scope.evaluation.isStopped = true
		}
	}
}
