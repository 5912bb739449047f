package fleets

import (
	"cmp"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// countOutShips turns the ships list into single units.
func (a *assembly) countOutShips() {
	entries := a.fleet.Values.Get("ships").All()
	total := 0
	for _, entry := range entries {
		total += max(entry.NumOr("count", 1), len(entry.Get("names").All()))
		if total > MaxUnits {
			a.problems.Errorf(entry.Place(), "with this entry the fleet is over the limit of %s units",
				diag.Thousands(MaxUnits))
			return
		}
	}
	a.fleet.Ships = make([]*Ship, 0, total)
	designNames := a.fleet.DesignNames()
	lastNumbers := map[string]int{}
	size := printSize{ofDesign: map[*Design]weight{}}
	for _, entry := range entries {
		if entry.Bad {
			continue
		}
		designName := entry.Str("design")
		design := a.designs[spec.FoldName(designName)]
		if design != nil {
			designName = design.Name
		} else if designName != "" && !a.lacksDesigns {
			a.problems.Errorf(entry.At("design"), "there is no design %s; %s",
				diag.Quote(designName), a.suggestDesign(designName, designNames))
		}
		names := a.namesOf(entry, cmp.Or(entry.Str("name"), designName), lastNumbers)
		if err := size.add(entry, design, len(names)); err != nil {
			a.problems.Errorf(entry.Place(), "%v", err)
			return
		}
		for _, name := range names {
			a.fleet.Ships = append(a.fleet.Ships, &Ship{Name: name, Design: design, Entry: entry})
		}
	}
}

// suggestDesign says what to do about a design that the fleet does not have.
func (a *assembly) suggestDesign(typed string, known []string) diag.Wording {
	const inForms = "add a design of that name, or include the file that has it"
	if game := a.gameWithBuiltIn(typed); game != nil {
		return diag.Either("write it under designs, or for the one built into "+game.Title+" set game: "+game.ID, inForms)
	}
	if len(known) == 0 {
		return diag.Either("write it under designs, or include the file that has it", inForms)
	}
	return diag.Wordf("%s", diag.Suggest(typed, known))
}

// gameWithBuiltIn returns the game that has a built-in design of some name, or nil.
func (a *assembly) gameWithBuiltIn(design string) *GameFormat {
	// Whoever names a folder means that game.
	if a.fleet.Format.Source != nil {
		return nil
	}
	for _, gameFormat := range a.Formats {
		if gameFormat.Filled().BuiltInNamed(design) != "" {
			return gameFormat
		}
	}
	return nil
}

// namesOf names an entry's units. Numbering runs on from earlier entries with the same stem.
func (a *assembly) namesOf(entry *spec.Value, stem string, lastNumbers map[string]int) []string {
	if list := entry.Get("names"); list.OK() {
		if entry.Get("name") != nil {
			a.problems.Typof(list.Place(), "this entry has both name and names; keep one")
		}
		if count := entry.NumOr("count", len(list.Items)); count != len(list.Items) {
			a.problems.Typof(entry.At("count"), "count is %d but names lists %d; remove count", count, len(list.Items))
		}
		if len(list.Items) == 0 {
			a.problems.Typof(list.Place(), "names is empty; add a name, or remove the entry")
		}
		for _, name := range list.Items {
			if name.OK() && name.Text == "" {
				a.problems.Typof(name.Place(), "names: this one is empty; write a name, or remove it")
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
		lastNumbers[folded]++
		names[i] = stem + " " + strconv.Itoa(lastNumbers[folded])
	}
	return names
}
