package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// These invisible characters enclose text whose direction is to have no effect outside it.
const (
	startIsolate = "\u2068"
	endIsolate   = "\u2069"
)

// Isolate keeps right-to-left text from drawing the numbers and names beside it into its own order.
func Isolate(text string) string {
	if strings.ContainsFunc(text, isRightToLeft) {
		return startIsolate + text + endIsolate
	}
	return text
}

// StartsAtRight reports whether a text's first letter is of a script that runs from right to left.
func StartsAtRight(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) {
			return isRightToLeft(r)
		}
	}
	return false
}

func isRightToLeft(r rune) bool {
	// No script before Hebrew runs from right to left.
	const firstHebrew = 0x590
	if r < firstHebrew {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}
