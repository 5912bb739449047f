package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
)

func TestADesignIsOfferedOnlyTheLocksThatItHasValuesFor(t *testing.T) {
	fleet := gametest.Example(t, "outpost").Fleet
	for name, want := range map[string]string{
		"Keep":   "range dice torpedoes beam_1 crew propulsion targeting shields cag",
		"Vent":   "crew propulsion targeting shields cag",
		"Gnat":   "range dice beam_1 targeting shields cag",
		"Dart":   "missiles warheads",
		"Limpet": "cag",
	} {
		equal(t, name, game.LocksFor(fleet.Design(name)), strings.Fields(want))
	}
}
