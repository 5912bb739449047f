package workspace

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// Usage says which of the library's files a file needs. The page keeps those for it, under the names that they have.
type Usage struct {
	// Uses has the names of the files, and of any that the library lacks.
	Uses []string `json:"uses"`
	// IsWhole is false if the file has errors, which may hide some of what it needs.
	IsWhole bool `json:"isWhole"`
}

// Usage returns what the text needs by itself, outside any battle.
func (r *Reading) Usage(library *Library) Usage {
	usage := Usage{Uses: []string{}, IsWhole: r.isSoundAlone}
	for _, used := range r.Used[:r.usedAlone] {
		// A game is looked for as a folder and then as a zip. The library has only zips, so the tries before are left out.
		isGameFolder := used.Err != nil && (filepath.Base(used.Path) == fleets.GameFile || filepath.Ext(used.Path) == "")
		if !isGameFolder {
			usage.add(cmp.Or(library.Find(used.Path), bundles.BaseName(used.Path)))
		}
	}
	return usage
}

func (u *Usage) add(name string) {
	if !slices.Contains(u.Uses, name) {
		u.Uses = append(u.Uses, name)
	}
}

// AddNamesIn adds each of the library's files that a text seems to name. It is for a text that cannot be read.
func (u *Usage) AddNamesIn(text string, library *Library) {
	text = strings.ToLower(text)
	for _, name := range slices.Sorted(maps.Keys(library.stamps)) {
		if strings.Contains(text, strings.ToLower(Spelling(name))) {
			u.add(name)
		}
	}
}

// Spelling is how any path to one of the library's files ends.
func Spelling(name string) string {
	if limits.IsZip(name) {
		return "/" + fleets.Stem(name)
	}
	return name
}
