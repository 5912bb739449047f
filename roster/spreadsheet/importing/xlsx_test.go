package importing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet/internal/cells"
)

func TestStoredSheetsThatAreEasyToMisread(t *testing.T) {
	for name, want := range map[string][]string{
		"merged-rows.xlsx": {
			`units ["Heron 1" "Heron 2"], 1 designs`,
			"{bearing: front, range: 36, to_hit: 4, dice: 3}\n      - {bearing: rear, range: 36, to_hit: 4, dice: 2}",
		},
		"formula-row.xlsx": {
			"error: s:3:1: cell A3: Name: its formula was saved without a value; " +
				"open the workbook in a spreadsheet program, and save it",
		},
		"chart-tab.xlsx": {
			`units ["Heron"], 1 designs, 570 points`,
			`skipped row 1: it is above the headings, and starts "My cruisers"`,
		},
		"misspelt-headings.csv": {
			`cell C1: the heading "Crwe" looks like a slip for Crew`,
			`cell F1: the heading "Sheild" looks like a slip for Shields`,
		},
		"second-sheet.xlsx":    {`error: s: the sheets "Ships", "Escorts" each list units; choose one with --sheet`},
		"empty-formula.xlsx":   {`units ["Heron"], 1 designs, 570 points`},
		"shown-values.xlsx":    {`units ["007" "4 May" "TRUE"]`},
		"hidden-row.xlsx":      {`units ["Heron" "Scrapped"]`, `took row 3: it is hidden, and holds "Scrapped"`},
		"millions.csv":         {"1200000 points"},
		"dash-count.csv":       {`units ["Heron 1" "Heron 2"], 2 designs`, "took only the design from row 3"},
		"fuel-none.csv":        {"fuel: 0\n", "Buoy's Fuel is taken as 0"},
		"blank-first-beam.csv": {"beams:\n      - {bearing: front", "damage: {beam_1: 2}"},
	} {
		t.Run(name, func(t *testing.T) { wantOutcome(t, testkit.Case(t, name), want...) })
	}
}

func TestASheetCanBeChosen(t *testing.T) {
	got := outcome(testkit.Case(t, "second-sheet.xlsx"), options{Sheet: "escorts"})
	testkit.Contains(t, got, `units ["Tern"]`, `ignored sheets: "Ships"`)
}

func TestOtherSheetsAreNamed(t *testing.T) {
	withOtherSheet := func(heading string, visible bool) string {
		return workbookOf(t, clean, func(file *excelize.File) {
			_, err := file.NewSheet("Other")
			testkit.Must(t, err)
			testkit.Must(t, file.SetSheetRow("Other", "A1", &[]string{"Name", heading}))
			testkit.Must(t, file.SetSheetRow("Other", "A2", &[]string{"A", "B"}))
			testkit.Must(t, file.SetSheetVisible("Other", visible))
		})
	}
	wantOutcome(t, withOtherSheet("Notes", true), `ignored sheets: "Other"`, "1385 points")
	wantOutcome(t, withOtherSheet("Type", false), `ignored hidden sheets: "Other"`, "1385 points")
}

func TestMergedCells(t *testing.T) {
	const headings = "Name,Design,Qty,Notes\n"
	wantOutcome(t, merged(t, headings+"A,escort,,one\n,,,two", "A2:A3", "B2:B3"), `units ["A"]`, `notes: "one\ntwo"`)
	wantOutcome(t, merged(t, headings+"A,escort\nB\nC", "B2:B4"), `units ["A" "B" "C"]`)
	wantOutcome(t, merged(t, headings+",escort,2\n,,3", "B2:B3"), `"escort 5"]`)
	wantOutcome(t, merged(t, headings+"A,escort,2\n,,3", "A2:A3", "B2:B3"),
		"cell C3: Count: merged cells make this row part of the unit in row 2")
	wantOutcome(t, merged(t, changed(",5,3,10", ",3,,10"), "E2:F2"),
		"cell E2: Targeting: this cell is merged with the next")
}

func TestEveryMergedCellCounts(t *testing.T) {
	const pairs = 600
	var table strings.Builder
	table.WriteString("Name,Design,Group")
	var ranges []string
	for i := range pairs {
		fmt.Fprintf(&table, "\nA%d,escort,G%[1]d\nB%[1]d,escort", i)
		ranges = append(ranges, cells.Range(cells.At(1+2*i, 2), cells.At(2+2*i, 2)))
	}
	force, _ := imported(t, merged(t, table.String(), ranges...), options{})
	if last := force.Units[2*pairs-1]; last.Group != "G599" {
		t.Errorf("%s is in the group %q", last.Name, last.Group)
	}
}

func TestANumberIsReadAsHeldAndNotAsShown(t *testing.T) {
	const wholeNumbers = 1
	shownAs37 := workbookOf(t, clean, func(file *excelize.File) {
		testkit.Must(t, file.SetCellFloat(sheet, "I2", 36.5, -1, 64))
		setStyle(t, file, "I2", &excelize.Style{NumFmt: wholeNumbers})
	})
	wantOutcome(t, shownAs37, "range: 36.5")
}

func TestAZeroThatStandsInForAFormulasValueIsRefused(t *testing.T) {
	data := workbookOf(t, clean, func(file *excelize.File) {
		testkit.Must(t, file.SetCellInt(sheet, "F2", 0))
		testkit.Must(t, file.SetCellFormula(sheet, "F2", "1+2"))
		testkit.Must(t, file.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
	})
	wantOutcome(t, data, "cell F2: Shields: its formula was saved without a value")
}

func TestWhatIsSetAsideIsTakenAndNamed(t *testing.T) {
	data := workbookOf(t, clean, func(file *excelize.File) {
		setStyle(t, file, "A3", &excelize.Style{Font: &excelize.Font{Strike: true}})
		testkit.Must(t, file.SetColVisible(sheet, "F", false))
		testkit.Must(t, file.AddComment(sheet, excelize.Comment{Cell: "C2", Text: "or 5"}))
	})
	wantOutcome(t, data,
		`took row 3: it is struck through, and holds "Total War"`,
		`took hidden columns: "Shields"`,
		"ignored the comments on cells: C2")
}
