package press

import (
	"fleetsheet/internal/roster"
	"fleetsheet/rules"
)

// RosterFormats lists the roster's formats besides PDF. The first is the default.
func RosterFormats() []string { return []string{"text", "md", "json"} }

// EncodeRoster returns the rosters in one of RosterFormats.
func EncodeRoster(forces []*rules.Force, format string) ([]byte, error) {
	switch format {
	case "md":
		return roster.Markdown(forces), nil
	case "json":
		return roster.JSON(forces)
	}
	return roster.Text(forces), nil
}
