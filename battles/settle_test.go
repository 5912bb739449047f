package battles_test

import (
	"fmt"
	"maps"
	"regexp"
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

func changesIn(settled battles.Settlement) (text string) {
	for _, changes := range settled.Changes {
		text += strings.Join(changes.Lines, "\n") + "\n"
	}
	return text
}

func withoutIDs(text string) string {
	return regexp.MustCompile(`, id: \w+`).ReplaceAllString(text, "")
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
	testkit.Contains(t, settled.Questions[0].Words, "Tinder is no longer in its fleet")
	testkit.Contains(t, changesIn(settled), "Renamed: Crew ×1", "Ash: no longer aboard Home Fires")
	testkit.Contains(t, string(settled.Sources["ember.yaml"]),
		"name: Newcomer}",
		"name: Flint, conditions: [no-turns], damage: {cag: 1}}",
		"name: Ash}",
		"name: Soot, aboard: Home Fires, status: lost}",
		"{name: Ceres, result: lost, losses: [Home Fires, Soot], id: "+p.Written.ID+"}")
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
	testkit.Contains(t, changesIn(settled), "its file has changed since this battle, so Crew comes to 3 hits in all")
}

func TestAnEndingDoesNotUndoARepairMadeMeanwhile(t *testing.T) {
	const scars = "damage: {cag: 2}, conditions: [jammed-left]"
	p := begin(t, starterWith(t, change{Example: "starter", Old: "notes: Flagship", New: scars}))
	p.tap("Early Start", "crew", 0)
	settled := p.settle(battletest.Example(t, "starter"), ceresWon)
	testkit.Contains(t, string(settled.Sources["f.yaml"]), "name: Early Start, damage: {crew: 1}, notes: Flagship}")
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
	corrected := withoutIDs(write(battletest.Fleet(t, slipped)))
	if want := withoutIDs(write(starter)); corrected != want || strings.Contains(want, "status: lost") {
		t.Errorf("corrected:\n%s\nwant:\n%s", corrected, want)
	}
}

func TestTheEndTellsOfAFullDeck(t *testing.T) {
	starter := battletest.Example(t, "starter")
	p := begin(t, starter)
	p.tap("Spare Room", "flight_deck", 2)
	testkit.Contains(t, fmt.Sprint(p.Tallies()[0].Overloads), "Spare Room. Fighters over", "4 too many")
	settled := p.settle(starter, battles.Ending{Results: map[int]string{0: ""}})
	testkit.Contains(t, changesIn(settled), "Gold: no longer aboard Spare Room")
}

func TestAnEndingThatCannotBeWrittenIsRefused(t *testing.T) {
	siege := battletest.Siege(t)
	p := begin(t, siege)
	_, err := p.Settle(siege, battles.Ending{Results: map[int]string{2: "won"}})
	checkError(t, err, "there is no side 2")
	_, err = p.Settle(broken(), ceresWon)
	checkError(t, err, brokenError)
	_, err = p.Settle(siege, battles.Ending{Name: strings.Repeat("Long ", 100), Results: map[int]string{0: ""}})
	checkError(t, err, "nothing was written, because a fleet would then have an error")
	if p.Written != nil {
		t.Errorf("the battle thinks that it has written %+v", p.Written)
	}

	twins := twinBattle(t, gametest.ExampleText(t, "corsairs"))
	_, err = begin(t, twins).Settle(twins, battles.Ending{Results: map[int]string{0: "won", 1: "lost"}})
	checkError(t, err, "Hired Hounds fought on two sides")
}

// ended settles a battle of one fleet, and returns the fleet's text.
func (p table) ended(text string, answers map[string]string) (string, battles.Settlement) {
	p.t.Helper()
	ending := ceresWon
	ending.Answers = answers
	settled := p.settle(battletest.Fleet(p.t, text), ending)
	return string(settled.Sources["f.yaml"]), settled
}

func TestAHitThatARefitLeavesInDoubtIsAskedAbout(t *testing.T) {
	before := gametest.ExampleText(t, "full-thrust")
	refitted := replaced(before, "{part: fire control, count: 3}", "{part: fire control, count: 2}")
	refitted = replaced(refitted, "      - {part: screen}\n", "")
	hit := func() table {
		p := begin(t, battletest.Fleet(t, before))
		p.tap("High Water", "part_3", 0)
		p.tap("High Water", "part_4", 2)
		p.tap("High Water", "part_5", 1)
		return p
	}
	guessed, settled := hit().ended(refitted, nil)
	testkit.Contains(t, guessed, "damage: {part_3: 1, part_4: [2]}")
	screen, fireControl := settled.Questions[0], settled.Questions[1]
	testkit.Contains(t, screen.Words, "High Water has been refitted. Where does this go: Screen generator?")
	checkList(t, []string{screen.Answer, fireControl.Answer}, "", "part_3#1")

	p := hit()
	answered, _ := p.ended(refitted, map[string]string{screen.ID: "part_2#1", fireControl.ID: ""})
	testkit.Contains(t, answered, "damage: {part_2: 1, part_4: [2]}")
	p.tap("High Water", "part_3", 0)
	corrected, _ := p.ended(answered, nil)
	testkit.Contains(t, corrected, "damage: {part_4: [2]}")
}

func TestABatteryIsFoundByItsValues(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	p := begin(t, battletest.Fleet(t, starter))
	p.tap("Early Start", "beam_2", 1)
	text, settled := p.ended(replaced(starter, "      - {bearing: front, range: 36, to_hit: 4, dice: 4}\n", ""), nil)
	testkit.Contains(t, text, "name: Early Start, damage: {beam_1: 2}")
	if settled.Questions != nil {
		t.Errorf("it asks %+v", settled.Questions)
	}
}

func TestACorrectionPutsCraftBackAboardAndFollowsAnUndo(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	p := begin(t, battletest.Fleet(t, starter))
	p.launch("Red")
	p.tap("Spare Room", "crew", 11)
	slipped, _ := p.ended(starter, nil)
	testkit.Contains(t, slipped, "name: Red}", "losses: [Spare Room, Gold]")

	p.tap("Spare Room", "crew", 2)
	for range 2 {
		// The second time round, the fleet's own Undo has taken the first correction back.
		corrected, _ := p.ended(slipped, nil)
		testkit.Contains(t, corrected, "name: Red, aboard: Spare Room}", "name: Spare Room, damage: {crew: 2}}")
		if strings.Contains(corrected, "status: lost") || strings.Count(corrected, "name: Ceres") != 1 {
			t.Errorf("the correction left:\n%s", corrected)
		}
	}
}

func TestACorrectionUncoversWhatWasTypedDuringTheBattle(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	p := begin(t, battletest.Fleet(t, starter))
	p.tap("Early Start", "crew", 4)
	text, _ := p.ended(replaced(starter, "notes: Flagship", "damage: {crew: 3}"), nil)
	p.tap("Early Start", "crew", 1)
	text, _ = p.ended(text, nil)
	testkit.Contains(t, text, "name: Early Start, damage: {crew: 3}}")
}

func TestABattleThatWasEndedBeforeIDsCanBeCorrected(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	p := begin(t, battletest.Fleet(t, starter))
	p.MayBeWritten = true
	p.tap("Early Start", "crew", 0)
	const line = "history: [{name: Ceres, date: 2027-01-02, losses: [Early Start]}]\n"
	text, _ := p.ended(line+replaced(starter, "notes: Flagship", "status: lost, damage: {crew: 8}"), nil)
	testkit.Contains(t, withoutIDs(text),
		"history: [{name: Ceres, date: 2027-01-02, result: won}]", "name: Early Start, damage: {crew: 1}}")
}

func TestANoteOutlastsTheBattleOnlyIfItIsKept(t *testing.T) {
	starter := gametest.ExampleText(t, "starter")
	p := begin(t, battletest.Fleet(t, starter))
	testkit.Must(t, p.SetNote(p.code("Spare Room"), "Has the gold"))
	text, settled := p.ended(starter, nil)
	testkit.Contains(t, text, "name: Spare Room}")
	text, _ = p.ended(text, map[string]string{settled.Questions[0].ID: "keep"})
	testkit.Contains(t, text, "name: Spare Room, notes: Has the gold}")
}

func TestUsedFuelDoesNotOutlastABattle(t *testing.T) {
	fleet := gametest.ExampleText(t, "megacarrier")
	p := begin(t, battletest.Fleet(t, fleet))
	p.launch("Ace")
	p.tap("Ace", "fuel", 3)
	p.launch("mecha 1")
	p.tap("mecha 1", "fuel", 9)
	p.tap("Pallas", "fuel", 0)
	p.EndTurn()
	p.tap("Pallas", "fuel_left", 5)
	text, _ := p.ended(fleet, nil)
	testkit.Contains(t, text, "name: Ace, skill: 2, aboard: Long Haul}", "name: Pallas, damage: {fuel: 1}}",
		"name: mecha 1, aboard: Long Haul, status: lost}")
}

func TestAFleetThatHasLeftTheBattleIsAskedAbout(t *testing.T) {
	p := begin(t, battletest.Siege(t))
	settled := p.settle(battletest.Siege(t, change{Example: "battle", Old: ", starter.yaml", New: ""}), ceresWon)
	testkit.Contains(t, settled.Questions[0].Words, "First Patrol is no longer in the battle")
	checkList(t, slices.Sorted(maps.Keys(settled.Sources)), "lantern.yaml")
}
