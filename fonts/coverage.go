package fonts

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// lastPrintable is the end of Unicode's basic plane, past which the PDF library cannot go.
const lastPrintable = 0xFFFF

// Check explains the first character of text that would not print as it should, or returns nil.
func (s *Set) Check(text string) error {
	lacking := func(r rune) error {
		return fmt.Errorf("cannot print %q (%U): the fonts lack it; change it, or choose a font that has it (under Extras in the designer, or with --font FILE.ttf)", r, r)
	}
	for _, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		switch properties, _ := bidi.LookupRune(r); {
		case properties.Class() == bidi.RLO:
			return fmt.Errorf("cannot print %U, which turns text right to left; delete it", r)
		case invisible(r):
		case r > lastPrintable:
			return fmt.Errorf("cannot print %q (%U): emoji and other characters above U+FFFF are not supported; remove it", r, r)
		case s.glyph(r, false).face == nil || s.glyph(r, true).face == nil:
			return lacking(r)
		}
	}
	if !NeedsShaping(text) {
		return nil
	}
	for line := range strings.Lines(text) {
		for _, bold := range []bool{false, true} {
			if r := s.shaped(strings.TrimSuffix(line, "\n"), bold).missing; r != 0 {
				return lacking(r)
			}
		}
	}
	return nil
}
