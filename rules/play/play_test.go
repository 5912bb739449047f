package play_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/internal/ferries"
	"fleetsheet/rules/play"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// The places of the units of newTable.
var (
	tern = play.Place{Unit: 0}
	dab  = play.Place{Unit: 1}
	ray  = play.Place{Unit: 3}
)

func newTable(t *testing.T) *play.Table {
	force := ferries.Force(t, `ports: [Dover]
ships:
  - {design: Ferry, name: Tern, code: T}
  - {design: Launch, name: Dab, code: D, aboard: Tern}
  - {design: Launch, name: Eel, code: E, aboard: Tern}
  - {design: Launch, name: Ray, code: R}
  - {design: Ferry, name: Gull, code: G, status: reserve}`)
	return play.New([]*rules.Force{force}, play.State{})
}

// advice takes the result of a launch or a landing that must be possible.
func advice(t *testing.T) func(string, error) string {
	return func(said string, err error) string {
		t.Helper()
		testkit.Must(t, err)
		return said
	}
}

func hullLost(side []*rules.Force) int { return side[0].Extent(tern.Unit, "hull").Crossed }

func TestHitsWaitForTheEndOfTheTurn(t *testing.T) {
	table := newTable(t)
	testkit.Must(t, table.Tap("T", "hull", 1))
	equal(t, "now", hullLost(table.Now(0)), 0)
	equal(t, "next", hullLost(table.Next(0)), 2)
	equal(t, "pending", table.HasPending(), true)

	equal(t, "news", table.EndTurn(), "Turn 2 begins.")
	equal(t, "after the turn", hullLost(table.Now(0)), 2)
	equal(t, "pending after the turn", table.HasPending(), false)

	testkit.Must(t, table.Tap("T", "hull", 1))
	equal(t, "a slip mended at once", hullLost(table.Now(0)), 1)
}

func TestThereIsNoMoveForWhatIsNotInTheBattle(t *testing.T) {
	table := newTable(t)
	_, onALaunch := table.Land("R", "D")
	for want, err := range map[string]error{
		`has the code "G"`:        table.Tap("G", "hull", 0),
		`has the code "X"`:        table.Mark("X", "fog", true),
		"no such box":             table.Tap("T", "hull", 3),
		"cannot have that marker": table.Mark("T", "fire", true),
		"Ray cannot land there":   onALaunch,
	} {
		testkit.Contains(t, fmt.Sprint(err), want)
	}
	equal(t, "units changed", len(table.Units), 0)
}

func TestACarrierTakesItsCraftDownWithIt(t *testing.T) {
	table := newTable(t)
	advice(t)(table.Launch("D"))
	testkit.Must(t, table.Tap("T", "hull", 2))
	equal(t, "news", table.EndTurn(), "Turn 2 begins. Out: Tern and Eel.")
	equal(t, "tally", table.Tallies(), []play.Tally{{
		Name: "Harbour", Priced: true, Units: 4, Points: 60,
		Losses: []string{"T Tern", "E Eel"}, PointsLost: 40, Overloads: []string{}, Tracked: true,
	}})
	var fates []string
	for _, fate := range table.Fates(0) {
		fates = append(fates, fmt.Sprint(fate.Lost))
	}
	equal(t, "lost", fates, []string{"true", "false", "true", "false"})
	equal(t, "berths left", table.Berths(dab), []rules.Berth{{Name: "Dover"}})
}

func TestAMoveThatBreaksARuleIsMadeWithAdvice(t *testing.T) {
	table := newTable(t)
	equal(t, "a third craft", advice(t)(table.Land("R", "T")), "Tern has no room: it holds 3 of 2.")
	equal(t, "overloads", table.Tallies()[0].Overloads, []string{"T Tern. It is awash."})
	equal(t, "the first launch", advice(t)(table.Launch("D")), "")
	equal(t, "the second", advice(t)(table.Launch("E")), "Tern has launched 2 this turn, and the rules allow 1.")
	table.EndTurn()
	equal(t, "the first of the next turn", advice(t)(table.Launch("R")), "")
}

func TestACraftIsRefuelledAfterItsTurnsAboard(t *testing.T) {
	table := newTable(t)
	testkit.Must(t, table.Tap("R", "fuel", 1))
	equal(t, "ready while afloat", table.ReadyOn(ray), 0)
	advice(t)(table.Land("R", "Dover"))
	equal(t, "ready on", table.ReadyOn(ray), 3)
	equal(t, "first turn's news", table.EndTurn(), "Turn 2 begins.")
	equal(t, "second turn's news", table.EndTurn(), "Turn 3 begins. Ready: Ray.")
	equal(t, "fuel spent", table.Unit(ray).Damage["fuel"], 0)
}

func TestAMarkerReplacesItsKindAndRunsOut(t *testing.T) {
	table := newTable(t)
	for _, name := range []string{"fog", "leaking", "listing"} {
		testkit.Must(t, table.Mark("T", name, true))
	}
	equal(t, "tokens", table.Unit(tern).Tokens, map[string]int{"fog": 2, "listing": 0})
	table.EndTurn()
	equal(t, "news", table.EndTurn(), "Turn 3 begins. Marker lifted from Tern.")
	equal(t, "what lasts", table.Fates(0)[0].Conditions, []string{"listing"})
	testkit.Must(t, table.Mark("T", "listing", false))
	equal(t, "tokens at the end", table.Unit(tern).Tokens, map[string]int{})
}

func TestPaperGetsWhatTheBoxesCannotShow(t *testing.T) {
	table := newTable(t)
	testkit.Must(t, table.Tap("T", "hull", 0))
	testkit.Must(t, table.Mark("T", "fog", true))
	advice(t)(table.Launch("D"))
	force := table.Present(0)[0]
	equal(t, "the fleet's notes", force.Fleet.Notes, "Turn 1.")
	equal(t, "Tern's notes", force.Units[0].Notes,
		"At this turn's end, cross off Hull ×1. Fog, until the end of turn 2. This turn 1 launched and 0 landed.")
}

func TestAStoredStateResumes(t *testing.T) {
	const stored = `{"turnsDone": 1, "launched": {}, "landed": {}, "units": {
		"T": {"damage": {"hull": 1}, "pending": {"hull": 2}, "tokens": {}, "aboard": "", "landedOn": 0}}}`
	var state play.State
	testkit.Must(t, json.Unmarshal([]byte(stored), &state))
	table := play.New(newTable(t).Sides()[0], state)
	equal(t, "turn", table.Turn(), 2)
	equal(t, "now and next", [2]int{hullLost(table.Now(0)), hullLost(table.Next(0))}, [2]int{1, 2})
}

func TestThisTurnsHitsStayWhenASlipIsMended(t *testing.T) {
	table := newTable(t)
	testkit.Must(t, table.Tap("T", "hull", 0))
	table.EndTurn()
	testkit.Must(t, table.Tap("T", "hull", 2))
	testkit.Must(t, table.Tap("T", "hull", 0))
	equal(t, "now and next", [2]int{hullLost(table.Now(0)), hullLost(table.Next(0))}, [2]int{0, 2})
}

func TestABattleOnPaperHasNoTurnsAndSparesCraft(t *testing.T) {
	table := play.New(newTable(t).Sides()[0], play.State{WasOnPaper: true})
	testkit.Must(t, table.Tap("T", "hull", 2))
	testkit.Must(t, table.PutOut("E", true))
	equal(t, "pending", table.HasPending(), false)
	equal(t, "losses", table.Tallies()[0].Losses, []string{"T Tern", "E Eel"})
	testkit.Must(t, table.PutOut("E", false))
	equal(t, "losses after a slip", table.Tallies()[0].Losses, []string{"T Tern"})
}
