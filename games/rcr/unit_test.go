package rcr_test

import (
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestWrecksDoNotFight(t *testing.T) {
	force := gametest.Force(t, testkit.Case(t, "wrecks.yaml"))
	var statuses []rules.Status
	for _, unit := range force.Units {
		statuses = append(statuses, unit.Status)
	}
	equal(t, "statuses", statuses, []rules.Status{rules.Active, rules.Lost, rules.Lost, rules.Lost})
	equal(t, "points", force.Points, 570)
	equal(t, "records", len(force.Records()), 1)
	equal(t, "idle records", len(force.IdleRecords()), 3)
	testkit.Contains(t, force.Advice.Error(), "Trapped is lost with Burnt Out")

	for _, marker := range game.Markers(force) {
		isWrecksCounter := marker.Kind == rules.ShipCounters && marker.Face.Name != "Afloat"
		if isWrecksCounter || marker.Kind == "fighter" || marker.Kind == "carrier-damage" {
			t.Errorf("there is a marker %+v", marker)
		}
	}
	survivor := gametest.Force(t, testkit.Case(t, "directive.yaml"))
	equal(t, "the comparison", figures(compare(force, survivor)), figures(compare(survivor, survivor)))
}

func TestWhatPutsAUnitOut(t *testing.T) {
	cruiser := ship("A", "type: CL, crew: 2, propulsion: 2")
	squadron := craft("type: Ftr, fighters: 3, targeting: 4, movement: 16")
	boarding := craft("type: Boarding, pods: 2, cag: 4, targeting: 4, movement: 16")
	for _, test := range []struct {
		design, damage string
		want           rules.Status
	}{
		{cruiser, "crew: 1, propulsion: 1, targeting: 4, movement: 6", rules.Active},
		{cruiser, "crew: 2", rules.Lost},
		{cruiser, "propulsion: 2", rules.Lost},
		{cruiser, "targeting: 5", rules.Lost},
		{squadron, "fighters: 1, crew: 1", rules.Active},
		{squadron, "fighters: 1, crew: 1, propulsion: 1", rules.Lost},
		{boarding, "crew: 3, cag: 3", rules.Active},
		{boarding, "cag: 4", rules.Lost},
	} {
		force := forceOf(t, test.design+"ships: [{design: A, damage: {"+test.damage+"}}]")
		equal(t, test.design+test.damage, force.Units[0].Status, test.want)
	}
}
