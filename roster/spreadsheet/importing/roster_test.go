package importing_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet/exporting"
	"fleetsheet/rules"
)

func exported(t testkit.T, format string, forces ...*rules.Force) string {
	t.Helper()
	data, err := exporting.Export(forces, format)
	testkit.Must(t, err)
	return string(data)
}

// wantRoundTrip checks that a fleet's roster, in each format, imports as the same units.
func wantRoundTrip(t testkit.T, fleet string) {
	t.Helper()
	force := gametest.Force(t, fleet)
	for _, format := range exporting.Formats {
		back, _ := imported(t, exported(t, format, force), options{})
		wantSameUnits(t, back, force, force.Fleet.Name)
	}
}

func TestRostersComeBackWhole(t *testing.T) {
	for _, name := range fleets.ExampleNames() {
		wantRoundTrip(t, gametest.ExampleText(t, name))
	}
	wantRoundTrip(t, "costs: {shields: 50}\n"+gametest.ExampleText(t, "standard"))
	wantRoundTrip(t, `
game: megacarrier
ships: [{design: escort, group: N/A, notes: "#1 target, kill it!"}]`)
	wantRoundTrip(t, `
name: Ember
game: megacarrier
ships: [{design: carrier, name: H}, {design: carrier, name: H}, {design: fighter, aboard: E226}]`)
}

func TestGeneratedRostersComeBackWhole(t *testing.T) {
	testkit.Seed(t, "15")
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom([]string{"rcr", "megacarrier", "full-thrust"}).Draw(t, "game")
		wantRoundTrip(t, gametest.Fleet(t, game))
	})
}

func TestOddNamesComeBackWhole(t *testing.T) {
	wantRoundTrip(t, `
game: megacarrier
ships:
  - design: escort
    names: [_x0041_, _x005F_, _x0041_x0042_, "#N/A", "#REF!", "007", "TRUE", "-", Total, "=…"]
    notes: a_x000D_b`)
}

func TestACampaignComesBackWhole(t *testing.T) {
	const campaign = `markers: [{label: "On fire, badly"}]
ships:
  - {design: Whippet, name: Own, code: T1, conditions: [no-turns, "On fire, badly"]}
  - {design: Whippet, name: Numbered, code: 7, status: reserve}
  - {design: Whippet, name: Gone, status: lost}
`
	wantRoundTrip(t, strings.Replace(gametest.ExampleText(t, "starter"), "ships:\n", campaign, 1))
}

func TestFleetsOfOneNameStayApart(t *testing.T) {
	calledHome := func(example string) *rules.Force {
		force := gametest.Example(t, example)
		force.Fleet.Name = "Home"
		return force
	}
	for _, other := range []string{"starter", "lantern"} {
		numbered := exported(t, "csv", calledHome("starter"), calledHome(other))
		unnumbered := strings.ReplaceAll(numbered, "Home (2)", "Home")
		for _, text := range []string{numbered, unnumbered} {
			wantOutcome(t, text, `several fleets: "Home", "Home (2)"; choose one with --fleet`)
			second, notices := imported(t, text, options{Fleet: "home (2)"})
			wantSameUnits(t, second, calledHome(other), other)
			testkit.Contains(t, notices, `ignored the rows of "Home"`)
		}
	}
}

func TestTheLargestFleetComesBack(t *testing.T) {
	designs, _, _ := strings.Cut(gametest.ExampleText(t, "standard"), "\nships:")
	force := gametest.Force(t, fmt.Sprintf("%s\nships: [{design: Sovereign, count: %d}]", designs, fleets.MaxUnits))
	data := exported(t, "csv", force)
	if len(data) < limits.FileBytes {
		t.Errorf("at %d bytes, the roster is no larger than a fleet file may be", len(data))
	}
	if back, _ := imported(t, data, options{}); back.Points != force.Points {
		t.Errorf("it came back as %d points, want %d", back.Points, force.Points)
	}
}
