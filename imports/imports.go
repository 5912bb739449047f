// Package imports turns another program's file into a fleet file. It picks the reader by the kind of file:
// package ftlibship for Full Thrust ships in JSON, and package spreadsheet for everything else.
package imports

import (
	"fleetsheet/games/ftlibship"
	"fleetsheet/roster/spreadsheet"
)

// Options settle what a file leaves open.
type Options struct {
	spreadsheet.Options
	// Skips leaves out those of ftLibShip's ships that cannot be read, if any can.
	Skips bool
	// LeavesPictures is for a fleet file that can have no others beside it.
	LeavesPictures bool
}

// Imported is another program's file as a fleet file.
type Imported struct {
	spreadsheet.Imported
	// Pictures are the files that must go beside it.
	Pictures []ftlibship.Picture
	// LeftOut says why each ship that was skipped could not be read.
	LeftOut []string
}

// Read turns a CSV, TSV or XLSX file, or ftLibShip's JSON, into a fleet file.
func Read(path string, data []byte, options Options) (Imported, error) {
	if !ftlibship.IsJSON(path, data) {
		table, err := spreadsheet.Import(path, data, options.Options)
		return Imported{Imported: table}, err
	}
	ships, err := ftlibship.Import(path, data,
		ftlibship.Options{Fleet: options.Fleet, Skips: options.Skips, LeavesPictures: options.LeavesPictures})
	fleet := spreadsheet.Imported{YAML: ships.YAML, Force: ships.Force, Notices: ships.Notices, Fleets: ships.Fleets}
	return Imported{Imported: fleet, Pictures: ships.Pictures, LeftOut: ships.LeftOut}, err
}
