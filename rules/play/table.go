// Package play keeps track of a battle as it is fought: damage, markers, craft and turns. It knows no game, and asks
// each one's rules what every change comes to. It never changes a fleet.
//
// A move that breaks a rule is made all the same, and returns advice. An error means that there is no such move.
package play

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// State is all that has happened. It is stored as JSON, and the zero value is a battle about to begin.
type State struct {
	TurnsDone int `json:"turnsDone"`
	// Units holds, by code, those that something has happened to.
	Units map[string]*Unit `json:"units"`
	// Launched and Landed count this turn's craft, by their carrier's code.
	Launched map[string]int `json:"launched"`
	Landed   map[string]int `json:"landed"`
	// WasOnPaper means that the battle has been fought already, and only its outcome is being entered. It has no turns.
	WasOnPaper bool `json:"wasOnPaper,omitempty"`
	// Written is nil until the battle has been ended.
	Written *Written `json:"written,omitempty"`
}

// HasBegun reports whether any move has been made.
func (s *State) HasBegun() bool { return s.TurnsDone > 0 || len(s.Units) > 0 }

// Unit is how one unit stands.
type Unit struct {
	Damage rules.Damage `json:"damage"`
	// Pending gives the damage that some spots will have once this turn's hits are applied.
	Pending rules.Damage `json:"pending"`
	// Tokens gives the last turn of each marker that the unit has, or 0 for one that lasts.
	Tokens map[string]int `json:"tokens"`
	// Aboard is a carrier's code, or a place's name.
	Aboard string `json:"aboard"`
	// LandedOn is the turn in which it last landed. It is 0 if that was before the battle.
	LandedOn int `json:"landedOn"`
	// IsLost means that the player has put it out, whatever its boxes say.
	IsLost bool `json:"isLost,omitempty"`

	// Pencil holds what is written in its record's blanks, by their keys: one text, or one for each turn.
	Pencil map[string][]string `json:"pencil,omitempty"`
	Note   string              `json:"note,omitempty"`
	// Prompts are what the game has asked the players to do, until they have done it.
	Prompts []Prompt `json:"prompts,omitempty"`
	// Advice is the game's, on what has been written for this turn.
	Advice string `json:"advice,omitempty"`
}

// WithPending is the unit's damage once this turn's hits are applied.
func (u *Unit) WithPending() rules.Damage {
	damage := maps.Clone(u.Damage)
	maps.Copy(damage, u.Pending)
	return damage
}

// Table is a battle in play.
type Table struct {
	State
	// sides are as they began.
	sides       [][]*rules.Force
	placeOfCode map[string]Place
	// evaluated saves applying the rules again for each record that is drawn. Any change to a unit empties it.
	evaluated map[view][]*rules.Force
}

// Place is where a unit is among the sides, as three indexes.
type Place struct{ Side, Fleet, Unit int }

// view is one side, with or without this turn's hits.
type view struct {
	side        int
	withPending bool
}

// New takes up a battle where a state left it.
func New(battle []*rules.Force, state State) *Table {
	t := &Table{
		State:       state,
		sides:       rules.Sides(battle),
		placeOfCode: map[string]Place{},
		evaluated:   map[view][]*rules.Force{},
	}
	for side := range t.sides {
		for at := range t.places(side) {
			t.placeOfCode[t.began(at).Code] = at
		}
	}
	if t.Units == nil {
		t.Units = map[string]*Unit{}
		t.Launched = map[string]int{}
		t.Landed = map[string]int{}
	}
	return t
}

// Turn is the one being played, from 1.
func (t *Table) Turn() int { return t.TurnsDone + 1 }

// Sides returns the sides as they began.
func (t *Table) Sides() [][]*rules.Force { return t.sides }

// places yields the place of each of a side's units.
func (t *Table) places(side int) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for fleet, force := range t.sides[side] {
			for unit := range force.Units {
				if !yield(Place{side, fleet, unit}) {
					return
				}
			}
		}
	}
}

// in returns the unit at a place, in any evaluation of its side.
func (at Place) in(side []*rules.Force) *rules.Unit { return &side[at.Fleet].Units[at.Unit] }

func (at Place) standingIn(side []*rules.Force) rules.Standing {
	return side[at.Fleet].Standing(at.Unit)
}

func (at Place) extentIn(side []*rules.Force, spot rules.Spot) rules.Extent {
	return side[at.Fleet].Extent(at.Unit, spot)
}

// began returns a unit as it was when the battle began.
func (t *Table) began(at Place) *rules.Unit { return at.in(t.sides[at.Side]) }

// find returns the place of a unit that began the battle active.
func (t *Table) find(code string) (Place, error) {
	at, isKnown := t.placeOfCode[code]
	if !isKnown || t.began(at).Status != rules.Active {
		return at, fmt.Errorf("no unit in this battle has the code %s", diag.Quote(code))
	}
	return at, nil
}

// berthKey is what Unit.Aboard holds for a berth.
func berthKey(berth rules.Berth) string { return cmp.Or(berth.Code, berth.Name) }

// Unit returns how a unit stands. It must not be changed.
func (t *Table) Unit(at Place) *Unit {
	began := t.began(at)
	if u := t.Units[began.Code]; u != nil {
		return u
	}
	u := &Unit{
		Damage:  began.Damage(),
		Pending: rules.Damage{},
		Tokens:  map[string]int{},
	}
	// Nothing on paper says where a craft was, so it does not go down with its carrier unless it is marked lost.
	if !t.WasOnPaper {
		u.Aboard = berthKey(began.Aboard)
	}
	for _, condition := range began.Conditions {
		u.Tokens[condition.Value] = 0
	}
	return u
}

// change returns a unit to change.
func (t *Table) change(at Place) *Unit {
	u := t.Unit(at)
	t.Units[t.began(at).Code] = u
	clear(t.evaluated)
	return u
}

// Now returns a side's forces with the damage that has been applied. Units that have gone out keep their records.
func (t *Table) Now(side int) []*rules.Force { return t.tracked(view{side: side}) }

// Next is Now with this turn's hits applied too.
func (t *Table) Next(side int) []*rules.Force { return t.tracked(view{side: side, withPending: true}) }

func (t *Table) tracked(v view) []*rules.Force {
	if t.evaluated[v] == nil {
		t.evaluated[v] = t.evaluate(v.side, t.fleetsAsTheyStand(v), rules.Tracking)
	}
	return t.evaluated[v]
}

// fleetsAsTheyStand returns copies of a side's fleets, as if their files said all that has happened.
func (t *Table) fleetsAsTheyStand(v view) []*fleets.Fleet {
	copies := rules.CopyFleets(t.sides[v.side])
	for at := range t.places(v.side) {
		began, ship := t.began(at), at.shipIn(copies)
		// A unit that did not begin the battle stays as it was, whatever becomes of its carrier.
		if began.Status != rules.Active {
			ship.Set("status", string(began.Status))
			continue
		}
		u := t.Units[began.Code]
		if u == nil {
			if t.WasOnPaper {
				ship.PutAboard("")
			}
			continue
		}
		if v.withPending {
			ship.SetDamage(began.Losses(u.WithPending()))
		} else {
			ship.SetDamage(began.Losses(u.Damage))
		}
		ship.IsPutOut = u.IsLost
		ship.PutAboard(u.Aboard)
		ship.Conditions = slices.DeleteFunc(copies[at.Fleet].Conditions(), func(condition spec.Option) bool {
			_, hasIt := u.Tokens[condition.Value]
			return !hasIt
		})
	}
	return copies
}

func (at Place) shipIn(side []*fleets.Fleet) *fleets.Ship { return side[at.Fleet].Ships[at.Unit] }

// evaluate applies the rules to changed copies of a side's fleets. No move leads to an error.
func (t *Table) evaluate(side int, changed []*fleets.Fleet, occasion rules.Occasion) []*rules.Force {
	forces, _ := rules.Reevaluate(t.sides[side], changed, occasion)
	return forces
}
