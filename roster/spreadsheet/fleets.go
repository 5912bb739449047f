package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// distinctNames numbers the names that would be taken for an earlier one: Home Fleet, Home Fleet (2).
type distinctNames map[string]bool

func (taken distinctNames) add(name string) string {
	distinct := name
	for n := 2; taken[spec.FoldName(distinct)]; n++ {
		distinct = name + " (" + strconv.Itoa(n) + ")"
	}
	taken[spec.FoldName(distinct)] = true
	return distinct
}

// mostFleets is how many a roster may offer to choose from.
const mostFleets = 100

// labelFleets gives each entry the name by which its fleet is chosen, and lists those. Fleets that share
// a name are told apart by their totals: by a different one, or by rows that add up to it more than once.
func labelFleets(entries []entry, costKey string) ([]string, error) {
	type identity struct {
		name        string
		total, copy int
	}
	sums, labels, taken := map[identity]int{}, map[identity]string{}, distinctNames{}
	damaged := map[identity]bool{} // a total leaves out units that are not active, so the rows need not add up to it
	for i := range entries {
		if e := &entries[i]; i > 0 && (e.fleet == "" || e.fleet == entries[i-1].fleet) {
			e.fleet, e.total = entries[i-1].fleet, cmp.Or(e.total, entries[i-1].total)
		}
		id := identity{name: spec.FoldName(entries[i].fleet), total: entries[i].total}
		sums[id] += entries[i].design.Num(costKey)
		damaged[id] = damaged[id] || entries[i].unit.Get("damage") != nil || !slices.Contains([]string{"", "active"}, entries[i].unit.Str("status"))
	}
	var names []string
	spent := map[identity]int{}
	for i, e := range entries {
		id := identity{name: spec.FoldName(e.fleet), total: e.total}
		before := spent[id]
		if spent[id] += e.design.Num(costKey); e.total > 0 && sums[id]%e.total == 0 && !damaged[id] {
			id.copy = min(before, sums[id]-1) / e.total
		}
		if _, known := labels[id]; !known && len(names) == mostFleets {
			return nil, fmt.Errorf("the sheet is over the limit of %d fleets", mostFleets)
		} else if !known {
			labels[id] = taken.add(e.fleet)
			names = append(names, labels[id])
		}
		entries[i].label = labels[id]
	}
	return names, nil
}

// oneFleet picks the rows of one fleet from a roster of several.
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
	case len(names) > 1:
		im.notef("ignored the rows of %s", quotedList(slices.DeleteFunc(names, isWanted)))
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !isWanted(e.label) }), nil
}

// budgetOf returns the budget that a fleet's rows give, on any or all of them.
func (im *importer) budgetOf(entries []entry) *spec.Value {
	var budget *spec.Value
	for _, e := range entries {
		if budget = cmp.Or(budget, e.budget); e.budget.OK() && budget.OK() && e.budget.Int != budget.Int {
			im.problems.Errorf(e.budget.Place(), "the budget is %s here and %s in row %d; make them agree, or give each fleet a name of its own",
				e.budget.Text, budget.Text, budget.Pos.Line)
			break
		}
	}
	return budget
}
