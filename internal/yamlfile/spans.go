package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// The parser says only on which line and column a node starts. This file finds the bytes that it covers.

// start returns where a node begins, with its anchor and tag.
func (s *source) start(node *yaml.Node) int { return s.offsetOf(node.Line, node.Column) }

// content returns where a node begins after its anchor and tag.
func (s *source) content(node *yaml.Node) int {
	at := s.start(node)
	for s.is(at, "&!") {
		at = s.nextToken(s.afterWord(at))
	}
	return at
}

// afterWord passes over an anchor, a tag, or the mark that starts a block of text.
func (s *source) afterWord(offset int) int {
	if s.is(offset, "&") {
		// The parser ends an anchor's name at any other character, which may start the value.
		const inName = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
		return s.skipAny(offset+1, inName)
	}
	return offset + strings.IndexAny(s.text[offset:], " \t,[]{}"+lineBreaks)
}

// textOf returns what is typed from the start of one node to the end of another.
func (s *source) textOf(first, last *yaml.Node) string { return s.text[s.start(first):s.end(last)] }

// end returns where a node's last character ends.
func (s *source) end(node *yaml.Node) int {
	switch node.Kind {
	case yaml.AliasNode:
		return s.start(node) + len("*"+node.Value)
	case yaml.ScalarNode:
		return s.scalarEnd(node)
	}
	spans := s.spans(node)
	if !s.isBracketed(node) {
		return spans[len(spans)-1].end
	}
	at := s.content(node) + len("[")
	if len(spans) > 0 {
		at = spans[len(spans)-1].end
	}
	at = s.nextToken(at)
	if s.is(at, ",") {
		at = s.nextToken(at + 1)
	}
	return at + len("]")
}

// isBracketed reports whether a list or a mapping has brackets of its own. The mapping in [key: value] has none.
func (s *source) isBracketed(node *yaml.Node) bool {
	if !isFlow(node) {
		return false
	}
	if node.Kind == yaml.SequenceNode {
		return true
	}
	// In [{a: b}: c] the brace is that of the mapping's key.
	startsWithKey := len(node.Content) > 0 && s.start(node.Content[0]) == s.start(node)
	return !startsWithKey && s.is(s.content(node), "{")
}

func (s *source) scalarEnd(node *yaml.Node) int {
	at := s.content(node)
	switch {
	case isQuoted(node):
		return s.afterQuotation(at)
	case isBlockText(node) && strings.TrimSpace(node.Value) == "":
		return s.afterWord(at)
	case isBlockText(node):
		return s.afterFoldedText(s.nextLine(at), node.Value)
	case node.Value == "" && s.is(s.start(node), "&!"):
		return s.afterWord(s.start(node))
	case node.Value == "":
		return s.start(node)
	case strings.HasPrefix(s.text[at:], node.Value):
		return at + len(node.Value)
	}
	return s.afterFoldedText(at, node.Value)
}

// afterQuotation passes over the quotation that opens at an offset. Inside single quotes a quote is escaped by
// doubling it, and inside double quotes any character is escaped by a backslash.
func (s *source) afterQuotation(opening int) int {
	quote := s.text[opening]
	at := opening + 1
	for at < len(s.text) {
		switch {
		case quote == '\'' && strings.HasPrefix(s.text[at:], "''"), quote == '"' && s.text[at] == '\\':
			at += 2
		case s.text[at] == quote:
			return at + 1
		default:
			at++
		}
	}
	return at + 1
}

// afterFoldedText passes over a text of several lines, of which YAML has changed only the white space between words.
func (s *source) afterFoldedText(offset int, text string) int {
	for word := range strings.FieldsSeq(text) {
		offset = s.skipSpace(offset) + len(word)
	}
	return offset
}

// span is where one entry stands: a list's item, or a mapping's key and value.
type span struct {
	// key is nil for an item of a list.
	key, value *yaml.Node

	// start is where the key or the dash begins, and headEnd is just after the colon or the dash.
	// An item in brackets has neither, so both are where its value begins.
	start, headEnd int

	end int
}

func (e span) isMerge() bool { return e.key != nil && isMergeKey(e.key) }

// spans locates the entries of a mapping or a list.
func (s *source) spans(node *yaml.Node) []span {
	if node.Kind == yaml.MappingNode {
		return s.spansOfMapping(node)
	}
	return s.spansOfList(node)
}

func (s *source) spansOfMapping(mapping *yaml.Node) []span {
	spans := make([]span, 0, len(mapping.Content)/2)
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		e := span{key: key, value: mapping.Content[i+1], start: s.start(key), headEnd: s.end(key)}
		// A key may have no colon. In a block, a colon with no space after it starts the next key.
		colon := s.nextToken(e.headEnd)
		if s.is(colon, ":") && (isFlow(mapping) || s.skipSpace(colon+1) > colon+1) {
			e.headEnd = colon + 1
		}
		e.end = s.entryEnd(e)
		spans = append(spans, e)
	}
	return spans
}

func (s *source) spansOfList(list *yaml.Node) []span {
	spans := make([]span, 0, len(list.Content))
	for i, item := range list.Content {
		e := span{value: item}
		switch {
		case isFlow(list):
			e.start = s.start(item)
			e.headEnd = e.start
		case i == 0:
			e.start = s.content(list)
			e.headEnd = e.start + len("-")
		default:
			e.start = s.nextToken(spans[i-1].end)
			e.headEnd = e.start + len("-")
		}
		e.end = s.entryEnd(e)
		spans = append(spans, e)
	}
	return spans
}

func (s *source) entryEnd(e span) int {
	if isUnwritten(e.value) {
		return e.headEnd
	}
	return s.end(e.value)
}
