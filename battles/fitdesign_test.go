package battles_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func fitDesign(t testkit.T, battle *battles.Battle, options battles.FitOptions) *battles.DesignFit {
	t.Helper()
	fit, err := battle.FitDesign(battle.Members[0], options)
	testkit.Must(t, err)
	return fit
}

func TestFit(t *testing.T) {
	standard := battletest.Example(t, "standard")
	for _, test := range []struct {
		design     string
		cost       int
		locks      []string
		wantChange string
		wantCost   int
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
		options := battles.FitOptions{Design: test.design, Cost: test.cost, Locks: test.locks}
		best := fitDesign(t, standard, options).Offers[0]
		if !strings.Contains(best.String(), test.wantChange) || best.Cost != test.wantCost {
			t.Errorf("%+v gives %s for %d", test, best, best.Cost)
		}
	}
}

func TestEveryOfferReachesItsCostWithinTheGroundRules(t *testing.T) {
	testkit.Seed(t, "15")
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"standard", "outpost"}).Draw(t, "fleet")
		designsAlone, _, _ := strings.Cut(gametest.ExampleText(t, name), "ships:")
		battle := battletest.Fleet(t, designsAlone)
		before := battle.Members[0]
		design := rapid.SampledFrom(before.Designs).Draw(t, "design")
		target := max(1, design.Cost*rapid.IntRange(60, 150).Draw(t, "percent")/100)

		fit := fitDesign(t, battle, battles.FitOptions{Design: design.Name, Cost: target})
		if hasRanges := len(design.Breakdown) > 5; hasRanges && fit.Offers[0].Cost != target {
			t.Fatalf("%s, which has ranges to tune, cannot reach %d", design.Name, target)
		}
		for _, offer := range fit.Offers {
			source, err := fit.Apply(offer)
			testkit.Must(t, err)
			after := battletest.Fleet(t, string(source)).Members[0]
			for i, changed := range after.Designs {
				want := before.Designs[i].Cost
				if changed.Name == design.Name {
					want = offer.Cost
				}
				if changed.Cost != want {
					t.Fatalf("after %s, %s costs %d, want %d", offer, changed.Name, changed.Cost, want)
				}
			}
			for _, advice := range after.Advice {
				if strings.HasPrefix(advice.Message, design.Name+":") {
					t.Fatalf("%s breaks a ground rule: %v", offer, advice)
				}
			}
		}
	})
}

func TestWhatCannotBeFittedIsRefused(t *testing.T) {
	for _, test := range []struct {
		example string
		options battles.FitOptions
		want    string
	}{
		{"starter", battles.FitOptions{Design: "Whipet", Cost: 500}, `f.yaml has no design "Whipet"; did you mean`},
		{"starter", battles.FitOptions{Design: "Whippet"}, "a cost is 1 to "},
		{"starter", battles.FitOptions{Design: "Whippet", Cost: 500, Locks: []string{"rang"}}, `there is no lock "rang"`},
		{"megacarrier", battles.FitOptions{Cost: 500}, "MegaCarrier has no point costs to fit"},
		{"full-thrust", battles.FitOptions{Cost: 500}, "design cannot be fitted to a cost; name no design"},
	} {
		battle := battletest.Example(t, test.example)
		_, err := battle.FitDesign(battle.Members[0], test.options)
		checkError(t, err, test.want)
	}
}

func TestAnIncludedDesignIsFittedButNotChanged(t *testing.T) {
	fit := fitDesign(t, withExamples(t, battletest.Veterans), battles.FitOptions{Design: "Whippet", Cost: 500})
	_, err := fit.Apply(fit.Offers[0])
	checkError(t, err, "Whippet is written in starter.yaml, which other fleets may include")
}

func TestAChangeThatWouldGiveAnErrorIsRefused(t *testing.T) {
	// The offer is for the fleet as it was, and leaves one crew box. A Lancer has since lost two.
	options := battles.FitOptions{Design: "Lancer", Cost: 5}
	offer := fitDesign(t, battletest.Example(t, "standard"), options).Offers[0]
	files := battletest.Examples(t, battletest.AddUnit("standard", "{design: Lancer, damage: {crew: 2}}"))
	_, err := fitDesign(t, battletest.Read(t, files, "standard.yaml"), options).Apply(offer)
	checkError(t, err, "nothing was changed, because the fleet would then have an error")
}
