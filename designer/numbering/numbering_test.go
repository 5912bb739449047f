package numbering

import (
	"encoding/json"
	"slices"
	"testing"

	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// fleetOf reads a fleet that has one design, and a unit of it for each name in a list.
func fleetOf(names string) *workspace.Reading {
	w := workspace.New(gametest.Games, nil, &workspace.Memory{}, workspace.Envelope{})
	return w.NewSource("designs: {Pike: {type: DD}}\nships: [{design: Pike, names: [" + names + "]}]\n").Read()
}

func TestAUnitIsKnownByItsLooksUnlessAnEditVouchesForItsPlace(t *testing.T) {
	known := Match(fleetOf("Ann, Bea"), Identities{}).Identities
	changed := fleetOf("Bea, Cat")
	for _, test := range []struct {
		how     string
		version Version
		want    []int
	}{
		{"typing", Match(changed, known), []int{3, 4}},
		{"an edit", AfterEdit(changed, known), []int{2, 3}},
	} {
		if got := test.version.Numbers(Units); !slices.Equal(got, test.want) {
			t.Errorf("after %s the numbers are %v, want %v", test.how, got, test.want)
		}
	}
}

// A browser stores identities with the edits that are waiting, so a digest must stay the same from build to build.
func TestStoredIdentitiesStillMatch(t *testing.T) {
	const stored = `{"last": 2, "groups": {"designs": [[1, 4397979777661989]], "units": [[2, 2511092759073850]]}}`
	var known Identities
	testkit.Must(t, json.Unmarshal([]byte(stored), &known))
	version := Match(fleetOf("Ann"), known)
	design := version.NumberAt(Designs, 0)
	unit := version.NumberAt(Units, 0)
	if design != 1 || unit != 2 {
		t.Errorf("the design is %d and the unit %d", design, unit)
	}
}
