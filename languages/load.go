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

// retiredPhrases are never printed, but players have files that were written out with them, and those must still open.
var retiredPhrases = []string{
	"targeting", "cag", "beam 1", "beam 2", "beam 3", "beam 4", "torpedoes", "flight deck", "fighters", "missiles",
	"pods", "def", "off", "move", "dv", "fuel", "fuel left", "critical", "skill", "gadget", "armour",
}

// IsLanguage tells a language file from a fleet file.
func IsLanguage(name string, data []byte) bool {
	document, _ := yamlfile.Parse(name, data)
	return document != nil && document.Has("phrases")
}

// Load reads a player's language file. The function check says why a translation cannot be printed, or returns nil.
func Load(name string, data []byte, check func(text string) error) (*Language, error) {
	language, values, err := read(name, data, slices.Concat(Phrases(), retiredPhrases))
	if err != nil {
		return nil, err
	}
	var problems diag.List
	for _, phrase := range values.Get("phrases").All() {
		local := phrase.Str("local")
		if err := check(local); err != nil {
			problems.Errorf(phrase.At("local"), "%s: %v", diag.Quote(local), err)
			break // A font that cannot print one phrase cannot print hundreds.
		}
	}
	return language, problems.Err()
}

// read returns a language, and its file's values. It refuses English that is a slip for one of the known phrases.
func read(name string, data []byte, known []string) (*Language, *spec.Value, error) {
	document, problems := yamlfile.Parse(name, data)
	if document == nil {
		return nil, nil, problems.Err()
	}
	values, problems := document.Read(Format(), nil)
	if err := problems.Err(); err != nil {
		return nil, nil, err
	}
	language := &Language{Name: cmp.Or(values.Str("name"), fleets.Stem(name))}
	language.Decimal, language.Thousands = readMarks(values, &problems)
	language.Phrases = readPhrases(values.Get("phrases"), known, &problems)
	return language, values, problems.Err()
}

// readMarks returns the marks inside a number. Unless the file says otherwise, thousands take whichever of the point
// and the comma is not the decimal mark.
func readMarks(values *spec.Value, problems *diag.List) (decimalMark, thousandsMark string) {
	decimal := cmp.Or(values.Str("decimal"), "point")
	usualThousands := "comma"
	if decimal == "comma" {
		usualThousands = "point"
	}
	thousands := cmp.Or(values.Str("thousands"), usualThousands)
	if decimal == thousands {
		problems.Errorf(values.At("thousands"),
			"thousands: the %s is also the decimal mark; change one, or no one could read a number", decimal)
	}
	return marks[decimal], marks[thousands]
}

func readPhrases(list *spec.Value, known []string, problems *diag.List) map[string]string {
	phrases := map[string]string{}
	lineOf := map[string]int{}
	for _, phrase := range list.All() {
		english := words.Key(phrase.Str("english"))
		local := phrase.Str("local")
		meant := slipFor(english, known)
		switch {
		case lineOf[english] > 0:
			problems.Errorf(phrase.At("english"), "this phrase is also on line %d; remove one", lineOf[english])
		case meant != "":
			problems.Errorf(phrase.At("english"),
				"english: fleetsheet prints no such phrase; did you mean %s?", diag.Quote(meant))
		case local != "" && !keepsValues(english, local):
			times := diag.Count(strings.Count(english, "{}"), "time")
			problems.Errorf(phrase.At("local"),
				"local: this needs {} %s, as the English has, or else each value's number, as {1}", times)
		}
		phrases[english] = local
		lineOf[english] = phrase.Pos.Line
	}
	return phrases
}

// slipFor returns the known phrase that another is all but the same as, or "". A phrase that is like none is no slip,
// since it may be a word of the player's own game or template.
func slipFor(english string, known []string) string {
	if slices.ContainsFunc(known, func(phrase string) bool { return words.Key(phrase) == english }) {
		return ""
	}
	// One letter in six may differ, up to three.
	mostSlips := min(3, len(english)/6)
	for _, phrase := range known {
		isNearInLength := len(phrase) <= len(english)+mostSlips && len(phrase) >= len(english)-mostSlips
		if isNearInLength && levenshtein.ComputeDistance(strings.ToLower(english), strings.ToLower(phrase)) <= mostSlips {
			return phrase
		}
	}
	return ""
}

// keepsValues reports whether a translation has a place for every value of the English, and for no other.
func keepsValues(english, local string) bool {
	// Filling the translation in, with more values than any phrase has, shows which ones it asks for.
	const plenty = 100
	placed := map[int]bool{}
	words.Fill(local, plenty, func(index int) string {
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
