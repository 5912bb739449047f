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

// mostCandidates keeps a file with thousands of names and thousands of typos from taking minutes.
const mostCandidates = 200

// Nearest returns the word that typed is most likely a slip for, or "" if none is close.
func Nearest(typed string, words []string) string {
	typed = strings.ToLower(typed)
	length := utf8.RuneCountInString(typed)
	if length > 60 || len(words) > mostCandidates {
		return ""
	}
	best, bestDistance := "", min((length+2)/3+1, length)
	for _, word := range words {
		lower := strings.ToLower(word)
		distance := levenshtein.ComputeDistance(typed, lower)
		if length >= 3 && strings.HasPrefix(lower, typed) {
			distance = min(distance, 1)
		}
		if distance < bestDistance {
			best, bestDistance = word, distance
		}
	}
	return best
}

// Suggest ends a message about an unknown word with the nearest valid one, or else the choices.
func Suggest(typed string, words []string) string {
	const mostListed = 24
	switch near := Nearest(typed, words); {
	case near != "":
		return fmt.Sprintf("did you mean %s?", Quote(near))
	case len(words) == 0:
		return "there are none to choose from"
	case len(words) > mostListed:
		return "use one of " + strings.Join(words[:mostListed], ", ") + ", …"
	}
	return "use " + Join(words, "or")
}

// Join lists words as a sentence would: "a, b or c".
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Quote shows a user's text in a message: short, and with no raw control characters.
func Quote(text string) string {
	if utf8.RuneCountInString(text) > 60 {
		text = string([]rune(text)[:57]) + "…"
	}
	return strings.ReplaceAll(strconv.Quote(text), `\"`, `"`)
}

// Thousands writes 31648 as "31,648".
func Thousands(n int) string { return words.Thousands(n) }

// Count writes a number with its noun: "1 page", "4 pages".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "do"):
		noun += "es"
	default:
		noun += "s"
	}
	return Thousands(n) + " " + noun
}

// Some names the first few, and counts the rest.
func Some(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(slices.Clip(names[:most-1]), Count(len(names)-most+1, "other"))
	}
	return Join(names, "and")
}
