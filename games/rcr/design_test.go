package rcr_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/testkit"
)

func TestSpeed(t *testing.T) {
	force := gametest.Example(t, "standard")
	equal(t, "Warden", design(force, "Warden").Computed.Get("speed_after_hits"), []int{8, 7, 6, 4, 3, 2, 0})
	equal(t, "Wasp", design(force, "Wasp").Computed.Get("speed_after_hits"), []int{16, 16, 16, 16, 0})
	equal(t, "8 over 4", (&rcr.Design{Movement: 8, Propulsion: 4}).Speeds(), []int{8, 6, 4, 2, 0})
	equal(t, "8 over 16", (&rcr.Design{Movement: 8, Propulsion: 16}).Speeds()[:5], []int{8, 8, 7, 7, 6})
}

func TestSpeedFallsToAStopAtTheLastHit(t *testing.T) {
	testkit.Seed(t, "200")
	rapid.Check(t, func(t *rapid.T) {
		d := rcr.Design{
			Movement:   rapid.IntRange(1, 99).Draw(t, "movement"),
			Propulsion: rapid.IntRange(1, 99).Draw(t, "propulsion"),
		}
		speeds := d.Speeds()
		neverRises := slices.IsSortedFunc(speeds, func(a, b int) int { return b - a })
		stopsAtLastHit := speeds[d.Propulsion-1] > 0 && speeds[d.Propulsion] == 0
		if speeds[0] != d.Movement || !neverRises || !stopsAtLastHit {
			t.Errorf("speeds %v do not fall from full to a stop at the last hit", speeds)
		}
	})
}

func TestHitOdds(t *testing.T) {
	equal(t, "to-hit 4 against shields 8", rcr.HitPercent(4, 8), 8)
	equal(t, "to-hit 5 against no shields", rcr.HitPercent(5, 0), 50)
	equal(t, "to-hit 10 against shields 10", rcr.HitPercent(10, 10), 0)
}
