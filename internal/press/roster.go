package press

import (
	"fleetsheet/internal/roster"
	"fleetsheet/internal/spreadsheet"
	"fleetsheet/rules"
)

// RosterFormats lists the roster's formats besides PDF. The first is the default.
func RosterFormats() []string { return []string{"text", "md", "json", "csv", "xlsx"} }

// EncodeRoster returns the rosters in one of RosterFormats.
func EncodeRoster(forces []*rules.Force, format string) ([]byte, error) {
	switch format {
	case "md":
		return roster.Markdown(forces), nil
	case "json":
		return roster.JSON(forces)
	case "csv", "xlsx":
		if err := OneGame(forces); err != nil { // the games' columns differ
			return nil, err
		} else if format == "csv" {
			return spreadsheet.CSV(forces)
		}
		return spreadsheet.XLSX(forces)
	}
	return roster.Text(forces), nil
}
