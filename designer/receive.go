package designer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// receipt is what to do with files that have come from outside.
type receipt struct {
	Add     []file   `json:"add"`     // under names that are free
	Tops    []string `json:"tops"`    // the library's names for those that no other uses, added or there already
	Refused []string `json:"refused"` // why others were left out
}

// arrival places files in a library. Nothing is replaced: a file whose name is taken by another gets a new
// one, and the files that came with it are changed to follow.
type arrival struct {
	*call
	receipt
	into     *library
	incoming []file
	placed   map[int]string // by index; empty while its own needs are being placed
	isUsed   map[int]bool
	lacking  []string // what they use and did not bring
	copyTop  bool     // the first is added even if the library has the same
}

func (c *call) newArrival(into *library, incoming []file) *arrival {
	return &arrival{call: c, into: into, incoming: incoming, placed: map[int]string{}, isUsed: map[int]bool{},
		receipt: receipt{Add: []file{}, Tops: []string{}, Refused: []string{}}}
}

// receive takes files that were opened or dropped, with the contents of any zip among them.
func (c *call) receive() (any, error) {
	a := c.newArrival(c.library, nil)
	var all []file
	for _, f := range c.Files {
		if !limits.IsZip(f.Name) {
			all = append(all, f)
			continue
		}
		contents, err := unzipped(f)
		if err != nil {
			a.Refused = append(a.Refused, f.Name+": "+err.Error())
		}
		if slices.ContainsFunc(contents, func(inner file) bool { return inner.Name == fleets.GameFile && fleets.IsGame(inner.Name, inner.Data) }) {
			for i := range contents { // the zip is the game's folder
				contents[i].Name = fleets.Stem(f.Name) + "/" + contents[i].Name
			}
		}
		all = append(all, contents...)
	}
	all, refused := c.withGamesPacked(all)
	a.Refused = append(a.Refused, refused...)
	for _, f := range all {
		if f, err := c.checked(f); err != nil {
			a.Refused = append(a.Refused, err.Error())
		} else {
			a.incoming = append(a.incoming, f)
		}
	}
	a.placeAll()
	return a.receipt, nil
}

// checked returns a file that the library can hold: YAML as its text, a font, a picture or a game.
func (c *call) checked(f file) (file, error) {
	data := f.bytes()
	var err error
	switch ending := strings.ToLower(path.Ext(f.Name)); {
	case int64(len(data)) > limits.BytesOf(f.Name):
		err = fmt.Errorf("it is over the limit of %d MiB", limits.BytesOf(f.Name)>>20)
	case slices.Contains([]string{".ttf", ".otf", ".ttc"}, ending):
		_, err = fonts.ChooseOwn(data)
	case limits.IsPicture(f.Name):
		_, err = art.Read(data)
	case limits.IsZip(f.Name):
		err = c.checkGame(f)
	case ending != ".yaml" && ending != ".yml":
		err = errors.New("the library holds fleets, templates and languages (.yaml), fonts (.ttf), pictures (.png, .jpg, .svg) and games")
	default:
		f.Text, err = yamlfile.Text(f.Name, data)
		f.Data = nil
		return f, err
	}
	if err != nil {
		return f, fmt.Errorf("%s: %w", f.Name, err)
	}
	return f, nil
}

func (a *arrival) placeAll() {
	for i := range a.incoming {
		a.place(i)
	}
	for i := range a.incoming {
		if !a.isUsed[i] {
			a.Tops = append(a.Tops, a.placed[i])
		}
	}
}

// arriveAsCopy places the first of some files even if the library has the same, with those that it uses.
func (c *call) arriveAsCopy(into *library, files []file) *arrival {
	a := c.newArrival(into, files)
	a.copyTop = true
	a.Tops = []string{a.place(0)}
	return a
}

// gathered returns the request's file, and then all that it uses.
func (c *call) gathered() []file {
	c.Within = within{}
	files := []file{{Name: c.path, Text: c.Text}}
	for _, used := range c.usedFiles(c.read(c.Text)) {
		if f, err := c.checked(used); err == nil && used.Name != c.path {
			files = append(files, f)
		}
	}
	return files
}

// keepCopy puts a version of the served file in the library, with what it needs.
func (c *call) keepCopy() (any, error) { return c.arriveAsCopy(c.library, c.gathered()).receipt, nil }

// meant returns the index of the incoming file that a path in another means, or -1. Files that are dropped
// have lost their folders.
func (a *arrival) meant(from file, typed string) int {
	if i := slices.IndexFunc(a.incoming, func(f file) bool { return filepath.Clean(f.Name) == fleets.Beside(from.Name, typed) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(a.incoming, func(f file) bool { return spec.FoldName(baseName(f.Name)) == spec.FoldName(baseName(typed)) })
}

func (a *arrival) place(index int) string {
	if name, seen := a.placed[index]; seen {
		return name
	}
	a.placed[index] = ""
	f := a.incoming[index]
	if values, references := a.references(f, loose{a.incoming, a.into}); values != nil {
		var settings []setting
		for _, reference := range references {
			other := a.meant(f, reference.Text)
			if reference.Key == "game" && other < 0 {
				other = a.meant(f, filepath.Clean(reference.Text)+".zip")
			}
			if other < 0 {
				if index == 0 || reference.Parent.Key != "print" { // an included file's print key is not read
					a.lacking = append(a.lacking, reference.Text)
				}
				continue
			}
			if name := a.place(other); name != "" {
				if reference.Key == "game" {
					name = "./" + fleets.Stem(name)
				}
				if a.isUsed[other] = true; name != reference.Text {
					settings = append(settings, setting{reference.Place().Path, name})
				}
			}
		}
		if text, err := withValues(f.Name, f.Text, values.Field, settings); err != nil {
			a.Refused = append(a.Refused, f.Name+" could not be pointed at the files that came with it; check its includes")
		} else {
			f.Text = text
		}
	}
	a.placed[index] = a.add(f, a.copyTop && index == 0)
	return a.placed[index]
}

// add returns the name that the file has in the library.
func (a *arrival) add(f file, evenIfThere bool) string {
	wanted := safeName(f.Name)
	if strings.Trim(fleets.Stem(f.Name), ".") == "" && f.title != "" {
		wanted = safeName(f.title + ".zip")
	}
	for n := 1; ; n++ {
		f.Name = numbered(wanted, n)
		if a.into.find(f.Name) == "" {
			a.into.names[spec.FoldName(f.Name)], a.Add = f.Name, append(a.Add, f)
			return f.Name
		}
		var data []byte
		if i := slices.IndexFunc(a.Add, func(added file) bool { return added.Name == a.into.find(f.Name) }); i >= 0 {
			data = a.Add[i].bytes()
		} else if !evenIfThere {
			data, _, _ = a.into.Read(f.Name) // if it has not been sent, the page calls again
		}
		if !evenIfThere && bytes.Equal(data, f.bytes()) {
			return a.into.find(f.Name)
		}
	}
}

// safeName makes a name that any system can give a file.
func safeName(typed string) string {
	const longest = 80
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"|?*`, r) {
			return '-'
		}
		return r
	}, baseName(typed))
	stem := []rune(strings.Trim(strings.TrimSuffix(name, path.Ext(name)), " ."))
	return cmp.Or(string(stem[:min(len(stem), longest)]), "fleet") + path.Ext(name)
}
