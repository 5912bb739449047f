package rules

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Berth is where a unit starts the game.
type Berth struct {
	Name    string // empty if the unit is aboard nothing
	Carrier int    // index into Fleet.Ships, or -1 for a place that is no unit
}

// Berths resolves every unit's aboard key to a unit or one of places. Units may share a name:
// canCarry rules out those that the key cannot mean. It also fills in Places.
func (f *Force) Berths(places []string, canCarry func(ship int) bool, problems *diag.List) []Berth {
	fleet := f.Fleet
	berths := make([]Berth, len(fleet.Ships))
	f.Places = slices.Clone(places)
	for i, ship := range fleet.Ships {
		if canCarry(i) {
			f.Places = append(f.Places, ship.Name)
		}
	}
	var finder *berthFinder
	for i, ship := range fleet.Ships {
		switch {
		case ship.Entry.Str("aboard") == "":
			berths[i].Carrier = -1
		case i > 0 && fleet.Ships[i-1].Entry == ship.Entry:
			berths[i] = berths[i-1]
		default:
			if finder == nil {
				finder = newBerthFinder(f, places, canCarry)
			}
			berths[i] = finder.find(ship.Entry.Get("aboard"), problems)
		}
	}
	return berths
}

type berthFinder struct {
	fleet    *fleets.Fleet
	carriers map[string][]Berth
	others   map[string]Berth
	names    []string
}

func newBerthFinder(force *Force, places []string, canCarry func(int) bool) *berthFinder {
	fleet := force.Fleet
	f := &berthFinder{fleet: fleet, carriers: map[string][]Berth{}, others: map[string]Berth{}, names: force.Places}
	for _, place := range places {
		f.carriers[spec.FoldName(place)] = []Berth{{place, -1}}
	}
	for i, ship := range fleet.Ships {
		if name := spec.FoldName(ship.Name); canCarry(i) {
			f.carriers[name] = append(f.carriers[name], Berth{ship.Name, i})
		} else {
			f.others[name] = Berth{ship.Name, i}
		}
	}
	return f
}

func (f *berthFinder) find(aboard *spec.Value, problems *diag.List) Berth {
	name := spec.FoldName(aboard.Text)
	found := f.carriers[name]
	other, isUnit := f.others[name]
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		problems.Errorf(aboard.Place(), "aboard: %s could mean any of %d with that name, such as the one on line %d; rename all but one",
			diag.Quote(aboard.Text), len(found), f.fleet.Ships[found[1].Carrier].Entry.Pos.Line)
	case isUnit:
		return other // the game says why it cannot carry
	default:
		problems.Errorf(aboard.Place(), "aboard: nothing that can carry units is called %s; %s",
			diag.Quote(aboard.Text), diag.Suggest(aboard.Text, f.names))
	}
	return Berth{Carrier: -1}
}

// Losses says which units are lost before the game starts, and advises on each. isOut tells by a unit's own damage.
func Losses(ships []*fleets.Ship, berths []Berth, isOut func(ship int) bool, problems *diag.List) []bool {
	lost := make([]bool, len(ships))
	for i, ship := range ships {
		switch carrier := berths[i].Carrier; {
		case isOut(i):
			lost[i] = true
			problems.Advisef(ship.Entry.At("damage"), "with this damage %s is out before the game starts, so it is listed as lost", ship.Name)
		case carrier >= 0 && isOut(carrier):
			lost[i] = true
			problems.Advisef(ship.Entry.At("aboard"), "%s is lost with %s, which it is aboard; if it got away, change aboard", ship.Name, berths[i].Name)
		}
	}
	return lost
}
