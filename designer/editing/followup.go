package editing

import (
	"slices"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// This file mends what an edit does to units other than its target. consequences.go tells the player of it.

// followUp adds to an edit's outcome all that follows from it.
func (t task) followUp(outcome Outcome, action Action) (Outcome, error) {
	if t.from.Fleet == nil || outcome.Version.Fleet == nil {
		return outcome, nil
	}
	edited := outcome.Version
	aboard, err := t.keepAboard(edited, action)
	if err != nil {
		return Outcome{}, err
	}
	coded, err := t.keepCodes(aboard.Version)
	if err != nil {
		return Outcome{}, err
	}
	outcome.Version = coded.Version
	return t.withConsequences(outcome, edited, action), nil
}

// keepAboard mends what an edit did to the units that start aboard something. They follow a carrier that is renamed,
// and leave one that has gone or has no room for them.
func (t task) keepAboard(after numbering.Version, action Action) (Outcome, error) {
	if rename, isRename := action.(Rename); isRename {
		if renamed := renamedPlaces(t.from, after); len(renamed) > 0 {
			return t.then(after).rewrite(func(c *change) { c.followRenames(renamed) })
		}
		if rename.Name != "" {
			return Outcome{Version: after}, nil
		}
	}
	// A place that the player chose or typed stands, or is refused.
	set, isSet := action.(Set)
	choosesPlace := isSet && slices.Equal(set.Path, []string{"aboard"})
	_, isRemedy := action.(SetAll)
	if choosesPlace || isRemedy || len(t.from.StrandedEntries()) > 0 {
		return Outcome{Version: after}, nil
	}
	if ashore, ok := t.unloadNewcomer(after, action); ok {
		return ashore, nil
	}
	return t.unloadStranded(after)
}

// unloadNewcomer takes the unit that an edit has added or changed off its carrier, if that mends the edit's errors. So
// a unit never takes the place of one that was aboard before it.
func (t task) unloadNewcomer(after numbering.Version, action Action) (_ Outcome, ok bool) {
	number := t.target.Number
	if addsAnElement(action) {
		number = t.from.Identities.Last + 1
	}
	newcomer := after.Element(number)
	if !newcomer.IsUnit() || newcomer.Value.Str("aboard") == "" || newError(t.from, after) == nil {
		return Outcome{}, false
	}
	ashore, err := t.then(after).rewrite(func(c *change) { c.unload(newcomer.Index) })
	return ashore, err == nil && newError(t.from, ashore.Version) == nil
}

func (c *change) unload(unit int) { c.remove(fleets.EntryPath(c.Isolate(unit), "aboard")) }

// unloadStranded takes units off their carriers until none is aboard something that cannot hold it.
func (t task) unloadStranded(version numbering.Version) (Outcome, error) {
	for round := 0; len(version.StrandedEntries()) > 0; round++ {
		next, err := t.then(version).rewrite(func(c *change) { c.unloadSome(round) })
		if err != nil || next.Version.Text == version.Text {
			return next, err
		}
		version = next.Version
	}
	return Outcome{Version: version}, nil
}

// unloadSome takes the stranded entries off their carriers. Where the carrier may have room for some of an entry, only
// its last unit goes, until that has been tried for many rounds.
func (c *change) unloadSome(round int) {
	const mostOneByOne = 12
	stranded := c.from.StrandedEntries()
	last := stranded[len(stranded)-1]
	isItsCarrier := func(place string) bool { return spec.FoldName(place) == spec.FoldName(last.Str("aboard")) }
	if round < mostOneByOne && slices.ContainsFunc(c.from.Fleet.Places, isItsCarrier) {
		unit := len(c.fleet.Ships) - 1
		for c.fleet.Ships[unit].Entry != last {
			unit--
		}
		c.unload(unit)
		return
	}
	for _, entry := range stranded {
		c.remove(pathInEntry(entry, "aboard"))
	}
}

// placeNames gives the name of every unit and listed place, by its number.
func placeNames(version numbering.Version) map[int]string {
	fleet := version.FleetFile()
	names := map[int]string{}
	for i, ship := range fleet.Ships {
		names[version.NumberAt(numbering.Units, i)] = ship.Name
	}
	for _, place := range fleet.Values.Get(fleet.Format.PlacesKey).All() {
		names[version.NumberOf(place)] = place.Text
	}
	return names
}

// renamedPlaces gives the new name of each renamed carrier or place, by its folded old one.
func renamedPlaces(from, after numbering.Version) map[string]string {
	isGone := map[string]bool{}
	for _, name := range from.Fleet.Places {
		isGone[spec.FoldName(name)] = true
	}
	for _, name := range after.Fleet.Places {
		delete(isGone, spec.FoldName(name))
	}
	renamed := map[string]string{}
	newNames := placeNames(after)
	for number, oldName := range placeNames(from) {
		newName := newNames[number]
		if isGone[spec.FoldName(oldName)] && newName != "" && newName != oldName {
			renamed[spec.FoldName(oldName)] = newName
		}
	}
	return renamed
}

func (c *change) followRenames(renamed map[string]string) {
	for _, entry := range c.fleet.Values.Get("ships").All() {
		if name := renamed[spec.FoldName(entry.Str("aboard"))]; name != "" {
			c.Set(pathInEntry(entry, "aboard"), name)
		}
	}
}

// indexBefore returns the index that a unit had before an edit, given the one that it has after. A new unit had -1.
func indexBefore(from, after numbering.Version, index int) int {
	number := after.NumberAt(numbering.Units, index)
	if !from.Has(number) {
		return -1
	}
	return from.Element(number).Index
}

// keepCodes writes down the code of any unit that an edit would change, as renaming does. The code may be on a counter,
// and a battle in play knows the unit by it.
func (t task) keepCodes(after numbering.Version) (Outcome, error) {
	changes := map[int]spec.Pairs{}
	for i, ship := range after.FleetFile().Ships {
		was := indexBefore(t.from, after, i)
		if was < 0 || ship.Entry.Get("code") != nil {
			continue
		}
		before := t.from.FleetFile().Ships[was]
		if before.Tag != ship.Tag && before.Entry.Get("code") == nil {
			changes[i] = spec.Pairs{{Key: "code", Value: before.Tag}}
		}
	}
	if len(changes) == 0 {
		return Outcome{Version: after}, nil
	}
	return t.then(after).rewrite(func(c *change) { c.ChangeUnits(changes) })
}
