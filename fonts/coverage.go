package fonts

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// lastPrintable is the end of Unicode's basic plane, past which the PDF library cannot go.
const lastPrintable = 0xFFFF

// Check explains the first character of text that would not print as it should, or returns nil.
func (s *Set) Check(text string) error {
	for _, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		if err := s.checkCharacter(r); err != nil {
			return err
		}
	}
	if !NeedsShaping(text) {
		return nil
	}
	for line := range strings.Lines(text) {
		for _, bold := range []bool{false, true} {
			if r := s.shaped(strings.TrimSuffix(line, "\n"), bold).missing; r != 0 {
				return errLacking(r)
			}
		}
	}
	return nil
}

func (s *Set) checkCharacter(r rune) error {
	properties, _ := bidi.LookupRune(r)
	switch {
	case properties.Class() == bidi.RLO:
		return fmt.Errorf("cannot print %U, which turns text right to left; delete it", r)
	case invisible(r):
		return nil
	case r > lastPrintable:
		return fmt.Errorf("cannot print %q (%U): emoji and other characters above U+FFFF "+
			"are not supported; remove it", r, r)
	case s.character(r, false).face == nil || s.character(r, true).face == nil:
		return errLacking(r)
	}
	return nil
}

func errLacking(r rune) error {
	return fmt.Errorf("cannot print %q (%U): the fonts lack it; change it, or choose a font that has it "+
		"(under Extras in the designer, or with --font FILE.ttf)", r, r)
}

// invisible reports characters that take no ink or room, such as soft hyphens and variation selectors.
func invisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// Plain returns text without its invisible or unprintable characters, for titles and bookmarks.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if invisible(r) || r > lastPrintable {
			return -1
		}
		return r
	}, text)
}
