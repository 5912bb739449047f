// Package spreadsheet is the front door to fleetsheet's CSV and XLSX files. The work is done by the packages under it:
// importing reads a table of units, exporting writes a roster, and workbook writes and reads the design workbook.
package spreadsheet

import (
	"fleetsheet/roster/spreadsheet/exporting"
	"fleetsheet/roster/spreadsheet/importing"
	"fleetsheet/roster/spreadsheet/workbook"
	"fleetsheet/rules"
)

// Formats are the kinds of file that Export writes.
var Formats = exporting.Formats

// MaxWorkbookDesigns is the limit on the designs in one design workbook.
const MaxWorkbookDesigns = workbook.MaxDesigns

// Export returns rosters in one of Formats. They must be of one game, as the games' columns differ.
func Export(forces []*rules.Force, format string) ([]byte, error) {
	return exporting.Export(forces, format)
}

// IsExport reports whether a file is a roster as Export wrote it, and so holds nothing that cannot be made again.
func IsExport(data []byte) bool { return exporting.IsExport(data) }

// Blank returns a workbook with an empty table of units, to fill in and import.
func Blank(game rules.Game) ([]byte, error) { return importing.Blank(game) }

// DesignWorkbook returns a workbook with live formulas that holds a fleet, with the designs and tables that it
// includes. pathTo gives the path by which the workbook is to name a file that the fleet names.
func DesignWorkbook(force *rules.Force, pathTo func(path string) string) ([]byte, error) {
	return workbook.Write(force, pathTo)
}

// BlankDesignWorkbook is DesignWorkbook for no fleet yet. gamePath is what it is to name a game from a folder by.
func BlankDesignWorkbook(game rules.Game, gamePath string) ([]byte, error) {
	return workbook.Blank(game, gamePath)
}
