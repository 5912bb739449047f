package designer

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

func TestAnyGameGoesOutAndComesBack(t *testing.T) {
	games := append(slices.Clone(gametest.Games), gametest.Regatta{})
	for _, text := range []string{gametest.ExampleText(t, "starter"), gametest.ExampleText(t, "megacarrier"), gametest.RegattaFleet} {
		force, _ := games.Load(nil, "f.yaml", []byte(text))
		for _, format := range spreadsheet.Formats {
			data, err := spreadsheet.Export([]*rules.Force{force}, format)
			testkit.Must(t, err)
			reading := readSheet(games, nil, nil, "roster."+format, data, SheetChoice{})
			if len(reading.Units) != len(force.Units) || reading.Units[0][0] != force.Units[0].Name || reading.IsText != (format == "csv") {
				t.Errorf("%s as %s: %+v", force.Fleet.Name, format, reading)
			}
		}
	}
}

func TestChoicesAreOfferedAndNoFlagIsNamed(t *testing.T) {
	two, err := spreadsheet.Export([]*rules.Force{gametest.Example(t, "starter"), gametest.Example(t, "ember")}, "xlsx")
	testkit.Must(t, err)
	reading := readSheet(gametest.Games, nil, nil, "two.xlsx", two, SheetChoice{})
	if len(reading.Fleets) != 2 || len(reading.Sheets) < 2 || reading.Sheet == "" || reading.Text != "" {
		t.Fatalf("got %+v", reading)
	}
	faults := reading.Faults
	if reading = readSheet(gametest.Games, nil, nil, "two.xlsx", two, SheetChoice{Fleet: "First Patrol"}); len(reading.Units) != 6 || len(reading.Fleets) != 2 {
		t.Errorf("got %+v", reading)
	}
	for _, text := range []string{"a,b\n1,2\n", "Name,Design\n\uFFFD,mecha\n"} {
		faults = append(faults, readSheet(gametest.Games, nil, nil, "a.csv", []byte(text), SheetChoice{}).Faults...)
	}
	if len(faults) != 3 || strings.Contains(strings.Join(faults, ""), "--") {
		t.Errorf("got %q", faults)
	}
}
