package columns

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"fleetsheet/internal/spec"
)

// FoldHeading drops letter case, punctuation, and a unit in brackets, so that "To-Hit (d6)" becomes "tohit".
func FoldHeading(heading string) string {
	heading = width.Fold.String(heading)
	if open := strings.LastIndexAny(heading, "(["); open > 0 {
		heading = heading[:open]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// SpellingsOf folds a field's key, its label, its other spellings, and any more that are given.
func SpellingsOf(field *spec.Field, also ...string) []string {
	words := slices.Concat([]string{field.Key, field.Label}, field.Also, also)
	for i, word := range words {
		words[i] = FoldHeading(word)
	}
	return words
}

// FleetNames holds the folded names that the column of fleets has so far. An export and an import both use it,
// so that they tell fleets of one name apart alike.
type FleetNames map[string]bool

// Add returns a name, with a number if it would be taken for an earlier one: Home Fleet, then Home Fleet (2).
func (taken FleetNames) Add(name string) string {
	distinct := name
	for n := 2; taken[spec.FoldName(distinct)]; n++ {
		distinct = name + " (" + strconv.Itoa(n) + ")"
	}
	taken[spec.FoldName(distinct)] = true
	return distinct
}
