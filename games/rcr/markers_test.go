package rcr_test

import (
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/rules"
)

// supply counts a force's markers by their kind.
func supply(force *rules.Force) map[string]int {
	counts := map[string]int{}
	for _, marker := range game.Markers(force) {
		counts[marker.Kind] += marker.Count
	}
	return counts
}

func TestMarkerSupply(t *testing.T) {
	equal(t, "a fleet's supply", supply(gametest.Example(t, "standard")), map[string]int{
		"shield": 27, "turning": 35, "bridge-hit": 9, "fighter": 6, "carrier-damage": 8,
		"ships": 30, "range-rule": 1, "arc-gauge": 1,
	})
	equal(t, "the general supply", supply(nil), map[string]int{
		"shield": 48, "turning": 60, "bridge-hit": 16, "fighter": 24, "carrier-damage": 20,
		"range-rule": 1, "arc-gauge": 1,
	})
	unarmed := forceOf(t, ship("A", "type: Stn, movement: 0, beams: []")+"ships: [{design: A}]")
	equal(t, "the supply of a bare station", supply(unarmed), map[string]int{"bridge-hit": 1, "ships": 1})
}

func TestOnlyShipCountersMustBeAskedFor(t *testing.T) {
	var optional []string
	for _, kind := range game.MarkerKinds() {
		if !kind.Default {
			optional = append(optional, kind.Name)
		}
	}
	equal(t, "optional kinds", optional, []string{rules.ShipCounters})
}
