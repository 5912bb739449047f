package spreadsheet_test

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
)

// shownTotal is the figure beside Total on the sheet of the fleet.
func shownTotal(t *testing.T, file *excelize.File) string {
	rows, err := file.GetRows("Fleet")
	testkit.Must(t, err)
	for _, row := range rows {
		if len(row) > 1 && strings.HasPrefix(row[0], "Total") {
			return row[1]
		}
	}
	t.Fatal("the sheet has no total")
	return ""
}

func TestTheSheetsTotalIsThePrintedOne(t *testing.T) {
	wreck := "\nships:\n  - {design: Pathfinder, name: Hulk, damage: {crew: 8}}\n"
	force := gametest.Force(t, strings.Replace(gametest.ExampleText(t, "starter"), "\nships:\n", wreck, 1))
	file := designWorkbook(t, force)
	if got := shownTotal(t, file); got != "3715" || force.Points != 3715 {
		t.Errorf("with a wreck the sheet opens with %s, and %d is printed", got, force.Points)
	}
	heading, err := file.SearchSheet("Fleet", "Count")
	testkit.Must(t, err)
	testkit.Must(t, file.SetCellStr("Fleet", heading[0][:1]+"12", "3")) // Pathfinder's count, stored as text
	file = recalculated(t, file)
	imported, err := importWorkbook(t, file)
	testkit.Must(t, err)
	if got, want := shownTotal(t, file), 3715+2*1390; got != strconv.Itoa(want) || imported.Force.Points != want {
		t.Errorf("the sheet works out %s, and %d is printed", got, imported.Force.Points)
	}
}

func TestWhatTheSheetShowsOtherwiseIsNamed(t *testing.T) {
	for want, change := range map[string]func(*excelize.File) error{
		"took row 11 of Fleet, though it is hidden": func(file *excelize.File) error { return file.SetRowVisible("Fleet", 11, false) },
		"ignored 999 in cell B28 of Designs, which is worked out as 1,390": func(file *excelize.File) error {
			return errors.Join(file.SetCellFormula("Designs", "B28", ""), file.SetCellValue("Designs", "B28", 999))
		},
		"took row 400 of Fleet, which the sheet's total leaves out": func(file *excelize.File) error { return file.SetCellValue("Fleet", "A400", "Whippet") },
	} {
		file := designWorkbook(t, gametest.Example(t, "starter"))
		testkit.Must(t, change(file))
		imported, err := importWorkbook(t, file)
		testkit.Must(t, err)
		testkit.Contains(t, strings.Join(imported.Notices, "\n"), want)
	}
}

func TestATableWithABlankHeadingComesBack(t *testing.T) {
	force := gametest.Force(t, gametest.ExampleText(t, "starter")+`tables: [{title: Hits, columns: [Roll, ""], rows: [[1, Crew]]}]`)
	imported, err := importWorkbook(t, designWorkbook(t, force))
	testkit.Must(t, err)
	table := imported.Force.Fleet.Tables[0]
	testkit.Contains(t, fmt.Sprintf("%q %q", table.Columns, table.Rows), `["Roll" ""] [["1" "Crew"]]`)
}

func TestLongListsOfChoicesStayWithinExcelsLimits(t *testing.T) {
	var roles []string
	for i := range 40 {
		roles = append(roles, fmt.Sprint("escort carrier ", i))
	}
	files := testkit.Files{"g/game.yaml": fmt.Sprintf(`title: Long lists
keys:
  design:
    gun: {options: ["laser, heavy", "laser, light"]}
    role: {label: The part that it plays in the line of battle, default: escort carrier 1, options: [%s], about: %s}
tracks: [{track: hull, boxes: 1}]`, strings.Join(roles, ", "), strings.Repeat("Choose well. ", 22))}
	force, problems := gametest.Games.Load(files, "f.yaml", []byte("game: ./g\ndesigns: {A: {gun: \"laser, heavy\"}}\nships: [{design: A}]"))
	testkit.Must(t, problems.Err())
	file := designWorkbook(t, force)
	validations, err := file.GetDataValidations("Designs")
	testkit.Must(t, err)
	length := func(text *string) int { return utf8.RuneCountInString(*cmp.Or(text, new(""))) }
	lists := 0
	for _, v := range validations {
		if max(length(v.PromptTitle), length(v.ErrorTitle)) > 32 || max(length(v.Prompt), length(v.Error), length(&v.Formula1)) > 255 {
			t.Errorf("the validation of %s is too long for Excel", v.Sqref)
		}
		if strings.Contains(v.Formula1, "Choices") {
			lists++
		}
	}
	choices, err := file.GetCols("Choices")
	testkit.Must(t, err)
	if testkit.Contains(t, fmt.Sprintf("%q", choices), `"laser, heavy" "laser, light"`, `"escort carrier 39"`); lists < 2 {
		t.Errorf("%d cells take their choices from a range", lists)
	}
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	imported, err := spreadsheet.Import("navy.xlsx", data.Bytes(), spreadsheet.Options{Games: gametest.Games, Files: files})
	testkit.Must(t, err)
	testkit.Contains(t, string(imported.YAML), "laser, heavy")
}
