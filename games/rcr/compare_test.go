package rcr_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestCompare(t *testing.T) {
	side := func(name string, ships int, values string) *rules.Force {
		battleship := ship("A", "type: BB, "+values+", "+frontTorpedoes(12, 5, 2))
		return forceOf(t, battleship+fmt.Sprintf("name: %s\nships: [{design: A, count: %d}]", name, ships))
	}
	c := compare(
		side("Six", 6, "shields: 2, cost: 1000, "+beams(beam("360", 30, 4, 5))),
		side("Four", 4, "shields: 5, cost: 1500, "+beams(beam("360", 36, 4, 5))),
	)
	testkit.Contains(t, figures(c),
		"Points 6,000 6,000", "average ship 17% 25%", "at 30″ 6.0 6.4", "at 36″ 0.0 6.4", "at 12″ 3.0 3.2")
	testkit.Contains(t, strings.Join(c.Findings, "\n"),
		"Even on points (6,000 against 6,000), but 6 hulls against 4", "Four can hang back")
}

func TestCompareCountsWhatCanBearAtOnce(t *testing.T) {
	side := func(each ...string) *rules.Force {
		return forceOf(t, ship("A", "type: BB, "+beams(each...))+"ships: [{design: A}]")
	}
	c := compare(
		side(beam("front", 20, 5, 6), beam("rear", 30, 5, 2)),
		side(beam("front", 20, 5, 6), beam("left", 30, 5, 2), beam("360", 30, 5, 2)),
	)
	testkit.Contains(t, figures(c), "at 20″ 3.0 5.0", "at 30″ 1.0 2.0")
}

func TestCompareCountsSurvivingFightersAndNoVolleys(t *testing.T) {
	squadron := craft("type: Ftr, fighters: 4, targeting: 4, movement: 16, cost: 100, " + beams(beam("front", 9, 5, 8)))
	volley := "  M: {type: Missile, missiles: 1, warheads: 1, targeting: 4, movement: 24}\n"
	c := compare(
		forceOf(t, squadron+"name: Whole\nships: [{design: A}]"),
		forceOf(t, squadron+volley+"name: Worn\nships: [{design: A, damage: {fighters: 1}}, {design: M}]"),
	)
	testkit.Contains(t, figures(c), "Units 1 2", "Crew 4 3", "at 9″ 4.0 3.0")
	testkit.Contains(t, strings.Join(c.Findings, "\n"), "Worn has 50 points more than Whole, with 0 hulls a side.")
}
