package fleetsheet_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
)

func TestFit(t *testing.T) {
	fleet := example(t, "standard")
	for _, test := range []struct {
		design string
		cost   int
		locks  []string
		want   string
		gets   int
	}{
		{"Lancer", 1000, nil, "beam 1 range 36 → 35.5", 1000},
		{"Lancer", 1006, nil, "no change", 1006},
		{"lancer", 1000, []string{"beam_1"}, "beam 2 range 36 → 35.25", 1000},
		{"Lancer", 1150, nil, "beam 1 dice 3 → 4", 1150},
		{"Lancer", 1000, []string{"range", "dice"}, "crew 6 → 4", 1000},
		{"Wasp", 500, []string{"range"}, "torpedo count 4 → 8", 500},
		{"Lancer", 2000, []string{"beams", "torpedoes"}, "cag 4 → 5, targeting 5 → 10", 1012},
		{"Lancer", 600, nil, "Roost's hangar becomes 32", 600},
		{"Lancer", 5, nil, "crew 6 → 1", 20},
	} {
		fitting, err := fleetsheet.Fit(fleet, fleetsheet.FitOptions{Design: test.design, Cost: test.cost, Locks: test.locks})
		testkit.Must(t, err)
		options := fitting.Offers
		if !strings.Contains(options[0].String(), test.want) || options[0].Cost != test.gets {
			t.Errorf("%s to %d: %s for %d, want %s for %d", test.design, test.cost, options[0], options[0].Cost, test.want, test.gets)
		}
	}
}

func TestEveryOfferReachesItsCostWithinTheGroundRules(t *testing.T) {
	testkit.Seed(t, "15")
	rapid.Check(t, func(t *rapid.T) {
		text, _, _ := strings.Cut(gametest.ExampleText(t, rapid.SampledFrom([]string{"standard", "outpost"}).Draw(t, "fleet")), "ships:")
		fleet := checked(t, text)
		before := rapid.SampledFrom(fleet.Designs).Draw(t, "design")
		target := max(1, before.Cost*rapid.IntRange(60, 150).Draw(t, "percent")/100)
		fitting, err := fleetsheet.Fit(fleet, fleetsheet.FitOptions{Design: before.Name, Cost: target})
		testkit.Must(t, err)
		options := fitting.Offers
		if len(before.Breakdown) > 5 && options[0].Cost != target {
			t.Fatalf("%s, which has ranges to tune, cannot reach %d", before.Name, target)
		}
		for _, option := range options {
			data, err := fitting.Apply(option)
			testkit.Must(t, err)
			after := checked(t, string(data))
			for i, d := range after.Designs {
				if want := map[bool]int{true: option.Cost, false: fleet.Designs[i].Cost}[d.Name == before.Name]; d.Cost != want {
					t.Fatalf("after %s, %s costs %d, want %d", option, d.Name, d.Cost, want)
				}
			}
			if slices.ContainsFunc(after.Advice, func(p diag.Problem) bool { return strings.HasPrefix(p.Message, before.Name+":") }) {
				t.Fatalf("%s breaks a ground rule: %v", option, after.Advice)
			}
		}
	})
}
