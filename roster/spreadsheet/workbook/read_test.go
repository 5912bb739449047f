package workbook_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

const campaign = `
name: "=007"
emblem: art/flag.svg
print: {lang: de, mono: true, form: packed}
markers: [{label: "On fire, badly", count: 2, color: red}]
history: [{name: First, date: 2027-01-02, result: won, losses: ["Ready, Aim", _x0041_]}]
tables: [{title: Hits, columns: [Roll, "", Result], rows: [["1", "", "-"], ["007"]]}]
designs: {"-": {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, picture: dd.png, notes: "two\nlines"}}
ships:
  - {design: "-", names: ["007", "Ready, Aim"], conditions: ["On fire, badly"]}
  - {design: "-", code: "9", conditions: [no-turns, shield-none], status: reserve}`

// storedFiles reads the files that every release must be able to open.
type storedFiles struct{}

func (storedFiles) Read(path string) ([]byte, string, error) {
	data, err := os.ReadFile(filepath.Join("../../../cmd/fleetsheet/testdata/stored", path))
	return data, path, err
}

// contentsOf lists all that a design workbook must keep of a fleet.
func contentsOf(t testkit.T, force *rules.Force) []any {
	// The advice is left out, since it may name the included files.
	force.Advice = nil
	listed, err := roster.JSON([]*rules.Force{force})
	testkit.Must(t, err)
	fleet := force.Fleet
	var settings []string
	for _, key := range []string{"color", "emblem", "print", "markers", "house_rules", "planets", "wind"} {
		if value := fleet.Values.Get(key); value != nil {
			settings = append(settings, key)
			value.Walk(func(v *spec.Value) { settings = append(settings, v.Text) })
		}
	}
	slices.Sort(settings)
	contents := []any{string(listed), settings, fleet.Designs[0].Values.Str("picture")}
	for _, table := range fleet.Tables {
		contents = append(contents, table.Title, table.Columns, table.Rows)
	}
	return contents
}

func wantRoundTrip(t testkit.T, force *rules.Force) {
	t.Helper()
	back, err := importWith(t, workbookOf(t, force), spreadsheet.Options{Games: catalog.Games{force.Game}})
	testkit.Must(t, err)
	got := contentsOf(t, back.Force)
	if want := contentsOf(t, force); !reflect.DeepEqual(got, want) {
		t.Fatalf("got\n%v\nwant\n%v", got, want)
	}
}

func TestADesignWorkbookHoldsEverything(t *testing.T) {
	stored, path, err := storedFiles{}.Read("every-key-1.yaml")
	testkit.Must(t, err)
	everyKey, problems := gametest.Games.Load(storedFiles{}, path, stored)
	testkit.Must(t, problems.Err())
	wantRoundTrip(t, everyKey)

	regatta, problems := catalog.Games{gametest.Regatta{}}.Load(nil, "r.yaml", []byte(gametest.RegattaFleet))
	testkit.Must(t, problems.Err())
	wantRoundTrip(t, regatta)

	wantRoundTrip(t, gametest.Force(t, campaign))
	wantRoundTrip(t, gametest.Example(t, "outpost"))
	wantRoundTrip(t, gametest.Example(t, "megacarrier"))
}

func TestGeneratedFleetsComeBackWhole(t *testing.T) {
	testkit.Seed(t, "10")
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom([]string{"rcr", "megacarrier", "full-thrust"}).Draw(t, "game")
		wantRoundTrip(t, gametest.Force(t, gametest.Fleet(t, game)))
	})
}

func TestATableWithABlankHeadingComesBack(t *testing.T) {
	const tables = `tables: [{title: Hits, columns: [Roll, ""], rows: [[1, Crew]]}]`
	force := gametest.Force(t, gametest.ExampleText(t, "starter")+tables)
	table := imported(t, workbookOf(t, force)).Force.Fleet.Tables[0]
	testkit.Contains(t, fmt.Sprintf("%q %q", table.Columns, table.Rows), `["Roll" ""] [["1" "Crew"]]`)
}

func TestSlipsAreNamedAtTheirCell(t *testing.T) {
	for _, test := range []struct{ sheet, cell, typed, want string }{
		{"Designs", "B12", "lots", `navy.xlsx [Designs]:12:2: cell B12: Crew: "lots"`},
		{"Designs", "B4", "", "cell B4: this design has no name"},
		{"Designs", "H4", "pathfinder", `cell H4: another design is also called "pathfinder"`},
		{"Designs", "C19", "", "range is missing"},
		{"Fleet", "A11", "Pathfindr", `cell A11: there is no design "Pathfindr"; did you mean "Pathfinder"?`},
		{"Rates", "B2", "", "cell B2: Crew: the rate is missing"},
	} {
		file := starterWorkbook(t)
		testkit.Must(t, file.SetCellValue(test.sheet, test.cell, test.typed))
		_, err := importWith(t, file, spreadsheet.Options{})
		testkit.Contains(t, fmt.Sprint(err), test.want)
	}
}

func TestAnEmptySheetInPlaceOfSettingsIsNamed(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.SetSheetName("Settings", "Old settings"))
	_, err := file.NewSheet("Settings")
	testkit.Must(t, err)
	_, err = importWith(t, file, spreadsheet.Options{})
	testkit.Contains(t, fmt.Sprint(err), "sheet Settings is empty")
}

// wantNotices imports a workbook, checks that its notices hold each of some texts, and returns what it gave.
func wantNotices(t *testing.T, file *excelize.File, want ...string) spreadsheet.Imported {
	t.Helper()
	result := imported(t, file)
	testkit.Contains(t, strings.Join(result.Notices, "\n"), want...)
	return result
}

func TestCellsAreFoundByTheirLabels(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.InsertRows("Designs", 13, 1))
	testkit.Must(t, file.SetSheetRow("Designs", "A13", &[]string{"Paint", "blue"}))
	testkit.Must(t, file.InsertCols("Designs", "G", 2))
	testkit.Must(t, file.InsertCols("Fleet", "C", 1))
	testkit.Must(t, file.SetCellValue("Designs", "B20", "Fore"))
	result := wantNotices(t, file, `ignored row 13 of Designs, whose label is "Paint"`)
	if result.Force.Points != 3715 {
		t.Errorf("%d points, want 3715", result.Force.Points)
	}
}

func TestANumberTypedInTheWrongCellIsNamed(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.SetCellValue("Designs", "C15", 3))
	testkit.Must(t, file.SetCellValue("Fleet", "D11", 5))
	result := wantNotices(t, file,
		"ignored 3 in cell C15 of Designs; Pathfinder's Shields goes in B15", "ignored 5 in cell D11 of Fleet")
	if len(result.Notices) != 2 {
		t.Errorf("cells that are worked out were named too: %q", result.Notices)
	}
}

func TestAHiddenRowIsTakenAndNamed(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.SetRowVisible("Fleet", 11, false))
	wantNotices(t, file, "took row 11 of Fleet, though it is hidden")
}

func TestACostTypedOverItsFormulaIsNamed(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.SetCellFormula("Designs", "B28", ""))
	testkit.Must(t, file.SetCellValue("Designs", "B28", 999))
	wantNotices(t, file, "ignored 999 in cell B28 of Designs, which is worked out as 1,390")
}

func TestAUnitBelowTheGreyRowsIsTakenAndNamed(t *testing.T) {
	file := starterWorkbook(t)
	testkit.Must(t, file.SetCellValue("Fleet", "A400", "Whippet"))
	wantNotices(t, file, "took row 400 of Fleet, which the sheet's total leaves out")
}
