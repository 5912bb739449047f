package folder

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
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
	markers  []formula.Number // for each kind
	measures []float64
	body     *rules.Body
}

// unit has no state if its design, or a formula, has an error.
type unit struct {
	*state
	ship     *fleets.Ship
	status   rules.Status
	berth    rules.Berth
	cargo    []*unit
	overload string
}

// fighting returns a force's units that count and print.
func fighting(force *rules.Force) []*unit {
	return slices.DeleteFunc(slices.Clone(force.Detail.([]*unit)), func(u *unit) bool { return u.status != rules.Active || u.ship.Omitted })
}

// Evaluate implements rules.Game.
func (g *Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	forces, problems := g.EvaluateSide([]*fleets.Fleet{fleet})
	return forces[0], problems[0]
}

// EvaluateSide implements rules.Ally.
func (g *Game) EvaluateSide(side []*fleets.Fleet) ([]*rules.Force, []diag.List) {
	lineup := rules.NewLineup(g.ready(), side...)
	isPriced := g.cost != nil || slices.ContainsFunc(side, func(fleet *fleets.Fleet) bool {
		return fleet.Values.Get("budget") != nil || slices.ContainsFunc(fleet.Designs, func(d *fleets.Design) bool { return d.Values.Get("cost") != nil })
	})
	var all []*unit
	for i, force := range lineup.Forces {
		force.Priced, force.Budget = isPriced, side[i].Values.Num("budget")
		units := g.scopeOf(side[i]).readUnits(force, &lineup.Problems[i])
		all, force.Detail = append(all, units...), units
	}
	embark(lineup, all)
	for i, force := range lineup.Forces {
		units := force.Detail.([]*unit)
		if slices.ContainsFunc(units, func(u *unit) bool { return u.state == nil }) {
			continue
		}
		force.Units = make([]rules.Unit, len(units))
		for j, u := range units {
			listed := force.NewUnit(u.ship, u.design.summary, u.status)
			listed.Aboard, listed.Values = u.berth, slices.Concat(u.values, listed.Values)
			force.Units[j] = listed
		}
		if lineup.Problems[i].Err() == nil {
			addRecords(force, units)
		}
	}
	return lineup.Forces, lineup.Problems
}

func (s *scope) readUnits(force *rules.Force, problems *diag.List) []*unit {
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
	type likeness struct {
		design *design
		damage *spec.Value
		keys   string
	}
	states, units, boxes := map[likeness]*state{}, make([]*unit, len(s.fleet.Ships)), 0
	for i, ship := range s.fleet.Ships {
		like := likeness{design: designs[ship.Design], damage: ship.Entry.Get("damage")}
		for _, k := range s.keys[stateLevel] {
			if stated := ship.Entry.Get(k.Key); stated != nil {
				like.keys += k.Key + "\x00" + stated.Text + strings.Join(stated.Strings(), " ") + "\x00"
			}
		}
		if _, known := states[like]; !known && like.design != nil {
			states[like] = like.design.stateOf(ship, problems)
		}
		if units[i] = (&unit{state: states[like], ship: ship}); units[i].state != nil && boxes <= fleets.MaxFleetBoxes {
			if boxes += units[i].boxes; boxes > fleets.MaxFleetBoxes {
				problems.Errorf(ship.Entry.Place(), "with this entry the fleet is over the limit of %s boxes", diag.Thousands(fleets.MaxFleetBoxes))
				s.stopped = true
			}
		}
	}
	return units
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

func embark(lineup *rules.Lineup, units []*unit) {
	berths := lineup.Berths(func(i int) bool { return units[i].state == nil || units[i].design.carries() })
	statuses := lineup.Statuses(berths, func(i int) bool { return units[i].state != nil && units[i].isOut })
	for i, berth := range berths {
		u, problems := units[i], lineup.ProblemsOf(i)
		if u.status, u.berth = statuses[i], berth; berth.Carrier < 0 || u.state == nil || units[berth.Carrier].state == nil {
			continue
		}
		switch carrier, at := units[berth.Carrier], u.ship.Entry.At("aboard"); {
		case !u.design.isCraft:
			problems.Errorf(at, "aboard: %s is no craft, so it cannot be carried; remove aboard", u.ship.Name)
		case !carrier.design.carries():
			problems.Errorf(at, "aboard: %s cannot carry anything; name another, or remove aboard", berth.Name)
		case !carrier.design.canTake(u.kind):
			problems.Errorf(at, "aboard: %s cannot carry a %s, only a %s; name another, or remove aboard", berth.Name, u.kind, diag.Join(carrier.design.takes, "or"))
		case u.status == rules.Active:
			carrier.cargo = append(carrier.cargo, u)
		}
	}
	for i, u := range units {
		if u.state != nil && slices.ContainsFunc(u.checks, func(c check) bool { return c.level == unitLevel }) {
			u.try(u.ship.Name, lineup.ProblemsOf(i), func() { u.overload = u.own().run(u.checks, unitLevel, unitLevel, "", lineup.ProblemsOf(i)) })
		}
	}
}

// own is the scope of this one unit.
func (u *unit) own() *scope {
	s := u.child(unitLevel, u.ship.Entry)
	s.ship = u.ship
	for _, carried := range u.cargo {
		s.aboard = append(s.aboard, carried.own())
	}
	return s
}

// Tokens implements rules.Referee.
func (g *Game) Tokens(*rules.Force, int) (tokens []rules.Token) {
	for _, m := range g.markers {
		if m.isCondition {
			token := rules.Token{Face: m.face}
			token.Label = cmp.Or(token.Label, spec.Capital(token.Name))
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// Standing implements rules.Referee.
func (g *Game) Standing(force *rules.Force, index int) (s rules.Standing) {
	u := force.Detail.([]*unit)[index]
	if u.state == nil {
		return s
	} else if s.Readings = u.readings; len(u.design.reloads) > 0 {
		s.Reloads, s.ReloadTurns = u.design.reloads, 1
	}
	if u.design.carries() {
		s.Takes, s.Load, s.Overload = func(craft *rules.Design) bool { return u.design.canTake(craft.Type) }, diag.Count(len(u.cargo), "unit"), u.overload
	}
	return s
}
