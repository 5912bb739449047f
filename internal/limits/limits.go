// Package limits states how large a file, a text and a document may be. docs/limits.md lists the same figures.
package limits

// Input.
const (
	FileBytes    = 4 << 20  // a YAML file, with all that it includes
	Nesting      = 24       // levels of YAML lists and mappings
	Values       = 800_000  // YAML keys and values, with aliases expanded
	NameLength   = 200      // characters
	SheetBytes   = 96 << 20 // a spreadsheet, packed or unpacked
	SheetColumns = 500
	SheetCells   = 2_000_000
	RequestBytes = 8 << 20 // from a browser
	FontBytes    = 64 << 20
)

// Output.
const (
	Pages      = 100_000
	BlankPages = 10_000
	ImagePages = 500 // as SVG or PNG, a file each
)
