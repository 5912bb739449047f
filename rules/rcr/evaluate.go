package rcr

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// evaluation is a fleet being checked, and afterwards the force's Detail.
type evaluation struct {
	fleet     *fleets.Fleet
	rates     Rates
	designs   []*Design // the sound ones
	navy      navy
	units     []unit
	problems  *diag.List
	summaries map[*Design]*rules.Design
}

func detail(force *rules.Force) *evaluation { return force.Detail.(*evaluation) }

// Evaluate implements rules.Game.
func (g Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	forces, problems := g.EvaluateSide([]*fleets.Fleet{fleet})
	return forces[0], problems[0]
}

// EvaluateSide implements rules.Ally.
func (g Game) EvaluateSide(side []*fleets.Fleet) ([]*rules.Force, []diag.List) {
	lineup := rules.NewLineup(g, side...)
	var units []*unit
	inUse := hangarsInUse(lineup)
	for i, force := range lineup.Forces {
		m := &evaluation{fleet: side[i], rates: ReadRates(side[i].Values.Get("costs")), problems: &lineup.Problems[i]}
		force.Detail, force.Priced, force.Budget = m, true, side[i].Values.Num("budget")
		m.readDesigns(force, inUse)
		m.readUnits()
		m.checkVolleyTargeting()
		m.adviseOnDesigns()
		for j := range m.units {
			units = append(units, &m.units[j])
		}
	}
	embark(lineup, units)
	if !slices.ContainsFunc(units, func(u *unit) bool { return u.Design == nil }) {
		adviseOnRoom(lineup, units)
	}
	for _, force := range lineup.Forces {
		detail(force).finish(force)
	}
	return lineup.Forces, lineup.Problems
}

func (m *evaluation) finish(force *rules.Force) {
	if slices.ContainsFunc(m.units, func(u unit) bool { return u.Design == nil }) {
		return
	}
	force.Units = slices.Grow(force.Units, len(m.units))
	for i := range m.units {
		u := &m.units[i]
		listed := force.NewUnit(u.ship, m.summaries[u.Design], u.status)
		if listed.Aboard, listed.Stranded = u.aboard, u.stranded; u.ship.Lost("movement") > 0 {
			listed.Computed = speedFields(u.speeds())
		}
		force.Units = append(force.Units, listed)
	}
	if m.problems.Err() == nil {
		m.addRecords(force)
	}
}

func (m *evaluation) readDesigns(force *rules.Force, inUse map[*fleets.Design]bool) {
	breakdowns := map[*Design][]CostItem{}
	for _, source := range m.fleet.Designs {
		d := readDesign(source, m.problems)
		if d == nil {
			continue
		}
		breakdowns[d] = m.rates.Breakdown(d)
		if d.Cost = source.Values.NumOr("cost", Total(breakdowns[d])); d.Cost > fleets.MaxPoints {
			m.problems.Errorf(source.Values.Place(), "%s: its cost is over the limit of %s points", d.Name, diag.Thousands(fleets.MaxPoints))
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

func (m *evaluation) readUnits() {
	bySource := make(map[*fleets.Design]*Design, len(m.designs))
	for _, d := range m.designs {
		bySource[d.source] = d
	}
	m.units = make([]unit, len(m.fleet.Ships))
	hangars := 0 // which may be derived, and take a box and a marker for every four
	for i, ship := range m.fleet.Ships {
		d := bySource[ship.Design]
		if m.units[i] = (unit{Design: d, ship: ship}); d == nil {
			continue
		}
		rules.CheckDamage(ship, d.boxes, m.problems)
		if hangars += d.Hangar; hangars > MaxFleetHangars && hangars-d.Hangar <= MaxFleetHangars {
			m.problems.Errorf(ship.Entry.Place(), "with this entry the fleet's hangars are over the limit of %s fighters", diag.Thousands(MaxFleetHangars))
		}
	}
}

// checkVolleyTargeting caps each volley by the fleet's ships and squadrons. It is an error only for missiles
// that boarding volleys would not excuse either.
func (m *evaluation) checkVolleyTargeting() {
	const mostAbove = 2
	best, bestWithBoarding := 0, 0
	for _, u := range m.units {
		if u.Design == nil {
			return // the best is not known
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
		rule = words.Of("the cap on a volley's targeting is {}, as it is at most {} above the {} of the fleet's best ship or squadron; write {} or less", most, mostAbove, best, most)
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
