package fleets

// The limits on a fleet. Within them it prints on every built-in form. docs/limits.md lists the same figures.
const (
	MaxIncludes     = 64
	MaxBattleFleets = 64
	MaxCodeLength   = 6
	MaxUnits        = 20_000
	MaxDesigns      = 10_000

	// MaxBoxes is for one track, and MaxFleetBoxes for the stated boxes of all units.
	MaxBoxes      = 999
	MaxFleetBoxes = 3_000_000
	// MaxFleetText is for the characters of all units' notes.
	MaxFleetText = 4_000_000

	MaxCellLength   = 1_000
	MaxNotesLength  = 20_000
	MaxTables       = 100
	MaxTableRows    = 500
	MaxTableColumns = 20
	MaxPoints       = 100_000_000
)

// These are the sizes of markers, in millimetres.
const (
	UsualMarker    = 15
	SmallestMarker = 10
	LargestMarker  = 80
	MostBleed      = 5
)
