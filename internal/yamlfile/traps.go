package yamlfile

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// YAML sometimes takes a scalar for something other than was typed, and without complaint: "name: Wasp #2" names a
// ship "Wasp". Each function here that finds such a trap returns the message for it, or "" if all is well.

// lazyPattern puts off compiling a pattern, which most runs never need, until it is used.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	continuesAsItem = lazyPattern(`[\r\n]\s*- `)
	continuesAsKey  = lazyPattern(`[\r\n]\s*[\pL_-]+:\S`)
	startsEntry     = lazyPattern(`^(- |[^\s:]+( [^\s:]+)?:(\s|$))`)

	// An apostrophe that stands for a lost letter opens a quotation, which then runs past a comma.
	elisionRunsOn = lazyPattern(`(?is)^'(tis|twas|twere|twill|til|em|ere|ard|bout|cause|nuff)\b.*,|^'[^{]*\},\s*\{`)
)

var standardTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null"}

// misreading explains how YAML has misread the value of a field, or returns "".
func (d *Document) misreading(field *spec.Field, node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode {
		return ""
	}
	isLoneItem := field.Kind == spec.List
	if isLoneItem {
		field = field.Item
	}
	switch {
	case node.Style&yaml.TaggedStyle != 0 && !slices.Contains(standardTags, node.Tag):
		return "YAML takes " + node.Tag + " for a tag and drops it; put the value in quotes"
	case node.Style&yaml.DoubleQuotedStyle != 0 && hasLoneReturn(node.Value):
		return `in double quotes YAML takes \r for a line end; put text with backslashes in single quotes`
	case isQuoted(node):
		return runawayQuote(d.source(), node)
	case isPlain(node) && (field.IsText() || field.Kind == spec.Color):
		return d.misreadWords(field, node, isLoneItem)
	}
	return ""
}

func hasLoneReturn(text string) bool {
	return strings.Contains(strings.ReplaceAll(text, "\r\n", ""), "\r")
}

// misreadWords checks a text or a colour that has no quotes. A lone item is one that stands in place of a list.
func (d *Document) misreadWords(field *spec.Field, node *yaml.Node, isLoneItem bool) string {
	if node.Anchor != "" && !d.aliased[node] {
		return "YAML takes &" + node.Anchor + " for an anchor and drops it; put the value in quotes"
	}
	s := d.source()
	start := s.start(node)
	end := s.end(node)
	typed := s.text[start:end]
	if node.Style == 0 && node.Value != "" && s.is(start, "!") {
		return "YAML takes ! for a tag and drops it; put the value in quotes" + example(typed)
	}
	if field.Kind == spec.Prose && nextLineIsNumbered(s, start, end) {
		return "# starts a comment, so YAML would drop the next line; put the whole text in quotes"
	}
	if field.Kind != spec.Prose && breaksLine(typed) {
		if why := joinedLines(typed, isLoneItem); why != "" {
			return why
		}
	}
	return cutByComment(s, field, node, end)
}

// joinedLines checks a text of several lines, which YAML joins into one.
func joinedLines(typed string, isLoneItem bool) string {
	switch {
	case isLoneItem:
		return "these lines could be one item or several; start each with a dash, or put one item in quotes"
	case continuesAsItem().MatchString(typed):
		return "a dash on the next line is indented too far, so YAML would join the two items; line the dashes up"
	case continuesAsKey().MatchString(typed):
		return "the next line is taken for more of this value; line it up with the key above, " +
			"and put a space after its colon"
	}
	return ""
}

// nextLineIsNumbered reports whether the text between two offsets seems to go on in a line such as "#2 turret is out".
func nextLineIsNumbered(s *source, start, end int) bool {
	next := s.skipSpace(end)
	if next < s.nextLine(end-1) || !s.is(next, "#") || !s.is(next+1, "0123456789") {
		return false
	}
	indentOfText := s.column(s.skipSpace(s.lineStart(start)))
	return s.column(next) > indentOfText
}

// cutByComment checks what follows a value on its line. A # with a space after it is taken to be meant as a comment.
func cutByComment(s *source, field *spec.Field, node *yaml.Node, end int) string {
	hash := s.skipAny(end, " \t")
	if !s.is(hash, "#") || s.is(hash+1, " \t#\r\n") {
		return ""
	}
	if field.Kind != spec.Color {
		lost, _, _ := strings.Cut(s.restOfLine(hash), " # ")
		meant := strings.TrimSpace(node.Value + " " + lost)
		return "# starts a comment, so YAML would cut this short; put it in quotes" + example(meant)
	}
	if node.Value == "" {
		return colorFix
	}
	return ""
}

// runawayQuote finds a quotation that was never meant as one, or never closed, and has swallowed what follows.
func runawayQuote(s *source, node *yaml.Node) string {
	start := s.content(node)
	end := s.end(node)
	isElision := s.is(start, "'") && elisionRunsOn().MatchString(s.text[start:end])
	if !isElision && !swallowsEntry(s, start, end) {
		return ""
	}
	if s.is(start, `"`) {
		return "this quotation is not closed on its line, and swallows the lines that follow; add the closing quote"
	}
	message := "a value that starts with ' opens a quotation, which here swallows what follows; " +
		"put the whole value in double quotes"
	if line := strings.TrimSpace(s.restOfLine(start)); !strings.ContainsAny(line, ",]}#") {
		message += example(line)
	}
	return message
}

// swallowsEntry reports whether a later line of a quotation looks like a key or an item, and is indented like one.
func swallowsEntry(s *source, start, end int) bool {
	line := s.nextLine(start)
	if line >= end {
		return false
	}
	firstLine := s.restOfLine(s.lineStart(start))
	fromKey := strings.TrimLeft(firstLine, " -\u00a0")
	keyColumn := utf8.RuneCountInString(firstLine) - utf8.RuneCountInString(fromKey)
	for line < end {
		first := s.skipSpace(line)
		if first >= end {
			return false
		}
		if s.column(first) <= keyColumn && startsEntry().MatchString(s.restOfLine(first)) {
			return true
		}
		line = s.nextLine(first)
	}
	return false
}

// example ends a message by showing text in quotes, if it is short enough to be shown whole.
func example(text string) string {
	const longest = 60
	if utf8.RuneCountInString(text) > longest {
		return ""
	}
	if inner, quoted := inCurlyQuotes(text); quoted {
		return " (straight ones; YAML takes curly quotes for letters), as " + doubleQuoted(inner)
	}
	return ", as " + doubleQuoted(text)
}
