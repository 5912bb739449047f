// Package limits states how large a file, a text and a document may be. docs/limits.md lists the same figures.
package limits

// These limits are on YAML files.
const (
	// FileBytes bounds a file together with all that it includes.
	FileBytes = 4 << 20
	// Nesting bounds the levels of lists and mappings.
	Nesting = 24
	// Values bounds the keys and values of a fleet, or of a battle's designs, with aliases expanded.
	Values = 800_000
	// NameLength bounds the characters of a name.
	NameLength = 200
)

// These limits are on a spreadsheet. Its bytes are counted both packed and unpacked.
const (
	SheetBytes   = 96 << 20
	SheetColumns = 500
	SheetCells   = 2_000_000
)

// These limits are on what the designer is sent.
const (
	// RequestBytes leaves room for a browser to send the largest spreadsheet in base 64.
	RequestBytes = 132 << 20
	// LinkBytes bounds a fleet that is shared as a link.
	LinkBytes = 1 << 20
	// BackupBytes bounds a backup, both packed and unpacked.
	BackupBytes = 96 << 20
	// BackupFiles bounds the files in a backup.
	BackupFiles = 5_000
)

// These limits are on a JSON file of ships from ftLibShip.
const (
	ShipsBytes   = 16 << 20
	ShipsValues  = 1_500_000
	ShipsObjects = 300_000
)

// FontBytes bounds a font file.
const FontBytes = 64 << 20

// GameBytes bounds all the files that a game uses, both packed and unpacked.
const GameBytes = 8 << 20

// These limits are on one picture. Its pixels are enough for a phone's 64 megapixels.
const (
	PictureBytes  = 32 << 20
	PicturePixels = 65_000_000
)

// These limits are on one picture that is an SVG.
const (
	DrawingBytes  = 2 << 20
	DrawingShapes = 20_000
	DrawingPoints = 500_000
	// ShapePoints bounds one named shape of a diagram, where a curve counts as eight.
	ShapePoints = 4_000
)

// These limits are on all the different pictures of a fleet together.
const (
	Pictures      = 200
	PicturesBytes = 128 << 20
)

// These limits are on output.
const (
	// Pages bounds the pages of a document.
	Pages = 100_000
	// BlankPages bounds the pages of blank forms.
	BlankPages = 10_000
	// ImagePages bounds the pages that are written as SVG or PNG, which take a file each.
	ImagePages = 500
)
