package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
)

func TestWorkedCosts(t *testing.T) {
	force := gametest.Example(t, "standard")
	for name, cost := range map[string]int{
		"Sovereign": 4298, "Bastion": 2459, "Corsair": 1836, "Warden": 1390, "Lancer": 1006,
		"Terrier": 516, "Picket": 205, "Roost": 644, "Wasp": 387, "Anvil": 1534,
	} {
		equal(t, name, design(force, name).Cost, cost)
	}
	equal(t, "units", len(force.Units), 30)
	equal(t, "points", force.Points, 31648)
	equal(t, "pieces of advice", len(force.Advice), 0)

	var parts []string
	for _, part := range design(force, "Lancer").Breakdown {
		parts = append(parts, part.Text)
	}
	equal(t, "Lancer's parts", strings.Join(parts, " + "), "18 + 12 + 5 + 60 + 4 + 432 + 288 + 187.2")

	outpost := gametest.Example(t, "outpost")
	for name, cost := range map[string]int{"Dart": 300, "Limpet": 300, "Quiver": 750} {
		equal(t, name, design(outpost, name).Cost, cost)
	}
}

func TestCostIsExactAndRoundedOnceHalfUp(t *testing.T) {
	for _, test := range []struct {
		costs, beams string
		want         int
	}{
		{"", beams(beam("front", 0.5, 1, 1)), 12},
		{"", beams(beam("front", 0.49, 1, 1)), 11},
		{"", beams(beam("front", 0.4, 1, 1), beam("rear", 0.4, 1, 1)), 12},
		// In floating point, this beam would come to 11.499999….
		{"", beams(beam("front", 1.15, 10, 1)), 23},
		{"", beams("{bearing: front, range: 36⅛, to_hit: 4, dice: 2}"), 300},
		{"crew: 10, weapon: 0.5, all_round: 2", beams(beam("360", 10, 4, 1)), 58},
	} {
		force := forceOf(t, ship("A", "type: DD, "+test.beams)+"costs: {"+test.costs+"}")
		equal(t, test.beams, force.Designs[0].Cost, test.want)
	}
}

func TestTheBundledNaviesAreEven(t *testing.T) {
	equal(t, "points", gametest.Example(t, "ember").Points, gametest.Example(t, "lantern").Points)
}
