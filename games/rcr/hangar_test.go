package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestHangar(t *testing.T) {
	navy := ship("B", "type: BB, cost: 2000") + ship("L", "type: CL, cost: 1000")
	for _, test := range []struct {
		others, values string
		want           int
	}{
		{navy, "type: CV, cost: 1000", 16},
		{navy, "type: CV, cost: 1001", 32},
		{navy, "type: CV, cost: 2000", 32},
		{navy, "type: CV, cost: 2001", 48},
		{"", "type: CV, cost: 1", 32},
		{"", "type: light carrier", 16},
		{navy, "type: CV, size: super, cost: 1", 48},
		{"", "type: Stn, size: small", 16},
		{"", "type: Stn, size: medium", 32},
		{"", "type: Stn, size: large", 48},
		{"", "type: Stn, crew: 12", 32},
		{"", "type: Stn, shields: 9", 48},
		{"", "type: Stn, hangar: 0", 0},
		{"", "type: SBB, cost: 3999", 0},
		{"", "type: SBB, cost: 4000", 16},
		{"", "type: SBB, cost: 8000", 32},
		{"", "type: Tender, like: CV", 32},
		{"", "type: Fort, like: large station", 48},
		{"", "type: CL, hangar: 6", 6},
		{"", "type: BB", 0},
	} {
		force := forceOf(t, ship("A", test.values)+test.others)
		equal(t, test.values, design(force, "A").Values.Get("hangar"), test.want)
	}
}

func TestATargetHasAHangarOnlyIfItSaysSo(t *testing.T) {
	target := testkit.Case(t, "unarmed-target.yaml")
	changed := func(from, to string) string { return strings.Replace(target, from, to, 1) }
	for _, test := range []struct {
		text string
		want int
	}{
		{target, 0},
		{changed("Stn", "Stn, size: small"), 16},
		{changed("Stn", "Stn, hangar: 4"), 4},
		{changed("ships:\n", wing+"ships:\n  - {design: W, aboard: vent}\n"), 48},
		{changed("group:", "damage: {flight_deck: 1}, group:"), 48},
	} {
		equal(t, test.text, design(gametest.Force(t, test.text), "Vent").Values.Get("hangar"), test.want)
	}
}
