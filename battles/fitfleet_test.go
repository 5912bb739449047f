package battles_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func fitFleet(t testkit.T, battle *battles.Battle, place, budget int) *battles.FleetFit {
	t.Helper()
	fit, err := battle.FitFleet(battle.Members[place], budget)
	testkit.Must(t, err)
	return fit
}

// offerThat returns the first offer whose line holds some words.
func offerThat(t *testing.T, fit *battles.FleetFit, words string) battles.Offer {
	t.Helper()
	for _, offer := range fit.Offers {
		if strings.Contains(offer.String(), words) {
			return offer
		}
	}
	t.Fatalf("none of %q has %q", fit.Offers, words)
	return battles.Offer{}
}

func TestAFleetThatIsFittedCostsWhatWasOffered(t *testing.T) {
	files := battletest.Examples(t)
	texts := []string{battletest.Veterans, files["standard.yaml"], files["ember.yaml"]}
	testkit.Seed(t, "40")
	rapid.Check(t, func(t *rapid.T) {
		battle := battletest.FleetWith(t, rapid.SampledFrom(texts).Draw(t, "fleet"), files)
		before := battle.Members[0]
		budget := rapid.IntRange(1, 60_000).Draw(t, "budget")
		fit := fitFleet(t, battle, 0, budget)
		for _, offer := range fit.Offers {
			source, err := fit.Apply(offer)
			testkit.Must(t, err)
			fitted := battletest.FleetWith(t, string(source), files)
			after := fitted.Members[0]
			if after.Points != offer.Cost || offer.Cost > budget {
				t.Fatalf("%s, for %d, gave %s in:\n%s", offer, offer.Cost, after.Summary(), source)
			}
			if len(after.Listed(rules.Lost)) != len(before.Listed(rules.Lost)) {
				t.Fatalf("%s changed the losses in:\n%s", offer, source)
			}
			checkList(t, battletest.Codes(fitted)[:len(before.Units)], battletest.Codes(battle)...)
		}
	})
}

func TestAFleetThatMeetsItsBudgetIsLeftAlone(t *testing.T) {
	starter := battletest.Example(t, "starter")
	best := fitFleet(t, starter, 0, starter.Members[0].Points).Offers[0]
	if !best.IsSame() || best.String() != "no change" || best.Details() != nil {
		t.Errorf("the offer is %q, with the details %q", best, best.Details())
	}
}

func TestAnOfferThatStrandsCraftSaysSoAndIsNotFirst(t *testing.T) {
	starter := battletest.Example(t, "starter")
	carrier := battletest.Unit(t, starter, "Spare Room").Design
	fit := fitFleet(t, starter, 0, starter.Members[0].Points-carrier.Cost)
	if first := fit.Offers[0]; first.Advice != "" {
		t.Errorf("the first offer breaks a rule: %s", first)
	}
	stranding := offerThat(t, fit, "leave out 1 × Haven; unload ")
	testkit.Contains(t, stranding.String(), " (but then: ", "no carrier")
	checkList(t, stranding.Details(),
		"f.yaml: F379 Spare Room goes into reserve",
		"f.yaml: F987 Red is unloaded from Spare Room",
		"f.yaml: F271 Gold is unloaded from Spare Room")
}

func TestAnOfferIsNotBlamedForAdviceThatTheFleetHadAlready(t *testing.T) {
	battle := starterWith(t, change{Example: "starter", Old: "shields: 4", New: "shields: 5"})
	fleet := battle.Members[0]
	best := fitFleet(t, battle, 0, fleet.Points+battletest.Unit(t, battle, "Red").Design.Cost).Offers[0]
	if len(fleet.Advice) == 0 || best.String() != "add 1 × Midge" {
		t.Errorf("with the advice %v, the offer is %q", fleet.Advice, best)
	}
	checkList(t, best.Details(), "f.yaml: 1 × Midge is added")
}

func TestACarrierComesOutOfReserveWithOnlyTheCraftThatAreWanted(t *testing.T) {
	veterans := withExamples(t, battletest.Veterans)
	spare := battletest.Unit(t, veterans, "Spare")
	asleep := battletest.Unit(t, veterans, "Asleep")
	withCarrier := veterans.Members[0].Points + spare.Design.Cost

	alone := offerThat(t, fitFleet(t, veterans, 0, withCarrier), "add 1 × Haven; keep "+asleep.Title()+" in reserve")
	checkList(t, alone.Details(),
		"f.yaml: "+spare.Title()+" comes out of reserve",
		"f.yaml: "+asleep.Title()+" stays in reserve, and is marked so, as its carrier comes out")

	both := offerThat(t, fitFleet(t, veterans, 0, withCarrier+asleep.Design.Cost), "add 1 × Haven and 1 × Midge")
	checkList(t, both.Details(),
		"f.yaml: "+spare.Title()+" comes out of reserve",
		"f.yaml: "+asleep.Title()+" comes out of reserve with its carrier")
}

func TestLeavingOutACarrierUnloadsAnAllysCraft(t *testing.T) {
	siege := battletest.Siege(t, battletest.Guests(1))
	// No unit costs as little as this.
	fit := fitFleet(t, siege, 2, 1)
	offer := offerThat(t, fit, "unload "+siege.Members[3].Units[0].Title()+" of Hired Hounds")
	sources, err := fit.Sources(offer)
	testkit.Must(t, err)
	testkit.Contains(t, string(sources["ember.yaml"]), "name: Home Fires, status: reserve}")
	testkit.Contains(t, string(sources["corsairs.yaml"]), "{design: Spark, count: 1}")

	_, err = fit.Apply(offer)
	checkError(t, err, "this offer changes an ally's craft too")
}

func TestAnOfferWarnsThatTheEnemyFieldsTheSameFile(t *testing.T) {
	twins := twinBattle(t, gametest.ExampleText(t, "corsairs"))
	details := fitFleet(t, twins, 0, 1000).Offers[0].Details()
	checkList(t, details[len(details)-1:], "f.yaml: West fields this file too, so the same changes there")
}

func TestAnOfferOfTooManyUnitsIsRefused(t *testing.T) {
	battle := battletest.Fleet(t, "game: megacarrier\ndesigns: {A: {type: escort, cost: 1}}\nships: [{design: A}]")
	fit := fitFleet(t, battle, 0, fleets.MaxUnits+1)
	_, err := fit.Sources(offerThat(t, fit, "but then: the fleet would be over the limit of 20,000 units"))
	checkError(t, err, "over the limit of 20,000 units")
}

func TestAFleetThatCannotBeFittedIsRefused(t *testing.T) {
	for _, test := range []struct {
		battle *battles.Battle
		budget int
		want   string
	}{
		{battletest.Example(t, "megacarrier"), 100, "MegaCarrier has no point costs to fit"},
		{battletest.Example(t, "starter"), fleets.MaxPoints + 1, "a cost is 1 to "},
		{battletest.Fleet(t, "name: Empty"), 100, "the fleet has no designs"},
	} {
		_, err := test.battle.FitFleet(test.battle.Members[0], test.budget)
		checkError(t, err, test.want)
	}
}

func TestACraftThatComesOutOfReserveIsUnloaded(t *testing.T) {
	resting := change{Example: "starter", Old: "aboard: Spare Room", New: "aboard: Spare Room, status: reserve"}
	battle := starterWith(t, resting)
	gold := battletest.Unit(t, battle, "Gold")
	offer := offerThat(t, fitFleet(t, battle, 0, battle.Members[0].Points+gold.Design.Cost), "add 1 × Midge")
	checkList(t, offer.Details(), "f.yaml: F271 Gold comes out of reserve, and no longer starts aboard Spare Room")
}

func TestAnOfferLeavesAloneAnAllyThatItDoesNotTouch(t *testing.T) {
	fit := fitFleet(t, battletest.Siege(t), 3, 3000)
	sources, err := fit.Sources(fit.Offers[0])
	testkit.Must(t, err)
	checkList(t, slices.Collect(maps.Keys(sources)), "corsairs.yaml")
}
