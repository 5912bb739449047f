package packs_test

import (
	"cmp"
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/packs"
	"fleetsheet/rules/play"
)

// These tests are of a battle that is printed while it is in play.

func startPlay(t testkit.T, battle *battles.Battle, state play.State) *battles.Play {
	t.Helper()
	started, err := battle.StartPlay(state)
	testkit.Must(t, err)
	return started
}

func TestARecordInPlayTellsOfWhatIsPending(t *testing.T) {
	battle := exampleWith(t, battletest.AddUnit("starter", "{design: Midge, count: 4}"))
	code := func(name string) string { return battletest.Unit(t, battle, name).Code }
	p := startPlay(t, battle, play.State{})
	_, err := p.Launch(code("Red"))
	testkit.Must(t, err)
	testkit.Must(t, p.Tap(code("Red"), "torpedoes", 3))
	for _, name := range []string{"Red", "Midge 1", "Midge 2", "Midge 3", "Midge 4"} {
		_, err := p.Land(code(name), code("Spare Room"))
		testkit.Must(t, err)
	}
	testkit.Contains(t, wordsOf(t, p.Printable(0), only(packs.PartSheets)),
		"Turn 1.", "Aboard (24 of 16)", "cross off Torps ×4.", "Ready on turn 3.")
}

func TestPlaysNotesAreTranslated(t *testing.T) {
	starter := battletest.Example(t, "starter")
	p := startPlay(t, starter, play.State{})
	testkit.Must(t, p.Tap(battletest.Unit(t, starter, "Early Start").Code, "crew", 1))
	german := language(t, "de")
	testkit.Contains(t, wordsOf(t, p.Printable(0), packs.Options{Language: german}),
		"Runde 1.", german.Say("At this turn's end, cross off {}.", "Besatzung ×2"))
}

// Whatever is done, the state survives being stored, prints, and can be written to give just the survivors.
func TestAnyBattleCanBeStoredPrintedAndEnded(t *testing.T) {
	const moves = 40
	files := battletest.Examples(t)
	texts := []string{files["starter.yaml"], files["outpost.yaml"], files["megacarrier.yaml"], gametest.RegattaFleet}
	testkit.Seed(t, "16")
	rapid.Check(t, func(t *rapid.T) {
		battle := regatta(t, rapid.SampledFrom(texts).Draw(t, "fleet"))
		p := startPlay(t, battle, play.State{})
		for range moves {
			makeAnyMove(t, p)
			stored, err := json.Marshal(p.State)
			testkit.Must(t, err)
			var state play.State
			testkit.Must(t, json.Unmarshal(stored, &state))
			p = startPlay(t, battle, state)
		}
		laidOut(t, p.Printable(0), only(packs.PartSheets))

		settled, err := p.Settle(battle, battles.Ending{Results: map[int]string{0: "won"}})
		testkit.Must(t, err)
		written := string(settled.Sources["f.yaml"])
		for i, unit := range regatta(t, written).Members[0].Units {
			if ended := p.Next(0)[0].Units[i]; unit.Status != ended.Status || unit.Code != ended.Code {
				t.Fatalf("%s ended %s, and is %s in:\n%s", unit.Name, ended.Status, unit.Status, written)
			}
		}
	})
}

// makeAnyMove is for a battle of one fleet.
func makeAnyMove(t *rapid.T, p *battles.Play) {
	units := p.Member(0, 0).Units
	at := play.Place{Unit: rapid.IntRange(0, len(units)-1).Draw(t, "unit")}
	code := units[at.Unit].Code
	var err error
	switch roll := rapid.IntRange(0, 9).Draw(t, "move"); {
	case roll == 0:
		p.EndTurn()
	case roll == 1 && len(p.Tokens(at)) > 0:
		err = p.Mark(code, rapid.SampledFrom(p.Tokens(at)).Draw(t, "marker").Name, true)
	case roll < 4 && p.Unit(at).Aboard == "" && len(p.Berths(at)) > 0:
		berth := rapid.SampledFrom(p.Berths(at)).Draw(t, "berth")
		_, err = p.Land(code, cmp.Or(berth.Code, berth.Name))
	case roll < 4:
		_, err = p.Launch(code)
	default:
		tapAnyBox(t, p, code, at.Unit)
	}
	testkit.Must(t, err)
}

func tapAnyBox(t *rapid.T, p *battles.Play, code string, unit int) {
	track := rapid.SampledFrom(p.Now(0)[0].Extents(unit)).Draw(t, "track")
	box := rapid.IntRange(0, track.Boxes-1).Draw(t, "box")
	isCrossed := func() bool { return box < p.Next(0)[0].Extent(unit, track.Spot).Crossed }
	if !track.Spot.IsRun() {
		box = 0
	}
	wasCrossed := isCrossed()
	// A track that only follows from other damage refuses the tap.
	err := p.Touch(code, p.Now(0)[0].Units[unit].TouchAt(track.Spot, box))
	if err == nil && !wasCrossed && !isCrossed() {
		t.Fatalf("a tap did not cross off box %d of %s", box, track.Spot)
	}
}
