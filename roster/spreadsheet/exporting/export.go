// Package exporting writes rosters as CSV or XLSX, with a row for each unit, in a form that can be imported again.
package exporting

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// Formats are the kinds of file that Export writes.
var Formats = []string{"csv", "xlsx"}

// Export returns rosters in one of Formats. They must be of one game, as the games' columns differ.
func Export(forces []*rules.Force, format string) ([]byte, error) {
	if err := rules.OneGame(forces); err != nil {
		return nil, err
	}
	if len(forces) == 0 {
		return nil, errors.New("there are no fleets")
	}
	if !slices.Contains(Formats, format) {
		return nil, fmt.Errorf("there is no spreadsheet format %q", format)
	}
	if err := columns.Check(forces[0].Fleet.Format); err != nil {
		return nil, err
	}
	if format == "csv" {
		return cells.CSV(unitRows(forces))
	}
	return xlsx(forces)
}

// fleetNames keeps fleets of one name apart, so that each can be imported again.
func fleetNames(forces []*rules.Force) []string {
	names := make([]string, len(forces))
	taken := columns.FleetNames{}
	for i, force := range forces {
		names[i] = taken.Add(force.Fleet.Name)
	}
	return names
}
