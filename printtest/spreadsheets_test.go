package printtest_test

// These tests take fleets through spreadsheets and back.

import (
	"strings"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
)

func TestAGameFromAFolderGoesThroughSpreadsheets(t *testing.T) {
	skiffs := strings.Replace(battletest.Flotilla, "count: 2", "ace: true, damage: {hull: 1}", 1)
	checkSpreadsheets(t, skiffs, battletest.GameFolder(battletest.Skiffs), "./g")
	for _, id := range []string{"picket-line", "keelbreaker"} {
		folder := gametest.ExampleGame(t, id)
		checkSpreadsheets(t, strings.Replace(folder[id+"/example.yaml"], "game: .", "game: ./"+id, 1), folder, "./"+id)
	}
	const stripped = "game: ./picket-line\ndesigns: {A: {type: Halberd, parts: []}}\nships: [{design: A}]"
	checkSpreadsheets(t, stripped, gametest.ExampleGame(t, "picket-line"), "./picket-line")

	const clashing = "title: G\nkeys: {design: {damage: {}, dmg: {label: Status}}}\ntracks: [{track: hull, boxes: dmg}]"
	checkSpreadsheets(t, "game: ./g\ndesigns: {A: {damage: 2, dmg: 3}}\nships: [{design: A, damage: {hull: 1}}]",
		testkit.Files{"g/game.yaml": clashing}, "./g")
}

// checkSpreadsheets takes a fleet through a roster and a design workbook, and wants the same fleet back from each.
func checkSpreadsheets(t *testing.T, text string, folder testkit.Files, gamePath string) {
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
		GamePaths: map[*fleets.GameFormat]string{fleet.Fleet.Format: gamePath},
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
