package fleets

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// countOutShips turns the ships list into single units.
func (a *assembly) countOutShips() {
	entries := a.fleet.Values.Get("ships").All()
	total := 0
	for _, entry := range entries {
		if total += max(entry.NumOr("count", 1), len(entry.Get("names").All())); total > MaxUnits {
			a.problems.Errorf(entry.Place(), "with this entry the fleet is over the limit of %s units", diag.Thousands(MaxUnits))
			return
		}
	}
	a.fleet.Ships = make([]*Ship, 0, total)
	designNames := a.fleet.DesignNames()
	numbered := map[string]int{}
	load := printLoad{weights: map[*Design]weight{}}
	for _, entry := range entries {
		if entry.Bad {
			continue
		}
		stem := entry.Str("design")
		design := a.byName[spec.FoldName(stem)]
		switch {
		case design != nil:
			stem = design.Name
		case stem == "" || a.incomplete:
		case a.builtInTo(stem) != nil:
			a.problems.Errorf(entry.At("design"), "there is no design %s; write it under designs, or for the one built into %s set game: %s",
				diag.Quote(stem), a.builtInTo(stem).Title, a.builtInTo(stem).ID)
		case len(designNames) == 0:
			a.problems.Errorf(entry.At("design"), "there is no design %s; write it under designs, or include the file that has it", diag.Quote(stem))
		default:
			a.problems.Errorf(entry.At("design"), "there is no design %s; %s", diag.Quote(stem), diag.Suggest(stem, designNames))
		}
		names := a.namesOf(entry, cmp.Or(entry.Str("name"), stem), numbered)
		if !load.add(entry, design, len(names), &a.problems) {
			return
		}
		for _, name := range names {
			a.fleet.Ships = append(a.fleet.Ships, &Ship{Name: name, Design: design, Entry: entry})
		}
	}
}

func (a *assembly) builtInTo(design string) *GameFormat {
	if a.fleet.Format.Source != nil { // whoever names a folder means that game
		return nil
	}
	for _, gameFormat := range a.Formats {
		if slices.Contains(gameFormat.Filled().BuiltIn, spec.FoldName(design)) {
			return gameFormat
		}
	}
	return nil
}

// namesOf names an entry's units. Numbering runs on from earlier entries with the same stem.
func (a *assembly) namesOf(entry *spec.Value, stem string, numbered map[string]int) []string {
	if list := entry.Get("names"); list.OK() {
		if entry.Get("name") != nil {
			a.problems.Errorf(list.Place(), "this entry has both name and names; keep one")
		}
		if count := entry.NumOr("count", len(list.Items)); count != len(list.Items) {
			a.problems.Errorf(entry.At("count"), "count is %d but names lists %d; remove count", count, len(list.Items))
		}
		if len(list.Items) == 0 {
			a.problems.Errorf(list.Place(), "names is empty; add a name, or remove the entry")
		}
		for _, name := range list.Items {
			if name.OK() && name.Text == "" {
				a.problems.Errorf(name.Place(), "names: this one is empty; write a name, or remove it")
			}
		}
		return list.Strings()
	}
	if !entry.Get("count").OK() {
		return []string{stem}
	}
	names := make([]string, entry.Num("count"))
	folded := spec.FoldName(stem)
	for i := range names {
		numbered[folded]++
		names[i] = stem + " " + strconv.Itoa(numbered[folded])
	}
	return names
}
