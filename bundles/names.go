package bundles

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// BaseName is the last part of a path from any system.
func BaseName(typed string) string { return path.Base(strings.ReplaceAll(typed, `\`, "/")) }

// IsYAML reports whether a file's name is that of a YAML file.
func IsYAML(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

// SafeName makes a name that any system can give a file.
func SafeName(typed string) string {
	const longestStem = 80
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"|?*`, r) {
			return '-'
		}
		return r
	}, BaseName(typed))
	ending := path.Ext(name)
	stem := []rune(strings.Trim(strings.TrimSuffix(name, ending), " ."))
	stem = stem[:min(len(stem), longestStem)]
	return cmp.Or(string(stem), "fleet") + ending
}

// FreeName returns the first of name.yaml, name-2.yaml and so on that is not taken.
func FreeName(wanted string, isTaken func(name string) bool) string {
	ending := path.Ext(wanted)
	name := wanted
	for n := 2; isTaken(name); n++ {
		name = strings.TrimSuffix(wanted, ending) + "-" + strconv.Itoa(n) + ending
	}
	return name
}

// IsLike reports whether a name is one that FreeName could give for the wanted one.
func IsLike(name, wanted string) bool {
	ending := path.Ext(wanted)
	stem := strings.TrimSuffix(wanted, ending)
	pattern := `(?i)^` + regexp.QuoteMeta(stem) + `(-\d+)?` + regexp.QuoteMeta(ending) + `$`
	return regexp.MustCompile(pattern).MatchString(name)
}

// GameZipName names a zip for the game at a path. A folder such as "." has no name, and takes the other that is given.
func GameZipName(typed, otherwise string) string {
	typed = strings.ReplaceAll(typed, `\`, "/")
	if path.Base(typed) == fleets.GameFile {
		typed = path.Dir(typed)
	}
	name := path.Base(typed)
	switch {
	case limits.IsZip(name):
		return name
	case strings.Trim(name, "./") == "":
		return otherwise + ".zip"
	}
	return name + ".zip"
}
