package fonts

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// lastPrintable is the end of Unicode's basic plane, past which the PDF library cannot go.
const lastPrintable = 0xFFFF

// shapedScripts join or reorder their letters, which needs a shaping engine.
var shapedScripts = []*unicode.RangeTable{
	unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya, unicode.Tamil, unicode.Telugu,
	unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer, unicode.Mongolian,
	unicode.Balinese, unicode.Javanese, unicode.Tai_Tham,
}

// Check explains the first character of text that would not print as it should, or returns nil.
func (s *Set) Check(text string) error {
	for _, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		properties, _ := bidi.LookupRune(r)
		switch class := properties.Class(); {
		case class == bidi.RLO || class == bidi.RLE || class == bidi.RLI:
			return fmt.Errorf("cannot print %U, which turns text right to left; delete it", r)
		case invisible(r):
		case class == bidi.R || class == bidi.AL:
			return fmt.Errorf("cannot print %q (%U): right-to-left scripts would come out in the wrong order; write it in another script", r, r)
		case unicode.In(r, shapedScripts...):
			return fmt.Errorf("cannot print %q (%U): its script joins or reorders letters, and they would come out wrong; write it in another script", r, r)
		case r > lastPrintable:
			return fmt.Errorf("cannot print %q (%U): emoji and other characters above U+FFFF are not supported; remove it", r, r)
		case s.glyph(r, false).face == nil || s.glyph(r, true).face == nil:
			return fmt.Errorf("cannot print %q (%U): the fonts lack it; change it, or choose a font that has it (under Extras in the designer, or with --font FILE.ttf)", r, r)
		}
	}
	return nil
}
