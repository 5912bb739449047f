package rcr

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// evaluation is the arithmetic of one fleet. Its designs keep it, for fit and the workbook.
type evaluation struct {
	fleet *fleets.Fleet
	rates Rates
	// designs holds those that have no errors.
	designs    []*Design
	navy       navy
	units      []unit
	problems   *diag.List
	summaries  map[*Design]*rules.Design
	firingArcs firingArcs
}

// unitOf returns this game's arithmetic for a unit.
func unitOf(listed *rules.Unit) *unit { return listed.Rules.(*unit) }

// designOf returns this game's arithmetic for one of a force's designs, or nil if that has errors.
func designOf(force *rules.Force, source *fleets.Design) *Design {
	for _, listed := range force.Designs {
		if design := listed.Rules.(*Design); design.source == source {
			return design
		}
	}
	return nil
}

// Evaluate implements rules.Game.
func (g Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	return rules.Evaluate(g, fleet)
}

// ReadFleets implements rules.Arithmetic.
func (Game) ReadFleets(side *rules.Evaluation) {
	inUse := hangarsInUse(side)
	for _, force := range side.Forces {
		m := &evaluation{
			fleet:      force.Fleet,
			rates:      ReadRates(force.Fleet.Values.Get("costs")),
			problems:   side.Problems(force),
			firingArcs: firingArcs{},
		}
		force.Priced = true
		m.readDesigns(force, inUse)
		m.readUnits(force)
		m.checkVolleyTargeting()
		m.adviseOnDesigns()
	}
}

// FinishSide implements rules.Arithmetic.
func (Game) FinishSide(side *rules.Evaluation) {
	for _, listed := range side.Units {
		for _, craft := range listed.Cargo {
			unitOf(listed).stow(unitOf(craft), side)
		}
	}
	isWhole := true
	for _, force := range side.Forces {
		if force.HasAllRules() {
			findMonsters(force)
		} else {
			isWhole = false
		}
	}
	if isWhole {
		adviseOnRoom(side)
	}
}

// readDesigns costs every design before it settles any hangar, since a carrier's size depends on other ships' costs.
func (m *evaluation) readDesigns(force *rules.Force, inUse map[*fleets.Design]bool) {
	breakdowns := map[*Design][]CostItem{}
	for _, source := range m.fleet.Designs {
		d := readDesign(source, m.problems)
		if d == nil {
			continue
		}
		d.evaluation = m
		breakdowns[d] = m.rates.Breakdown(d)
		d.Cost = source.Values.NumOr("cost", Total(breakdowns[d]))
		if d.Cost > fleets.MaxPoints {
			m.problems.Errorf(source.Values.Place(), "%s: its cost is over the limit of %s points",
				d.Name, diag.Thousands(fleets.MaxPoints))
			continue
		}
		m.designs = append(m.designs, d)
	}
	m.navy = surveyNavy(m.designs)
	m.designs = slices.DeleteFunc(m.designs, func(d *Design) bool {
		d.usesHangar = inUse[d.source]
		m.navy.settleHangar(d)
		return !d.checkHangarLimit(m.problems)
	})
	m.summaries = make(map[*Design]*rules.Design, len(m.designs))
	for _, d := range m.designs {
		m.summaries[d] = d.summary(breakdowns[d])
		force.Designs = append(force.Designs, m.summaries[d])
	}
}

func (m *evaluation) readUnits(force *rules.Force) {
	bySource := make(map[*fleets.Design]*Design, len(m.designs))
	for _, d := range m.designs {
		bySource[d.source] = d
	}
	m.units = make([]unit, len(m.fleet.Ships))
	// Hangars have a limit of their own. They may be derived, and take a box and a marker for every four fighters.
	hangars := 0
	for i, ship := range m.fleet.Ships {
		d := bySource[ship.Design]
		listed := &force.Units[i]
		m.units[i] = unit{Design: d, ship: ship, listed: listed}
		if d == nil {
			continue
		}
		listed.Design = m.summaries[d]
		listed.Rules = &m.units[i]
		if ship.Lost("movement") > 0 {
			listed.Computed = speedFields(m.units[i].speeds())
		}
		rules.CheckDamage(ship, d.boxes, m.problems)
		wasWithinLimit := hangars <= MaxFleetHangars
		hangars += d.Hangar
		if wasWithinLimit && hangars > MaxFleetHangars {
			m.problems.Errorf(ship.Entry.Place(), "with this entry the fleet's hangars are over the limit of %s fighters",
				diag.Thousands(MaxFleetHangars))
		}
	}
}

// checkVolleyTargeting caps each volley by the fleet's ships and squadrons. It is an error only for missiles
// that boarding volleys would not excuse either.
func (m *evaluation) checkVolleyTargeting() {
	const mostAbove = 2
	best, bestWithBoarding := 0, 0
	for _, u := range m.units {
		// While a design has errors, the best is not known.
		if u.Design == nil {
			return
		}
		if !u.Type.isVolley() {
			best = max(best, u.Targeting)
		}
		if u.Type != Missile {
			bestWithBoarding = max(bestWithBoarding, u.Targeting)
		}
	}
	most := mostVolleyTargeting
	rule := words.Of("the cap on a volley's targeting is {}; write {} or less", most, most)
	if best > 0 && best+mostAbove < most {
		most = best + mostAbove
		rule = words.Of("the cap on a volley's targeting is {}, as it is at most {} above the {} of the fleet's best ship "+
			"or squadron; write {} or less", most, mostAbove, best, most)
	}
	for _, u := range m.units {
		switch {
		case !u.Type.isVolley() || u.Targeting <= most:
		case u.Type == Missile && bestWithBoarding > 0 && u.Targeting > bestWithBoarding+mostAbove:
			m.problems.Errorf(u.source.Values.At("targeting"), "%s: %s", u.Name, rule)
		default:
			m.problems.Advise(u.source.Values.At("targeting"), "{}: {}", u.Name, rule)
		}
	}
}
