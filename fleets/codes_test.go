package fleets_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
)

func codes(fleet *fleets.Fleet) (all []string) {
	for _, ship := range fleet.Ships {
		all = append(all, fleet.Code(ship))
	}
	return all
}

// Codes are on players' printed counters, so these must never change.
func TestACodeComesFromItsUnitsName(t *testing.T) {
	equal(t, "in one order", codes(read(t, withShips("{design: Oar, names: [Skiff, Gig]}"))), []string{"F461", "F641"})
	equal(t, "in another", codes(read(t, withShips("{design: Oar, names: [GIG, Skiff]}"))), []string{"F641", "F461"})
}

func TestUnitsOfOneNameHaveDifferentCodes(t *testing.T) {
	const moreThanThreeDigitsHold = 1000
	names := strings.Repeat("Gig, ", moreThanThreeDigitsHold)
	all := codes(read(t, withShips("{design: Oar, names: ["+names+"]}")))
	slices.Sort(all)
	equal(t, "different codes", len(slices.Compact(all)), moreThanThreeDigitsHold)
}

func TestAStatedCodeComesFirst(t *testing.T) {
	all := codes(read(t, withShips("{design: Oar, name: Gig}", "{design: Oar, code: 641}", "{design: Oar, code: zx9}")))
	equal(t, "stated codes", all[1:], []string{"F641", "ZX9"})
	equal(t, "Gig keeps its usual code", all[0] == "F641", false)

	wantOneErrorEach(t, []faulty{
		{withShips("{design: Oar, count: 2, code: 7}"), "this entry is several units"},
		{withShips("{design: Oar, name: Gig, code: 7}", "{design: Oar, code: f7}"), "Gig has the code F7 too"},
	})
}

func TestEachFleetOfABattleHasItsOwnLetter(t *testing.T) {
	var battle []*fleets.Fleet
	for _, name := range []string{"Red Star", "Red Sun", "Sun", "Iron Émigrés", "大和"} {
		battle = append(battle, read(t, "name: "+name))
	}
	equal(t, "letters", fleets.Letters(battle), []string{"R", "B", "S", "E", "A"})

	namesakes := slices.Repeat(battle[:1], 26)
	equal(t, "the letters at the alphabet's end", fleets.Letters(namesakes)[23:], []string{"Z", "BA", "BB"})
}
