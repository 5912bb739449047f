// Package thai finds the words in Thai text, which has no spaces between them.
package thai

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// packedWords is ICU's list of Thai words, one to a line and sorted by their bytes. NOTICE has its licence.
//
//go:embed words.txt.gz
var packedWords []byte

var knownWords = sync.OnceValue(func() []string {
	reader, err := gzip.NewReader(bytes.NewReader(packedWords))
	if err != nil {
		panic(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		panic(err)
	}
	return strings.Fields(string(text))
})

// IsIn reports whether a text has any Thai in it.
func IsIn(text string) bool { return strings.ContainsFunc(text, isThai) }

func isThai(r rune) bool { return r >= 0x0E00 && unicode.Is(unicode.Thai, r) }

// reading is the best way that has been found to divide a text from some point to its end.
type reading struct {
	// unknown is how many letters are in no known word.
	unknown int
	words   int
	// next is the index of the letter that follows its first word.
	next    int
	isKnown bool
}

func (r reading) isBetterThan(other reading) bool {
	return r.unknown < other.unknown || r.unknown == other.unknown && r.words < other.words
}

// Words divides a text into as few known words as cover the most of it. Whatever is not known, such as a name or a
// punctuation mark, stays with the word before it, or at the start with the word after it.
func Words(text string) []string {
	starts := letterStarts(text)
	readings := bestReadings(text, starts)
	var words []string
	wordStart := 0
	hasKnownWord := false
	for letter := 0; letter < len(starts)-1; letter = readings[letter].next {
		if !readings[letter].isKnown {
			continue
		}
		if hasKnownWord {
			words = append(words, text[wordStart:starts[letter]])
			wordStart = starts[letter]
		}
		hasKnownWord = true
	}
	return append(words, text[wordStart:])
}

// letterStarts gives the offset of each letter, with its marks, and then the text's length. A vowel that is written
// before its consonant counts as part of that.
func letterStarts(text string) []int {
	var starts []int
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		start, _ := letters.Positions()
		before, _ := utf8.DecodeLastRuneInString(text[:start])
		if !unicode.Is(unicode.Logical_Order_Exception, before) {
			starts = append(starts, start)
		}
	}
	return append(starts, len(text))
}

// bestReadings has one for each letter, and an empty one for the end.
func bestReadings(text string, starts []int) []reading {
	known := knownWords()
	readings := make([]reading, len(starts))
	for first := len(starts) - 2; first >= 0; first-- {
		rest := readings[first+1]
		best := reading{unknown: rest.unknown + 1, words: rest.words, next: first + 1}
		for end := first + 1; end < len(starts); end++ {
			word := text[starts[first]:starts[end]]
			at, isKnown := slices.BinarySearch(known, word)
			if startsNoWord := at == len(known) || !strings.HasPrefix(known[at], word); startsNoWord {
				break
			}
			withWord := reading{unknown: readings[end].unknown, words: readings[end].words + 1, next: end, isKnown: true}
			if isKnown && !best.isBetterThan(withWord) {
				best = withWord
			}
		}
		readings[first] = best
	}
	return readings
}
