package library_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/library"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

func importFile(tab *designertest.Tab, name string, data []byte, choice library.SheetChoice) library.SheetReading {
	request := library.ImportRequest{File: workspace.File{Name: name, Data: data}, Sheet: choice}
	return designertest.Ask[library.SheetReading](tab, "import", request)
}

func TestAnyGameGoesOutAndComesBack(t *testing.T) {
	tab := designertest.New(t)
	tab.Designer.Games = append(slices.Clone(gametest.Games), gametest.Regatta{})
	texts := []string{gametest.ExampleText(t, "starter"), gametest.ExampleText(t, "megacarrier"), gametest.RegattaFleet}
	for _, text := range texts {
		force, _ := tab.Designer.Games.Load(nil, "f.yaml", []byte(text))
		for _, format := range []string{"xlsx", "csv"} {
			request := downloads.Request{Subject: workspace.Subject{Text: text}, Download: "roster." + format}
			saved := designertest.Ask[workspace.BinaryFile](tab, "download", request)
			reading := importFile(tab, saved.Name, saved.Data, library.SheetChoice{})
			hasTheUnits := len(reading.Units) == len(force.Units) && reading.Units[0][0] == force.Units[0].Name
			if !hasTheUnits || reading.IsText != (format == "csv") {
				t.Errorf("%s as %s: %+v", force.Fleet.Name, format, reading)
			}
		}
	}
}

func TestChoicesAreOfferedAndNoFlagIsNamed(t *testing.T) {
	tab := designertest.New(t)
	two, err := spreadsheet.Export([]*rules.Force{gametest.Example(t, "starter"), gametest.Example(t, "ember")}, "xlsx")
	testkit.Must(t, err)
	open := importFile(tab, "two.xlsx", two, library.SheetChoice{})
	if len(open.Fleets) != 2 || len(open.Sheets) < 2 || open.Sheet == "" || open.Text != "" {
		t.Fatalf("got %+v", open)
	}
	settled := importFile(tab, "two.xlsx", two, library.SheetChoice{Fleet: "First Patrol"})
	if len(settled.Units) != 6 || len(settled.Fleets) != 2 {
		t.Errorf("got %+v", settled)
	}

	faults := open.Faults
	for _, text := range []string{"a,b\n1,2\n", "Name,Design\n\uFFFD,mecha\n"} {
		faults = append(faults, importFile(tab, "a.csv", []byte(text), library.SheetChoice{}).Faults...)
	}
	if len(faults) != 3 || strings.Contains(strings.Join(faults, ""), "--") {
		t.Errorf("got %q", faults)
	}
}

func TestAFileOfAnotherKindIsCalledWhatItIs(t *testing.T) {
	for name, want := range map[string]string{
		"pack.pdf":    "pack.pdf is not a fleet, but a PDF",
		"IMG_1.HEIC":  "Save it as PNG or JPEG",
		"roster.docx": "Copy its table into a spreadsheet",
	} {
		file := workspace.File{Name: name, Data: []byte("%" + strings.ToUpper(path.Ext(name)[1:]) + "-1.4")}
		_, err := designertest.Try[library.SheetReading](designertest.New(t), "import", library.ImportRequest{File: file})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}
