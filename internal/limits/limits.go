// Package limits states how much input fleetsheet takes. docs/limits.md lists the same figures.
package limits

// Files.
const (
	FileBytes    = 4 << 20 // a fleet with all its includes, or a template
	Includes     = 64
	Nesting      = 24       // levels of YAML lists and mappings
	Values       = 800_000  // YAML keys and values, with aliases expanded
	SheetBytes   = 96 << 20 // a spreadsheet, packed or unpacked
	SheetColumns = 500
	SheetCells   = 2_000_000
	RequestBytes = 8 << 20 // from the designer's page
	FontBytes    = 64 << 20
)

// Fleets.
const (
	Units        = 20_000
	Designs      = 10_000
	Boxes        = 999       // on one track
	Hangar       = 10_000    // fighters
	FleetBoxes   = 3_000_000 // stated boxes, over all units
	FleetHangars = 3_000_000 // fighters, over all units
	FleetText    = 4_000_000 // characters of notes, over all units
	NameLength   = 200       // characters
	CellLength   = 1_000
	NotesLength  = 20_000
	Tables       = 100
	TableRows    = 500
	TableColumns = 20
	Points       = 100_000_000
)

// Output.
const (
	Pages      = 100_000 // more than any fleet within the limits needs on a built-in form
	BlankPages = 10_000
	ImagePages = 500       // as SVG or PNG, a file each
	Markers    = 1_000_000 // for one fleet
	MapSide    = 99        // hexes, so that a number has two digits each for column and row
)
