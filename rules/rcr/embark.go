package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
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

// embark puts a side's squadrons and volleys aboard their carriers, and settles which units take part.
func embark(lineup *rules.Lineup, units []*unit) {
	berths := lineup.Berths(func(i int) bool { return units[i].Design == nil || units[i].Hangar > 0 })
	for i, status := range lineup.Statuses(berths, func(i int) bool { return units[i].Design != nil && units[i].isOut() }) {
		units[i].status = status
	}
	for i, berth := range berths {
		u, problems := units[i], lineup.ProblemsOf(i)
		if u.Design == nil || berth.Name == "" {
			continue
		}
		u.aboard = berth
		switch at := u.ship.Entry.At("aboard"); {
		case !u.Type.IsCraft():
			problems.Errorf(at, "aboard: only squadrons and volleys can be carried, and %s is a %s; remove aboard", u.Name, u.Type.name())
		case berth.Carrier < 0 || units[berth.Carrier].Design == nil:
		case units[berth.Carrier].Hangar == 0:
			problems.Errorf(at, "aboard: %s has no hangar; give its design one, as hangar: 4, or name a carrier", berth.Name)
		case u.status == rules.Active:
			units[berth.Carrier].take(u, lineup.FleetOf(i).Mode, problems)
		}
	}
}

func (u *unit) take(craft *unit, mode fleets.Mode, problems *diag.List) {
	room := 2*u.capacity() - u.load
	u.basesFighters = u.basesFighters || craft.Type == Squadron
	u.load, u.carries = u.load+craft.halfSpaces(), append(u.carries, craft)
	if craft.stranded = craft.halfSpaces() > room; craft.stranded && room >= 0 && mode == fleets.Planning {
		problems.Errorf(craft.ship.Entry.At("aboard"), "aboard: %s holds %d fighters and has room for %s more, but %s takes %s; put it elsewhere",
			u.ship.Name, u.capacity(), halves(room), craft.ship.Name, halves(craft.halfSpaces()))
	}
}

// adviseOnRoom checks that a side's craft have somewhere to come from. A planet has room for all.
func adviseOnRoom(lineup *rules.Lineup, units []*unit) {
	if slices.ContainsFunc(lineup.Forces, func(f *rules.Force) bool { return len(f.Fleet.Values.Get("planets").All()) > 0 }) {
		return
	}
	room, load, firstOver := 0, 0, -1
	for _, u := range units {
		if u.status == rules.Active {
			room += u.capacity()
		}
	}
	what := "{} fighters"
	for i, u := range units {
		switch problems := lineup.ProblemsOf(i); {
		case !u.Type.IsCraft() || u.status != rules.Active:
			continue
		case room == 0 && u.Type == Squadron:
			problems.Advise(u.ship.Entry.Place(), "{} squadrons have no carrier, station or planet to come from; add one", u.Name)
		case room == 0:
			problems.Advise(u.ship.Entry.Place(), "{} volleys have nothing to launch them; add a carrier, or give a ship a hangar", u.Name)
		case u.Type.isVolley():
			what = "craft that take the room of {} fighters"
		}
		if load += u.halfSpaces(); load > 2*room && firstOver < 0 {
			firstOver = i
		}
	}
	advice := "the fleet has {}, room for {} and no planet; add a carrier, station or planet"
	if len(lineup.Forces) > 1 {
		advice = "the side has {}, room for {} and no planet; add a carrier, station or planet"
	}
	if room > 0 && firstOver >= 0 {
		lineup.ProblemsOf(firstOver).Advise(units[firstOver].ship.Entry.Place(), advice, words.Of(what, halves(load)), room)
	}
}
