package yamlfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// inlineInStyleOf writes a value on one line, and keeps the quotes of the value that it replaces.
func inlineInStyleOf(old *yaml.Node, m *meaning) string {
	if m.kind != yaml.ScalarNode || !isQuoted(old) {
		return inline(m)
	}
	quoted := doubleQuoted(m.text)
	needsNoEscapes := quoted == `"`+m.text+`"`
	if old.Style&yaml.SingleQuotedStyle != 0 && needsNoEscapes && !strings.ContainsAny(m.text, "',") {
		return "'" + m.text + "'"
	}
	return quoted
}

// scalarText writes a scalar, in quotes if it needs them.
func scalarText(m *meaning) string {
	isItemOfTexts := m.field.Key == "" && m.field.IsText()
	switch {
	case m.text == "" && isItemOfTexts:
		return `""` // In a list of texts, ~ would be one of them.
	case m.text == "":
		return "~"
	case m.field.IsText() || m.field.Kind == spec.Color:
		return quoteIfNeeded(m.text)
	case canBePlain(m.text) && tagOf(m.text) != "!!null":
		return m.text
	}
	return doubleQuoted(m.text)
}

// keyText writes a key. The format's own keys never need quotes.
func keyText(m *meaning) string {
	if m.key == m.field.Key && m.key != "" {
		return m.key
	}
	return quoteIfNeeded(m.key)
}

// quoteIfNeeded quotes any text that YAML, or a reader of older YAML, could take for something else.
func quoteIfNeeded(text string) string {
	if !isYesOrNo(text) && canBePlain(text) && tagOf(text) == "!!str" {
		return text
	}
	return doubleQuoted(text)
}

func isYesOrNo(text string) bool {
	flag := spec.Field{Kind: spec.Flag}
	_, _, err := flag.Parse(text)
	return err == nil
}

// tagOf returns the type that YAML would give to text with no quotes, such as !!int.
func tagOf(text string) string {
	node := yaml.Node{Kind: yaml.ScalarNode, Value: text}
	return node.ShortTag()
}

// canBePlain reports whether text needs no quotes, in brackets or out of them.
func canBePlain(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	startsSafely := unicode.IsLetter(first) || unicode.IsDigit(first) || first == '.'
	if !startsSafely || strings.HasSuffix(text, " ") || leftOpen(text) != "" {
		return false
	}
	hasPunctuation := strings.ContainsAny(text, "#:?[]{}"+listSeparators)
	hasUnprintable := strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
	return !hasPunctuation && !hasUnprintable
}

// doubleQuoted can use Go's escapes, as YAML has every one of them.
func doubleQuoted(text string) string { return strconv.QuoteToGraphic(text) }
