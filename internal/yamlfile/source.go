package yamlfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// lineBreaks are the characters at which the parser starts a new line.
const lineBreaks = "\n\r\u0085\u2028\u2029"

// source is a file's text as typed. The parser says only on which line and column a node starts;
// source finds the bytes that it covers.
type source struct {
	text   string // ends with a line break
	starts []int  // of each line, and last of all the end of the text

	// The last position found. Stepping on from it keeps a file of one long line quick.
	last struct{ line, column, offset int }
}

func newSource(text string) *source {
	s := &source{text: text, starts: make([]int, 1, strings.Count(text, "\n")+2)}
	if !endsLine(text) {
		s.text += s.newline()
	}
	for offset, r := range s.text {
		if (r < ' ' || r > '~') && strings.ContainsRune(lineBreaks, r) && !strings.HasPrefix(s.text[offset:], "\r\n") {
			s.starts = append(s.starts, offset+utf8.RuneLen(r))
		}
	}
	return s
}

func endsLine(text string) bool { return strings.TrimRight(text, lineBreaks) != text }

// newline is the file's first line end, which new lines take too.
func (s *source) newline() string {
	switch at := strings.IndexAny(s.text, "\r\n"); {
	case at < 0:
		return "\n"
	case strings.HasPrefix(s.text[at:], "\r\n"):
		return "\r\n"
	default:
		return s.text[at : at+1]
	}
}

func (s *source) lineIndex(offset int) int {
	next, _ := slices.BinarySearch(s.starts, offset+1)
	return min(next, len(s.starts)-1) - 1
}

func (s *source) lineStart(offset int) int { return s.starts[s.lineIndex(offset)] }
func (s *source) nextLine(offset int) int  { return s.starts[s.lineIndex(offset)+1] }

// restOfLine runs from an offset up to the line break.
func (s *source) restOfLine(offset int) string {
	return strings.TrimRight(s.text[offset:s.nextLine(offset)], lineBreaks)
}

// column counts the characters before an offset on its line.
func (s *source) column(offset int) int {
	return utf8.RuneCountInString(s.text[s.lineStart(offset):offset])
}

// skipSpace passes over white space, line breaks included.
func (s *source) skipSpace(offset int) int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[offset:], unicode.IsSpace))
}

// nextToken passes over white space and comments.
func (s *source) nextToken(offset int) int {
	for offset = s.skipSpace(offset); s.is(offset, "#"); {
		offset = s.skipSpace(s.nextLine(offset))
	}
	return offset
}

// is reports whether one of some ASCII characters stands at an offset.
func (s *source) is(offset int, characters string) bool {
	return offset < len(s.text) && strings.IndexByte(characters, s.text[offset]) >= 0
}

// start is where a node begins, with its anchor and tag.
func (s *source) start(node *yaml.Node) int {
	at := &s.last
	if at.line != node.Line {
		at.line, at.column, at.offset = node.Line, 1, s.starts[min(node.Line, len(s.starts))-1]
	}
	for ; at.column < node.Column; at.column++ {
		_, size := utf8.DecodeRuneInString(s.text[at.offset:])
		at.offset += size
	}
	for ; at.column > node.Column; at.column-- {
		_, size := utf8.DecodeLastRuneInString(s.text[:at.offset])
		at.offset -= size
	}
	return at.offset
}

// afterWord passes over an anchor, an alias or a tag.
func (s *source) afterWord(offset int) int {
	if s.is(offset, "&") { // the parser ends an anchor's name at any other character, which may start the value
		const inName = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
		return len(s.text) - len(strings.TrimLeft(s.text[offset+1:], inName))
	}
	return offset + strings.IndexAny(s.text[offset:], " \t,[]{}"+lineBreaks)
}

// content is where a node begins after its anchor and tag.
func (s *source) content(node *yaml.Node) int {
	at := s.start(node)
	for s.is(at, "&!") {
		at = s.nextToken(s.afterWord(at))
	}
	return at
}

// end is where a node's last character ends.
func (s *source) end(node *yaml.Node) int {
	switch node.Kind {
	case yaml.AliasNode:
		return s.start(node) + len("*"+node.Value)
	case yaml.ScalarNode:
		return s.scalarEnd(node)
	}
	entries := s.entries(node)
	if !s.isBracketed(node) {
		return entries[len(entries)-1].end
	}
	at := s.content(node) + 1
	if len(entries) > 0 {
		at = entries[len(entries)-1].end
	}
	if at = s.nextToken(at); s.is(at, ",") {
		at = s.nextToken(at + 1)
	}
	return at + 1
}

// isBracketed is false for a block, and for the lone pair in [key: value].
func (s *source) isBracketed(node *yaml.Node) bool {
	return isFlow(node) && (node.Kind == yaml.SequenceNode || s.is(s.content(node), "{"))
}

func (s *source) scalarEnd(node *yaml.Node) int {
	at := s.content(node)
	switch {
	case isQuoted(node):
		quote := s.text[at]
		for at++; at < len(s.text) && (s.text[at] != quote || quote == '\'' && s.is(at+1, "'")); at++ {
			if s.text[at] == quote || quote == '"' && s.text[at] == '\\' {
				at++
			}
		}
		return at + 1
	case isBlockText(node) && strings.TrimSpace(node.Value) == "":
		return s.afterWord(at)
	case isBlockText(node):
		at = s.nextLine(at)
	case node.Value == "" && s.is(s.start(node), "&!"):
		return s.afterWord(s.start(node))
	case node.Value == "":
		return s.start(node)
	case strings.HasPrefix(s.text[at:], node.Value):
		return at + len(node.Value)
	}
	// Folding changes only the white space between words.
	for word := range strings.FieldsSeq(node.Value) {
		at = s.skipSpace(at) + len(word)
	}
	return at
}

// span is where a list's item, or a mapping's key and value, stands.
type span struct {
	key, value *yaml.Node
	start      int // of the key or the dash
	head       int // where the colon or the dash ends
	end        int
}

func (s *source) entries(node *yaml.Node) []span {
	var spans []span
	for i := 0; i < len(node.Content); i++ {
		var e span
		switch {
		case node.Kind == yaml.MappingNode:
			e.key, i = node.Content[i], i+1
			e.start, e.head = s.start(e.key), s.end(e.key)
			if colon := s.nextToken(e.head); s.is(colon, ":") && (isFlow(node) || s.skipSpace(colon+1) > colon+1) { // or it starts the next key
				e.head = colon + 1
			}
		case isFlow(node):
			e.start = s.start(node.Content[i])
			e.head = e.start
		case i == 0:
			e.start = s.content(node)
			e.head = e.start + 1
		default:
			e.start = s.nextToken(spans[i-1].end)
			e.head = e.start + 1
		}
		if e.value, e.end = node.Content[i], e.head; !isUnwritten(e.value) {
			e.end = s.end(e.value)
		}
		spans = append(spans, e)
	}
	return spans
}

// comment runs from its # to the end of its line.
type comment struct {
	start int
	text  string
}

// comments lists the comments in an entry, and those that follow it up to an offset.
func (s *source) comments(e span, stop int) []comment {
	var found []comment
	at := e.start
	search := func(to int) {
		for at < to && strings.Contains(s.text[at:to], "#") {
			at += strings.IndexByte(s.text[at:to], '#')
			found = append(found, comment{at, s.restOfLine(at)})
			at = s.nextLine(at)
		}
	}
	passText := func(node *yaml.Node) {
		if node.Kind != yaml.ScalarNode || !strings.Contains(node.Value, "#") {
			return
		}
		if search(s.content(node)); isBlockText(node) {
			search(s.nextLine(s.content(node)))
		}
		at = s.end(node)
	}
	if e.key != nil {
		walk(e.key, passText)
	}
	walk(e.value, passText)
	search(stop)
	return found
}

func (s *source) startsLine(offset int) bool { return s.skipSpace(s.lineStart(offset)) == offset }
