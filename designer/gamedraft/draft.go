// Package gamedraft holds a game while it is being written in the designer.
//
// A draft is one text in the library, so that Undo, tabs and backups treat it as they do any file. Fleets never use a
// draft. They use the zip that is made when it is saved, so a half-typed line cannot change what they print.
package gamedraft

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/folder"
)

// Draft is a game's folder. The page reads and writes this JSON too, and libraries store it.
type Draft struct {
	// Version comes first, since it is what tells a draft from any other text.
	Version int `json:"gameDraft"`
	// SavedAs is the game of the library that saving replaces, or nil.
	SavedAs *Saved `json:"savedAs,omitempty"`
	// Texts holds the YAML and SVG files by their names in the folder, and Pictures the rest.
	Texts    map[string]string `json:"texts"`
	Pictures map[string][]byte `json:"pictures,omitempty"`
}

// Saved names a game of the library. Its title must match too, since a restored backup may give the name to another.
type Saved struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

const version = 1

// IsDraft reports whether a text of the library is one.
func IsDraft(text string) bool { return strings.HasPrefix(text, `{"gameDraft":`) }

// New makes a draft of a folder's files.
func New(files map[string][]byte) (*Draft, error) {
	d := &Draft{Version: version, Texts: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if files[name] == nil {
			continue
		}
		if err := d.Add(name, files[name]); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Parse reads a draft's text.
func Parse(text string) (*Draft, error) {
	var d Draft
	if err := json.Unmarshal([]byte(text), &d); err != nil || d.Version != version || d.Texts == nil {
		return nil, errors.New("this game was being written in another version of fleetsheet, or is damaged")
	}
	return &d, nil
}

// Add puts a file in the folder, in place of any of that name.
func (d *Draft) Add(name string, data []byte) (err error) {
	switch {
	case bundles.IsYAML(name), strings.EqualFold(filepath.Ext(name), ".svg"):
		d.Texts[name], err = yamlfile.Text(name, data)
	case limits.IsPicture(name):
		if d.Pictures == nil {
			d.Pictures = map[string][]byte{}
		}
		d.Pictures[name] = data
	default:
		err = fmt.Errorf("%s: a game's folder holds .yaml files, and pictures as .svg, .png or .jpg", name)
	}
	return err
}

// Text writes the draft as the library holds it.
func (d *Draft) Text() (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(d); err != nil {
		return "", err
	}
	if text.Len() > limits.FileBytes {
		return "", fmt.Errorf("a game that is written here is limited to %d MiB; use smaller pictures",
			limits.FileBytes>>20)
	}
	return strings.TrimSpace(text.String()), nil
}

// folderName is what messages call the folder, which [Draft.Read] gives.
const folderName = "draft"

// Read implements fleets.Files.
func (d *Draft) Read(path string) (data []byte, identity string, err error) {
	name := NameIn(path)
	if text, isText := d.Texts[name]; isText {
		return []byte(text), path, nil
	}
	if picture, isPicture := d.Pictures[name]; isPicture {
		return picture, path, nil
	}
	return nil, "", fmt.Errorf("the game has no file %s; press Add a file", name)
}

// NameIn gives a file's name in the folder, from its path in a message.
func NameIn(path string) string { return strings.TrimPrefix(filepath.ToSlash(path), folderName+"/") }

// Open reads the game. It is nil if it has errors.
func (d *Draft) Open() (*folder.Game, diag.List) { return folder.Open(d, folderName) }

// Title is the one that the game's file states, even if that has errors.
func (d *Draft) Title() string {
	if document, _ := yamlfile.Parse(fleets.GameFile, []byte(d.Texts[fleets.GameFile])); document != nil {
		if title, _ := document.Peek(fleets.NameField("title", "", "")); title.OK() {
			return title.Text
		}
	}
	return "Game"
}

// Set changes one of the top keys of the game's file, and leaves the rest as it was typed.
func (d *Draft) Set(key string, value any) error {
	editor, err := fleets.Edit(fleets.GameFile, []byte(d.Texts[fleets.GameFile]), folder.Format(nil), nil)
	if err != nil {
		return err
	}
	editor.Set([]string{key}, value)
	text, err := editor.Bytes()
	if err == nil {
		d.Texts[fleets.GameFile] = string(text)
	}
	return err
}

// Zip packs all its files, whether or not the game is sound or uses them.
func (d *Draft) Zip() ([]byte, error) {
	var files []bundles.File
	for _, name := range slices.Sorted(maps.Keys(d.Texts)) {
		files = append(files, bundles.File{Name: name, Data: []byte(d.Texts[name])})
	}
	for _, name := range slices.Sorted(maps.Keys(d.Pictures)) {
		files = append(files, bundles.File{Name: name, Data: d.Pictures[name]})
	}
	return bundles.Zip(files)
}
