package packs_test

import (
	"errors"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
)

func split(t *testing.T, battle *battles.Battle, options packs.Options) []packs.Handout {
	t.Helper()
	handouts, err := packs.Split(battle, options, packs.EncodeOptions{})
	testkit.Must(t, err)
	return handouts
}

func namesOf(handouts []packs.Handout) (names []string) {
	for _, handout := range handouts {
		names = append(names, handout.Name)
	}
	return names
}

func TestAPlayerIsToldNothingOfTheEnemy(t *testing.T) {
	siege := battletest.Siege(t,
		battletest.AddKeys("lantern", "player: Blue one"),
		battletest.AddKeys("starter", "player: blue ONE"),
		change{
			Example: "ember",
			Old:     "designs:\n",
			New:     "designs:\n  Dart: {type: Missile, missiles: 1, warheads: 1, targeting: 5, movement: 24}\n",
		},
		battletest.AddKeys("ember", "tables: [{title: Secret plan, rows: [[x]]}]"),
		battletest.AddUnit("ember", "{design: Dart}"))
	handouts := split(t, siege, packs.Options{})
	checkList(t, namesOf(handouts), "host.pdf", "blue-one.pdf", "kindling-squadron.pdf", "hired-hounds.pdf")

	read := func(handout packs.Handout) string { return string(testkit.Run(t, handout.PDF, "pdftotext", "-", "-")) }
	host := read(handouts[0])
	alliance := read(handouts[1])
	hounds := read(handouts[3])
	secrets := []string{
		"Destroy Seen", "Kindling", "Hired Hounds", "Terrier", "Slow Burn",
		"House rule: missiles", "Secret plan", "How even",
	}
	testkit.Contains(t, host, secrets...)
	checkLacks(t, alliance, secrets...)
	testkit.Contains(t, alliance, "sunward edge", "Keep Spare Room", "Seen From Afar", "Early Start", "Raiders")
	// A player is told of an ally's fleet, but does not get its records.
	testkit.Contains(t, hounds, "Destroy Seen", "Kindling Squadron", "H256")
	checkLacks(t, hounds, "Slow Burn")
}

func TestEnemiesOfOneNameGetFilesThatNameTheirSides(t *testing.T) {
	siege := battletest.Siege(t,
		battletest.AddKeys("lantern", "player: Ann"),
		battletest.AddKeys("corsairs", "player: ann"))
	checkList(t, namesOf(split(t, siege, only(packs.PartSheets))),
		"host-only-sheets.pdf",
		"ann-alliance-only-sheets.pdf",
		"first-patrol-only-sheets.pdf",
		"kindling-squadron-only-sheets.pdf",
		"ann-raiders-only-sheets.pdf")
}

func TestAnIncompleteHandoutNeverTakesAWholeOnesName(t *testing.T) {
	siege := battletest.Siege(t,
		battletest.AddKeys("lantern", "player: Ann"),
		battletest.AddKeys("starter", "player: Ann"))
	for want, selection := range map[string]battles.Selection{
		"host-only-ann.pdf ann.pdf":                            {Players: []string{"Ann"}},
		"host-only-first-patrol.pdf ann-only-first-patrol.pdf": {Players: []string{"First Patrol"}},
		"host-only-van.pdf hired-hounds-only-van.pdf":          {Groups: []string{"Van"}},
	} {
		handouts := split(t, battletest.Select(t, siege, selection), packs.Options{Parts: packs.Parts()})
		checkList(t, namesOf(handouts), strings.Fields(want)...)
	}
}

func TestOnlyTheHostGetsAComparison(t *testing.T) {
	battle := battletest.Example(t, "starter", "corsairs")
	handouts := split(t, battle, only(packs.PartCompare))
	checkList(t, namesOf(handouts), "host-only-compare.pdf")

	unsplit := encoded(t, laidOut(t, battle, only(packs.PartCompare)), "pdf")
	if !packs.IsHandout(handouts[0].PDF) || packs.IsHandout(unsplit) {
		t.Error("a handout is not told from another PDF")
	}
}

func TestWhatTheHostCannotPrintIsNotSplit(t *testing.T) {
	_, err := packs.Split(battletest.Example(t, "starter"), only(packs.PartCompare), packs.EncodeOptions{})
	if !errors.Is(err, battles.ErrNoOpponent) {
		t.Errorf("the error is %v", err)
	}
}
