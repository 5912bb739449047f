package cells

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/internal/testkit"
)

func wantRows(t *testing.T, grid *Grid, want ...Row) {
	t.Helper()
	if grid.Fault != nil || !reflect.DeepEqual(grid.Rows, want) {
		t.Errorf("got %+v with the fault %v, want %+v", grid.Rows, grid.Fault, want)
	}
}

func TestRowsAreNumberedAsASpreadsheetShowsThem(t *testing.T) {
	file, err := OpenText("s.csv", []byte("a; b \r\n\r\n\"two\r\nlines\";3\"\r\n;\r\nlast"), "")
	testkit.Must(t, err)
	wantRows(t, file.Split(';'),
		Row{Index: 0, Cells: []string{"a", "b"}},
		Row{Index: 2, Cells: []string{"two\nlines", `3"`}},
		Row{Index: 4, Cells: []string{"last"}})
}

func TestCSVGuardsAgainstFormulasAndIsReadBack(t *testing.T) {
	data, err := CSV([][]any{{"=1+1", "'tis", nil, 7, json.Number("36.5")}})
	testkit.Must(t, err)
	if want := ByteOrderMark + "'=1+1,''tis,,7,36.5\n"; string(data) != want {
		t.Errorf("got %q, want %q", data, want)
	}
	file, err := OpenText("s.csv", data, "")
	testkit.Must(t, err)
	wantRows(t, file.Split(','), Row{Cells: []string{"=1+1", "'tis", "", "7", "36.5"}})
}

func TestABookIsReadBackWithoutItsSheetOfChoices(t *testing.T) {
	book := NewBook("First")
	rule := excelize.NewDataValidation(true)
	book.SetChoices(rule, []string{"laser, heavy", "laser, light"})
	testkit.Contains(t, rule.Formula1, "Choices!$A$2:$A$3")
	book.AddTable("First", [][]any{{"Name", "Range"}, {"_x0041_x0042_", json.Number("36.5")}})
	data, err := book.Bytes()
	testkit.Must(t, err)

	grids, err := ReadXLSX(data)
	testkit.Must(t, err)
	if len(grids) != 1 || grids[0].Name != "First" {
		t.Fatalf("got %d sheets, want only First", len(grids))
	}
	wantRows(t, grids[0],
		Row{Index: 0, Cells: []string{"Name", "Range"}},
		Row{Index: 1, Cells: []string{"_x0041_x0042_", "36.5"}})
}
