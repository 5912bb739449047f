package battles_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func (p table) settle(current *battles.Battle, ending battles.Ending) battles.Settlement {
	p.t.Helper()
	settled, err := p.Settle(current, ending)
	testkit.Must(p.t, err)
	return settled
}

var ceresWon = battles.Ending{Name: "Ceres", Date: "2027-01-02", Results: map[int]string{0: "won"}}

func TestTheEndIsWrittenToTheFilesAsTheyAreThen(t *testing.T) {
	p := begin(t, battletest.Siege(t, battletest.Guests(1)))
	p.launch("Ash")
	p.launch("Spark 1")
	p.tap("Home Fires", "crew", 11)
	p.tap("Flint", "cag", 0)
	p.tap("Tinder", "crew", 0)
	testkit.Must(t, p.Mark(p.code("Flint"), "no-turns", true))
	tallies := p.Tallies()
	wantLosses := fmt.Sprintf("[%s Home Fires %s Soot]", p.code("Home Fires"), p.code("Soot"))
	if fmt.Sprint(tallies[1].Losses) != wantLosses || tallies[1].PointsLost != 820 || tallies[0].Tracked {
		t.Errorf("the tallies are %+v", tallies)
	}

	current := battletest.Siege(t,
		battletest.Guests(1),
		battletest.AddUnit("ember", "{design: Cinder, name: Newcomer}"),
		change{Example: "ember", Old: "Tinder", New: "Renamed"})
	settled := p.settle(current, battles.Ending{Name: "Ceres", Results: map[int]string{1: "lost"}})
	checkList(t, slices.Sorted(maps.Keys(settled.Sources)), "corsairs.yaml", "ember.yaml")
	checkList(t, settled.Missing, "Tinder")
	testkit.Contains(t, string(settled.Sources["ember.yaml"]),
		"name: Newcomer}",
		"name: Flint, conditions: [no-turns], damage: {cag: 1}}",
		"name: Ash}",
		"name: Soot, aboard: Home Fires, status: lost}",
		"{name: Ceres, result: lost, losses: [Home Fires, Soot]}")
	if corsairs := string(settled.Sources["corsairs.yaml"]); strings.Contains(corsairs, "aboard") {
		t.Errorf("a squadron is still aboard the wreck:\n%s", corsairs)
	}
}

func TestAnEndingKeepsWhatHappenedMeanwhile(t *testing.T) {
	const meanwhile = "damage: {crew: 3, propulsion: 1}, conditions: [no-turns]"
	p := begin(t, battletest.Example(t, "starter"))
	p.tap("Early Start", "crew", 0)
	settled := p.settle(starterWith(t, change{Example: "starter", Old: "notes: Flagship", New: meanwhile}), ceresWon)
	testkit.Contains(t, string(settled.Sources["f.yaml"]), meanwhile)
	checkList(t, settled.Merged, "Early Start")
}

func TestAnEndingDoesNotUndoARepairMadeMeanwhile(t *testing.T) {
	const scars = "damage: {cag: 2}, conditions: [jammed-left]"
	p := begin(t, starterWith(t, change{Example: "starter", Old: "notes: Flagship", New: scars}))
	p.tap("Early Start", "crew", 0)
	settled := p.settle(battletest.Example(t, "starter"), ceresWon)
	testkit.Contains(t, string(settled.Sources["f.yaml"]), "name: Early Start, damage: {crew: 1}, notes: Flagship}")
	checkList(t, settled.Merged)
}

func TestAnEndingCanBeCorrected(t *testing.T) {
	starter := battletest.Example(t, "starter")
	p := begin(t, starter)
	write := func(current *battles.Battle) string { return string(p.settle(current, ceresWon).Sources["f.yaml"]) }
	p.tap("Early Start", "crew", 0)
	p.tap("Spare Room", "crew", 11)
	slipped := write(starter)
	testkit.Contains(t, slipped, "status: lost")

	p.tap("Spare Room", "crew", 1)
	corrected := write(battletest.Fleet(t, slipped))
	if want := write(starter); corrected != want || strings.Contains(want, "status: lost") {
		t.Errorf("corrected:\n%s\nwant:\n%s", corrected, want)
	}
}

func TestTheEndTellsOfAFullDeck(t *testing.T) {
	starter := battletest.Example(t, "starter")
	p := begin(t, starter)
	p.tap("Spare Room", "flight_deck", 2)
	testkit.Contains(t, fmt.Sprint(p.Tallies()[0].Overloads), "Spare Room. Fighters over", "4 too many")
	checkList(t, p.settle(starter, battles.Ending{Results: map[int]string{0: ""}}).Unloaded, "Gold")
}

func TestAnEndingThatCannotBeWrittenIsRefused(t *testing.T) {
	siege := battletest.Siege(t)
	p := begin(t, siege)
	_, err := p.Settle(siege, battles.Ending{Results: map[int]string{2: "won"}})
	checkError(t, err, "there is no side 2")
	_, err = p.Settle(broken(), ceresWon)
	checkError(t, err, brokenError)
	_, err = p.Settle(battletest.Siege(t, change{Example: "battle", Old: ", starter.yaml", New: ""}), ceresWon)
	checkError(t, err, "First Patrol is no longer in the battle")

	p.tap("Early Start", "crew", 6)
	_, err = p.Settle(battletest.Siege(t, change{Example: "starter", Old: "crew: 8", New: "crew: 5"}), ceresWon)
	checkError(t, err, "nothing was written, because a fleet would then have an error")

	twins := twinBattle(t, gametest.ExampleText(t, "corsairs"))
	_, err = begin(t, twins).Settle(twins, battles.Ending{Results: map[int]string{0: "won", 1: "lost"}})
	checkError(t, err, "Hired Hounds fought on two sides")
}
