package exporting_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet/exporting"
	"fleetsheet/rules"
)

const patrol = `
name: Patrol
budget: 1000
designs:
  Whippet:
    {type: DD, crew: 4, propulsion: 2, targeting: 4, shields: 2, movement: 12,
     beams: [{bearing: 360, range: 30, to_hit: 4, dice: 2}]}
ships:
  - {design: Whippet, name: Ajax, code: A1, group: Van, damage: {crew: 1, beam_1: 1}}
  - {design: Whippet, name: Hector, code: A2}
`

func exported(t *testing.T, fleet, format string) []byte {
	t.Helper()
	data, err := exporting.Export([]*rules.Force{gametest.Force(t, fleet)}, format)
	testkit.Must(t, err)
	return data
}

func opened(t *testing.T, data []byte) *excelize.File {
	t.Helper()
	file, err := excelize.OpenReader(bytes.NewReader(data))
	testkit.Must(t, err)
	return file
}

func TestAUnitsRow(t *testing.T) {
	rows, err := opened(t, exported(t, patrol, "xlsx")).GetRows("Units")
	testkit.Must(t, err)
	got := map[string]string{}
	for i, text := range rows[1] {
		got[rows[0][i]] = text
	}
	for heading, want := range map[string]string{
		"Fleet":           "Patrol",
		"Name":            "Ajax",
		"Design":          "Whippet",
		"Crew":            "4",
		"Beam 1 Range":    "30",
		"Beam 2 Range":    "",
		"Cost":            "326",
		"Group":           "Van",
		"Damage":          "crew 1, beam 1 ×1",
		"Fleet budget":    "1000",
		"Design subtotal": "652",
		"Fleet total":     "652",
		"Unit code":       "A1",
		"Status":          "active",
	} {
		if text, found := got[heading]; !found || text != want {
			t.Errorf("under %s is %q, want %q", heading, text, want)
		}
	}
}

func TestTheSheetsOfTotalsAndCosts(t *testing.T) {
	file := opened(t, exported(t, patrol, "xlsx"))
	totals, err := file.GetRows("Totals")
	testkit.Must(t, err)
	const want = "[[Fleet Item Units Points] [Patrol Whippet 2 652] [Patrol Total 2 652] " +
		"[Patrol Budget  1000] [Patrol To spare  348] [Patrol Group: Van 1 326]]"
	if got := fmt.Sprint(totals); got != want {
		t.Errorf("the totals are\n%s\nwant\n%s", got, want)
	}
	costs, err := file.GetRows("Costs")
	testkit.Must(t, err)
	testkit.Contains(t, fmt.Sprint(costs), "[Patrol Whippet Crew 12]", "[Patrol Whippet Beam 1 264]")
}

func TestNamesStayTextAndNumbersAreNumbers(t *testing.T) {
	fleet := strings.Replace(gametest.ExampleText(t, "standard"), "Unanswerable", "=1+1", 1)
	testkit.Contains(t, string(exported(t, fleet, "csv")), ",'=1+1,")

	file := opened(t, exported(t, fleet, "xlsx"))
	name, _ := file.GetCellValue("Units", "B2")
	formula, _ := file.GetCellFormula("Units", "B2")
	if name != "=1+1" || formula != "" {
		t.Errorf("the name is %q, with the formula %q", name, formula)
	}
	// A number is the one kind of cell that has no type.
	crew, _ := file.GetCellValue("Units", "K2")
	crewType, _ := file.GetCellType("Units", "K2")
	if crew != "20" || crewType != excelize.CellTypeUnset {
		t.Errorf("the crew is %q, of type %v", crew, crewType)
	}
	if panes, _ := file.GetPanes("Units"); !panes.Freeze {
		t.Error("the headings are not frozen")
	}
	if width, _ := file.GetColWidth("Units", "B"); width < 14 {
		t.Errorf("the column of names is only %v wide", width)
	}
}

func TestAWorkbookIsTheSameEveryTime(t *testing.T) {
	fleet := gametest.ExampleText(t, "standard")
	first := exported(t, fleet, "xlsx")
	if second := exported(t, fleet, "xlsx"); !bytes.Equal(first, second) {
		t.Error("two exports of one fleet differ")
	}
}

func TestOnlyAnUneditedExportIsKnownAsOne(t *testing.T) {
	text := string(exported(t, patrol, "csv"))
	other, err := excelize.NewFile().WriteToBuffer()
	testkit.Must(t, err)
	for _, test := range []struct {
		name, data string
		want       bool
	}{
		{"a CSV export", text, true},
		{"an XLSX export", string(exported(t, patrol, "xlsx")), true},
		{"another workbook", other.String(), false},
		{"other line endings", strings.ReplaceAll(text, "\n", "\r\n"), false},
		{"a copied row", strings.Replace(text, ",A2,", ",A1,", 1), false},
		{"a unit with no code", strings.Replace(text, ",A2,", ",,", 1), false},
	} {
		if got := exporting.IsExport([]byte(test.data)); got != test.want {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

func TestWhatCannotBeExported(t *testing.T) {
	_, err := exporting.Export(nil, "csv")
	testkit.Contains(t, fmt.Sprint(err), "there are no fleets")
	_, err = exporting.Export([]*rules.Force{gametest.Force(t, patrol)}, "ods")
	testkit.Contains(t, fmt.Sprint(err), `there is no spreadsheet format "ods"`)
}
