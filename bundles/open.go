package bundles

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/languages"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// Bundle is an open zip, which stands for a folder of the same name. It has no file from outside itself.
type Bundle struct {
	path string
	// contents holds each file by its path, which starts with the zip's own.
	contents map[string][]byte
}

// Open unpacks the zip at a path, whose contents it is given.
func Open(path string, data []byte) (*Bundle, error) {
	files, err := Unzip(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	bundle := &Bundle{path: path, contents: map[string][]byte{}}
	for _, file := range files {
		if filepath.IsLocal(file.Name) {
			bundle.contents[filepath.Join(path, file.Name)] = file.Data
		}
	}
	return bundle, nil
}

// ZipOf returns the start of a path as far as the first name that is a zip's, or "" if it has none.
func ZipOf(path string) (zip string) {
	for ; filepath.Dir(path) != path; path = filepath.Dir(path) {
		if limits.IsZip(path) {
			zip = path
		}
	}
	return zip
}

// Read implements fleets.Files.
func (b *Bundle) Read(path string) ([]byte, string, error) {
	identity := filepath.Clean(path)
	data, isInside := b.contents[identity]
	if !isInside {
		return nil, "", fmt.Errorf("cannot read %s: %s does not hold it", path, b.path)
	}
	if limit := limits.MostBytes(path); int64(len(data)) > limit {
		return nil, "", fmt.Errorf("cannot read %s: it is over the limit of %d MiB", path, limit>>20)
	}
	return data, identity, nil
}

// Main returns the path of the fleet or the battle that the bundle is of.
func (b *Bundle) Main(games catalog.Games) (string, error) {
	switch tops := b.Tops(games); len(tops) {
	case 0:
		return "", fmt.Errorf("%s holds no fleet and no battle", b.path)
	case 1:
		return tops[0], nil
	default:
		return "", fmt.Errorf("%s holds several fleets; name one of them: %s", b.path, diag.Some(tops))
	}
}

// Tops lists the fleets and battles that no other file names. A game's example does not count.
func (b *Bundle) Tops(games catalog.Games) []string {
	var tops []string
	isNamed := map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(b.contents)) {
		if !b.isFleetOrBattle(path) {
			continue
		}
		tops = append(tops, path)
		// A file that is not text has no mentions.
		text, _ := yamlfile.Decode(b.contents[path])
		for _, mention := range ReadMentions(games, b, path, text).Mentions {
			isNamed[fleets.Beside(path, mention.Typed)] = true
		}
	}
	return slices.DeleteFunc(tops, func(path string) bool { return isNamed[path] })
}

func (b *Bundle) isFleetOrBattle(path string) bool {
	data := b.contents[path]
	if !IsYAML(path) || b.isInAGame(path) {
		return false
	}
	return !templates.IsTemplate(path, data) && !languages.IsLanguage(path, data)
}

func (b *Bundle) isInAGame(path string) bool {
	for folder := filepath.Dir(path); strings.HasPrefix(folder, filepath.Clean(b.path)); folder = filepath.Dir(folder) {
		gameFile := filepath.Join(folder, fleets.GameFile)
		if data, isThere := b.contents[gameFile]; isThere && fleets.IsGame(gameFile, data) {
			return true
		}
	}
	return false
}
