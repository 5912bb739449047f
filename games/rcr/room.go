package rcr

import (
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// halfSpaces is the hangar room that a unit takes, in halves: a missile takes half a fighter's.
func (u *unit) halfSpaces() int {
	if u.Type == Missile {
		return u.craftLeft()
	}
	return 2 * u.craftLeft()
}

// capacity is the fighters that the hangar holds, with its flight-deck hits.
func (u *unit) capacity() int { return max(0, u.Hangar-deckHitLoss*u.ship.Lost("flight_deck")) }

// halves writes a number of halves: 5 is "2½".
func halves(n int) string {
	switch {
	case n == 1:
		return "½"
	case n%2 == 1:
		return strconv.Itoa(n/2) + "½"
	}
	return strconv.Itoa(n / 2)
}

// CanCarry implements rules.UnitRules.
func (u *unit) CanCarry() bool { return u.Hangar > 0 }

// WhyNotCarried implements rules.UnitRules.
func (u *unit) WhyNotCarried() string {
	if u.Type.IsCraft() {
		return ""
	}
	return fmt.Sprintf("only squadrons and volleys can be carried, and %s is a %s; remove aboard", u.Name, u.Type.name())
}

// WhyNotCarry implements rules.UnitRules.
func (u *unit) WhyNotCarry(*rules.Unit) string {
	if u.CanCarry() {
		return ""
	}
	return u.ship.Name + " has no hangar; give its design one, as hangar: 4, or name a carrier"
}

// RoomFor implements rules.RoomCounter.
func (u *unit) RoomFor(craft *rules.Unit) (left string, fits bool) {
	room := 2*u.capacity() - u.load
	if room <= 0 {
		return "full", false
	}
	return fmt.Sprintf("room for %s of %d", halves(room), u.capacity()), unitOf(craft).halfSpaces() <= room
}

// stow adds a craft to the carrier's load. Before a battle, the first craft that does not fit is an error.
func (u *unit) stow(craft *unit, side *rules.Evaluation) {
	room := 2*u.capacity() - u.load
	u.load += craft.halfSpaces()
	if craft.Type == Squadron {
		u.basesFighters = true
	}
	craft.listed.Stranded = craft.halfSpaces() > room
	if craft.listed.Stranded && room >= 0 && side.Occasion == rules.BeforeBattle {
		side.ProblemsOf(craft.listed).Errorf(craft.ship.Entry.At("aboard"),
			"aboard: %s holds %d fighters and has room for %s more, but %s takes %s; put it elsewhere",
			u.ship.Name, u.capacity(), halves(room), craft.ship.Name, halves(craft.halfSpaces()))
	}
}

// adviseOnRoom checks that a side's craft have somewhere to come from. A planet has room for all.
func adviseOnRoom(side *rules.Evaluation) {
	hasPlanet := func(force *rules.Force) bool { return len(force.Fleet.Values.Get("planets").All()) > 0 }
	if slices.ContainsFunc(side.Forces, hasPlanet) {
		return
	}
	room := 0
	var craft []*unit
	for _, listed := range side.Units {
		if listed.Status != rules.Active {
			continue
		}
		u := unitOf(listed)
		room += u.capacity()
		if u.Type.IsCraft() {
			craft = append(craft, u)
		}
	}
	if room > 0 {
		adviseOnTooManyCraft(side, craft, room)
		return
	}
	for _, u := range craft {
		advice := "{} volleys have nothing to launch them; add a carrier, or give a ship a hangar"
		if u.Type == Squadron {
			advice = "{} squadrons have no carrier, station or planet to come from; add one"
		}
		side.ProblemsOf(u.listed).Advise(u.ship.Entry.Place(), advice, u.Name)
	}
}

// adviseOnTooManyCraft puts its advice at the first craft for which the side's hangars have no room.
func adviseOnTooManyCraft(side *rules.Evaluation, craft []*unit, room int) {
	load := 0
	what := "{} fighters"
	var firstOver *unit
	for _, u := range craft {
		if u.Type.isVolley() {
			what = "craft that take the room of {} fighters"
		}
		load += u.halfSpaces()
		if load > 2*room && firstOver == nil {
			firstOver = u
		}
	}
	if firstOver == nil {
		return
	}
	advice := "the fleet has {}, room for {} and no planet; add a carrier, station or planet"
	if len(side.Forces) > 1 {
		advice = "the side has {}, room for {} and no planet; add a carrier, station or planet"
	}
	side.ProblemsOf(firstOver.listed).Advise(firstOver.ship.Entry.Place(), advice, words.Of(what, halves(load)), room)
}
