// Package limits states how large a file, a text and a document may be. docs/limits.md lists the same figures.
package limits

import (
	"path/filepath"
	"slices"
	"strings"
)

// Input.
const (
	FileBytes    = 4 << 20  // a YAML file, with all that it includes
	Nesting      = 24       // levels of YAML lists and mappings
	Values       = 800_000  // YAML keys and values, with aliases expanded; a fleet's, or those of a battle's designs
	NameLength   = 200      // characters
	SheetBytes   = 96 << 20 // a spreadsheet, packed or unpacked
	SheetColumns = 500
	SheetCells   = 2_000_000
	FontBytes    = 64 << 20
	RequestBytes = 132 << 20 // from a browser: the largest spreadsheet, in base 64
	LinkBytes    = 1 << 20
	BackupBytes  = 96 << 20 // packed or unpacked
	BackupFiles  = 5_000

	ShipsBytes   = 16 << 20 // ftLibShip's JSON
	ShipsValues  = 1_500_000
	ShipsObjects = 300_000
	GameBytes    = 8 << 20 // all the files that a game uses, packed or unpacked

	PictureBytes  = 32 << 20
	PicturePixels = 65_000_000 // enough for a phone's 64 megapixels
	DrawingBytes  = 2 << 20    // an SVG
	DrawingShapes = 20_000
	DrawingPoints = 500_000
	Pictures      = 200       // different ones, in a fleet
	PicturesBytes = 128 << 20 // all of a fleet's
)

// IsFont tells a font from a YAML file by its name.
func IsFont(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ttf") }

// IsPicture tells a picture by its name.
func IsPicture(path string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".svg"}, strings.ToLower(filepath.Ext(path)))
}

// IsZip tells a zip by its name.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// IsSpreadsheet tells a spreadsheet by its name.
func IsSpreadsheet(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(filepath.Ext(path)))
}

// BytesOf is the limit on a file that a fleet names.
func BytesOf(path string) int64 {
	switch {
	case IsFont(path):
		return FontBytes
	case IsPicture(path):
		return PictureBytes
	case IsZip(path):
		return GameBytes
	case IsSpreadsheet(path):
		return SheetBytes
	}
	return FileBytes
}

// Output.
const (
	Pages      = 100_000
	BlankPages = 10_000
	ImagePages = 500 // as SVG or PNG, a file each
)
