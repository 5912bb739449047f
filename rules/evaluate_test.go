package rules_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
	"fleetsheet/rules/internal/ferries"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func recordNames(records []rules.Record) (names []string) {
	for _, record := range records {
		names = append(names, record.Name)
	}
	return names
}

func statuses(force *rules.Force) (all []rules.Status) {
	for _, unit := range force.Units {
		all = append(all, unit.Status)
	}
	return all
}

func TestOnlyActiveUnitsCountAndPrint(t *testing.T) {
	force := ferries.Force(t, `ships:
  - {design: Ferry, name: Tern}
  - {design: Ferry, name: Gull, status: reserve}
  - {design: Ferry, name: Skua, damage: {hull: 3}}
  - {design: Launch, name: Dab}`)
	equal(t, "statuses", statuses(force), []rules.Status{rules.Active, rules.Reserve, rules.Lost, rules.Active})
	equal(t, "points", force.Points, 40)
	equal(t, "ferries that fight", force.Designs[0].Count, 1)
	equal(t, "printed", recordNames(force.Records()), []string{"Tern", "Dab"})
	equal(t, "idle", recordNames(force.IdleRecords()), []string{"Gull", "Skua"})
}

func TestAFleetOverItsBudgetGetsAdvice(t *testing.T) {
	_, problems := ferries.Side(t, ferries.Designs+"budget: 50\nships: [{design: Ferry, count: 2}]")
	equal(t, "advice", problems.Error(), "a.yaml:2:9: advice: the fleet costs 60 points, 10 over its budget of 50")
	_, problems = ferries.Side(t, ferries.Designs+"budget: 60\nships: [{design: Ferry, count: 2}]")
	equal(t, "pieces of advice at the budget", len(problems), 0)
}

func TestADesignWithAnErrorLeavesOnlyItsOwnFleetWithoutUnits(t *testing.T) {
	forces, problems := ferries.Side(t,
		"designs: {Raft: {hull: 0}, Tug: {hull: 1}}\nships: [{design: Raft}, {design: Tug}]",
		ferries.Designs+"ships: [{design: Launch, aboard: Raft}]")
	equal(t, "problems", problems.Error(), "a.yaml:1:11: Raft has no hull")
	equal(t, "its sound designs", len(forces[0].Designs), 1)
	equal(t, "its units", len(forces[0].Units), 0)
	equal(t, "its ally's records", recordNames(forces[1].Records()), []string{"Launch"})
}

func TestTrackingKeepsTheRecordOfAUnitThatIsPutOut(t *testing.T) {
	force := ferries.Force(t, "ships: [{design: Ferry, name: Tern}, {design: Ferry, name: Gull, status: lost}]")
	force.Pictures.Emblem = &draw.Art{}
	for occasion, want := range map[rules.Occasion][]string{rules.DuringBattle: nil, rules.Tracking: {"Tern"}} {
		side := []*rules.Force{force}
		copies := rules.CopyFleets(side)
		copies[0].Ships[0].SetDamage(rules.Fields{{Key: "hull", Value: 3}})
		again, problems := rules.Reevaluate(side, copies, occasion)
		equal(t, "records", recordNames(again[0].Records()), want)
		equal(t, "points", again[0].Points, 0)
		equal(t, "advice on the loss", len(problems[0]), 0)
		equal(t, "the emblem is kept", again[0].Pictures.Emblem == force.Pictures.Emblem, true)
	}
	equal(t, "the first force's points", force.Points, 30)
}

func TestUnitsShareABodyOnlyIfTheyAreAlike(t *testing.T) {
	records := ferries.Force(t, `ships:
  - {design: Ferry, name: Tern, group: North, notes: Slow.}
  - {design: Ferry, name: Gull}
  - {design: Ferry, name: Skua, damage: {hull: 1}}
  - {design: Ferry, name: Auk, flag: red}
  - {design: Ferry, name: Loon, flag: red}
  - {design: Ferry, name: Shag, flag: blue}`).Records()
	var firstWithBody []int
	for _, record := range records {
		sharesIt := func(other rules.Record) bool { return other.Body == record.Body }
		firstWithBody = append(firstWithBody, slices.IndexFunc(records, sharesIt))
	}
	equal(t, "the first record with each body", firstWithBody, []int{0, 0, 2, 3, 3, 5})
	equal(t, "the game's own part", records[0].Needs, []string{"tides"})
	equal(t, "lines", records[0].Lines, []rules.Line{
		{Label: rules.Say("group"), Text: "North"},
		{Label: rules.Say("notes"), Text: "Slow."},
	})
}

func TestMarkersAreRoundedUpOverTheUnitsThatFight(t *testing.T) {
	for boats, want := range map[int]int{1: 1, 3: 1, 4: 2, 6: 2, 7: 3} {
		force := ferries.Force(t, fmt.Sprintf("ships: [{design: Ferry, count: %d}, {design: Ferry, status: lost}]", boats))
		equal(t, fmt.Sprint("markers for ", boats), force.MarkersNeeded("buoy"), want)
		equal(t, "counters", len(force.Counters()), boats)
	}
	force := ferries.Force(t, "ships: [{design: Ferry, name: Tern, code: T1}]")
	face := rules.Face{Name: "Tern", Code: "T1", Label: "Tern"}
	equal(t, "counter", force.Counters(), []rules.Marker{{Kind: rules.ShipCounters, Count: 1, Face: face}})
}

func TestAComparisonAddsUpEachSide(t *testing.T) {
	allies, _ := ferries.Side(t, ferries.Designs+"ships: [{design: Ferry}]", ferries.Designs+"ships: [{design: Launch}]")
	lone := ferries.Force(t, "ships: [{design: Ferry, count: 3}, {design: Ferry, status: reserve}]")
	comparison := rules.Compare(rules.Sides(append(allies, lone)), nil)
	points, units := comparison.Groups[0].Measures[0], comparison.Groups[0].Measures[1]
	equal(t, "sides", comparison.Sides, []string{"Harbour (A)", "Harbour (B)"})
	equal(t, "points", points.Values, []float64{40, 90})
	equal(t, "units", units.Values, []float64{2, 3})
}

func TestFiguresWithinATwentiethAreEven(t *testing.T) {
	for lower, want := range map[float64]bool{95: true, 94: false} {
		high, low, isEven := rules.Measure{Values: []float64{lower, 100, 99}}.Extremes()
		equal(t, "highest and lowest", [2]int{high, low}, [2]int{1, 0})
		equal(t, fmt.Sprint(lower, " against 100"), isEven, want)
	}
}
