package battles_test

import (
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
)

type change = battletest.Change

func replaced(text, old, replacement string) string {
	return strings.Replace(text, old, replacement, 1)
}

// withExamples reads a fleet that may include the bundled ones.
func withExamples(t testkit.T, text string) *battles.Battle {
	t.Helper()
	return battletest.FleetWith(t, text, battletest.Examples(t))
}

// starterWith reads the starter fleet with one change.
func starterWith(t testkit.T, made change) *battles.Battle {
	t.Helper()
	return battletest.Fleet(t, battletest.Examples(t, made)["starter.yaml"])
}

// twinBattle has the one file, f.yaml, on both sides.
func twinBattle(t testkit.T, fleet string) *battles.Battle {
	t.Helper()
	files := battletest.Examples(t)
	files["f.yaml"] = fleet
	files["twins.yaml"] = "sides: [{name: East, fleets: [f.yaml]}, {name: West, fleets: [f.yaml]}]"
	return battletest.Read(t, files, "twins.yaml")
}

// broken is a fleet that can be looked at, but has the error brokenError.
func broken() *battles.Battle {
	battle, _ := battletest.Try("ships: [{design: Gone}]", nil)
	return battle
}

const brokenError = `no design "Gone"`

func checkError(t testkit.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("there is no error, want %q", parts)
	}
	testkit.Contains(t, err.Error(), parts...)
}

func checkList(t testkit.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
