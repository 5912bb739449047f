package designer

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules/catalog"
)

// The library has no folders, so it holds a game as one zip, which a fleet's game: ./NAME finds as NAME.zip.

// allGames returns the built-in games and then the library's, with the path that a fleet names each of those by.
func (c *call) allGames() (catalog.Games, map[*fleets.GameFormat]string) {
	games, paths := slices.Clone(c.Games), map[*fleets.GameFormat]string{}
	for _, name := range slices.Sorted(maps.Keys(c.Library)) {
		if !limits.IsZip(name) {
			continue
		} else if game, _ := catalog.Open(c.library, name); game != nil {
			games, paths[game.Format()] = append(games, game), "./"+strings.TrimSuffix(name, filepath.Ext(name))
		}
	}
	return games, paths
}

// templateReader reads a template, which may be for a game in the library.
func (c *call) templateReader() battles.Reader {
	games, _ := c.allGames()
	return battles.Reader{Games: games, Fonts: c.fonts}
}

// loose reads files that are at hand, and any other from somewhere else.
type loose struct {
	files     []file
	otherwise fleets.Files
}

func (l loose) Read(path string) ([]byte, string, error) {
	for _, same := range []func(string) string{filepath.Clean, baseName} { // files that are dropped have lost their folders
		if i := slices.IndexFunc(l.files, func(f file) bool { return same(f.Name) == same(path) }); i >= 0 && (filepath.Base(path) != fleets.GameFile || l.files[i].Name == path) {
			return l.files[i].bytes(), l.files[i].Name, nil
		}
	}
	if l.otherwise == nil {
		return nil, "", fmt.Errorf("%s did not come with it", baseName(path))
	}
	return l.otherwise.Read(path)
}

// withGamesPacked replaces the files of each game's folder with one zip, named for the folder. It leaves out a game that has errors, and says why.
func (c *call) withGamesPacked(files []file) (packed []file, refused []string) {
	for i := range files {
		files[i].Name = filepath.Clean(files[i].Name)
	}
	packed = slices.Clone(files)
	for _, f := range files {
		if !fleets.IsGame(f.Name, f.bytes()) {
			continue
		}
		folder := filepath.Dir(f.Name)
		isInside := func(other file) bool {
			return folder == "." || strings.HasPrefix(other.Name, folder+string(filepath.Separator))
		}
		game, problems := catalog.Open(loose{files: slices.DeleteFunc(slices.Clone(files), func(other file) bool { return !isInside(other) })}, folder)
		if game == nil {
			for _, problem := range problems.Errors() {
				refused = append(refused, strings.TrimPrefix(diag.List{problem}.Error(), ": "))
			}
			packed = slices.DeleteFunc(packed, isInside)
			continue
		}
		own := game.Format().Files
		packed = slices.DeleteFunc(packed, func(other file) bool {
			name, _ := filepath.Rel(folder, other.Name) // both are relative to one place
			return isInside(other) && (own[filepath.ToSlash(name)] != nil || folder == "." && own[baseName(other.Name)] != nil)
		})
		data, err := zipOf(inOrder(own))
		if packed = append(packed, file{Name: folder + ".zip", Data: data, title: game.Format().ID}); err != nil {
			refused = append(refused, err.Error())
		}
	}
	return packed, refused
}

// inOrder lists those of a game's files that are there, by name.
func inOrder(contents map[string][]byte) (files []file) {
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if contents[name] != nil {
			files = append(files, file{Name: name, Data: contents[name]})
		}
	}
	return files
}

func (c *call) checkGame(f file) error {
	_, problems := catalog.Open(loose{files: []file{f}}, f.Name)
	if errs := problems.Errors(); len(errs) > 0 {
		return errors.New(strings.TrimPrefix(errs[0].Message, f.Name+": "))
	}
	return nil
}

// usedFiles lists what a reading has read, with each game as a zip.
func (c *call) usedFiles(r *reading) []file {
	var files []file
	for _, used := range r.used {
		if used.err == nil && !slices.ContainsFunc(files, func(f file) bool { return f.Name == used.path }) {
			files = append(files, file{Name: used.path, Data: append([]byte{}, used.data...)})
		}
	}
	files, _ = c.withGamesPacked(files) // the reading has reported any errors
	return files
}
