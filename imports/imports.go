// Package imports turns another program's file into a fleet file. It picks the reader by the kind of file:
// package ftlibship for Full Thrust ships in JSON, and package spreadsheet for everything else.
package imports

import (
	"fleetsheet/games/ftlibship"
	"fleetsheet/roster/spreadsheet"
)

// Options settle what a spreadsheet leaves open. A file of ftLibShip's needs none of them.
type Options = spreadsheet.Options

// Imported is another program's file as a fleet file.
type Imported = spreadsheet.Imported

// Read turns a CSV, TSV or XLSX file, or ftLibShip's JSON, into a fleet file.
func Read(path string, data []byte, options Options) (Imported, error) {
	if !ftlibship.IsJSON(path, data) {
		return spreadsheet.Import(path, data, options)
	}
	ships, err := ftlibship.Import(path, data)
	if err != nil {
		return Imported{}, err
	}
	return Imported{YAML: ships.YAML, Force: ships.Force, Notices: ships.Notices}, nil
}
