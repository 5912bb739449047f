package imports_test

import (
	"slices"
	"strings"
	"testing"

	"fleetsheet/games"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/catalog"
)

var bothGames = catalog.Games{games.MegaCarrier, games.FullThrust}

const (
	shipJSON = `{"name": "Wasp", "mass": 10, "hull": {"points": 3}, "systems": [{"name": "drive", "thrust": 4}]}`
	unitsCSV = "Name,Design,Pilot's hat\nAjax,mecha,red\n"
)

func TestTheKindOfFilePicksTheReader(t *testing.T) {
	var options imports.Options
	options.Games = bothGames
	for _, test := range []struct{ path, text, wantUnit string }{
		{"ships.json", shipJSON, "Wasp"},
		{"ships.txt", shipJSON, "Wasp"},
		{"units.csv", unitsCSV, "Ajax"},
	} {
		imported, err := imports.Read(test.path, []byte(test.text), options)
		testkit.Must(t, err)
		if units := imported.Force.Units; len(units) != 1 || units[0].Name != test.wantUnit {
			t.Errorf("%s gave:\n%s", test.path, imported.YAML)
		}
	}
}

func TestOnlyASpreadsheetStandsInForAFleet(t *testing.T) {
	files := &imports.Files{Files: testkit.Files{"units.csv": unitsCSV, "ships.json": shipJSON}, Games: bothGames}
	data, _, err := files.Read("ships.json")
	if err != nil || string(data) != shipJSON {
		t.Errorf("ships.json gave %q, %v", data, err)
	}
	for range 2 {
		data, _, err = files.Read("units.csv")
		if err != nil || !strings.Contains(string(data), "name: Ajax") {
			t.Errorf("units.csv gave %q, %v", data, err)
		}
	}
	if len(files.Notices) != 1 || !strings.HasPrefix(files.Notices[0], "units.csv: ignored") {
		t.Errorf("want one notice of the unknown column, got %q", files.Notices)
	}

	problems := diag.List{
		{Place: diag.Place{Pos: diag.Pos{File: "units.csv", Line: 3, Column: 2}}},
		{Place: diag.Place{Pos: diag.Pos{File: "ships.json", Line: 3, Column: 2}}},
	}
	files.Unplace(problems)
	got := []diag.Pos{problems[0].Pos, problems[1].Pos}
	want := []diag.Pos{{File: "units.csv"}, {File: "ships.json", Line: 3, Column: 2}}
	if !slices.Equal(got, want) {
		t.Errorf("the problems are at %v, want %v", got, want)
	}
}

func TestAChoiceIsSentToTheImportCommand(t *testing.T) {
	two := testkit.Files{"two.csv": "Fleet,Name,Design\nRed,Ajax,mecha\nBlue,Hector,mecha\n"}
	files := &imports.Files{Files: two, Games: bothGames}
	_, _, err := files.Read("two.csv")
	const want = "; choose one with --fleet, in: fleetsheet import two.csv"
	if err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want it to end with %q", err, want)
	}
}
