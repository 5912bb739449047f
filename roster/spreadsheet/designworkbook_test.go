package spreadsheet_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

func designWorkbook(t testkit.T, force *rules.Force) *excelize.File {
	t.Helper()
	data, err := spreadsheet.DesignWorkbook(force, func(path string) string { return path })
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	testkit.Must(t, err)
	return file
}

func importWorkbook(t testkit.T, file *excelize.File, games ...rules.Game) (spreadsheet.Imported, error) {
	t.Helper()
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	return spreadsheet.Import("navy.xlsx", data.Bytes(), spreadsheet.Options{Games: append(games, gametest.Games...)})
}

// eachCell visits the cells that hold something, and those that would in a fuller sheet.
func eachCell(t *testing.T, file *excelize.File, visit func(sheet, cell, value, formula string)) {
	for _, sheet := range file.GetSheetList() {
		rows, err := file.GetRows(sheet)
		testkit.Must(t, err)
		width := 0
		for _, row := range rows {
			width = max(width, len(row))
		}
		for r, row := range rows {
			for c, value := range append(row, make([]string, width-len(row))...) {
				cell, _ := excelize.CoordinatesToCellName(c+1, r+1)
				formula, _ := file.GetCellFormula(sheet, cell)
				visit(sheet, cell, value, formula)
			}
		}
	}
}

func recalculated(t *testing.T, file *excelize.File) *excelize.File {
	program, folder := testkit.Tool(t, "soffice"), t.TempDir()
	testkit.Must(t, file.UpdateLinkedValue()) // takes out every stored result
	testkit.Must(t, file.SaveAs(filepath.Join(folder, "navy.xlsx")))
	out, err := exec.Command(program, "-env:UserInstallation=file://"+filepath.ToSlash(folder)+"/profile", "--headless",
		"--convert-to", "xlsx", "--outdir", filepath.Join(folder, "out"), filepath.Join(folder, "navy.xlsx")).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	file, err = excelize.OpenFile(filepath.Join(folder, "out", "navy.xlsx"), excelize.Options{RawCellValue: true})
	testkit.Must(t, err)
	return file
}

// seededNavy has 200 designs: generated ones, typical ones with a value raised, and some whose cost ends in exactly a half.
func seededNavy(t *testing.T, seed int, head string) *rules.Force {
	text, ships := head+"designs:\n", "ships:\n"
	for i := range 200 {
		design := rapid.Custom(gametest.RCRDesign).Example(seed + i)
		switch kinds := []string{"SBB", "BB", "BC", "CV", "CA", "CL", "DD", "FF", "Stn", "light carrier", "super-carrier", "Heavy Cruiser"}; i % 4 {
		case 1:
			design = fmt.Sprintf("{type: %s, crew: %d, propulsion: %d, targeting: 4, shields: %d, movement: %d, cag: 2, beams: [{bearing: 360, range: %d, to_hit: 4, dice: %d}]}",
				kinds[(i/4+seed)%len(kinds)], 2+i%11, 2+i%5, 1+i%7/2, i%9/3*4, 24+i%19, 1+i%23)
		case 3:
			design = fmt.Sprintf("{type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, beams: [{bearing: left, range: %d.1, to_hit: 5, dice: 1}, {bearing: right, range: 30, to_hit: 4, dice: 1}]}", i)
		}
		if i%50 == 2 {
			design = []string{"{type: Boarding, pods: 3, targeting: 3, movement: 20}", "{type: Ftr, crew: 5, targeting: 3, movement: 16}"}[i/50%2]
		}
		text += fmt.Sprintf("  D%d: %s\n", i, design)
		ships += fmt.Sprintf("  - {design: D%d, count: %d, status: %s}\n", (i*7+seed)%200, 1+i%3, []string{"active", "active", "reserve"}[i%3])
	}
	return gametest.Force(t, text+ships)
}

func TestLibreOfficeWorksOutOurCosts(t *testing.T) {
	for _, head := range []string{"budget: 90000\n", "costs: {crew: 2.5, shields: 17, weapon: 0.9, torpedo: 1.25, all_round: 1.35}\n"} {
		force := seededNavy(t, 1000, head)
		file, want := designWorkbook(t, seededNavy(t, 1, "")), designWorkbook(t, force)
		// A write to any cell of a merge would go to its first.
		testkit.Must(t, errors.Join(file.UnmergeCell("Designs", "A1", "ZZ999"), want.UnmergeCell("Designs", "A1", "ZZ999")))
		eachCell(t, want, func(sheet, cell, value, formula string) {
			if held, _ := file.GetCellValue(sheet, cell); formula != "" || held == value {
				return
			} else if number, err := strconv.ParseFloat(value, 64); err == nil {
				testkit.Must(t, file.SetCellValue(sheet, cell, number))
			} else if value == "" {
				testkit.Must(t, file.SetCellValue(sheet, cell, nil))
			} else {
				testkit.Must(t, file.SetCellValue(sheet, cell, value))
			}
		})
		file = recalculated(t, file)

		rows, err := file.GetRows("Navy")
		testkit.Must(t, err)
		verdicts := map[string]int{}
		for i, design := range force.Designs {
			if verdicts[rows[i+1][2]]++; rows[i+1][0] != design.Name || rows[i+1][1] != strconv.Itoa(design.Cost) {
				t.Errorf("%s costs %d, and the workbook has %v", design.Name, design.Cost, rows[i+1])
			}
		}
		if verdicts["kept"] < 40 || verdicts["broken"] < 40 {
			t.Errorf("the ground rules are barely tried: %v", verdicts)
		}
		testkit.Must(t, file.UnmergeCell("Designs", "A1", "ZZ999"))
		eachCell(t, want, func(sheet, cell, stored, formula string) {
			got, _ := file.GetCellValue(sheet, cell)
			ours, errOurs := strconv.ParseFloat(stored, 64)
			theirs, errTheirs := strconv.ParseFloat(got, 64)
			if formula != "" && got != stored && (errOurs != nil || errTheirs != nil || math.Abs(ours-theirs) > 1e-6) {
				t.Errorf("%s!%s opens with %q, and works out as %q: %.80s", sheet, cell, stored, got, formula)
			}
		})
		imported, err := importWorkbook(t, file)
		if testkit.Must(t, err); imported.Force.Points != force.Points {
			t.Errorf("as LibreOffice saved it, the fleet costs %d, not %d", imported.Force.Points, force.Points)
		}
	}
}

func TestADesignWorkbookHoldsEverything(t *testing.T) {
	stored, err := os.ReadFile("../../cmd/fleetsheet/testdata/stored/every-key-1.yaml")
	testkit.Must(t, err)
	everyKey, problems := gametest.Games.Load(storedFiles{}, "every-key-1.yaml", stored)
	testkit.Must(t, problems.Err())
	regatta, _ := catalog.Games{gametest.Regatta{}}.Load(nil, "r.yaml", []byte(gametest.RegattaFleet))
	campaign := gametest.Force(t, `
name: "=007"
emblem: art/flag.svg
print: {lang: de, mono: true, form: packed}
markers: [{label: "On fire, badly", count: 2, color: red}]
history: [{name: First, date: 2027-01-02, result: won, losses: ["Ready, Aim", _x0041_]}]
tables: [{title: Hits, columns: [Roll, "", Result], rows: [["1", "", "-"], ["007"]]}]
designs: {"-": {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, picture: dd.png, notes: "two\nlines"}}
ships: [{design: "-", names: ["007", "Ready, Aim"], conditions: ["On fire, badly"]}, {design: "-", code: "9", conditions: [no-turns, shield-none], status: reserve}]`)
	check := func(t testkit.T, force *rules.Force) {
		imported, err := importWorkbook(t, designWorkbook(t, force), force.Game)
		testkit.Must(t, err)
		sum := func(f *rules.Force) (all []any) {
			f.Advice = nil // it may name the included files
			listed, err := roster.JSON([]*rules.Force{f})
			testkit.Must(t, err)
			for _, key := range []string{"color", "emblem", "print", "markers", "house_rules", "planets", "wind"} {
				if value := f.Fleet.Values.Get(key); value != nil {
					all = append(all, key)
					value.Walk(func(v *fleets.Value) { all = append(all, v.Text) })
				}
			}
			slices.SortFunc(all, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
			for _, table := range f.Fleet.Tables {
				all = append(all, table.Title, table.Columns, table.Rows)
			}
			return append(all, string(listed), f.Fleet.Designs[0].Values.Str("picture"))
		}
		if got, want := sum(imported.Force), sum(force); !reflect.DeepEqual(got, want) {
			t.Fatalf("got\n%v\nwant\n%v", got, want)
		}
	}
	for _, force := range []*rules.Force{everyKey, regatta, campaign, gametest.Example(t, "outpost"), gametest.Example(t, "megacarrier")} {
		check(t, force)
	}
	testkit.Seed(t, "10")
	rapid.Check(t, func(t *rapid.T) {
		check(t, gametest.Force(t, gametest.Fleet(t, rapid.SampledFrom([]string{"rcr", "megacarrier", "full-thrust"}).Draw(t, "game"))))
	})
}

type storedFiles struct{}

func (storedFiles) Read(path string) ([]byte, string, error) {
	data, err := os.ReadFile(filepath.Join("../../cmd/fleetsheet/testdata/stored", path))
	return data, path, err
}

func TestSlipsInADesignWorkbookAreNamedAtTheirCell(t *testing.T) {
	for _, test := range [][4]string{
		{"Designs", "B12", "lots", `navy.xlsx [Designs]:12:2: cell B12: Crew: "lots"`},
		{"Designs", "B4", "", "cell B4: this design has no name"},
		{"Designs", "H4", "pathfinder", `cell H4: another design is also called "pathfinder"`},
		{"Designs", "C19", "", "range is missing"},
		{"Fleet", "A11", "Pathfindr", `cell A11: there is no design "Pathfindr"; did you mean "Pathfinder"?`},
		{"Rates", "B2", "", "cell B2: Crew: the rate is missing"},
	} {
		file := designWorkbook(t, gametest.Example(t, "starter"))
		testkit.Must(t, file.SetCellValue(test[0], test[1], test[2]))
		_, err := importWorkbook(t, file)
		testkit.Contains(t, fmt.Sprint(err), test[3])
	}
}

func TestADesignWorkbookIsReadByItsLabels(t *testing.T) {
	force := gametest.Example(t, "starter")
	file := designWorkbook(t, force)
	testkit.Must(t, errors.Join(file.InsertRows("Designs", 13, 1), file.SetSheetRow("Designs", "A13", &[]string{"Paint", "blue"}),
		file.InsertCols("Designs", "G", 2), file.InsertCols("Fleet", "C", 1), file.SetCellValue("Designs", "B20", "Fore")))
	imported, err := importWorkbook(t, file)
	if testkit.Must(t, err); imported.Force.Points != force.Points {
		t.Errorf("%d points, want %d", imported.Force.Points, force.Points)
	}
	testkit.Contains(t, strings.Join(imported.Notices, "\n"), `ignored row 13 of Designs, whose label is "Paint"`)
}

func TestANumberTypedInTheWrongCellIsNamed(t *testing.T) {
	data, err := spreadsheet.DesignWorkbook(gametest.Example(t, "starter"), nil)
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data))
	testkit.Must(t, err)
	testkit.Must(t, errors.Join(file.SetCellValue("Designs", "C15", 3), file.SetCellValue("Fleet", "D11", 5)))
	changed, err := file.WriteToBuffer()
	testkit.Must(t, err)
	imported, err := spreadsheet.Import("n.xlsx", changed.Bytes(), spreadsheet.Options{Games: gametest.Games})
	testkit.Must(t, err)
	testkit.Contains(t, strings.Join(imported.Notices, "\n"), "ignored 3 in cell C15 of Designs; Pathfinder's Shields goes in B15", "ignored 5 in cell D11 of Fleet")
	if len(imported.Notices) != 2 {
		t.Errorf("cells that are worked out were named too: %q", imported.Notices)
	}
}
