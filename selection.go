package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Selection is a part of a battle. A unit is in it if it has one of the names in each list that is not empty.
type Selection struct {
	Sides   []string `json:"sides"`
	Players []string `json:"players"` // a fleet's name will do too
	Groups  []string `json:"groups"`
	Units   []string `json:"units"` // names or codes
	Sort    string   `json:"sort"`  // one of Sorts
}

// Sorts lists the orders that a fleet's units can be put in. The first is the default.
func Sorts() []string { return []string{"file", "type", "group", "cost", "name"} }

// criterion is one of a selection's lists, with the names that a unit goes by for it.
type criterion struct {
	what   string
	wanted []string
	names  func(*Fleet, rules.Unit) []string
}

func (s Selection) criteria() []criterion {
	return slices.DeleteFunc([]criterion{
		{"side", s.Sides, func(f *Fleet, _ rules.Unit) []string { return []string{f.SideName()} }},
		{"player", s.Players, func(f *Fleet, _ rules.Unit) []string { return []string{f.Fleet.Player, f.Name()} }},
		{"group", s.Groups, func(_ *Fleet, u rules.Unit) []string { return []string{u.Group} }},
		{"unit", s.Units, func(_ *Fleet, u rules.Unit) []string { return []string{u.Name, u.Code} }},
	}, func(c criterion) bool { return len(c.wanted) == 0 })
}

// check refuses a name that nothing has, which is a slip, and returns the folded names.
func (c criterion) check(battle []*Fleet) (map[string]bool, error) {
	known, wanted := map[string]bool{"": false}, map[string]bool{}
	var names []string
	for _, fleet := range battle {
		for _, unit := range fleet.Units {
			for _, name := range c.names(fleet, unit) {
				if _, seen := known[spec.FoldName(name)]; !seen {
					known[spec.FoldName(name)], names = true, append(names, name)
				}
			}
		}
	}
	for _, name := range c.wanted {
		if wanted[spec.FoldName(name)] = true; !known[spec.FoldName(name)] {
			return nil, fmt.Errorf("there is no %s %s; %s", c.what, diag.Quote(name), diag.Suggest(name, names))
		}
	}
	return wanted, nil
}

// Select returns the fleets that have units in a selection, with only those units, in its order. Each keeps
// its codes and its colours, so a part matches the whole.
func Select(battle []*Fleet, selection Selection) ([]*Fleet, error) {
	battle, err := together(battle)
	criteria := selection.criteria()
	if order := cmp.Or(selection.Sort, "file"); err != nil || len(criteria) == 0 && order == "file" {
		return battle, err
	} else if !slices.Contains(Sorts(), order) {
		return nil, fmt.Errorf("units cannot be sorted by %s; use %s", diag.Quote(order), diag.Join(Sorts(), "or"))
	}
	wanted := make([]map[string]bool, len(criteria))
	for i, c := range criteria {
		if wanted[i], err = c.check(battle); err != nil {
			return nil, err
		}
	}
	isOmitted := func(fleet *Fleet, unit rules.Unit) bool {
		for i, c := range criteria {
			if !slices.ContainsFunc(c.names(fleet, unit), func(name string) bool { return wanted[i][spec.FoldName(name)] }) {
				return true
			}
		}
		return false
	}
	parts := map[*Fleet]*Fleet{}
	var chosen []*Fleet
	for i, fleet := range battle {
		if side := fleet.allies(); parts[fleet.entire()] == nil {
			for j, part := range revised(side, func(ally int, copied *fleets.Fleet) {
				for k, ship := range copied.Ships {
					ship.Omitted = isOmitted(side[ally], side[ally].Units[k])
				}
				sortShips(copied, side[ally].Units, selection.Sort)
			}) {
				part.whole, parts[side[j]] = side[j], part
			}
		}
		part := parts[fleet.entire()]
		if part.among = (&seat{index: i, all: battle, selection: selection}); len(part.Listed()) < len(part.Units) {
			part.Budget, part.Advice = 0, nil // they are of the whole
		}
		if len(part.Listed()) > 0 {
			chosen = append(chosen, part)
		}
	}
	if chosen == nil {
		return nil, errors.New("no unit is in all of those")
	}
	return chosen, selection.checkPlayers(chosen)
}

// checkPlayers refuses a player's name that more than one side has, since either would get the other's fleets and secrets.
func (s Selection) checkPlayers(chosen []*Fleet) error {
	if len(s.Sides) > 0 {
		return nil
	}
	inBattle := slices.DeleteFunc(slices.Clone(chosen), func(fleet *Fleet) bool { return fleet.battle == nil })
	for _, c := range (Selection{Players: s.Players}).criteria() {
		if name, sides := c.nameOnSeveralSides(inBattle); sides != nil {
			return fmt.Errorf("%s is on the sides %s; say which, with --side", diag.Quote(name), diag.Join(sides, "and"))
		}
	}
	return nil
}

// checkSecrets refuses to show several sides' objectives where only a group or a unit was asked for, which they
// happen to have one name for.
func checkSecrets(battle []*Fleet) error {
	if len(battle) == 0 || battle[0].battle == nil || battle[0].among == nil {
		return nil
	}
	s := battle[0].among.selection
	hasSecret := func(fleet *Fleet) bool { return fleet.Fleet.Side != nil && fleet.Fleet.Side.Objective != "" }
	if len(s.Sides)+len(s.Players) > 0 || !slices.ContainsFunc(battle, hasSecret) {
		return nil
	}
	for _, c := range s.criteria() {
		if name, sides := c.nameOnSeveralSides(battle); sides != nil {
			return fmt.Errorf("the sides %s each have a %s %s, and this would show their secret objectives; say which, with --side",
				diag.Join(sides, "and"), c.what, diag.Quote(name))
		}
	}
	return nil
}

// nameOnSeveralSides returns the first wanted name that more than one side has, and those sides.
func (c criterion) nameOnSeveralSides(battle []*Fleet) (name string, sides []string) {
	for _, name := range c.wanted {
		if sides := sideNames(c.having(name, battle)); len(sides) > 1 {
			return name, sides
		}
	}
	return "", nil
}

func (c criterion) having(name string, battle []*Fleet) []*Fleet {
	isName := func(other string) bool { return spec.FoldName(other) == spec.FoldName(name) }
	return slices.DeleteFunc(slices.Clone(battle), func(fleet *Fleet) bool {
		return !slices.ContainsFunc(fleet.Listed(), func(unit rules.Unit) bool { return slices.ContainsFunc(c.names(fleet, unit), isName) })
	})
}

func sideNames(battle []*Fleet) (names []string) {
	for _, side := range rules.Sides(forcesOf(battle)) {
		names = append(names, side[0].SideName())
	}
	return names
}

// seat is a fleet's place among the fleets that a part was chosen from.
type seat struct {
	index     int
	all       []*Fleet
	selection Selection // that chose it, if any did
}

func sortShips(fleet *fleets.Fleet, units []rules.Unit, order string) {
	unitOf := map[*fleets.Ship]rules.Unit{}
	for i, ship := range fleet.Ships {
		unitOf[ship] = units[i]
	}
	types := fleet.Format.TypeField().OptionValues()
	slices.SortStableFunc(fleet.Ships, func(a, b *fleets.Ship) int {
		first, second := unitOf[a], unitOf[b]
		switch order {
		case "type": // in the game's own order
			return cmp.Or(slices.Index(types, fleet.Format.BaseType(a.Design))-slices.Index(types, fleet.Format.BaseType(b.Design)), compareNames(first.Design.Name, second.Design.Name))
		case "group": // those in none come last
			return cmp.Or(min(len(second.Group), 1)-min(len(first.Group), 1), compareNames(first.Group, second.Group))
		case "cost":
			return second.Design.Cost - first.Design.Cost
		case "name":
			return compareNames(first.Name, second.Name)
		}
		return 0
	})
}

// compareNames puts Terrier 2 before Terrier 10, and É with E.
func compareNames(a, b string) int {
	stemA, stemB := strings.TrimRight(a, "0123456789"), strings.TrimRight(b, "0123456789")
	plain := func(name string) string {
		return strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, norm.NFD.String(spec.FoldName(name)))
	}
	return cmp.Or(strings.Compare(plain(stemA), plain(stemB)), len(a)-len(stemA)-(len(b)-len(stemB)), strings.Compare(a, b))
}
