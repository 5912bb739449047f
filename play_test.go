package fleetsheet_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// table is a battle in play, whose units are named as players name them.
type table struct {
	testkit.T
	*fleetsheet.Play
}

func begin(t testkit.T, battle ...*fleetsheet.Fleet) table {
	t.Helper()
	p, err := fleetsheet.StartPlay(battle, play.State{})
	testkit.Must(t, err)
	return table{t, p}
}

func (t table) find(name string) (string, play.Place) {
	for side, forces := range t.Sides() {
		for fleet, force := range forces {
			if unit := slices.IndexFunc(force.Units, func(u rules.Unit) bool { return u.Name == name }); unit >= 0 {
				return force.Units[unit].Code, play.Place{Side: side, Fleet: fleet, Unit: unit}
			}
		}
	}
	t.Fatalf("there is no unit %s", name)
	return "", play.Place{}
}

func (t table) code(name string) string { code, _ := t.find(name); return code }

func (t table) tap(name, track string, box int) {
	t.Helper()
	testkit.Must(t, t.Tap(t.code(name), track, box))
}

func (t table) advice(words string, err error) string { t.Helper(); testkit.Must(t, err); return words }

// reads checks a unit's readings and status, now and once this turn's hits are applied.
func (t table) reads(name, want string) {
	t.Helper()
	_, at := t.find(name)
	var got []string
	for _, force := range []*rules.Force{t.Now(at.Side)[at.Fleet], t.Next(at.Side)[at.Fleet]} {
		got = append(got, fmt.Sprint(force.Standing(at.Unit).Readings, " ", force.Units[at.Unit].Status))
	}
	if strings.Join(got, " then ") != want {
		t.Errorf("%s reads %q, want %q", name, strings.Join(got, " then "), want)
	}
}

func TestHitsWaitForTheEndOfTheTurn(t *testing.T) {
	p := begin(t, example(t, "starter"))
	p.tap("Early Start", "propulsion", 2)
	p.reads("Early Start", "[{Speed 8″}] active then [{Speed 4″}] active")
	p.tap("Early Start", "propulsion", 2)
	p.tap("Spare Room", "crew", 11)
	p.reads("Red", "[{Fighters 4}] active then [{Fighters 4}] lost")
	testkit.Contains(t, p.EndTurn(), "Turn 2 begins. Out: Spare Room, Red and Gold.")
	p.reads("Early Start", "[{Speed 6″}] active then [{Speed 6″}] active")
	testkit.Contains(t, fmt.Sprint(p.Tap(p.code("Early Start"), "movement", 0)), "other damage")
	p.tap("Spare Room", "crew", 11) // a slip, mended
	p.tap("Red", "fighters", 0)
	if _, at := p.find("Red"); p.Next(0)[0].Extent(at.Unit, "torpedoes").Crossed != 1 || p.Now(0)[0].Extent(at.Unit, "torpedoes").Crossed != 0 {
		t.Error("a fighter's torpedo does not go with it")
	}

	mega := begin(t, example(t, "megacarrier"))
	mega.tap("Long Haul", "hull", 3)
	mega.reads("Long Haul", "[{Move 1} {Launch 2+}] active then [{Move 1} {Launch 4+}] active")
}

func TestABridgeHitLastsOneWholeTurn(t *testing.T) {
	p := begin(t, example(t, "starter"))
	code, at := p.find("Early Start")
	for _, marker := range []string{"bridge-hit", "no-turns", "jammed-left", "shield-rear"} {
		testkit.Must(t, p.Mark(code, marker, true))
	}
	for _, want := range []string{"[bridge-hit jammed-left shield-rear]", "[jammed-left shield-rear]"} {
		if p.EndTurn(); fmt.Sprint(slices.Sorted(maps.Keys(p.Unit(at).Tokens))) != want {
			t.Errorf("on turn %d it has %v", p.Turn(), p.Unit(at).Tokens)
		}
	}
}

func TestFlightDecksAdviseAndNeverForbid(t *testing.T) {
	p := begin(t, checked(t, strings.Replace(gametest.ExampleText(t, "starter"), "ships:\n", "ships:\n  - {design: Midge, count: 4}\n", 1)))
	carrier, red := p.code("Spare Room"), p.code("Red")
	p.advice(p.Launch(red))
	p.tap("Red", "torpedoes", 3)
	var advice []string
	for _, name := range []string{"Red", "Midge 1", "Midge 2", "Midge 3", "Midge 4"} {
		advice = append(advice, p.advice(p.Land(p.code(name), carrier)))
	}
	if advice[2] != "" || advice[3] != "Spare Room has no room: it holds 20 of 16." || !strings.HasSuffix(advice[4], "has landed 5 this turn, and the rules allow 4.") {
		t.Errorf("landing gave %q", advice)
	}
	_, at := p.find("Red")
	testkit.Contains(t, wordsOf(t, options{Parts: only(fleetsheet.PartSheets)}, p.Printable(0)...), "Turn 1.", "Aboard (24 of 16)", "cross off Torps ×4.", "Ready on turn 3.")
	if p.EndTurn(); p.ReadyOn(at) != 3 || p.Unit(at).Damage["torpedoes"] != 4 {
		t.Errorf("on the turn after landing it has %+v", p.Unit(at))
	}
	if testkit.Contains(t, p.EndTurn(), "Ready: Red."); p.advice(p.Launch(red)) != "" || p.Unit(at).Damage["torpedoes"] != 0 {
		t.Errorf("two turns after landing it has %+v", p.Unit(at))
	}
}

func TestTheEndIsWrittenToTheFilesAsTheyAreThen(t *testing.T) {
	aboardAnAlly := []string{"corsairs", "ships:\n", "include: ember.yaml\n" + fmt.Sprintf(guests, 1)}
	p := begin(t, battleOf(t, siege(t, aboardAnAlly...))...)
	p.advice(p.Launch(p.code("Ash")))
	p.advice(p.Launch(p.code("Spark 1")))
	p.tap("Home Fires", "crew", 11)
	p.tap("Flint", "cag", 0)
	p.tap("Tinder", "crew", 0)
	testkit.Must(t, p.Mark(p.code("Flint"), "no-turns", true))
	if tally := p.Tallies()[1]; fmt.Sprint(tally.Losses, tally.PointsLost) != fmt.Sprintf("[%s Home Fires %s Soot] 820", p.code("Home Fires"), p.code("Soot")) || p.Tallies()[0].Tracked {
		t.Errorf("the tallies are %+v", p.Tallies())
	}
	files := siege(t, append(aboardAnAlly, "ember", "ships:\n", "ships:\n  - {design: Cinder, name: Newcomer}\n", "ember", "Tinder", "Renamed")...)
	settled, err := p.Settle(battleOf(t, files), fleetsheet.Ending{Name: "Ceres", Results: map[int]string{1: "lost"}})
	testkit.Must(t, err)
	testkit.Contains(t, string(settled.Sources["ember.yaml"]), "name: Newcomer}", "name: Flint, conditions: [no-turns], damage: {cag: 1}}", "name: Ash}",
		"name: Soot, aboard: Home Fires, status: lost}", "{name: Ceres, result: lost, losses: [Home Fires, Soot]}")
	if len(settled.Sources) != 2 || !slices.Equal(settled.Missing, []string{"Tinder"}) || strings.Contains(string(settled.Sources["corsairs.yaml"]), "aboard") {
		t.Errorf("%d files, with %v missing:\n%s", len(settled.Sources), settled.Missing, settled.Sources["corsairs.yaml"])
	}
}

func TestAnEndingKeepsWhatHappenedMeanwhileAndCanBeCorrected(t *testing.T) {
	start := gametest.ExampleText(t, "starter")
	p := begin(t, checked(t, start))
	p.tap("Early Start", "crew", 0)
	p.tap("Spare Room", "crew", 11)
	write := func(to string, ending fleetsheet.Ending) (fleetsheet.Settlement, string) {
		current := checked(t, to)
		settled, err := p.Settle([]*fleetsheet.Fleet{current}, ending)
		testkit.Must(t, err)
		return settled, string(settled.Sources[current.Fleet.File])
	}
	ending := fleetsheet.Ending{Name: "Ceres", Date: "2027-01-02", Results: map[int]string{0: "won"}}
	settled, text := write(strings.Replace(start, "name: Early Start", "name: Early Start, damage: {crew: 3, propulsion: 1}, conditions: [no-turns]", 1), ending)
	if testkit.Contains(t, text, "damage: {crew: 3, propulsion: 1}, conditions: [no-turns]"); !slices.Equal(settled.Merged, []string{"Early Start"}) {
		t.Errorf("merged %v", settled.Merged)
	}

	_, slipped := write(start, ending)
	p.tap("Spare Room", "crew", 1)
	_, corrected := write(slipped, ending)
	if _, want := write(start, ending); corrected != want || strings.Contains(want, "status: lost") {
		t.Errorf("corrected:\n%s\nwant:\n%s", corrected, want)
	}
}

func TestTheEndTellsOfAFullDeck(t *testing.T) {
	battle := []*fleetsheet.Fleet{example(t, "starter")}
	p := begin(t, battle...)
	p.tap("Spare Room", "flight_deck", 2)
	testkit.Contains(t, fmt.Sprint(p.Tallies()[0].Overloads), "Spare Room. Fighters over", "4 too many")
	settled, err := p.Settle(battle, fleetsheet.Ending{Results: map[int]string{0: ""}})
	if err != nil || !slices.Equal(settled.Unloaded, []string{"Gold"}) {
		t.Errorf("unloaded %v, %v", settled.Unloaded, err)
	}
}

// Whatever is done, the state survives being stored, prints, and can be written to give just the survivors.
func TestAnyBattleCanBeStoredPrintedAndEnded(t *testing.T) {
	testkit.Seed(t, "40")
	games := append(fleetsheet.Games(), gametest.Regatta{})
	rapid.Check(t, func(t *rapid.T) {
		read := func(text string) []*fleetsheet.Fleet {
			fleet, problems := fleetsheet.Read("f.yaml", []byte(text), nil, fleetsheet.LoadOptions{Games: games})
			testkit.Must(t, problems.Err())
			return []*fleetsheet.Fleet{fleet}
		}
		battle := read(rapid.SampledFrom([]string{gametest.ExampleText(t, "starter"), gametest.ExampleText(t, "outpost"), gametest.ExampleText(t, "megacarrier"), gametest.RegattaFleet}).Draw(t, "fleet"))
		p := begin(t, battle...).Play
		for range 40 {
			at := play.Place{Unit: rapid.IntRange(0, len(battle[0].Units)-1).Draw(t, "unit")}
			code := battle[0].Units[at.Unit].Code
			switch roll := rapid.IntRange(0, 9).Draw(t, "move"); {
			case roll == 0:
				p.EndTurn()
			case roll == 1 && len(p.Tokens(at)) > 0:
				testkit.Must(t, p.Mark(code, rapid.SampledFrom(p.Tokens(at)).Draw(t, "marker").Name, true))
			case roll < 4 && p.Unit(at).Aboard == "" && len(p.Berths(at)) > 0:
				berth := rapid.SampledFrom(p.Berths(at)).Draw(t, "berth")
				table{t, p}.advice(p.Land(code, cmp.Or(berth.Code, berth.Name)))
			case roll < 4:
				table{t, p}.advice(p.Launch(code))
			default:
				track := rapid.SampledFrom(p.Now(0)[0].Extents(at.Unit)).Draw(t, "track")
				box := rapid.IntRange(0, track.Boxes-1).Draw(t, "box")
				was := box < p.Next(0)[0].Extent(at.Unit, track.Key).Crossed
				if p.Tap(code, track.Key, box) == nil && !was && p.Next(0)[0].Extent(at.Unit, track.Key).Crossed <= box {
					t.Fatalf("a tap did not cross off box %d of %s", box, track.Key)
				}
			}
			stored, err := json.Marshal(p.State)
			var state play.State
			testkit.Must(t, errors.Join(err, json.Unmarshal(stored, &state)))
			p, err = fleetsheet.StartPlay(battle, state)
			testkit.Must(t, err)
		}
		laidOut(t, options{Parts: only(fleetsheet.PartSheets)}, p.Printable(0)...)
		settled, err := p.Settle(battle, fleetsheet.Ending{Results: map[int]string{0: "won"}})
		testkit.Must(t, err)
		for i, unit := range read(string(settled.Sources["f.yaml"]))[0].Units {
			if ended := p.Next(0)[0].Units[i]; unit.Status != ended.Status || unit.Code != ended.Code {
				t.Fatalf("%s ended %s, and is %s in:\n%s", unit.Name, ended.Status, unit.Status, settled.Sources["f.yaml"])
			}
		}
	})
}
