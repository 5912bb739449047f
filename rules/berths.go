package rules

import (
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Berth is where a unit starts the game: aboard a carrier, or a place such as a planet.
type Berth struct {
	// Name is empty if the unit is aboard nothing.
	Name string
	// Code is the carrier's, and is empty for a place.
	Code string
	// Carrier is the carrier's index among all the units of its side, or -1.
	Carrier int

	// nameIsShared means that something else which can carry units has the same name.
	nameIsShared bool
	// isGone means that a lost unit names a carrier which is not in this battle, such as an earlier ally's.
	isGone bool
	// homeCode is the carrier's code when its fleet is read alone.
	homeCode string
}

const noCarrier = -1

// Words names the berth, with its code if the name alone could mean another.
func (b Berth) Words() string {
	if b.nameIsShared {
		return b.Code + " " + b.Name
	}
	return b.Name
}

// Key is what a file's aboard key must say to mean the berth.
func (b Berth) Key() string {
	if b.nameIsShared {
		return b.homeCode
	}
	return b.Name
}

// candidate is a unit or a place that an aboard key may mean.
type candidate struct {
	Berth
	ally     int
	canCarry bool
}

// findBerths resolves every unit's aboard key, and fills in each force's Places.
func (e *Evaluation) findBerths() {
	var index *berthIndex
	places := e.placeNames()
	for _, force := range e.Forces {
		force.Places = places
	}
	for i, unit := range e.Units {
		typed := unit.Ship.Entry.Str("aboard")
		if typed != "" && index == nil {
			index = newBerthIndex(e.candidates())
		}
		switch {
		case typed == "":
			unit.Aboard = Berth{Carrier: noCarrier}
		case unit.Ship.AboardIsExact:
			unit.Aboard = e.chooseBerth(unit, index.exactly(typed))
		case i > 0 && e.Units[i-1].Ship.Entry == unit.Ship.Entry:
			unit.Aboard = e.Units[i-1].Aboard
		default:
			unit.Aboard = e.chooseBerth(unit, index.meantBy(typed, unit.ally))
		}
	}
}

// mayCarry gives the benefit of the doubt to a unit whose design has an error.
func (u *Unit) mayCarry() bool { return u.Rules == nil || u.Rules.CanCarry() }

func (f *Force) statedPlaces() []string {
	return f.Fleet.Values.Get(f.Fleet.Format.PlacesKey).Strings()
}

// placeNames lists everything on the side that a unit can be aboard.
func (e *Evaluation) placeNames() (names []string) {
	for _, force := range e.Forces {
		names = append(names, force.statedPlaces()...)
	}
	for _, unit := range e.Units {
		if unit.mayCarry() {
			names = append(names, unit.Name)
		}
	}
	return names
}

func (e *Evaluation) candidates() (all []candidate) {
	for ally, force := range e.Forces {
		for _, place := range force.statedPlaces() {
			all = append(all, candidate{Berth: Berth{Name: place, Carrier: noCarrier}, ally: ally, canCarry: true})
		}
	}
	for i, unit := range e.Units {
		homeCode := e.Forces[unit.ally].Fleet.HomeCode(unit.Ship)
		berth := Berth{Name: unit.Name, Code: unit.Code, Carrier: i, homeCode: homeCode}
		all = append(all, candidate{Berth: berth, ally: unit.ally, canCarry: unit.mayCarry()})
	}
	return all
}

// chooseBerth picks among the things that have the name which a unit's aboard key gives. Those that can carry come
// first, and then those of the unit's own fleet.
func (e *Evaluation) chooseBerth(unit *Unit, found []candidate) Berth {
	found = preferring(found, func(c candidate) bool { return c.canCarry })
	found = preferring(found, func(c candidate) bool { return c.ally == unit.ally })
	aboard := unit.Ship.Entry.Get("aboard")
	if len(found) == 0 && unit.Ship.Stated() == Lost {
		return Berth{Name: aboard.Text, Carrier: noCarrier, isGone: true}
	}
	if len(found) == 0 {
		e.ProblemsOf(unit).Errorf(aboard.Place(), "aboard: nothing that can carry units is called %s; %s",
			diag.Quote(aboard.Text), diag.Suggest(aboard.Text, e.Forces[unit.ally].Places))
		return Berth{Carrier: noCarrier}
	}
	// Where none can carry, the game will say why. Allies may each list the same planet.
	last := found[len(found)-1]
	if len(found) == 1 || !last.canCarry || last.Carrier == noCarrier {
		return last.Berth
	}
	howInFile := fmt.Sprintf(", such as the one on line %d; rename all but one, or write its code, as %s",
		e.Units[last.Carrier].Ship.Entry.Pos.Line, last.homeCode)
	e.ProblemsOf(unit).Errorf(aboard.Place(), "aboard: %s could mean any of %d with that name%s",
		diag.Quote(aboard.Text), len(found), diag.Either(howInFile, "; give each a name of its own"))
	return Berth{Carrier: noCarrier}
}

// preferring keeps only the preferred candidates, if there are any.
func preferring(found []candidate, isPreferred func(candidate) bool) []candidate {
	if len(found) < 2 || !slices.ContainsFunc(found, isPreferred) {
		return found
	}
	return slices.DeleteFunc(slices.Clone(found), func(c candidate) bool { return !isPreferred(c) })
}

// berthIndex finds what an aboard key may mean. Its keys are folded names and codes.
type berthIndex struct {
	byName, byCode, byHomeCode map[string][]candidate
}

func newBerthIndex(all []candidate) *berthIndex {
	index := &berthIndex{
		byName:     map[string][]candidate{},
		byCode:     map[string][]candidate{},
		byHomeCode: map[string][]candidate{},
	}
	carriersCalled := map[string]int{}
	for _, c := range all {
		if c.canCarry {
			carriersCalled[spec.FoldName(c.Name)]++
		}
	}
	for _, c := range all {
		name := spec.FoldName(c.Name)
		if c.Carrier == noCarrier {
			isRepeated := slices.ContainsFunc(index.byName[name], func(other candidate) bool { return other.ally == c.ally })
			if !isRepeated {
				index.byName[name] = append(index.byName[name], c)
			}
			continue
		}
		c.nameIsShared = carriersCalled[name] > 1
		code := spec.FoldName(c.Code)
		homeCode := spec.FoldName(c.homeCode)
		index.byName[name] = append(index.byName[name], c)
		index.byCode[code] = append(index.byCode[code], c)
		index.byHomeCode[homeCode] = append(index.byHomeCode[homeCode], c)
	}
	return index
}

// meantBy reads a word of a fleet's file. A code means a unit only where it is nothing's name. A battle may give
// a fleet another letter, so the codes that the fleet has by itself come first: a file means the same in any battle.
func (x *berthIndex) meantBy(typed string, ally int) []candidate {
	word := spec.FoldName(typed)
	if named := x.byName[word]; named != nil {
		return named
	}
	atHome := x.byHomeCode[word]
	if own := slices.IndexFunc(atHome, func(c candidate) bool { return c.ally == ally }); own >= 0 {
		return atHome[own : own+1]
	}
	if inBattle := x.byCode[word]; inBattle != nil {
		return inBattle
	}
	return atHome
}

// exactly reads a unit's code in this battle, or a place's name.
func (x *berthIndex) exactly(key string) []candidate {
	if unit := x.byCode[spec.FoldName(key)]; unit != nil {
		return unit
	}
	return x.byName[spec.FoldName(key)]
}
