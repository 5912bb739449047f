package library

import (
	"bytes"
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/catalog"
)

// arrival places files in a library. Nothing is replaced: a file whose name is taken by another gets a new one, and the
// files that came with it are changed to follow. A file that the library has already is not added again.
type arrival struct {
	games    catalog.Games
	library  *workspace.Library
	incoming []workspace.File
	// copiesFirst has the first file added even if the library has the same.
	copiesFirst bool
	// unnamedGame is the name for a game's zip that has none.
	unnamedGame string

	// placed gives each incoming file's name in the library, by its index. That is empty while the files that it uses
	// are being placed, so files that use each other are not followed for ever.
	placed map[int]string
	// isUsed marks, by index, the files that another uses.
	isUsed map[int]bool
	// lacking lists the paths that the files use and did not bring.
	lacking []string
	receipt Receipt
}

func newArrival(games catalog.Games, library *workspace.Library, incoming []workspace.File) *arrival {
	return &arrival{
		games:    games,
		library:  library,
		incoming: incoming,
		placed:   map[int]string{},
		isUsed:   map[int]bool{},
		receipt:  Receipt{Add: []workspace.File{}, Tops: []string{}, Refused: []string{}},
	}
}

// placeAsCopy places the first of some files even if the library has the same, with those that it uses.
func placeAsCopy(games catalog.Games, library *workspace.Library, files []workspace.File) *arrival {
	a := newArrival(games, library, files)
	a.copiesFirst = true
	a.receipt.Tops = []string{a.place(0)}
	return a
}

func (a *arrival) placeAll() {
	for i := range a.incoming {
		a.place(i)
	}
	for i := range a.incoming {
		if !a.isUsed[i] {
			a.receipt.Tops = append(a.receipt.Tops, a.placed[i])
		}
	}
}

// place places an incoming file after those that it uses, and returns its name in the library.
func (a *arrival) place(index int) string {
	if name, isSeen := a.placed[index]; isSeen {
		return name
	}
	a.placed[index] = ""
	file := a.incoming[index]
	if values := statedValues(a.games, file, filesAtHand{files: a.incoming, otherwise: a.library}); values != nil {
		text, err := withSettings(file, values.Field, a.placeMentioned(index, values)...)
		if err != nil {
			reason := file.Name + " could not be pointed at the files that came with it; check its includes"
			a.receipt.Refused = append(a.receipt.Refused, reason)
		} else {
			file.Text = text
		}
	}
	a.placed[index] = a.add(file, a.copiesFirst && index == 0)
	return a.placed[index]
}

// placeMentioned places the files that an incoming one names, and returns the settings that point it at them.
func (a *arrival) placeMentioned(index int, values *spec.Value) (settings []setting) {
	for _, mention := range mentionsIn(values) {
		isGame := mention.Key == "game"
		other := a.indexMeant(a.incoming[index], mention.Text)
		if other < 0 && isGame {
			other = a.indexMeant(a.incoming[index], filepath.Clean(mention.Text)+".zip")
		}
		if other < 0 {
			// An included file's print key is not read, so what that names is not needed.
			if index == 0 || mention.Parent.Key != "print" {
				a.lacking = append(a.lacking, mention.Text)
			}
			continue
		}
		name := a.place(other)
		if name == "" {
			continue
		}
		a.isUsed[other] = true
		if isGame {
			name = "./" + fleets.Stem(name)
		}
		if name != mention.Text {
			settings = append(settings, setting{path: mention.Place().Path, value: name})
		}
	}
	return settings
}

// indexMeant returns the index of the incoming file that a path in another means, or -1. Files that are dropped have
// lost their folders, so one with the same base name will do.
func (a *arrival) indexMeant(from workspace.File, path string) int {
	whole := fleets.Beside(from.Name, path)
	hasWholePath := func(file workspace.File) bool { return filepath.Clean(file.Name) == whole }
	if i := slices.IndexFunc(a.incoming, hasWholePath); i >= 0 {
		return i
	}
	base := spec.FoldName(workspace.BaseName(path))
	return slices.IndexFunc(a.incoming, func(file workspace.File) bool {
		return spec.FoldName(workspace.BaseName(file.Name)) == base
	})
}

// add returns the name that the file has in the library.
func (a *arrival) add(file workspace.File, evenIfThere bool) string {
	wanted := safeName(file.Name)
	if hasNoName(file) && a.unnamedGame != "" {
		wanted = safeName(a.unnamedGame + ".zip")
	}
	for n := 1; ; n++ {
		file.Name = workspace.Numbered(wanted, n)
		holder := a.library.Find(file.Name)
		if holder == "" {
			a.library.Reserve(file.Name)
			a.receipt.Add = append(a.receipt.Add, file)
			return file.Name
		}
		if !evenIfThere && bytes.Equal(a.contentsOf(holder), file.Bytes()) {
			return holder
		}
	}
}

// contentsOf returns a file that the library has, or is about to.
func (a *arrival) contentsOf(name string) []byte {
	for _, added := range a.receipt.Add {
		if added.Name == name {
			return added.Bytes()
		}
	}
	// If the page has yet to send the file, it calls again.
	data, _, _ := a.library.Read(name)
	return data
}

// safeName makes a name that any system can give a file.
func safeName(typed string) string {
	const longestStem = 80
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"|?*`, r) {
			return '-'
		}
		return r
	}, workspace.BaseName(typed))
	ending := path.Ext(name)
	stem := []rune(strings.Trim(strings.TrimSuffix(name, ending), " ."))
	stem = stem[:min(len(stem), longestStem)]
	return cmp.Or(string(stem), "fleet") + ending
}
