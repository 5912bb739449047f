// Package bundles makes and opens a bundle, which is a fleet or a battle in one zip with every file that it names.
// A bundle has no folders, and holds a game of the player's own as a zip inside it.
//
//   - gather.go collects the files for one.
//   - open.go lets a reader see into one.
//   - mentions.go finds and changes the paths by which one file names others.
//   - names.go and zip.go give files safe names, and pack them.
package bundles

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules/catalog"
)

// Gatherer collects a fleet or a battle, and the files that it names, under names that have no folders.
type Gatherer struct {
	// Games are the built-in ones.
	Games catalog.Games
	Files fleets.Files
	// LeaveOut picks files to drop, with every mention of them. It may be nil.
	LeaveOut func(path string) bool
}

// Gather returns the file at a path, whose contents it is given, and then the others. Each is changed to use the
// others' new names. A file that cannot be read is left out, but its name is kept free for it.
func (g Gatherer) Gather(path string, contents []byte) ([]File, error) {
	collection := gathering{Gatherer: g, names: map[string]string{}, isTaken: map[string]bool{}}
	_, err := collection.add(path, filepath.Clean(path), contents)
	return collection.files, err
}

// gathering is one run of Gather.
type gathering struct {
	Gatherer
	files []File
	// names gives the new name of each file that has been met, by its identity.
	names map[string]string
	// isTaken holds the folded forms of those names.
	isTaken map[string]bool
}

// claim gives a file a name that no other has.
func (g *gathering) claim(identity, wanted string) string {
	name := FreeName(SafeName(wanted), func(name string) bool { return g.isTaken[spec.FoldName(name)] })
	g.isTaken[spec.FoldName(name)] = true
	g.names[identity] = name
	return name
}

// add takes a file and all that it names, and returns its new name.
func (g *gathering) add(path, identity string, data []byte) (string, error) {
	if limits.IsFont(path) || limits.IsPicture(path) {
		name := g.claim(identity, path)
		g.files = append(g.files, File{Name: name, Data: data})
		return name, nil
	}
	name := g.claim(identity, asYAML(path))
	place := len(g.files)
	g.files = append(g.files, File{Name: name, Data: data})
	text, err := yamlfile.Text(path, data)
	if isNotText := err != nil; isNotText {
		return name, nil //nolint:nilerr // A file that is no text names no other, and is taken as it is.
	}
	file := ReadMentions(g.Games, g.Files, path, text)
	file.RenameTo(name)
	for _, mention := range file.Mentions {
		if err := g.follow(file, mention, fleets.Beside(path, mention.Typed)); err != nil {
			return "", err
		}
	}
	text, err = file.Text()
	if err != nil {
		return "", fmt.Errorf("%s cannot be pointed at the files that go with it: %w", path, err)
	}
	g.files[place].Data = []byte(text)
	return name, nil
}

// asYAML gives a text the ending by which the app knows one. A spreadsheet has been read as YAML by now.
func asYAML(path string) string {
	if IsYAML(path) {
		return path
	}
	return strings.TrimSuffix(path, filepath.Ext(path)) + ".yaml"
}

// follow takes the file that a mention means, and points the mention at it.
func (g *gathering) follow(file *Mentioner, mention Mention, path string) error {
	if g.LeaveOut != nil && g.LeaveOut(path) {
		file.Remove(mention)
		return nil
	}
	take := g.takeFile
	if mention.IsGame {
		take = g.takeGame
	}
	name, err := take(path)
	file.Point(mention, name)
	return err
}

func (g *gathering) takeFile(path string) (name string, err error) {
	data, identity, err := g.Files.Read(path)
	if isMissing := err != nil; isMissing {
		return g.nameForMissing(path, path), nil //nolint:nilerr // Reading the fleet reports a file that is missing.
	}
	// The first file is known by its path, since it was not read.
	if known := cmp.Or(g.names[identity], g.names[path]); known != "" {
		return known, nil
	}
	return g.add(path, identity, data)
}

func (g *gathering) nameForMissing(path, wanted string) string {
	if known := g.names[path]; known != "" {
		return known
	}
	return g.claim(path, wanted)
}

// takeGame knows a game by its contents, since a folder and a zip can both be named in several ways.
func (g *gathering) takeGame(path string) (name string, err error) {
	game, _ := catalog.Open(g.Files, path)
	if game == nil {
		return g.nameForMissing(path, GameZipName(path, "game")), nil
	}
	data, err := ZipGame(game.Format())
	if known := g.names[string(data)]; known != "" || err != nil {
		return known, err
	}
	name = g.claim(string(data), GameZipName(path, game.Format().ID))
	g.files = append(g.files, File{Name: name, Data: data})
	return name, nil
}

// ZipGame packs the files that a game of the player's own uses. The same game always gives the same bytes.
func ZipGame(game *fleets.GameFormat) ([]byte, error) {
	var files []File
	for _, name := range slices.Sorted(maps.Keys(game.Files)) {
		if game.Files[name] != nil {
			files = append(files, File{Name: name, Data: game.Files[name]})
		}
	}
	return Zip(files)
}
