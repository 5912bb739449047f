// Package play keeps track of a battle as it is fought: damage, markers, craft and turns. It knows no game,
// and asks each one's rules what every change comes to. It never changes a fleet.
package play

import (
	"cmp"
	"maps"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// State is all that has happened. It is stored as JSON; the zero value is a battle about to begin.
type State struct {
	TurnsDone int              `json:"turnsDone"`
	Units     map[string]*Unit `json:"units"`    // by code; those that something has happened to
	Launched  map[string]int   `json:"launched"` // this turn, by carrier
	Landed    map[string]int   `json:"landed"`
}

// Unit is how one unit stands.
type Unit struct {
	Damage   map[string]int `json:"damage"`
	Pending  map[string]int `json:"pending"`  // the damage that tracks will have once this turn's hits are applied
	Tokens   map[string]int `json:"tokens"`   // each marker's last turn, or 0 if it lasts
	Aboard   string         `json:"aboard"`   // a carrier's code, or a place's name
	LandedOn int            `json:"landedOn"` // the turn; 0 is before the battle
}

// Table is a battle in play.
type Table struct {
	State
	sides  [][]*rules.Force // as they began
	places map[string]Place
	worked map[view][]*rules.Force
}

// Place is where a unit is among the sides.
type Place struct{ Side, Fleet, Unit int }

type view struct {
	side    int
	pending bool
}

// New takes up a battle where a state left it.
func New(battle []*rules.Force, state State) *Table {
	t := &Table{State: state, sides: rules.Sides(battle), places: map[string]Place{}, worked: map[view][]*rules.Force{}}
	for side, forces := range t.sides {
		for fleet, force := range forces {
			for unit, listed := range force.Units {
				t.places[listed.Code] = Place{side, fleet, unit}
			}
		}
	}
	if t.Units == nil {
		t.Units, t.Launched, t.Landed = map[string]*Unit{}, map[string]int{}, map[string]int{}
	}
	return t
}

// Turn is the one being played, from 1.
func (t *Table) Turn() int { return t.TurnsDone + 1 }

// Sides returns the sides as they began.
func (t *Table) Sides() [][]*rules.Force { return t.sides }

func (t *Table) began(at Place) rules.Unit { return t.sides[at.Side][at.Fleet].Units[at.Unit] }

// berthKey is what Unit.Aboard holds for a berth.
func berthKey(berth rules.Berth) string { return cmp.Or(berth.Code, berth.Name) }

// Unit returns how a unit stands. It must not be changed.
func (t *Table) Unit(at Place) *Unit {
	listed := t.began(at)
	if u := t.Units[listed.Code]; u != nil {
		return u
	}
	u := &Unit{Damage: t.sides[at.Side][at.Fleet].Fleet.Ships[at.Unit].Damage(), Pending: map[string]int{}, Tokens: map[string]int{}, Aboard: berthKey(listed.Aboard)}
	for _, condition := range listed.Conditions {
		u.Tokens[condition.Value] = 0
	}
	return u
}

// change returns a unit to change.
func (t *Table) change(at Place) *Unit {
	u := t.Unit(at)
	t.Units[t.began(at).Code] = u
	clear(t.worked)
	return u
}

// WithPending is the unit's damage once this turn's hits are applied.
func (u *Unit) WithPending() map[string]int {
	damage := maps.Clone(u.Damage)
	maps.Copy(damage, u.Pending)
	return damage
}

// Now returns a side's forces with the damage that has been applied. Units that have gone out keep their records.
func (t *Table) Now(side int) []*rules.Force { return t.tracked(view{side, false}) }

// Next is Now with this turn's hits applied too.
func (t *Table) Next(side int) []*rules.Force { return t.tracked(view{side, true}) }

func (t *Table) tracked(v view) []*rules.Force {
	if t.worked[v] == nil {
		t.worked[v] = t.evaluate(v, rules.Tracking, nil)
	}
	return t.worked[v]
}

// evaluate applies the rules to a side as it stands, after any last change to each ship.
func (t *Table) evaluate(v view, occasion rules.Occasion, adjust func(Place, *fleets.Ship)) []*rules.Force {
	copies := rules.CopyFleets(t.sides[v.side])
	for i, force := range t.sides[v.side] {
		conditions := force.Fleet.Conditions()
		for j, ship := range copies[i].Ships {
			if listed := force.Units[j]; listed.Status != rules.Active {
				ship.Set("status", string(listed.Status))
			} else if u := t.Units[listed.Code]; u != nil {
				damage := u.Damage
				if v.pending {
					damage = u.WithPending()
				}
				ship.SetDamage(damage)
				ship.PutAboard(u.Aboard)
				ship.Conditions = slices.DeleteFunc(slices.Clone(conditions), func(c spec.Option) bool { _, has := u.Tokens[c.Value]; return !has })
			}
			if adjust != nil {
				adjust(Place{v.side, i, j}, ship)
			}
		}
	}
	forces, _ := rules.Reevaluate(t.sides[v.side], copies, occasion) // no move leads to an error
	return forces
}

// Tokens lists the markers that can go on a unit: the game's, its conditions, and the fleet's own.
func (t *Table) Tokens(at Place) []rules.Token {
	force := t.sides[at.Side][at.Fleet]
	tokens := force.Tokens(at.Unit)
	for _, condition := range slices.Concat(force.Units[at.Unit].Conditions, force.Fleet.Conditions()[len(force.Fleet.Format.Conditions):]) {
		if !slices.ContainsFunc(tokens, func(token rules.Token) bool { return token.Name == condition.Value }) {
			tokens = append(tokens, rules.Token{Face: rules.Face{Name: condition.Value, Label: condition.Words()}})
		}
	}
	return tokens
}
