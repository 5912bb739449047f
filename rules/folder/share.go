package folder

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// share is some of a fleet's designs, with their units. No design's formulas read another's, so the shares of a large
// fleet are worked out at the same time.
type share struct {
	fleet   *scope
	sources []*fleets.Design

	// These hold what could be worked out. The states are by the index of the ship.
	designs  map[*fleets.Design]*design
	states   []*unitState
	problems diag.List
}

// shareOut halves a fleet of many designs. The number of shares does not depend on the computer, so that a fleet meets
// the limit on steps alike on all.
func (g *Game) shareOut(fleet *fleets.Fleet) (shares []*share) {
	const fewestToHalve = 200
	parts := [][]*fleets.Design{fleet.Designs}
	if count := len(fleet.Designs); count >= fewestToHalve {
		parts = [][]*fleets.Design{fleet.Designs[:count/2], fleet.Designs[count/2:]}
	}
	for _, sources := range parts {
		shares = append(shares, &share{fleet: g.fleetScope(fleet), sources: sources})
	}
	return shares
}

func (s *share) workOut(fleet *fleets.Fleet) {
	s.designs = make(map[*fleets.Design]*design, len(s.sources))
	wantsAdvice := rules.DesignsToAdviseOn(fleet)
	for _, source := range s.sources {
		var found diag.List
		if d := newDesign(s.fleet, source, &found); d != nil {
			s.designs[source] = d
		}
		if !wantsAdvice[source] {
			found = found.Errors()
		}
		s.problems = append(s.problems, found...)
	}
	s.workOutStates(fleet)
}

// workOutStates stops once this share alone is over the fleet's limit on boxes.
func (s *share) workOutStates(fleet *fleets.Fleet) {
	s.states = make([]*unitState, len(fleet.Ships))
	// A state that has failed is here as nil, so that it is not tried again.
	known := map[rules.Likeness]*unitState{}
	boxes := 0
	for i, ship := range fleet.Ships {
		d := s.designs[ship.Design]
		if d == nil {
			continue
		}
		likeness := rules.LikenessOf(fleet, ship)
		state, isKnown := known[likeness]
		if !isKnown {
			state = newUnitState(d, ship, &s.problems)
			known[likeness] = state
		}
		s.states[i] = state
		if state != nil {
			boxes += state.boxes
		}
		if boxes > fleets.MaxFleetBoxes {
			s.fleet.evaluation.isStopped = true
		}
	}
}

// addToForce gives a force its designs, and each unit its rules unless its design or its state has failed.
func addToForce(force *rules.Force, shares []*share, problems *diag.List) {
	states := make([]*unitState, len(force.Units))
	for _, share := range shares {
		for _, source := range share.sources {
			if d := share.designs[source]; d != nil {
				force.Designs = append(force.Designs, d.summary)
			}
		}
		for i, state := range share.states {
			states[i] = cmp.Or(states[i], state)
		}
		*problems = slices.Concat(*problems, share.problems)
		if share.fleet.evaluation.isStopped {
			// A limit has been passed, which the next share would only report again.
			break
		}
	}

	units := make([]unit, len(force.Units))
	boxes := 0
	for i, state := range states {
		if state == nil {
			continue
		}
		listed := &force.Units[i]
		units[i] = unit{game: state.scope.game, design: state.design, state: state, listed: listed}
		listed.Rules = &units[i]
		listed.Design = state.design.summary
		listed.Singles = state.singles
		listed.ExtraCost = state.extraCost
		listed.Extras = state.extras
		listed.Values = slices.Concat(state.values, listed.Values)

		wasWithinLimit := boxes <= fleets.MaxFleetBoxes
		boxes += state.boxes
		if wasWithinLimit && boxes > fleets.MaxFleetBoxes {
			problems.Errorf(listed.Ship.Entry.Place(), "with this entry the fleet is over the limit of %s boxes",
				diag.Thousands(fleets.MaxFleetBoxes))
		}
	}
}
