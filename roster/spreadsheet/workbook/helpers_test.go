package workbook_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/roster/spreadsheet/workbook"
	"fleetsheet/rules"
)

// workbookOf writes a design workbook, and opens it for a test to read or edit.
func workbookOf(t testkit.T, force *rules.Force) *excelize.File {
	t.Helper()
	data, err := workbook.Write(force, func(path string) string { return path })
	testkit.Must(t, err)
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	testkit.Must(t, err)
	return file
}

func starterWorkbook(t *testing.T) *excelize.File {
	t.Helper()
	return workbookOf(t, gametest.Example(t, "starter"))
}

// importWith saves a workbook and reads it by the front door, which names the cell in each message.
func importWith(t testkit.T, file *excelize.File, options spreadsheet.Options) (spreadsheet.Imported, error) {
	t.Helper()
	data, err := file.WriteToBuffer()
	testkit.Must(t, err)
	options.Games = append(options.Games, gametest.Games...)
	return spreadsheet.Import("navy.xlsx", data.Bytes(), options)
}

// imported reads a workbook that must have no errors.
func imported(t testkit.T, file *excelize.File) spreadsheet.Imported {
	t.Helper()
	result, err := importWith(t, file, spreadsheet.Options{})
	testkit.Must(t, err)
	return result
}

// shownTotal is the figure beside Total on the sheet of the fleet.
func shownTotal(t *testing.T, file *excelize.File) string {
	t.Helper()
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

// starterWithWreck is the starter fleet, of 3,715 points, with one more unit first, which its damage puts out.
func starterWithWreck(t *testing.T) *rules.Force {
	t.Helper()
	const wreck = "\nships:\n  - {design: Pathfinder, name: Hulk, damage: {crew: 8}}\n"
	return gametest.Force(t, strings.Replace(gametest.ExampleText(t, "starter"), "\nships:\n", wreck, 1))
}
