package spreadsheets

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/rulestest"
)

func TestAnyGameGoesOutAndComesBack(t *testing.T) {
	games := append(slices.Clone(rulestest.Games), rulestest.Regatta{})
	for _, text := range []string{rulestest.ExampleText(t, "starter"), rulestest.ExampleText(t, "megacarrier"), rulestest.RegattaFleet} {
		force, _ := games.Load(nil, "f.yaml", []byte(text))
		for _, format := range spreadsheet.Formats {
			data, err := Library{}.Export([]*rules.Force{force}, format)
			testkit.Must(t, err)
			reading := Library{}.Import(games, nil, nil, "roster."+format, data, designer.SheetChoice{})
			if len(reading.Units) != len(force.Units) || reading.Units[0][0] != force.Units[0].Name || reading.IsText != (format == "csv") {
				t.Errorf("%s as %s: %+v", force.Fleet.Name, format, reading)
			}
		}
	}
}

func TestChoicesAreOfferedAndNoFlagIsNamed(t *testing.T) {
	two, err := spreadsheet.Export([]*rules.Force{rulestest.Example(t, "starter"), rulestest.Example(t, "ember")}, "xlsx")
	testkit.Must(t, err)
	reading := Library{}.Import(rulestest.Games, nil, nil, "two.xlsx", two, designer.SheetChoice{})
	if len(reading.Fleets) != 2 || len(reading.Sheets) < 2 || reading.Sheet == "" || reading.Text != "" {
		t.Fatalf("got %+v", reading)
	}
	faults := reading.Faults
	if reading = (Library{}).Import(rulestest.Games, nil, nil, "two.xlsx", two, designer.SheetChoice{Fleet: "First Patrol"}); len(reading.Units) != 6 || len(reading.Fleets) != 2 {
		t.Errorf("got %+v", reading)
	}
	for _, text := range []string{"a,b\n1,2\n", "Name,Design\n\uFFFD,mecha\n"} {
		faults = append(faults, Library{}.Import(rulestest.Games, nil, nil, "a.csv", []byte(text), designer.SheetChoice{}).Faults...)
	}
	if len(faults) != 3 || strings.Contains(strings.Join(faults, ""), "--") {
		t.Errorf("got %q", faults)
	}
}
