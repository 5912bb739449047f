package editing_test

import (
	"fmt"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/forms"
	"fleetsheet/games/gametest"
)

// openTable returns a fleet with a new table, which has two columns and three rows.
func openTable(t *testing.T) (*designertest.Tab, forms.Table) {
	tab := designertest.Open(t, commented)
	tab.Do(wholeFile, addTo("tables"))
	return tab, tab.Model.Tables[0]
}

func TestATableIsTypedAsAGrid(t *testing.T) {
	tab, table := openTable(t)
	second := table.Columns[1].ID
	tab.Do(table.ID, editing.AddColumn{})
	third := tab.Added
	tab.Do(table.ID, editing.AddRow{})
	tab.Do(table.Rows[0].ID, editing.Remove{})
	tab.Do(second, editing.Remove{})
	tab.Type(table.Rows[1].ID, editing.SetCell{Column: third, Text: "Crew, twice"})
	tab.Type(table.Rows[2].ID, editing.SetCell{Column: second, Text: "to a column that has gone"})
	tab.Type(table.ID, editing.SetCell{Column: third, Text: "Hit"})
	got := gametest.Force(t, tab.Text).Fleet.Tables[0]
	if fmt.Sprintf("%q %q", got.Columns, got.Rows) != `["Roll" "Hit"] [["2" "Crew, twice"] ["3"] ["4" ""]]` {
		t.Errorf("got %q and %q", got.Columns, got.Rows)
	}
}

func TestPastedCellsAreAsInTheSpreadsheet(t *testing.T) {
	for pasted, want := range map[string]string{
		"1\t\"Crew,\nthen hull\"\n":          `[["1" "Crew,\nthen hull"] ["2" ""] ["3" ""]]`,
		"1\t\"6\"\" \"\"hit\"\"\"\r\n":       `[["1" "6\" \"hit\""] ["2" ""] ["3" ""]]`,
		"6\"\t\"Lucky\" shot\n12\"\t\"Hit\"": `[["6\"" "\"Lucky\" shot"] ["12\"" "\"Hit\""] ["3" ""]]`,
		"a\tb\n\n\tc":                        `[["a" "b"] ["" ""] ["" "c"]]`,
		"\"open\tb\rc\td":                    `[["\"open" "b"] ["c" "d"] ["3" ""]]`,
	} {
		tab, table := openTable(t)
		paste := editing.SetCell{Column: table.Columns[0].ID, Text: pasted, IsPasted: true}
		got := gametest.Force(t, tab.Do(table.Rows[0].ID, paste)).Fleet.Tables[0]
		if fmt.Sprintf("%q", got.Rows) != want {
			t.Errorf("%q gave %q", pasted, got.Rows)
		}
	}
}

func TestPastedRowsFillATable(t *testing.T) {
	tab, table := openTable(t)
	paste := editing.SetCell{Column: table.Columns[0].ID, Text: "3\tCrew\r\n4\tHull\tNo effect\r\n", IsPasted: true}
	got := gametest.Force(t, tab.Do(table.Rows[2].ID, paste)).Fleet.Tables[0]
	if fmt.Sprintf("%q", got.Rows[2:]) != `[["3" "Crew" ""] ["4" "Hull" "No effect"]]` || len(got.Columns) != 3 {
		t.Errorf("got %q under %q", got.Rows, got.Columns)
	}
}
