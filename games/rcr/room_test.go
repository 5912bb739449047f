package rcr_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestErrorsInWhatIsAboard(t *testing.T) {
	carrier := wing + ship("A", "type: CV")
	cruiser := wing + ship("A", "type: CL")
	wantOneErrorEach(t, []faulty{
		{carrier + "ships: [{design: A}, {design: W, count: 11, aboard: A}]", "room for 2 more, but W 11 takes 3"},
		{carrier + "ships: [{design: A, damage: {flight_deck: 1}}, {design: W, count: 10, aboard: A}]", "holds 28"},
		{cruiser + "ships: [{design: A}, {design: W, aboard: A}]", "has no hangar"},
		{carrier + "ships: [{design: A, names: [X, x]}, {design: W, aboard: X}]", "could mean any of 2"},
		{carrier + "ships: [{design: A}, {design: A, name: B, aboard: A}]", "only squadrons and volleys"},
	})
}

func TestAMissileTakesHalfAFightersRoom(t *testing.T) {
	volley := craft("type: Missile, missiles: 3, warheads: 1, targeting: 4, movement: 24")
	designs := ship("L", "type: CL, hangar: 2") + volley
	wantOneErrorEach(t, []faulty{
		{designs + "ships: [{design: L}, {design: A, count: 2, aboard: L}]", "room for ½ more, but A 2 takes 1½"},
	})
	advice := forceOf(t, designs+"ships: [{design: L}, {design: A, count: 3}]").Advice
	testkit.Contains(t, advice.Error(), "craft that take the room of 4½ fighters, room for 2")
}

func TestAFullHangarIsNoError(t *testing.T) {
	for fighters, squadrons := range map[int]int{3: 10, 4: 8, 5: 6} {
		squadron := fmt.Sprintf("  W: {type: Ftr, fighters: %d, targeting: 4, movement: 16}\n", fighters)
		ships := fmt.Sprintf("ships: [{design: A}, {design: W, count: %d, aboard: a}]", squadrons)
		force := forceOf(t, ship("A", "type: CV")+squadron+ships)
		equal(t, "carrier", force.Units[squadrons].Aboard.Name, "A")
	}
}

func TestAdviceOnTooManyFighters(t *testing.T) {
	fighters := testkit.Case(t, "too-many-fighters.yaml")
	advice := func(text string) string { return gametest.Force(t, text).Advice.Error() }
	testkit.Contains(t, advice(fighters), "the fleet has 100 fighters, room for 16 and no planet")
	equal(t, "advice with a planet", advice(fighters+"planets: [Home]"), "")
	equal(t, "advice with fewer", advice(strings.Replace(fighters, "count: 25", "count: 4", 1)), "")
}
