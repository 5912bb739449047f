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
func (m *evaluation) embark(force *rules.Force) []rules.Berth {
	planets := m.fleet.Values.Get("planets").Strings()
	canCarry := func(i int) bool { return m.units[i].Design == nil || m.units[i].Hangar > 0 }
	berths := force.Berths(planets, canCarry, &m.problems)
	for i, berth := range berths {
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
	return berths
}

// adviseOnRoom checks that the fleet's craft have somewhere to come from. A planet has room for all.
func (m *evaluation) adviseOnRoom() {
	if len(m.fleet.Values.Get("planets").All()) > 0 {
		return
	}
	units, room, load := m.fighting(), 0, 0
	for _, u := range units {
		room += u.capacity()
	}
	var firstOver *unit
	what := "%s fighters"
	for i, u := range units {
		switch {
		case !u.Type.IsCraft():
			continue
		case room == 0 && u.Type == Squadron:
			m.problems.Advisef(u.ship.Entry.Place(), "%s squadrons have no carrier, station or planet to come from; add one", u.Name)
		case room == 0:
			m.problems.Advisef(u.ship.Entry.Place(), "%s volleys have nothing to launch them; add a carrier, or give a ship a hangar", u.Name)
		case u.Type.isVolley():
			what = "craft that take the room of %s fighters"
		}
		if load += u.halfSpaces(); load > 2*room && firstOver == nil {
			firstOver = &units[i]
		}
	}
	if room > 0 && firstOver != nil {
		m.problems.Advisef(firstOver.ship.Entry.Place(), "the fleet has "+what+", room for %d and no planet; add a carrier, station or planet", halves(load), room)
	}
}
