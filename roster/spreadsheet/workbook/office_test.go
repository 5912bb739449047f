//go:build office

// The tests in this file have LibreOffice work out the formulas, which is slow. Run them with -tags office.

package workbook_test

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

// recalculated takes every stored result out of a workbook, and returns it as LibreOffice then saves it.
func recalculated(t *testing.T, file *excelize.File) *excelize.File {
	program := testkit.Tool(t, "soffice")
	folder := t.TempDir()
	path := filepath.Join(folder, "navy.xlsx")
	testkit.Must(t, file.UpdateLinkedValue())
	testkit.Must(t, file.SaveAs(path))
	ownProfile := "-env:UserInstallation=file://" + filepath.ToSlash(folder) + "/profile"
	outFolder := filepath.Join(folder, "out")
	command := exec.Command(program, ownProfile, "--headless", "--convert-to", "xlsx", "--outdir", outFolder, path)
	if said, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	saved, err := excelize.OpenFile(filepath.Join(outFolder, "navy.xlsx"), excelize.Options{RawCellValue: true})
	testkit.Must(t, err)
	return saved
}

func TestLibreOfficeWorksOutThePrintedTotal(t *testing.T) {
	file := workbookOf(t, starterWithWreck(t))
	heading, err := file.SearchSheet("Fleet", "Count")
	testkit.Must(t, err)
	// The count of the Pathfinder after the wreck is typed as text.
	countColumn := heading[0][:1]
	testkit.Must(t, file.SetCellStr("Fleet", countColumn+"12", "3"))
	file = recalculated(t, file)

	const want = 3715 + 2*1390
	if printed := imported(t, file).Force.Points; printed != want {
		t.Errorf("%d is printed, want %d", printed, want)
	}
	if shown := shownTotal(t, file); shown != strconv.Itoa(want) {
		t.Errorf("the sheet works out %s, want %d", shown, want)
	}
}

// One navy's values are typed into another's workbook, so the formulas must hold for any design in any block.
func TestLibreOfficeWorksOutOurCosts(t *testing.T) {
	for _, head := range []string{
		"budget: 90000\n",
		"costs: {crew: 2.5, shields: 17, weapon: 0.9, torpedo: 1.25, all_round: 1.35}\n",
	} {
		force := seededNavy(t, 1000, head)
		want := workbookOf(t, force)
		file := workbookOf(t, seededNavy(t, 1, ""))
		unmerge(t, want)
		unmerge(t, file)
		copyInputs(t, want, file)

		file = recalculated(t, file)
		checkNavySheet(t, file, force)
		unmerge(t, file)
		checkStoredResults(t, want, file)
		if points := imported(t, file).Force.Points; points != force.Points {
			t.Errorf("as LibreOffice saved it, the fleet costs %d, not %d", points, force.Points)
		}
	}
}

const navySize = 200

func seededNavy(t *testing.T, seed int, head string) *rules.Force {
	statuses := []string{"active", "active", "reserve"}
	var designs, ships strings.Builder
	for i := range navySize {
		fmt.Fprintf(&designs, "  D%d: %s\n", i, seededDesign(seed, i))
		fmt.Fprintf(&ships, "  - {design: D%d, count: %d, status: %s}\n", (i*7+seed)%navySize, 1+i%3, statuses[i%3])
	}
	return gametest.Force(t, head+"designs:\n"+designs.String()+"ships:\n"+ships.String())
}

// seededDesign returns small craft, typical ships with a value raised, ships whose cost ends in exactly a half,
// and generated designs.
func seededDesign(seed, i int) string {
	const (
		typical = "{type: %s, crew: %d, propulsion: %d, targeting: 4, shields: %d, movement: %d, cag: 2, " +
			"beams: [{bearing: 360, range: %d, to_hit: 4, dice: %d}]}"
		endsInAHalf = "{type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12, " +
			"beams: [{bearing: left, range: %d.1, to_hit: 5, dice: 1}, {bearing: right, range: 30, to_hit: 4, dice: 1}]}"
	)
	types := []string{
		"SBB", "BB", "BC", "CV", "CA", "CL", "DD", "FF", "Stn", "light carrier", "super-carrier", "Heavy Cruiser",
	}
	switch {
	case i%100 == 2:
		return "{type: Boarding, pods: 3, targeting: 3, movement: 20}"
	case i%100 == 52:
		return "{type: Ftr, crew: 5, targeting: 3, movement: 16}"
	case i%4 == 1:
		return fmt.Sprintf(typical, types[(i/4+seed)%len(types)], 2+i%11, 2+i%5, 1+i%7/2, i%9/3*4, 24+i%19, 1+i%23)
	case i%4 == 3:
		return fmt.Sprintf(endsInAHalf, i)
	}
	return rapid.Custom(gametest.RCRDesign).Example(seed + i)
}

// unmerge parts the merged cells of the designs, since the library reads and writes any of them as their first.
func unmerge(t *testing.T, file *excelize.File) {
	testkit.Must(t, file.UnmergeCell("Designs", "A1", "ZZ999"))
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
		for index, texts := range rows {
			row := cells.Row{Index: index, Cells: texts}
			for column := range width {
				cell := row.At(column).Name()
				formula, _ := file.GetCellFormula(sheet, cell)
				visit(sheet, cell, row.Cell(column), formula)
			}
		}
	}
}

// copyInputs types into one workbook every cell of another that is no formula.
func copyInputs(t *testing.T, from, to *excelize.File) {
	eachCell(t, from, func(sheet, cell, value, formula string) {
		if held, _ := to.GetCellValue(sheet, cell); formula == "" && held != value {
			testkit.Must(t, to.SetCellValue(sheet, cell, asTyped(value)))
		}
	})
}

func asTyped(text string) any {
	if text == "" {
		return nil
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return number
	}
	return text
}

// checkNavySheet compares each design's cost with ours.
func checkNavySheet(t *testing.T, file *excelize.File, force *rules.Force) {
	rows, err := file.GetRows("Navy")
	testkit.Must(t, err)
	verdicts := map[string]int{}
	for i, design := range force.Designs {
		row := rows[i+1]
		if row[0] != design.Name || row[1] != strconv.Itoa(design.Cost) {
			t.Errorf("%s costs %d, and the workbook has %v", design.Name, design.Cost, row)
		}
		verdicts[row[2]]++
	}
	if verdicts["kept"] < 40 || verdicts["broken"] < 40 {
		t.Errorf("the ground rules are barely tried: %v", verdicts)
	}
}

// checkStoredResults compares the result that we store with each formula with the one that LibreOffice worked out.
func checkStoredResults(t *testing.T, ours, theirs *excelize.File) {
	eachCell(t, ours, func(sheet, cell, stored, formula string) {
		if formula == "" {
			return
		}
		if worked, _ := theirs.GetCellValue(sheet, cell); worked != stored && !areNearNumbers(worked, stored) {
			t.Errorf("%s!%s opens with %q, and works out as %q: %.80s", sheet, cell, stored, worked, formula)
		}
	})
}

func areNearNumbers(a, b string) bool {
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return errX == nil && errY == nil && math.Abs(x-y) <= 1e-6
}
