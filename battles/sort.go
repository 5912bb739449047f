package battles

import (
	"cmp"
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

// Sorts lists the orders that a fleet's units can be put in. The first is the default.
func Sorts() []string { return []string{"file", "type", "group", "cost", "name"} }

// unitOrder compares two units of a game. The file's own order is nil.
type unitOrder func(game *fleets.GameFormat, a, b *rules.Unit) int

func orderNamed(name string) (unitOrder, error) {
	switch name {
	case "", "file":
		return nil, nil
	case "type":
		return byType, nil
	case "group":
		return byGroup, nil
	case "cost":
		return func(_ *fleets.GameFormat, a, b *rules.Unit) int { return b.Cost() - a.Cost() }, nil
	case "name":
		return func(_ *fleets.GameFormat, a, b *rules.Unit) int { return compareNames(a.Name, b.Name) }, nil
	}
	return nil, fmt.Errorf("units cannot be sorted by %s; use %s", diag.Quote(name), diag.Join(Sorts(), "or"))
}

// byType follows the game's own order of types.
func byType(game *fleets.GameFormat, a, b *rules.Unit) int {
	types := game.TypeField().Options
	rank := func(unit *rules.Unit) int {
		base := game.BaseType(unit.Ship.Design)
		return slices.IndexFunc(types, func(option spec.Option) bool { return option.Value == base })
	}
	return cmp.Or(rank(a)-rank(b), compareNames(a.Design.Name, b.Design.Name))
}

// byGroup puts the units that are in no group last.
func byGroup(_ *fleets.GameFormat, a, b *rules.Unit) int {
	switch {
	case a.Group == "" && b.Group != "":
		return 1
	case a.Group != "" && b.Group == "":
		return -1
	}
	return compareNames(a.Group, b.Group)
}

// sortShips puts a copied fleet's ships in order, given their units as they stand before it.
func sortShips(copied *fleets.Fleet, units []rules.Unit, order unitOrder) {
	if order == nil {
		return
	}
	unitOf := make(map[*fleets.Ship]*rules.Unit, len(units))
	for i, ship := range copied.Ships {
		unitOf[ship] = &units[i]
	}
	slices.SortStableFunc(copied.Ships, func(a, b *fleets.Ship) int { return order(copied.Format, unitOf[a], unitOf[b]) })
}

// compareNames puts Terrier 2 before Terrier 10, and É with E.
func compareNames(a, b string) int {
	const digits = "0123456789"
	stemA := strings.TrimRight(a, digits)
	stemB := strings.TrimRight(b, digits)
	return cmp.Or(
		strings.Compare(withoutAccents(stemA), withoutAccents(stemB)),
		cmp.Compare(len(a)-len(stemA), len(b)-len(stemB)),
		strings.Compare(a, b),
	)
}

func withoutAccents(name string) string {
	dropAccent := func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}
	return strings.Map(dropAccent, norm.NFD.String(spec.FoldName(name)))
}
