package languages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/internal/yamlfile"
)

var marks = map[string]string{"point": ".", "comma": ",", "space": "\u00a0", "apostrophe": "’", "none": ""}

// retired phrases are no longer printed, but players' files that were written out with them must still open.
var retired = []string{
	"targeting", "cag", "beam 1", "beam 2", "beam 3", "beam 4", "torpedoes", "flight deck", "fighters", "missiles", "pods",
	"def", "off", "move", "dv", "fuel", "fuel left", "critical", "skill", "gadget", "armour",
}

// IsLanguage tells a language file from a fleet file.
func IsLanguage(name string, data []byte) bool {
	document, _ := yamlfile.Parse(name, data)
	return document != nil && document.Has("phrases")
}

// Load reads a player's language file. check says why a translation cannot be printed, or returns nil.
func Load(name string, data []byte, check func(text string) error) (*Language, error) {
	language, values, err := read(name, data, slices.Concat(Phrases(), retired))
	if err != nil {
		return nil, err
	}
	var problems diag.List
	for _, phrase := range values.Get("phrases").All() {
		if err := check(phrase.Str("local")); err != nil {
			problems.Errorf(phrase.At("local"), "%s: %v", diag.Quote(phrase.Str("local")), err)
			break // a font that lacks one lacks hundreds
		}
	}
	return language, problems.Err()
}

func read(name string, data []byte, known []string) (*Language, *spec.Value, error) {
	document, problems := yamlfile.Parse(name, data)
	if document == nil {
		return nil, nil, problems.Err()
	}
	values, problems := document.Read(Format(), nil)
	if problems.Err() != nil {
		return nil, nil, problems.Err()
	}
	decimal, usualThousands := cmp.Or(values.Str("decimal"), "point"), "comma"
	if decimal == "comma" {
		usualThousands = "point"
	}
	thousands := cmp.Or(values.Str("thousands"), usualThousands)
	if decimal == thousands {
		problems.Errorf(values.At("thousands"), "thousands: the %s is also the decimal mark; change one, or no one could read a number", decimal)
	}
	language := &Language{Name: cmp.Or(values.Str("name"), fleets.Stem(name)), Decimal: marks[decimal], Thousands: marks[thousands], Phrases: map[string]string{}}
	lines := map[string]int{}
	for _, phrase := range values.Get("phrases").All() {
		english, local := words.Key(phrase.Str("english")), phrase.Str("local")
		switch meant := slipFor(english, known); {
		case lines[english] > 0:
			problems.Errorf(phrase.At("english"), "this phrase is also on line %d; remove one", lines[english])
		case meant != "":
			problems.Errorf(phrase.At("english"), "english: fleetsheet prints no such phrase; did you mean %s?", diag.Quote(meant))
		case local != "" && !keepsValues(english, local):
			problems.Errorf(phrase.At("local"), "local: this needs {} %s, as the English has, or else each value's number, as {1}", diag.Count(strings.Count(english, "{}"), "time"))
		}
		language.Phrases[english], lines[english] = local, phrase.Pos.Line
	}
	return language, values, problems.Err()
}

// slipFor returns the known phrase that another is all but the same as. One that is like none may be a
// word of the player's own game or template.
func slipFor(english string, known []string) string {
	if slices.ContainsFunc(known, func(phrase string) bool { return words.Key(phrase) == english }) {
		return ""
	}
	slips := min(3, len(english)/6)
	for _, phrase := range known {
		if apart := len(phrase) - len(english); max(apart, -apart) <= slips && levenshtein.ComputeDistance(strings.ToLower(english), strings.ToLower(phrase)) <= slips {
			return phrase
		}
	}
	return ""
}

// keepsValues reports whether a translation has a place for every value of the English, and for no other.
func keepsValues(english, local string) bool {
	const most = 100
	placed := map[int]bool{}
	words.Fill(local, most, func(index int) string {
		placed[index] = true
		return ""
	})
	count := strings.Count(english, "{}")
	for index := range count {
		if !placed[index] {
			return false
		}
	}
	return len(placed) == count
}
