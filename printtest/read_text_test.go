package printtest

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"fleetsheet/fonts"
	"fleetsheet/internal/testkit"
)

// spaced returns a text as it is seen, with one space between its words.
func spaced(text string) string { return strings.Join(strings.Fields(fonts.Plain(text)), " ") }

// squeezed returns a text as it is seen, with no spaces.
func squeezed(text string) string { return testkit.Squeezed(fonts.Plain(text)) }

// passage is lines of print in the order that they were drawn.
type passage struct {
	// lines holds each line without its spaces.
	lines []string
	// These hold the whole passage, with and without spaces.
	spaced   string
	squeezed string
}

func newPassage(lines []string) passage {
	p := passage{spaced: spaced(strings.Join(lines, " "))}
	for _, line := range lines {
		p.lines = append(p.lines, squeezed(line))
	}
	p.squeezed = strings.Join(p.lines, "")
	return p
}

// has reports whether a text is in the passage. A short one must stand as whole words, or any 9 would pass for
// "Nerve 9". A longer one may be broken inside a word, and a long one may have a page's head in its middle.
func (p passage) has(text string) bool {
	const (
		longer = 6
		long   = 14
	)
	tight := squeezed(text)
	switch {
	case tight == "" || p.hasAsWords(spaced(text)):
		return true
	case len(tight) >= longer && strings.Contains(p.squeezed, tight):
		return true
	}
	return len(tight) >= long && p.hasInParts(tight)
}

// hasAsWords reports whether the text stands somewhere with no letter or digit next to it.
func (p passage) hasAsWords(text string) bool {
	from := 0
	for {
		offset := strings.Index(p.spaced[from:], text)
		if offset < 0 {
			return false
		}
		start := from + offset
		before, _ := utf8.DecodeLastRuneInString(p.spaced[:start])
		after, _ := utf8.DecodeRuneInString(p.spaced[start+len(text):])
		if !isInWord(before) && !isInWord(after) {
			return true
		}
		from = start + 1
	}
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// hasInParts reports whether some whole lines, in order, spell the text out, whatever lines come between them.
func (p passage) hasInParts(text string) bool {
	// This holds the length of each start of the text that the lines so far can spell.
	spelt := []int{0}
	for _, line := range p.lines {
		// The range is over the lengths from before this line, so that the line is used only once.
		for _, length := range spelt {
			if strings.HasPrefix(text[length:], line) && !slices.Contains(spelt, length+len(line)) {
				spelt = append(spelt, length+len(line))
			}
		}
	}
	return slices.Contains(spelt, len(text))
}

func TestAPassageHasOnlyWhatAReaderWouldFind(t *testing.T) {
	p := newPassage([]string{"Nerve 19", "Unanswer", "able", "Holds the line", "Page 2", "until relieved"})
	for text, want := range map[string]bool{
		"19":                            true,
		"9":                             false,
		"Unanswerable":                  true,
		"Holds the line until relieved": true,
		"until relieved Holds the line": false,
		"Holds the line Holds the line": false,
	} {
		if got := p.has(text); got != want {
			t.Errorf("has(%q) is %t", text, got)
		}
	}
}
