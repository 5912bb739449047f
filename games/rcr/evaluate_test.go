package rcr_test

import (
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestErrorsThatNeedTheWholeFleet(t *testing.T) {
	missile := craft("type: Missile, missiles: 1, warheads: 1, targeting: 7, movement: 24")
	wantOneErrorEach(t, []faulty{
		{wing + missile + "ships: [{design: A}, {design: W}]", "is 6, as it is at most 2 above"},
		{ship("A", "type: CL") + "ships: [{design: A, damage: {crew: 2}}]", "only 1 box of crew"},
		{ship("A", "type: CL") + "ships: [{design: A, damage: {beam_2: 1}}]", "has no beam_2 boxes"},
	})
}

func TestLimitsOnWhatIsWorkedOut(t *testing.T) {
	wantOneErrorEach(t, []faulty{
		{
			ship("A", "type: SBB, "+beams(beam("360", 999, 10, 999))) + "costs: {weapon: 1000}",
			"its cost is over the limit of 100,000,000 points",
		},
		{ship("A", "type: SBB, cost: 4000000"), "a hangar of 16,000 is over the limit of 10,000"},
		{
			ship("A", "type: CV, hangar: 10000") + "ships: [{design: A, count: 302}]",
			"hangars are over the limit of 3,000,000 fighters",
		},
	})
}

func TestAdviceOnVolleys(t *testing.T) {
	advice := gametest.Force(t, testkit.Case(t, "volley-targeting.yaml")).Advice
	testkit.Contains(t, advice.Error(),
		"Limpet: the cap on a volley's targeting is 7",
		"Dart: the cap on a volley's targeting is 7",
		"Dart volleys have nothing to launch them")
}
