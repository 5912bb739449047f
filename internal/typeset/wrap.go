package typeset

import (
	"iter"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/thai"
)

// Fit shrinks text to fit one line, down to the floor size, and then wraps it.
func (s *Setter) Fit(font draw.Font, floor draw.Length, text string, width draw.Length) (draw.Font, []string) {
	if natural := s.Width(font, text); natural > width {
		font.Size = max(min(floor, font.Size), font.Size*width/natural)
	}
	return font, s.Wrap(font, text, width)
}

// Wrap breaks text into lines no wider than width, inside a word only where the word alone is too wide.
func (s *Setter) Wrap(font draw.Font, text string, width draw.Length) []string {
	width += draw.Slack
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		if s.Width(font, paragraph) <= width {
			lines = append(lines, paragraph)
		} else {
			lines = s.appendWrapped(lines, font, paragraph, width)
		}
	}
	return lines
}

func (s *Setter) appendWrapped(lines []string, font draw.Font, paragraph string, width draw.Length) []string {
	isShaped := fonts.NeedsShaping(paragraph)
	// The line being filled is paragraph[start:end], and used is its width.
	var start, end int
	var used draw.Length
	add := func(piece string) {
		needed := used + s.Width(font, trimEnd(piece))
		if isShaped {
			// Shaped pieces change width as they join, so the line is measured whole.
			needed = s.Width(font, trimEnd(paragraph[start:end+len(piece)]))
		}
		if end > start && needed > width {
			lines = append(lines, trimEnd(paragraph[start:end]))
			start = end
			used = 0
		}
		end += len(piece)
		used += s.Width(font, piece)
	}
	for word := range Words(paragraph) {
		if s.Width(font, trimEnd(word)) <= width {
			add(word)
			continue
		}
		for letters := uniseg.NewGraphemes(word); letters.Next(); {
			add(letters.Str())
		}
	}
	return append(lines, trimEnd(paragraph[start:]))
}

// Words yields the pieces between which a line may break, each with its trailing space.
func Words(text string) iter.Seq[string] {
	// This state tells uniseg that it knows nothing of what came before.
	const afresh = -1
	return func(yield func(string) bool) {
		rest := text
		state := afresh
		for rest != "" {
			var word string
			if end := plainWordLength(rest); end > 0 {
				word = rest[:end]
				rest = rest[end:]
				state = afresh
			} else {
				word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			}
			pieces := []string{word}
			if thai.IsIn(word) {
				// Unicode's tables leave Thai to a dictionary.
				pieces = thai.Words(word)
			}
			for _, piece := range pieces {
				if !yield(piece) {
					return
				}
			}
		}
	}
}

// plainWordLength measures a first word that can be found without Unicode's tables, and is 0 for any other. Such a word
// is ASCII letters and digits, and either ends the text or is followed by one space and more of the same.
func plainWordLength(text string) int {
	end := 0
	for end < len(text) && isLetterOrDigit(text[end]) {
		end++
	}
	switch {
	case end == len(text):
		return end
	case end > 0 && text[end] == ' ' && end+1 < len(text) && isLetterOrDigit(text[end+1]):
		return end + 1
	}
	return 0
}

func isLetterOrDigit(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

// WidestWord measures the widest piece of text that would not be broken.
func (s *Setter) WidestWord(font draw.Font, text string) draw.Length {
	var widest draw.Length
	for word := range Words(text) {
		widest = max(widest, s.Width(font, trimEnd(word)))
	}
	return widest
}

func trimEnd(text string) string { return strings.TrimRightFunc(text, unicode.IsSpace) }
