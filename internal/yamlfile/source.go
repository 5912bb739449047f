package yamlfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lineBreaks are the characters at which the parser starts a new line.
const lineBreaks = "\n\r\u0085\u2028\u2029"

// source is a file's text as it was typed, with an index of its lines. Every position in it is an offset in bytes.
type source struct {
	// text always ends with a line break. One is added if the file has none.
	text string

	// lineStarts holds the offset of each line, and last of all the end of the text.
	lineStarts []int

	// cursor is the last position that offsetOf found. Stepping on from it, rather than from the start of the line,
	// keeps a file of one long line from taking quadratic time.
	cursor position
}

// position is a line and a column as the parser counts them, with the offset at which they stand.
type position struct{ line, column, offset int }

func newSource(text string) *source {
	s := &source{text: text, lineStarts: make([]int, 1, strings.Count(text, "\n")+2)}
	if !endsLine(text) {
		s.text += s.lineEnd()
	}
	for offset, r := range s.text {
		isBreak := !isPrintableASCII(r) && strings.ContainsRune(lineBreaks, r)
		if isBreak && !strings.HasPrefix(s.text[offset:], "\r\n") {
			s.lineStarts = append(s.lineStarts, offset+utf8.RuneLen(r))
		}
	}
	return s
}

func endsLine(text string) bool   { return strings.TrimRight(text, lineBreaks) != text }
func breaksLine(text string) bool { return strings.ContainsAny(text, lineBreaks) }

// lineEnd returns the file's first line end, which new lines take too.
func (s *source) lineEnd() string {
	at := strings.IndexAny(s.text, "\r\n")
	if at < 0 {
		return "\n"
	}
	if strings.HasPrefix(s.text[at:], "\r\n") {
		return "\r\n"
	}
	return s.text[at : at+1]
}

// offsetOf finds a line and a column, which count from 1. Columns count characters.
func (s *source) offsetOf(line, column int) int {
	at := &s.cursor
	if at.line != line {
		*at = position{line: line, column: 1, offset: s.lineStarts[min(line, len(s.lineStarts))-1]}
	}
	for ; at.column < column; at.column++ {
		_, size := utf8.DecodeRuneInString(s.text[at.offset:])
		at.offset += size
	}
	for ; at.column > column; at.column-- {
		_, size := utf8.DecodeLastRuneInString(s.text[:at.offset])
		at.offset -= size
	}
	return at.offset
}

func (s *source) lineIndex(offset int) int {
	next, _ := slices.BinarySearch(s.lineStarts, offset+1)
	return min(next, len(s.lineStarts)-1) - 1
}

func (s *source) lineStart(offset int) int { return s.lineStarts[s.lineIndex(offset)] }
func (s *source) nextLine(offset int) int  { return s.lineStarts[s.lineIndex(offset)+1] }

// restOfLine returns the text from an offset up to the line break.
func (s *source) restOfLine(offset int) string {
	return strings.TrimRight(s.text[offset:s.nextLine(offset)], lineBreaks)
}

// column counts the characters before an offset on its line.
func (s *source) column(offset int) int {
	return utf8.RuneCountInString(s.text[s.lineStart(offset):offset])
}

// startsLine reports whether only white space stands before an offset on its line.
func (s *source) startsLine(offset int) bool { return s.skipSpace(s.lineStart(offset)) == offset }

// is reports whether one of some ASCII characters stands at an offset.
func (s *source) is(offset int, characters string) bool {
	return offset < len(s.text) && strings.IndexByte(characters, s.text[offset]) >= 0
}

// skipAny passes over any of some ASCII characters.
func (s *source) skipAny(offset int, characters string) int {
	for s.is(offset, characters) {
		offset++
	}
	return offset
}

// skipSpace passes over white space, line breaks included.
func (s *source) skipSpace(offset int) int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[offset:], unicode.IsSpace))
}

// nextToken passes over white space and comments.
func (s *source) nextToken(offset int) int {
	offset = s.skipSpace(offset)
	for s.is(offset, "#") {
		offset = s.skipSpace(s.nextLine(offset))
	}
	return offset
}
