package printtest_test

// These tests take fleets through spreadsheets and back.

import (
	"strings"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
)

func TestAGameFromAFolderGoesThroughSpreadsheets(t *testing.T) {
	folder := battletest.GameFolder(battletest.Skiffs)
	text := strings.Replace(battletest.Flotilla, "count: 2", "ace: true, damage: {hull: 1}", 1)
	original := battletest.FleetWith(t, text, folder)
	fleet := original.Members[0]
	checkComesBack := func(data []byte, options spreadsheet.Options) {
		imported, err := spreadsheet.Import("f.xlsx", data, options)
		testkit.Must(t, err)
		if mustList(t, battletest.FleetWith(t, string(imported.YAML), folder), "json") != mustList(t, original, "json") {
			t.Errorf("it came back as\n%s", imported.YAML)
		}
	}

	// A roster does not say where its game is, so the import must be told.
	roster, err := spreadsheet.Export(original.Forces(), "csv")
	testkit.Must(t, err)
	checkComesBack(roster, spreadsheet.Options{
		Games:     games.All().With(fleet.Game),
		GamePaths: map[*fleets.GameFormat]string{fleet.Fleet.Format: "./g"},
	})

	workbook, err := spreadsheet.DesignWorkbook(fleet.Force, func(path string) string { return path })
	testkit.Must(t, err)
	checkComesBack(workbook, spreadsheet.Options{Games: games.All(), Files: folder})
}

func TestASheetCanPriceMegaCarrier(t *testing.T) {
	const sheet = "Name,Design,Cost\nA,escort,5\nB,escort,\nC,mecha,"
	imported, err := spreadsheet.Import("m.csv", []byte(sheet), spreadsheet.Options{Games: games.All()})
	testkit.Must(t, err)
	if imported.Force.Points != 10 {
		t.Errorf("the sheet became\n%s", imported.YAML)
	}
}
