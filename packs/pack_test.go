package packs_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

// bothVans is a part that would show the secret objectives of two sides.
func bothVans(t *testing.T) *battles.Battle {
	siege := battletest.Siege(t, change{Example: "starter", Old: "notes: Flagship", New: "group: Van"})
	return battletest.Select(t, siege, battles.Selection{Groups: []string{"Van"}})
}

func TestTheComparisonGivesEachFleetsShareOfItsSide(t *testing.T) {
	testkit.Contains(t, wordsOf(t, battletest.Siege(t), only(packs.PartCompare)),
		"Long Watch 7 10,000 73%", "First Patrol", "Kindling Squadron", "Hired Hounds 6 3,414 25%")
}

func TestEveryUnitsCodeIsOnItsRosterRecordAndCounter(t *testing.T) {
	for _, battle := range []*battles.Battle{battletest.Siege(t), battletest.Example(t, "megacarrier")} {
		for _, part := range []packs.Part{packs.PartRoster, packs.PartSheets, packs.PartMarkers} {
			testkit.Contains(t, wordsOf(t, battle, only(part)), battletest.Codes(battle)...)
		}
	}
}

func TestACarriersRecordHasAnAllysSquadrons(t *testing.T) {
	siege := battletest.Siege(t, battletest.Guests(2))
	hosts := siege.Only(siege.Members[2])
	testkit.Contains(t, wordsOf(t, hosts, only(packs.PartSheets)), "Aboard (12 of 16)", "Spark 2 (3)")
}

func TestAPartKeepsItsSidesColourAndItsCraft(t *testing.T) {
	const darkRed = "#8b0000"
	carrier := battletest.Select(t, battletest.Siege(t), battles.Selection{Units: []string{"Home Fires"}})
	testkit.Contains(t, string(encoded(t, laidOut(t, carrier, only(packs.PartSheets)), "svg")), darkRed)
	testkit.Contains(t, wordsOf(t, carrier, only(packs.PartSheets)), "519 pts", "Aboard (6 of 16)")
}

func TestOnlyActiveUnitsPrint(t *testing.T) {
	veterans := battletest.FleetWith(t, battletest.Veterans, battletest.Examples(t))
	options := only(packs.PartSheets, packs.PartMarkers)
	options.Tables = new(false)
	printed := wordsOf(t, veterans, options)
	testkit.Contains(t, printed, "Conditions Jammed left, On fire")
	checkLacks(t, printed, "Asleep", "Rover")

	fleet := veterans.Members[0]
	counts := map[string]int{}
	for _, marker := range (markers.Selection{}).Supply(fleet.Game, fleet.Force) {
		counts[marker.Face.Name] = marker.Count
	}
	// There is the usual one of each, and another for each of the three ships that start with it.
	if counts["jammed-left"] != 1+3 || counts["jammed-right"] != 1 || counts["On fire"] != 1+3 {
		t.Errorf("the supply is %v", counts)
	}
}

func TestAFleetOfWrecksStillPrints(t *testing.T) {
	wrecks := battletest.Fleet(t, "game: megacarrier\nships: [{design: escort, name: Gone, damage: {hull: 4}}]")
	pages := laidOut(t, againstItself(wrecks), packs.Options{}).Pages
	testkit.CheckPages(t, builtInFonts, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Lost\n", "Gone\n", "No unit is active")
}

func TestATableThatSeveralFleetsHaveIsInTheReferenceOnce(t *testing.T) {
	fleet := exampleWith(t, battletest.AddKeys("starter", "tables: [{title: Weather, rows: [[1, Fog]]}]"))
	if count := strings.Count(wordsOf(t, againstItself(fleet), only(packs.PartReference)), "Weather"); count != 1 {
		t.Errorf("it is there %d times", count)
	}
}

func TestMarkersAreThoseThatAreNeeded(t *testing.T) {
	const station = "type: Stn, crew: 4, propulsion: 2, targeting: 4, " +
		"beams: [{bearing: 360, range: 20, to_hit: 4, dice: 1}]"
	for design, want := range map[string][]string{
		station + ", shields: 3": {"Front only", "Bridge hit", "24″"},
		station + ", shields: 0": {"Bridge hit", "24″"},
		"type: FF, crew: 1, propulsion: 1, targeting: 4, movement: 12": {"No turns", "Bridge hit"},
	} {
		fleet := battletest.Fleet(t, "designs: {A: {"+design+"}}\nships: [{design: A}]")
		printed := testkit.Words(laidOut(t, fleet, only(packs.PartMarkers)).Pages...)
		isAbsent := func(label string) bool { return !strings.Contains(printed, label) }
		checkList(t, slices.DeleteFunc([]string{"Front only", "No turns", "Bridge hit", "24″", "25″"}, isAbsent), want...)
	}
}

func TestGaugesTakeAPageOnlyWhenNamed(t *testing.T) {
	lantern := battletest.Example(t, "lantern")
	for _, test := range []struct {
		kinds   []string
		pages   int
		hasRule bool
	}{
		{[]string{"shield"}, 1, false},
		{[]string{"shield", "range-rule"}, 2, true},
		{[]string{"range-rule"}, 1, true},
	} {
		options := only(packs.PartMarkers)
		options.Markers.Selection = markers.Selection{Kinds: test.kinds, Counts: map[string]int{"shield": 65}}
		pages := laidOut(t, lantern, options).Pages
		testkit.CheckPages(t, builtInFonts, pages, "letter")
		hasRule := strings.Contains(testkit.Words(pages...), "Range rule")
		if len(pages) != test.pages || hasRule != test.hasRule {
			t.Errorf("got %d pages and %v, want %+v", len(pages), hasRule, test)
		}
	}
}

func TestDuplexFrontsFallOnOddPages(t *testing.T) {
	longNames := battletest.Fleet(t, `game: megacarrier
ships: [{design: escort, name: An Uncommonly Long Name, count: 60}]`)
	options := only(packs.PartMarkers)
	options.Markers.Selection = everyKind
	options.Markers.Options = markers.Options{Sides: markers.Duplex, Size: 10}
	isFront := func(page draw.Page) bool { return strings.Contains(testkit.Words(page), "ruler") }
	for _, battle := range []*battles.Battle{battletest.Example(t, "standard", "ember"), againstItself(longNames)} {
		document := laidOut(t, battle, options)
		testkit.CheckPages(t, builtInFonts, document.Pages, "letter")
		testkit.Contains(t, testkit.Words(document.Pages...), "Key to shortened names")
		for sheet := range slices.Chunk(document.Pages, 2) {
			if len(sheet) < 2 || isFront(sheet[1]) || isFront(sheet[0]) != (len(sheet[1].Cuts) > 0) {
				t.Fatalf("a sheet starts with:\n%.200s", testkit.Words(sheet[0]))
			}
		}
		testkit.Contains(t, string(encoded(t, document, "pdf")), "/PrintScaling /None /Duplex /DuplexFlipLongEdge")
	}
}

func TestWhatCannotBePrintedIsRefused(t *testing.T) {
	starter := battletest.Example(t, "starter")
	broken, _ := battletest.Try("ships: [{design: Gone}]", nil)
	duplex := packs.MarkerOptions{Options: markers.Options{Sides: markers.Duplex}}
	noMarkers := only(packs.PartMarkers)
	noMarkers.Markers.Counts = map[string]int{"": 0}
	for _, test := range []struct {
		battle  *battles.Battle
		options packs.Options
		want    string
	}{
		{&battles.Battle{}, packs.Options{}, "there are no fleets"},
		{broken, packs.Options{}, `no design "Gone"`},
		{battletest.Example(t, "starter", "megacarrier"), packs.Options{}, "is for MegaCarrier"},
		{bothVans(t), packs.Options{}, "this would show their secret objectives"},
		{starter, packs.Options{Paper: "a3"}, `the paper "a3"`},
		{starter, packs.Options{Form: "z"}, `"z"`},
		{starter, packs.Options{Markers: duplex}, "by themselves"},
		{starter, only("index"), `no part "index"`},
		{starter, only(packs.PartOrder), "an order of battle needs a battle file"},
		{starter, only(packs.PartCompare), battles.ErrNoOpponent.Error()},
		{starter, noMarkers, markers.ErrNothing.Error()},
	} {
		_, err := packs.LayOut(test.battle, test.options)
		checkError(t, err, test.want)
	}
}
