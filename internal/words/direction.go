package words

import (
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Isolate keeps right-to-left text from drawing the numbers and names beside it into its own order.
func Isolate(text string) string {
	const firstHebrew = 0x590
	if !strings.ContainsFunc(text, func(r rune) bool {
		if r < firstHebrew {
			return false
		}
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	}) {
		return text
	}
	return "\u2068" + text + "\u2069"
}
