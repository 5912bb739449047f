package rcr

import (
	"strconv"

	"fleetsheet/rules"
)

// halfSpaces is the hangar room that a unit takes, in halves: a missile takes half a fighter's.
func (u *unit) halfSpaces() int {
	if u.Type == Missile {
		return u.craftLeft()
	}
	return 2 * u.craftLeft()
}

func (u *unit) capacity() int { return max(0, u.Hangar-deckHitLoss*u.ship.Lost("flight_deck")) }

func halves(n int) string {
	switch {
	case n == 1:
		return "½"
	case n%2 == 1:
		return strconv.Itoa(n/2) + "½"
	}
	return strconv.Itoa(n / 2)
}

// embark puts squadrons and volleys aboard their carriers.
func (m *muster) embark(force *rules.Force) {
	planets := m.fleet.Values.Get("planets").Strings()
	canCarry := func(i int) bool { return m.units[i].Design == nil || m.units[i].Hangar > 0 }
	for i, berth := range force.Berths(planets, canCarry, &m.problems) {
		u := &m.units[i]
		if u.Design == nil || berth.Name == "" {
			continue
		}
		u.aboard = berth.Name
		at := u.ship.Entry.At("aboard")
		if !u.Type.IsCraft() {
			m.problems.Errorf(at, "aboard: only squadrons and volleys can be carried, and %s is a %s; remove aboard", u.Name, u.Type.name())
			continue
		}
		if berth.Carrier < 0 || m.units[berth.Carrier].Design == nil {
			continue
		}
		carrier := &m.units[berth.Carrier]
		room := 2*carrier.capacity() - carrier.load
		carrier.load += u.halfSpaces()
		carrier.carries = append(carrier.carries, u)
		switch {
		case carrier.Hangar == 0:
			m.problems.Errorf(at, "aboard: %s has no hangar; give its design one, as hangar: 4, or name a carrier", berth.Name)
		case room >= 0 && u.halfSpaces() > room:
			m.problems.Errorf(at, "aboard: %s holds %d fighters and has room for %s more, but %s takes %s; put it elsewhere",
				berth.Name, carrier.capacity(), halves(room), u.ship.Name, halves(u.halfSpaces()))
		}
	}
}
