package limits

import (
	"path/filepath"
	"slices"
	"strings"
)

// IsFont reports whether a file's name is that of a font.
func IsFont(path string) bool { return hasExtension(path, ".ttf") }

// IsPicture reports whether a file's name is that of a picture.
func IsPicture(path string) bool { return hasExtension(path, ".png", ".jpg", ".jpeg", ".svg") }

// IsZip reports whether a file's name is that of a zip.
func IsZip(path string) bool { return hasExtension(path, ".zip") }

// IsSpreadsheet reports whether a file's name is that of a spreadsheet.
func IsSpreadsheet(path string) bool { return hasExtension(path, ".csv", ".tsv", ".xlsx") }

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// MostBytes returns the limit on a file that a fleet names. A file of no other kind is taken for YAML.
func MostBytes(path string) int64 {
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
