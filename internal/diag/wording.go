package diag

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"fleetsheet/internal/words"
)

// These bounds keep a file with thousands of names and thousands of typos from taking minutes.
const (
	mostCandidates = 200
	longestSlip    = 60
)

// Nearest returns the candidate that typed is most likely a slip for, or "" if none is close.
//
// About one letter in three may be wrong, though never all of them. The first three or more letters of a candidate
// count as one slip, so "prop" finds "propulsion".
func Nearest(typed string, candidates []string) string {
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	if length > longestSlip || len(candidates) > mostCandidates {
		return ""
	}
	mostSlips := min((length+2)/3, length-1)
	best := ""
	bestDistance := mostSlips + 1
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(typed, lower)
		if length >= 3 && strings.HasPrefix(lower, typed) {
			distance = min(distance, 1)
		}
		if distance < bestDistance {
			best = candidate
			bestDistance = distance
		}
	}
	return best
}

// Suggest ends a message about an unknown word with the nearest valid one, or else with the choices.
func Suggest(typed string, choices []string) string {
	if near := Nearest(typed, choices); near != "" {
		return fmt.Sprintf("did you mean %s?", Quote(near))
	}
	const mostListed = 24
	switch {
	case len(choices) == 0:
		return "there are none to choose from"
	case len(choices) > mostListed:
		return "use one of " + strings.Join(choices[:mostListed], ", ") + ", …"
	}
	return "use " + Join(choices, "or")
}

// Join lists items as a sentence would: "a, b or c".
func Join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Quote shows a user's text in a message: short, and with no raw control characters.
func Quote(text string) string {
	const (
		longestWhole = 60
		keptOfLonger = 57
	)
	if utf8.RuneCountInString(text) > longestWhole {
		text = string([]rune(text)[:keptOfLonger]) + "…"
	}
	// An inch mark reads better with no backslash before it.
	return strings.ReplaceAll(strconv.Quote(text), `\"`, `"`)
}

// Thousands writes 31648 as "31,648".
func Thousands(n int) string { return words.Thousands(n) }

// Count writes a number with its noun: "1 page", "4 pages".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return Thousands(n) + " " + noun
}

// plural knows only as much English as the messages need: "pages", "boxes" and "torpedoes".
func plural(noun string) string {
	if strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "do") {
		return noun + "es"
	}
	return noun + "s"
}

// Some lists a few names, and counts the rest: "a, b, c, d and 2 others".
func Some(names []string) string {
	const most = 5
	if len(names) <= most {
		return Join(names, "and")
	}
	named := slices.Clone(names[:most-1])
	others := Count(len(names)-len(named), "other")
	return Join(append(named, others), "and")
}
