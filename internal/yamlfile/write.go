package yamlfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// Write returns values as tidy YAML, under a comment.
func Write(format *spec.Field, values spec.Pairs, comment string) []byte {
	root := &meaning{field: format}
	root.assign(values, 0)
	var out []byte
	for line := range strings.FieldsFuncSeq(comment, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		out = append(out, "# "+line+"\n"...)
	}
	for i, item := range root.stated() {
		if i > 0 && !item.fitsOneLine() {
			out = append(out, '\n')
		}
		out = append(out, usualLayout.entryLines(root, item, 0)...)
	}
	return out
}

// layout is how new lines are written.
type layout struct {
	lineEnd               string
	mappingStep, listStep int // how far each is indented under its key
}

var usualLayout = layout{lineEnd: "\n", mappingStep: 2, listStep: 2}

func spaces(count int) string { return strings.Repeat(" ", count) }

func (m *meaning) fitsOneLine() bool { return m.kind == yaml.ScalarNode || m.flow || m.isBlank() }

// entryLines writes an entry of a block, from its key or dash at a column to the end of its last line.
func (l layout) entryLines(owner, item *meaning, column int) string {
	if owner.kind == yaml.SequenceNode {
		return "-" + l.afterHead(item, true, "", column)
	}
	return keyText(item) + ":" + l.afterHead(item, false, "", column)
}

// afterHead writes what follows a key's colon or a dash. The comment ends the first line.
func (l layout) afterHead(m *meaning, dashed bool, comment string, column int) string {
	switch {
	case m.fitsOneLine():
		return " " + inline(m) + comment + m.commentsInside() + l.lineEnd
	case dashed:
		column += len("- ")
	case m.kind == yaml.SequenceNode:
		column += l.listStep
	default:
		column += l.mappingStep
	}
	var lines strings.Builder
	for _, item := range m.stated() {
		lines.WriteString(spaces(column) + l.entryLines(m, item, column))
	}
	if dashed && comment == "" {
		return lines.String()[column-1:]
	}
	return comment + l.lineEnd + lines.String()
}

// inline writes a value on one line.
func inline(m *meaning) string {
	if m.kind == yaml.ScalarNode {
		return scalarText(m)
	}
	var entries []string
	for _, item := range m.stated() {
		entries = append(entries, inlineEntry(m.kind, item))
	}
	if m.kind == yaml.SequenceNode {
		return "[" + strings.Join(entries, ", ") + "]"
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func inlineEntry(owner yaml.Kind, item *meaning) string {
	if owner == yaml.SequenceNode {
		return inline(item)
	}
	return keyText(item) + ": " + inline(item)
}

// inlineInStyleOf keeps the quotes of the value that is replaced.
func inlineInStyleOf(old *yaml.Node, m *meaning) string {
	switch {
	case m.kind != yaml.ScalarNode || !isQuoted(old):
		return inline(m)
	case old.Style&yaml.SingleQuotedStyle != 0 && doubleQuoted(m.text) == `"`+m.text+`"` && !strings.ContainsAny(m.text, "',"):
		return "'" + m.text + "'"
	}
	return doubleQuoted(m.text)
}

func scalarText(m *meaning) string {
	switch {
	case m.text == "" && m.field.Key == "" && m.field.IsText(): // in a list of texts, ~ would be one
		return `""`
	case m.text == "":
		return "~"
	case m.field.IsText() || m.field.Kind == spec.Color:
		return wordsText(m.text)
	case canBePlain(m.text) && tagOf(m.text) != "!!null":
		return m.text
	}
	return doubleQuoted(m.text)
}

func keyText(m *meaning) string {
	if m.key == m.field.Key && m.key != "" {
		return m.key
	}
	return wordsText(m.key)
}

// wordsText quotes any text that YAML, or a reader of older YAML, could take for something else.
func wordsText(text string) string {
	if _, _, notFlag := (&spec.Field{Kind: spec.Flag}).Parse(text); notFlag != nil && canBePlain(text) && tagOf(text) == "!!str" {
		return text
	}
	return doubleQuoted(text)
}

func tagOf(text string) string { return (&yaml.Node{Kind: yaml.ScalarNode, Value: text}).ShortTag() }

// canBePlain reports whether text needs no quotes, in brackets or out of them.
func canBePlain(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsLetter(first) || unicode.IsDigit(first) || first == '.') && !strings.HasSuffix(text, " ") && leftOpen(text) == "" &&
		!strings.ContainsAny(text, "#:?[]{}"+listSeparators) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// doubleQuoted can use Go's escapes, as YAML has every one of them.
func doubleQuoted(text string) string { return strconv.QuoteToGraphic(text) }
