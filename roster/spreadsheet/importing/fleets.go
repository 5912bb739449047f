package importing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// mostFleets is how many a roster may offer to choose from.
const mostFleets = 100

// fleetID holds what tells one fleet's rows from another's.
type fleetID struct {
	foldedName string
	total      int
	// repeat counts the earlier fleets that have the same name and total.
	repeat int
}

// labelFleets gives each entry the name by which its fleet is chosen, and lists those names.
//
// Fleets that share a name are told apart by their totals: by a different one, or by rows that add up to it more
// than once. So rows of Home that give its total as 500, and cost 1,000 in all, are Home and Home (2).
func labelFleets(entries []entry, costKey string) ([]string, error) {
	fillDownFleets(entries)
	sums := map[fleetID]int{}
	// A total leaves out units that are not active, so the rows of a fleet that may have any need not add up to it.
	mayHaveIdle := map[fleetID]bool{}
	for _, e := range entries {
		id := fleetID{foldedName: spec.FoldName(e.fleet), total: e.fleetTotal}
		sums[id] += e.design.Num(costKey)
		if e.unit.Get("damage") != nil || cmp.Or(e.unit.Str("status"), "active") != "active" {
			mayHaveIdle[id] = true
		}
	}

	var names []string
	taken := columns.FleetNames{}
	labels := map[fleetID]string{}
	spent := map[fleetID]int{}
	for i, e := range entries {
		id := fleetID{foldedName: spec.FoldName(e.fleet), total: e.fleetTotal}
		spentBefore := spent[id]
		spent[id] += e.design.Num(costKey)
		if id.total > 0 && sums[id]%id.total == 0 && !mayHaveIdle[id] {
			// A last unit that costs nothing belongs to the last fleet, and does not start another.
			id.repeat = min(spentBefore, sums[id]-1) / id.total
		}
		if _, isLabelled := labels[id]; !isLabelled {
			if len(names) == mostFleets {
				return nil, fmt.Errorf("the sheet is over the limit of %d fleets", mostFleets)
			}
			labels[id] = taken.Add(e.fleet)
			names = append(names, labels[id])
		}
		entries[i].fleetLabel = labels[id]
	}
	return names, nil
}

// fillDownFleets gives an entry the fleet of the one above if it names none, and that fleet's total if it has none.
func fillDownFleets(entries []entry) {
	for i := 1; i < len(entries); i++ {
		e, above := &entries[i], &entries[i-1]
		if e.fleet == "" || e.fleet == above.fleet {
			e.fleet = above.fleet
			e.fleetTotal = cmp.Or(e.fleetTotal, above.fleetTotal)
		}
	}
}

// oneFleet picks the entries of the wanted fleet, given the names of all that there are.
func (im *importer) oneFleet(entries []entry, names []string, wanted string) ([]entry, error) {
	isWanted := func(name string) bool { return spec.FoldName(name) == spec.FoldName(wanted) }
	switch {
	case len(names) == 0:
		return nil, errors.New("there are no rows under the headings")
	case wanted == "" && len(names) > 1:
		return nil, &Choice{Option: "fleet", Names: names, Reason: "the sheet holds several fleets: " + quotedList(names)}
	case wanted == "":
		return entries, nil
	case !slices.ContainsFunc(names, isWanted):
		return nil, fmt.Errorf("no row is of the fleet %s; %s", diag.Quote(wanted), diag.Suggest(wanted, names))
	}
	if others := slices.DeleteFunc(slices.Clone(names), isWanted); len(others) > 0 {
		im.draft.Notef("ignored the rows of %s", quotedList(others))
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !isWanted(e.fleetLabel) }), nil
}

// addFleetValues gives the fleet the budget, and any other of its keys, that its rows give on any or all of them.
func (im *importer) addFleetValues(entries []entry) {
	root := im.draft.Root
	isReported := map[string]bool{}
	for _, e := range entries {
		for _, value := range e.fleetValues {
			first := root.Get(value.Key)
			if first == nil {
				root.Add(value)
			} else if value.OK() && first.OK() && value.Text != first.Text && !isReported[value.Key] {
				isReported[value.Key] = true
				im.draft.Problems.Errorf(value.Place(),
					"the %s is %s here and %s in row %d; make them agree, or give each fleet a name of its own",
					value.Key, value.Text, first.Text, first.Pos.Line)
			}
		}
	}
}
