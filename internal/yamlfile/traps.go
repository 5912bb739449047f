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

// misread explains how YAML has taken a scalar for something other than was typed, and without
// complaint. It returns "" if all is well.
func (r *reader) misread(field *spec.Field, node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode {
		return ""
	}
	list := field.Kind == spec.List
	if list {
		field = field.Item
	}
	switch {
	case node.Style&yaml.TaggedStyle != 0 && !slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null"}, node.Tag):
		return "YAML takes " + node.Tag + " for a tag and drops it; put the value in quotes"
	case node.Style&yaml.DoubleQuotedStyle != 0 && strings.Contains(strings.ReplaceAll(node.Value, "\r\n", ""), "\r"):
		return `in double quotes YAML takes \r for a line end; put text with backslashes in single quotes`
	case isQuoted(node):
		return r.runawayQuote(node)
	case !isPlain(node) || !field.IsText() && field.Kind != spec.Color:
		return ""
	case node.Anchor != "" && !r.aliased[node]:
		return "YAML takes &" + node.Anchor + " for an anchor and drops it; put the value in quotes"
	}
	s := r.source()
	start, end := s.start(node), s.end(node)
	typed := s.text[start:end]
	switch {
	case node.Style == 0 && node.Value != "" && s.is(start, "!"):
		return "YAML takes ! for a tag and drops it; put the value in quotes" + example(typed)
	case !strings.ContainsAny(typed, lineBreaks) || field.Kind == spec.Prose:
	case list:
		return "these lines could be one item or several; start each with a dash, or put one item in quotes"
	case continuesAsItem().MatchString(typed):
		return "a dash on the next line is indented too far, so YAML would join the two items; line the dashes up"
	case continuesAsKey().MatchString(typed):
		return "the next line is taken for more of this value; line it up with the key above, and put a space after its colon"
	}
	if below := s.skipSpace(end); field.Kind == spec.Prose && below >= s.nextLine(end-1) && s.is(below, "#") && s.is(below+1, "0123456789") && s.column(below) > s.column(s.skipSpace(s.lineStart(start))) {
		return "# starts a comment, so YAML would drop the next line; put the whole text in quotes"
	}
	return r.cutByComment(field, node, end)
}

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

// example shows text in quotes, if it is short enough to be shown whole.
func example(text string) string {
	if utf8.RuneCountInString(text) > 60 {
		return ""
	}
	if inner, quoted := inCurlyQuotes(text); quoted {
		return " (straight ones; YAML takes curly quotes for letters), as " + doubleQuoted(inner)
	}
	return ", as " + doubleQuoted(text)
}

func (r *reader) cutByComment(field *spec.Field, node *yaml.Node, end int) string {
	s := r.source()
	for s.is(end, " \t") {
		end++
	}
	switch {
	case !s.is(end, "#") || s.is(end+1, " \t#\r\n"):
		return ""
	case field.Kind != spec.Color:
		words, _, _ := strings.Cut(s.restOfLine(end), " # ")
		return "# starts a comment, so YAML would cut this short; put it in quotes" + example(strings.TrimSpace(node.Value+" "+words))
	case node.Value == "":
		return colorFix
	}
	return ""
}

// runawayQuote finds a quotation that was never meant as one, or never closed, and has swallowed what follows.
func (r *reader) runawayQuote(node *yaml.Node) string {
	s := r.source()
	start, end := s.content(node), s.end(node)
	swallows := s.is(start, "'") && elisionRunsOn().MatchString(s.text[start:end])
	if line := s.nextLine(start); line < end {
		own := s.restOfLine(s.lineStart(start))
		keyColumn := utf8.RuneCountInString(own) - utf8.RuneCountInString(strings.TrimLeft(own, " -\u00a0"))
		for ; line < end && !swallows; line = s.nextLine(line) {
			first := s.skipSpace(line)
			swallows = first < end && s.column(first) <= keyColumn && startsEntry().MatchString(s.restOfLine(first))
			line = min(first, end)
		}
	}
	switch {
	case !swallows:
		return ""
	case s.is(start, `"`):
		return "this quotation is not closed on its line, and swallows the lines that follow; add the closing quote"
	}
	shown := ""
	if line := strings.TrimSpace(s.restOfLine(start)); !strings.ContainsAny(line, ",]}#") {
		shown = example(line)
	}
	return "a value that starts with ' opens a quotation, which here swallows what follows; put the whole value in double quotes" + shown
}
