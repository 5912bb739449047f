package rules_test

import (
	"testing"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/internal/ferries"
)

func TestExtentsGiveEachTrackOfAUnit(t *testing.T) {
	force := ferries.Force(t, "ships: [{design: Ferry, status: reserve}, {design: Launch, damage: {fuel: 1}}]")
	equal(t, "an idle unit's", force.Extents(0), []rules.Extent{{Spot: "hull", Boxes: 3}})
	equal(t, "fuel", force.Extent(1, "fuel"), rules.Extent{Spot: "fuel", Boxes: 2, Crossed: 1})
	equal(t, "a track that it lacks", force.Extent(0, "fuel"), rules.Extent{Spot: "fuel"})
}

func TestExtentsJoinTheRowsOfOneUnitAndPartThoseOfSeveral(t *testing.T) {
	row := func(unit, firstBox, lost int) rules.CraftRow {
		cell := rules.Track{Damage: "guns", FirstBox: firstBox, Boxes: make([]string, 2), Lost: lost}
		return rules.CraftRow{Unit: unit, Cells: []rules.Track{cell}}
	}
	record := func(unit int, rows ...rules.CraftRow) rules.Record {
		return rules.Record{Unit: unit, Body: &rules.Body{Tracks: []rules.Track{{Craft: &rules.Craft{Rows: rows}}}}}
	}
	force := &rules.Force{Units: make([]rules.Unit, 3)}
	force.AddRecord(record(0, row(-1, 0, 2), row(-1, 2, 1)))
	force.AddRecord(record(1, row(1, 0, 0), row(2, 0, 1)))
	equal(t, "a squadron", force.Extent(0, "guns"), rules.Extent{Spot: "guns", Boxes: 4, Crossed: 3})
	equal(t, "the first of a shared record", force.Extent(1, "guns"), rules.Extent{Spot: "guns", Boxes: 2})
	equal(t, "the second", force.Extent(2, "guns"), rules.Extent{Spot: "guns", Boxes: 2, Crossed: 1})
}

func TestATapGivesTheLeastDamageThatShowsIt(t *testing.T) {
	alone := func(lost int) int { return lost }
	twoMore := func(lost int) int { return lost + 2 }
	atLeastTwo := func(lost int) int { return max(lost, 2) }
	for _, c := range []struct {
		name         string
		box, crossed int
		crossedWith  func(int) int
		lost         int
		ok           bool
	}{
		{"crossing off", 2, 0, alone, 3, true},
		{"clearing", 1, 3, alone, 1, true},
		{"where other damage adds", 3, 2, twoMore, 2, true},
		{"past other damage", 3, 2, atLeastTwo, 4, true},
		{"clearing down to other damage", 2, 4, atLeastTwo, 0, true},
		{"clearing what other damage crosses off", 1, 2, atLeastTwo, 0, false},
	} {
		extent := rules.Extent{Spot: "hull", Boxes: 6, Crossed: c.crossed}
		lost, ok := extent.HitsToShow(extent.AfterTap(c.box), c.crossedWith)
		equal(t, c.name, lost, c.lost)
		equal(t, c.name+" is possible", ok, c.ok)
	}
}

func TestDamageMustFitItsTrack(t *testing.T) {
	ship := ferries.Force(t, "ships: [{design: Ferry, name: Tern, damage: {hull: 2, fuel: 1}}]").Fleet.Ships[0]
	var problems diag.List
	rules.CheckDamage(ship, func(key string) int { return map[string]int{"hull": 1}[key] }, &problems)
	testkit.Contains(t, problems.Error(),
		"Ferry has only 1 box of hull, and Tern has lost 2; make that 1 or less", "Ferry has no fuel boxes")
	problems = nil
	rules.CheckDamage(ship, func(string) int { return 2 }, &problems)
	equal(t, "problems where it fits", len(problems), 0)
}
