package games

import (
	"bytes"
	"fmt"
	"io/fs"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Start is a game whose folder can be copied, to change or to learn from.
type Start struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// About says what kind of record it prints.
	About string `json:"about"`
	// IsExample marks a game of our own invention. A fleet can name one only by the path of a copy.
	IsExample bool `json:"isExample"`
}

// Starts lists the examples, and then the built-in games that are folders.
func Starts() []Start {
	return []Start{
		{ID: "sunjammer", Title: "Sunjammer", About: "Rows of boxes and icons", IsExample: true},
		{ID: "picket-line", Title: "Picket Line", About: "An army list, with profiles and weapon tables", IsExample: true},
		{ID: "keelbreaker", Title: "Keelbreaker", About: "Boxes on a picture of the ship", IsExample: true},
		{ID: "megacarrier", Title: "MegaCarrier", About: "Carriers and their craft"},
		{ID: "full-thrust", Title: "Full Thrust", About: "Ships built from a catalogue of systems"},
	}
}

// StartNamed finds one by its ID or its title.
func StartNamed(typed string) (Start, error) {
	starts := Starts()
	var ids []string
	for _, start := range starts {
		if spec.FoldKey(typed) == spec.FoldKey(start.ID) {
			return start, nil
		}
		ids = append(ids, start.ID)
	}
	if game, err := All().Named(typed); err == nil {
		return Start{}, fmt.Errorf("%s is written in Go; choose %s", game.Format().Title, diag.Join(ids, "or"))
	}
	return Start{}, fmt.Errorf("there is no game %s; %s", diag.Quote(typed), diag.Suggest(typed, ids))
}

// ExampleFile is the fleet that a game's folder brings.
const ExampleFile = "example.yaml"

// Files returns all that a copy of the game's folder holds, by their names in it.
func (s Start) Files() (map[string][]byte, error) {
	folder := Folder(s.ID)
	if s.IsExample {
		folder = Folder("examples/" + s.ID)
	}
	all := map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil || s.IsExample {
		return all, err
	}
	// The example is to be for the copy that it is in.
	example, err := fleets.Example(s.ID)
	all[ExampleFile] = bytes.Replace(example, []byte("game: "+s.ID), []byte("game: ."), 1)
	return all, err
}
