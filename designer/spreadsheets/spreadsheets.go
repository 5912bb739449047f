// Package spreadsheets gives the designer its spreadsheets. It stands apart so that the browser can fetch
// their library only when a player needs it.
package spreadsheets

import (
	"errors"
	"path/filepath"
	"strings"

	"fleetsheet/designer"
	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Library implements designer.Spreadsheets.
type Library struct{}

// mostShown is how many units or faults it takes to tell whether a sheet was read as meant.
const mostShown = 50

// Import implements designer.Spreadsheets.
func (Library) Import(games catalog.Games, gamePaths map[*fleets.GameFormat]string, files fleets.Files, name string, data []byte, choice designer.SheetChoice) designer.SheetReading {
	imported, err := imports.Read(name, data, imports.Options{Games: games, GamePaths: gamePaths, Files: files, Sheet: choice.Sheet, Fleet: choice.Fleet, Encoding: choice.Encoding})
	reading := designer.SheetReading{IsText: imported.IsText, Sheet: imported.Sheet, Sheets: imported.Sheets, Fleets: imported.Fleets}
	if err != nil {
		problems, located := errors.AsType[diag.List](err)
		if !located {
			problems = diag.List{{Message: strings.TrimPrefix(err.Error(), name+": ")}}
		}
		for _, problem := range problems[:min(len(problems), mostShown)] {
			reading.Faults = append(reading.Faults, spreadsheet.WithoutFlags(problem.Message))
		}
		return reading
	}
	force := imported.Force
	reading.Text, reading.Notices, reading.Summary = string(imported.YAML), imported.Notices, force.Fleet.Name+": "+roster.Summary(force).String()
	for _, unit := range force.Units[:min(len(force.Units), mostShown)] {
		row := []string{unit.Name, unit.Design.Name, unit.Design.Type}
		if force.Priced {
			row = append(row, diag.Thousands(unit.Design.Cost))
		}
		reading.Units = append(reading.Units, row)
	}
	return reading
}

// Export implements designer.Spreadsheets.
func (Library) Export(forces []*rules.Force, format string) ([]byte, error) {
	return spreadsheet.Export(forces, format)
}

// DesignWorkbook implements designer.Spreadsheets. It names other files as they would be beside it.
func (Library) DesignWorkbook(force *rules.Force) ([]byte, error) {
	return spreadsheet.DesignWorkbook(force, filepath.Base)
}
