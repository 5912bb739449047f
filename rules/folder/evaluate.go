package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

// The steps that a fleet's formulas may take: some for any fleet, and more for each design and unit.
const (
	FleetSteps = 10_000_000
	UnitSteps  = 2_000
)

// evaluation is one fleet being worked out.
type evaluation struct {
	*Game
	fleet    *fleets.Fleet
	occasion rules.Occasion
	isPriced bool
	meter    formula.Meter
	given    formula.Value // the range of a measure, or the boxes of a blank track
	fittedTo map[*scope][]fitted
	faulty   map[*formula.Formula]bool
	stopped  bool
}

func (g *Game) scopeOf(fleet *fleets.Fleet) *scope {
	e := &evaluation{Game: g.ready(), fleet: fleet, fittedTo: map[*scope][]fitted{}, faulty: map[*formula.Formula]bool{}}
	e.meter.Steps = FleetSteps + UnitSteps*(len(fleet.Designs)+len(fleet.Ships))
	return &scope{evaluation: e, words: &g.names, stated: fleet.Values}
}

func (g *Game) scopeWithoutFleet(words *vocabulary) *scope {
	return &scope{evaluation: &evaluation{Game: g, meter: formula.Meter{Steps: FleetSteps}, faulty: map[*formula.Formula]bool{}}, words: words}
}

// try reports a formula that fails, once, at its line in the game's file.
func (e *evaluation) try(what string, problems *diag.List, work func()) bool {
	if e.stopped {
		return false
	}
	fault := e.meter.Try(work)
	if fault != nil && !e.faulty[fault.Formula] {
		at := e.values.Place()
		if e.faulty[fault.Formula] = true; fault.Formula != nil {
			at = fault.Formula.At
		}
		problems.Errorf(diag.Place{Pos: at.Pos}, "this formula cannot be worked out for %s: %s", what, fault.Why)
	}
	e.stopped = fault != nil && fault.IsLimit
	return fault == nil
}

// state is all that follows from a design, some damage and a unit's own keys. Units that have the same share one.
type state struct {
	*scope
	design   *design
	tracks   []rules.Track
	origins  []int         // of each of tracks, its index among the game's
	cells    []rules.Track // of its row, on a shared record
	boxes    int
	isOut    bool
	values   rules.Fields
	readings []rules.Stat
	face     counterFace
	markers  []rules.Share // for each kind
	measures []float64
}

// Evaluate implements rules.Game.
func (g *Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	return rules.Evaluate(g, fleet)
}

// ReadFleets implements rules.Arithmetic.
func (g *Game) ReadFleets(side *rules.Evaluation) {
	isPriced := g.ready().cost != nil || slices.ContainsFunc(side.Forces, statesPoints)
	for _, force := range side.Forces {
		force.Priced = isPriced
		s := g.scopeOf(force.Fleet)
		s.occasion = side.Occasion
		s.isPriced = isPriced
		s.readUnits(force, side.Problems(force))
	}
}

// statesPoints reports whether a fleet gives a budget or a cost, which it may do in a game that has no formula for one.
func statesPoints(force *rules.Force) bool {
	statesCost := func(d *fleets.Design) bool { return d.Values.Get("cost") != nil }
	return force.Fleet.Values.Get("budget") != nil || slices.ContainsFunc(force.Fleet.Designs, statesCost)
}

// FinishSide implements rules.Arithmetic. It runs the checks whose formulas look at what a unit has aboard.
func (g *Game) FinishSide(side *rules.Evaluation) {
	if !slices.ContainsFunc(g.checks, func(c check) bool { return c.level == unitLevel }) {
		return
	}
	for _, listed := range side.Units {
		if listed.Rules == nil {
			continue
		}
		u, problems := unitOf(listed), side.ProblemsOf(listed)
		u.try(listed.Name, problems, func() { u.overload = u.own().run(g.checks, unitLevel, unitLevel, "", problems) })
	}
}

func (s *scope) readUnits(force *rules.Force, problems *diag.List) {
	designs := make(map[*fleets.Design]*design, len(s.fleet.Designs))
	advised := rules.DesignsToAdviseOn(s.fleet)
	for _, source := range s.fleet.Designs {
		var found diag.List
		if d := s.readDesign(source, force.Priced, &found); d != nil {
			designs[source], force.Designs = d, append(force.Designs, d.summary)
		}
		if !advised[source] {
			found = found.Errors()
		}
		*problems = append(*problems, found...)
	}
	states := map[rules.Likeness]*state{}
	units := make([]unit, len(force.Units))
	boxes := 0
	for i, ship := range s.fleet.Ships {
		design := designs[ship.Design]
		if design == nil {
			continue
		}
		likeness := rules.LikenessOf(s.fleet, ship)
		st, isKnown := states[likeness]
		if !isKnown {
			st = design.stateOf(ship, problems)
			states[likeness] = st
		}
		if st == nil {
			continue
		}
		listed := &force.Units[i]
		units[i] = unit{state: st, listed: listed}
		listed.Rules = &units[i]
		listed.Design = design.summary
		listed.Values = slices.Concat(st.values, listed.Values)

		wasWithinLimit := boxes <= fleets.MaxFleetBoxes
		boxes += st.boxes
		if wasWithinLimit && boxes > fleets.MaxFleetBoxes {
			problems.Errorf(ship.Entry.Place(), "with this entry the fleet is over the limit of %s boxes",
				diag.Thousands(fleets.MaxFleetBoxes))
			s.stopped = true
		}
	}
}

func (d *design) stateOf(ship *fleets.Ship, problems *diag.List) *state {
	st := &state{scope: d.child(stateLevel, ship.Entry), design: d}
	s := st.scope
	s.ship = ship
	s.checkKeys(problems)
	if !s.try(ship.Name, problems, func() {
		st.setTracks(problems)
		st.isOut, st.face, st.measures = s.out.Holds(s, false), s.counter.faceOf(s), s.measure()
		st.readings = slices.DeleteFunc(s.stats(s.readings), func(reading rules.Stat) bool { return reading.Text == "" })
		for _, m := range s.markers {
			st.markers = append(st.markers, m.needOf(s))
		}
		for _, k := range s.keys[stateLevel] {
			if stated := ship.Entry.Get(k.Key); stated.OK() && (stated.Text != "0" || k.source.Get("default") != nil) {
				st.values = append(st.values, rules.Field{Key: k.Key, Value: plain(stated)})
			}
		}
		s.run(s.checks, stateLevel, stateLevel, d.summary.Name, problems)
	}) {
		return nil
	}
	return st
}
