package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

func importData(data string) (spreadsheet.Imported, error) {
	return spreadsheet.Import("s", []byte(data), spreadsheet.Options{Games: gametest.Games})
}

// zipOf returns a zip file with one empty part, which claims to have a size.
func zipOf(t *testing.T, name string, size uint64) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	return data.String()
}

func TestOtherKindsOfFileAreRefusedByName(t *testing.T) {
	for _, test := range []struct{ data, want string }{
		{zipOf(t, "content.xml", 0), "(.ods)"},
		{zipOf(t, "Index/Document.iwa", 0), "Numbers"},
		{zipOf(t, "xl/workbook.bin", 0), "(.xlsb)"},
		{zipOf(t, "xl/worksheets/sheet1.xml", limits.SheetBytes+1), "over the limit of 96 MiB"},
		{"\xd0\xcf\x11\xe0", "s: this is an old .xls workbook"},
		{"PK\x03\x04 and no more", "not a whole XLSX"},
		{"<html><table></table></html>", "a web page or XML"},
	} {
		_, err := importData(test.data)
		testkit.Contains(t, fmt.Sprint(err), test.want)
	}
}

func TestWhatThereIsToChooseFromComesWithTheError(t *testing.T) {
	forces := []*rules.Force{gametest.Example(t, "starter"), gametest.Example(t, "starter")}
	data, err := spreadsheet.Export(forces, "xlsx")
	testkit.Must(t, err)
	imported, err := importData(string(data))
	if !spreadsheet.NeedsOption(err) {
		t.Errorf("the error asks for no option: %v", err)
	}
	if want := []string{"First Patrol", "First Patrol (2)"}; !slices.Equal(imported.Fleets, want) {
		t.Errorf("the fleets are %q, want %q", imported.Fleets, want)
	}
	if want := []string{"Units", "Totals", "Costs"}; !slices.Equal(imported.Sheets, want) {
		t.Errorf("the sheets are %q, want %q", imported.Sheets, want)
	}
	if imported.Sheet != "Units" || imported.IsText {
		t.Errorf("it read the sheet %q, and IsText is %v", imported.Sheet, imported.IsText)
	}
}

func TestMessagesCanBeWordedWithoutFlags(t *testing.T) {
	for _, test := range []struct{ data, want string }{
		{"a,b\n1,2\n", "s: no row has headings such as Name, Design and Type; add them"},
		{"Fleet,Design\nA,mecha\nB,mecha\n", `s: the sheet holds several fleets: "A", "B"; choose one`},
		{
			"Name,Design\n\uFFFD,mecha\n",
			"s:2:1: cell A2: Name: some of its characters cannot be read; save the file as CSV UTF-8, or choose its encoding",
		},
	} {
		_, err := importData(test.data)
		if got := spreadsheet.WithoutFlags(fmt.Sprint(err)); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
