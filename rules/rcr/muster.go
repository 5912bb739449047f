package rcr

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules"
)

// muster is a fleet being checked, and afterwards the force's Detail.
type muster struct {
	fleet    *fleets.Fleet
	rates    Rates
	designs  []*Design // the sound ones
	navy     navy
	units    []unit
	problems diag.List
}

// unit is one ship, squadron or volley. Its Design is nil if that has an error.
type unit struct {
	*Design
	ship    *fleets.Ship
	aboard  string
	carries []*unit
	load    int // half-spaces taken by what it carries
}

// craftLeft counts the craft that survive old damage. A crew or propulsion hit removes one.
func (u *unit) craftLeft() int {
	hits := u.ship.Lost(u.Type.craftKey()) + u.ship.Lost("propulsion")
	if u.Type != Boarding {
		hits += u.ship.Lost("crew")
	}
	return max(0, u.Craft-hits)
}

func detail(force *rules.Force) *muster { return force.Detail.(*muster) }

// Muster implements rules.Game.
func (g Game) Muster(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	m := &muster{fleet: fleet, rates: ReadRates(fleet.Values.Get("costs"))}
	force := &rules.Force{Game: g, Fleet: fleet, Detail: m, Priced: true, Budget: fleet.Values.Num("budget")}
	summaries := m.readDesigns(force)
	m.readUnits()
	m.embark(force)
	m.checkMissileTargeting()
	m.adviseOnDesigns()
	if slices.ContainsFunc(m.units, func(u unit) bool { return u.Design == nil }) {
		return force, m.problems
	}
	for _, u := range m.units {
		listed := rules.NewUnit(u.ship, summaries[u.Design])
		listed.Aboard = u.aboard
		force.Units = append(force.Units, listed)
		force.Points += u.Cost
	}
	m.adviseOnFleet(force)
	if m.problems.Err() == nil {
		force.Records = m.records(force.Units)
	}
	return force, m.problems
}

func (m *muster) readDesigns(force *rules.Force) map[*Design]*rules.Design {
	breakdowns := map[*Design][]CostItem{}
	for _, source := range m.fleet.Designs {
		d := readDesign(source, &m.problems)
		if d == nil {
			continue
		}
		breakdowns[d] = m.rates.Breakdown(d)
		if d.Cost = source.Values.NumOr("cost", Total(breakdowns[d])); d.Cost > limits.Points {
			m.problems.Errorf(source.Values.Place(), "%s: its cost is over the limit of %s points", d.Name, diag.Thousands(limits.Points))
			continue
		}
		m.designs = append(m.designs, d)
	}
	m.navy = surveyNavy(m.designs)
	m.designs = slices.DeleteFunc(m.designs, func(d *Design) bool {
		m.navy.settleHangar(d)
		return !d.checkHangarLimit(&m.problems)
	})
	summaries := make(map[*Design]*rules.Design, len(m.designs))
	for _, d := range m.designs {
		summaries[d] = d.summary(breakdowns[d])
		force.Designs = append(force.Designs, summaries[d])
	}
	return summaries
}

func (m *muster) readUnits() {
	bySource := make(map[*fleets.Design]*Design, len(m.designs))
	for _, d := range m.designs {
		bySource[d.source] = d
	}
	m.units = make([]unit, len(m.fleet.Ships))
	for i, ship := range m.fleet.Ships {
		m.units[i] = unit{Design: bySource[ship.Design], ship: ship}
		if d, damage := m.units[i].Design, ship.Entry.Get("damage"); d != nil && damage != nil {
			rules.CheckDamage(damage, d.Name, d.damageBoxes(), &m.problems)
		}
	}
}

// damageBoxes gives the length of each track that can take damage.
func (d *Design) damageBoxes() map[string]int {
	boxes := map[string]int{
		"crew": d.Crew, "propulsion": d.Propulsion, "targeting": d.Targeting, "shields": d.Shields, "cag": d.CAG,
		"torpedoes": d.torpedoCount(), "flight_deck": d.deckBoxes(),
	}
	for i, beam := range d.Beams {
		boxes[beamKey(i)] = beam.Dice
	}
	if d.Type.IsCraft() {
		boxes[d.Type.craftKey()] = d.Craft
	} else {
		boxes["movement"] = d.Movement
	}
	if d.Type == Missile {
		boxes["crew"] = d.Craft // a crew hit removes a missile too
	}
	return boxes
}

func (m *muster) checkMissileTargeting() {
	const mostAbove = 2
	best := 0
	for _, u := range m.units {
		if u.Design == nil {
			return // the best is not known
		}
		if u.Type != Missile {
			best = max(best, u.Targeting)
		}
	}
	for _, u := range m.units {
		if u.Type == Missile && best > 0 && u.Targeting > best+mostAbove {
			m.problems.Errorf(u.source.Values.At("targeting"),
				"%s: a missile volley's targeting is at most %d above the fleet's best, which is %d; write %d or less", u.Name, mostAbove, best, best+mostAbove)
		}
	}
}
