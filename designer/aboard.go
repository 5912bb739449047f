package designer

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// keepAboard mends what an edit did to the units that start aboard something. They follow a carrier that
// is renamed, and leave one that has gone or has no room for them.
func (c *call) keepAboard(from, after version, change edit) (version, string, error) {
	if change.Op == "rename" {
		renamed := renamedPlaces(from, after)
		if len(renamed) > 0 {
			followed, err := c.rewrite(after, change, func(e *editing) { e.followRenames(renamed) })
			return followed, "", err
		} else if change.Value != "" {
			return after, "", nil
		}
	}
	if slices.Equal(change.Path, []string{"aboard"}) || len(strandedEntries(from.reading)) > 0 {
		return after, "", nil // what the player chose or typed stands, or is refused
	}
	var names []string
	for stranded := strandedEntries(after.reading); len(stranded) > 0; stranded = strandedEntries(after.reading) {
		var err error
		text := after.text
		if after, err = c.rewrite(after, edit{}, func(e *editing) { names = append(e.unload(stranded, len(names)), names...) }); err != nil || after.text == text {
			return after, "", err
		}
	}
	if len(names) == 0 {
		return after, "", nil
	}
	return after, "Unloaded " + diag.Some(names) + ", for want of a place aboard.", nil
}

// placeNames gives the name of every unit and listed place, by its number.
func placeNames(v version) map[int]string {
	names := map[int]string{}
	for i, ship := range v.fleet.Fleet.Ships {
		names[v.at(unitGroup, i)] = ship.Name
	}
	for _, place := range v.fleet.Fleet.Values.Get(v.fleet.Fleet.Format.PlacesKey).All() {
		names[v.byValue[place]] = place.Text
	}
	return names
}

// renamedPlaces gives the new name of each thing that units could be aboard, by its folded old one.
func renamedPlaces(from, after version) map[string]string {
	gone := map[string]bool{}
	for _, name := range from.fleet.Places {
		gone[spec.FoldName(name)] = true
	}
	for _, name := range after.fleet.Places {
		delete(gone, spec.FoldName(name))
	}
	renamed, now := map[string]string{}, placeNames(after)
	for id, name := range placeNames(from) {
		if gone[spec.FoldName(name)] && now[id] != "" && now[id] != name {
			renamed[spec.FoldName(name)] = now[id]
		}
	}
	return renamed
}

func (e *editing) followRenames(renamed map[string]string) {
	for _, entry := range e.file.Values.Get("ships").All() {
		if name := renamed[spec.FoldName(entry.Str("aboard"))]; name != "" {
			e.Set(fleets.EntryPath(fleets.IndexOf(entry), "aboard"), name)
		}
	}
}

// strandedEntries returns the entries whose aboard key is in error.
func strandedEntries(v *reading) []*spec.Value {
	var entries []*spec.Value
	all := v.fleet.Fleet.Values.Get("ships").All()
	for _, problem := range v.problems.Errors() {
		if path := problem.Path; problem.File == v.path && len(path) == 3 && path[0] == "ships" && path[2] == "aboard" {
			index, _ := strconv.Atoi(path[1]) // a list's keys are its indexes
			entries = append(entries, all[index])
		}
	}
	return slices.Compact(entries)
}

// unload takes entries off their carriers, and returns their units' names. Where the carrier may have room
// for some of an entry, only its last unit goes, until that has been tried many times.
func (e *editing) unload(entries []*spec.Value, unloaded int) []string {
	const mostOneByOne = 12
	last := entries[len(entries)-1]
	if unloaded < mostOneByOne && slices.ContainsFunc(e.from.fleet.Places, func(name string) bool { return spec.FoldName(name) == spec.FoldName(last.Str("aboard")) }) {
		unit := len(e.file.Ships) - 1
		for e.file.Ships[unit].Entry != last {
			unit--
		}
		e.Set(fleets.EntryPath(e.Isolate(unit), "aboard"), "")
		return []string{e.file.Ships[unit].Name}
	}
	leaving := map[*spec.Value]bool{}
	for _, entry := range entries {
		e.Set(fleets.EntryPath(fleets.IndexOf(entry), "aboard"), "")
		leaving[entry] = true
	}
	var names []string
	for _, ship := range e.file.Ships {
		if leaving[ship.Entry] {
			names = append(names, ship.Name)
		}
	}
	return names
}

// newLosses tells of the units that an edit has put out, since their records leave the page.
func newLosses(from, after version) string {
	var names []string
	for i, unit := range after.fleet.Units {
		if was, known := from.things[after.at(unitGroup, i)]; known && unit.Status == rules.Lost && was.index < len(from.fleet.Units) && from.fleet.Units[was.index].Status != rules.Lost {
			names = append(names, unit.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Now lost, and no longer printed: " + diag.Some(names) + "."
}
