package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func figures(c rules.Comparison) string {
	var lines []string
	for _, group := range c.Groups {
		for _, m := range group.Measures {
			lines = append(lines, m.Label+" "+group.Figure(m, 0)+" "+group.Figure(m, 1))
		}
	}
	return strings.Join(lines, "\n")
}

func TestWrecksDoNotFight(t *testing.T) {
	force := gametest.Force(t, testkit.Case(t, "wrecks.yaml"))
	var statuses []rules.Status
	for _, unit := range force.Units {
		statuses = append(statuses, unit.Status)
	}
	equal(t, "statuses", statuses, []rules.Status{rules.Active, rules.Lost, rules.Lost, rules.Lost})
	equal(t, "points and records", []int{force.Points, len(force.Records), len(force.Idle)}, []int{570, 1, 3})
	for _, marker := range (rcr.Game{}).Markers(force) {
		if marker.Kind == "fighter" || marker.Kind == "carrier-damage" || marker.Kind == rules.ShipCounters && marker.Face.Name != "Afloat" {
			t.Errorf("there is a marker %+v", marker)
		}
	}
	alone := gametest.Force(t, testkit.Case(t, "directive.yaml"))
	equal(t, "the comparison", figures(rcr.Game{}.Compare(rules.Sides([]*rules.Force{force, alone}))), figures(rcr.Game{}.Compare(rules.Sides([]*rules.Force{alone, alone}))))
	testkit.Contains(t, force.Advice.Error(), "Trapped is lost with Burnt Out")
}

func TestARecordShowsOneSpeed(t *testing.T) {
	for damage, want := range map[string]string{
		"movement: 4": "6 5 3 2", "propulsion: 1": "10 8 5 3", "propulsion: 1, movement: 2": "10 8 5 3", "propulsion: 1, movement: 4": "10 6 4 2", "movement: 10": "0 0 0 0",
	} {
		record := gametest.Force(t, strings.Replace(testkit.Case(t, "two-speeds.yaml"), "movement: 4", damage, 1)).Records[0]
		propulsion, movement := track(record, "propulsion"), track(record, "movement")
		equal(t, damage, strings.Join(propulsion.Boxes, " "), want)
		equal(t, damage+": the speed on Movement", append(movement.Boxes, "0")[movement.Lost], propulsion.Boxes[propulsion.Lost])
	}
}

func TestAStationsPropulsionCountsDown(t *testing.T) {
	equal(t, "boxes", track(gametest.Force(t, testkit.Case(t, "unarmed-target.yaml")).Records[0], "propulsion").Boxes, []string{"2", "1"})
}

func TestAdviceOnCraft(t *testing.T) {
	fighters := testkit.Case(t, "too-many-fighters.yaml")
	testkit.Contains(t, gametest.Force(t, fighters).Advice.Error(), "the fleet has 100 fighters, room for 16 and no planet")
	for _, text := range []string{fighters + "planets: [Home]", strings.Replace(fighters, "count: 25", "count: 4", 1)} {
		equal(t, "advice", gametest.Force(t, text).Advice.Error(), "")
	}
	testkit.Contains(t, gametest.Force(t, testkit.Case(t, "volley-targeting.yaml")).Advice.Error(),
		"Limpet: the cap on a volley's targeting is 7", "Dart: the cap on a volley's targeting is 7", "Dart volleys have nothing to launch them")
}

func TestATargetHasAHangarOnlyIfItSaysSo(t *testing.T) {
	text := testkit.Case(t, "unarmed-target.yaml")
	for variant, want := range map[string]int{
		text: 0, strings.Replace(text, "Stn", "Stn, size: small", 1): 16, strings.Replace(text, "Stn", "Stn, hangar: 4", 1): 4,
		strings.Replace(text, "ships:\n", wing+"ships:\n  - {design: W, aboard: vent}\n", 1): 48, strings.Replace(text, "group:", "damage: {flight_deck: 1}, group:", 1): 48,
	} {
		equal(t, variant, design(gametest.Force(t, variant), "Vent").Values.Get("hangar"), want)
	}
}

func TestCompareCountsWhatCanBearAtOnce(t *testing.T) {
	side := func(beams string) *rules.Force {
		return gametest.Force(t, "designs:\n"+ship("A", "type: BB, beams: ["+beams+"]")+"ships: [{design: A}]")
	}
	c := rcr.Game{}.Compare(rules.Sides([]*rules.Force{
		side("{bearing: front, range: 20, to_hit: 5, dice: 6}, {bearing: rear, range: 30, to_hit: 5, dice: 2}"),
		side("{bearing: front, range: 20, to_hit: 5, dice: 6}, {bearing: left, range: 30, to_hit: 5, dice: 2}, {bearing: 360, range: 30, to_hit: 5, dice: 2}"),
	}))
	testkit.Contains(t, figures(c), "at 20″ 3.0 5.0", "at 30″ 1.0 2.0")
}
