package workspace

import (
	"fleetsheet/internal/limits"
	"fleetsheet/markers"
)

// File is a file on its way to or from the page. A YAML file has Text, and any other has Data.
type File struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	Data []byte `json:"data,omitempty"`
	// Updated counts milliseconds since 1970.
	Updated int64 `json:"updated,omitempty"`
}

// Bytes returns the file's contents, whichever field has them.
func (f File) Bytes() []byte {
	if f.Data != nil {
		return f.Data
	}
	return []byte(f.Text)
}

// TextFile is a YAML file that a call has made or changed.
type TextFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// BinaryFile is a file that a call has made for the player to save.
type BinaryFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// StemFor makes a file's name, without its ending, of a title.
func StemFor(title string) string { return markers.FileNames([]string{title})[0] }

// IsBulky reports whether a file is of a kind that is too large to copy about.
func IsBulky(path string) bool { return limits.IsFont(path) || limits.IsPicture(path) }

// IsBinary reports whether the library holds a file as bytes, and not as text.
func IsBinary(path string) bool { return IsBulky(path) || limits.IsZip(path) }
