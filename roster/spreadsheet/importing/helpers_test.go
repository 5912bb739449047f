package importing_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

// These tests go in by the front door, since that opens a file and names the cell in each message.
type options = spreadsheet.Options

// clean is a table with nothing odd in it. Its two units cost 1,385 points.
const clean = "Name,Type,Crew,Propulsion,Targeting,Shields,Movement," +
	"Beam 1 Bearing,Beam 1 Range,Beam 1 To-hit,Beam 1 Dice,Cost\n" + cleanRows

const cleanRows = `Éclair,CL,6,4,5,3,10,360,36.5,4,6,1059
Total War,DD,4,2,4,2,12,360,30,4,2,326
`

// changed returns the clean table with some texts replaced. Each old text is followed by its new one.
func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

// withColumns returns the clean table with more headings at its end, and with cells under them in its last row.
func withColumns(headings, texts string) string {
	return changed("Cost\n", "Cost,"+headings+"\n", "326", "326,"+texts)
}

// imported reads a file that must have no errors. It returns the force that its fleet file gives, and the notices.
func imported(t testkit.T, data string, o options) (*rules.Force, string) {
	t.Helper()
	o.Games = gametest.Games
	result, err := spreadsheet.Import("s.csv", []byte(data), o)
	if err != nil {
		t.Fatalf("%v\nin %.600q", err, data)
	}
	return gametest.Force(t, string(result.YAML)), strings.Join(result.Notices, "\n")
}

// outcome is all that an import gives: its error, or the fleet file, the units and the notices.
func outcome(data string, o options) string {
	o.Games = gametest.Games
	result, err := spreadsheet.Import("s", []byte(data), o)
	if err != nil {
		return "error: " + err.Error()
	}
	force := result.Force
	var names []string
	for _, unit := range force.Units {
		names = append(names, unit.Name)
	}
	designs := len(force.Fleet.Values.Get("designs").All())
	return fmt.Sprintf("%s\nunits %q, %d designs, %d points\n%s",
		result.YAML, names, designs, force.Points, strings.Join(result.Notices, "\n"))
}

// wantOutcome checks that the outcome of importing a file holds each of some texts.
func wantOutcome(t *testing.T, data string, want ...string) {
	t.Helper()
	testkit.Contains(t, outcome(data, options{}), want...)
}

// wantSameUnits compares all that a table of units holds. source says where got came from.
func wantSameUnits(t testkit.T, got, want *rules.Force, source string) {
	t.Helper()
	if !reflect.DeepEqual(factsOf(got), factsOf(want)) {
		t.Errorf("%.600q\ngave %.900s\nwant %.900s", source, fmt.Sprint(factsOf(got)), fmt.Sprint(factsOf(want)))
	}
}

func factsOf(force *rules.Force) []any {
	var facts []any
	for _, unit := range force.Units {
		facts = append(facts, []any{
			unit.Name, unit.Design.Name, unit.Design.Values, unit.Design.Notes,
			unit.Aboard.Name, unit.Group, unit.Notes, unit.Values, unit.Status, unit.ConditionWords(),
			strings.TrimLeft(unit.Code, force.Fleet.Letter),
		})
	}
	return append(facts, force.Budget)
}

// sheet is the only one that workbookOf starts with.
const sheet = "Sheet1"

// workbookOf puts a table with commas in a workbook, as text, and then has that edited.
func workbookOf(t *testing.T, table string, edit func(*excelize.File)) string {
	t.Helper()
	file := excelize.NewFile()
	for row, line := range strings.Split(table, "\n") {
		texts := strings.Split(line, ",")
		testkit.Must(t, file.SetSheetRow(sheet, cells.Name(row, 0), &texts))
	}
	edit(file)
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	return data.String()
}

// merged returns a workbook of a table in which some ranges, such as A2:A3, are merged.
func merged(t *testing.T, table string, ranges ...string) string {
	t.Helper()
	return workbookOf(t, table, func(file *excelize.File) {
		for _, block := range ranges {
			from, to, _ := strings.Cut(block, ":")
			testkit.Must(t, file.MergeCell(sheet, from, to))
		}
	})
}

func setStyle(t *testing.T, file *excelize.File, cell string, style *excelize.Style) {
	t.Helper()
	number, err := file.NewStyle(style)
	testkit.Must(t, err)
	testkit.Must(t, file.SetCellStyle(sheet, cell, cell, number))
}
