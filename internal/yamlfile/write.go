package yamlfile

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// Write returns values as tidy YAML, under a comment.
func Write(format *spec.Field, values spec.Pairs, comment string) []byte {
	root := &meaning{field: format}
	root.assign(values, 0)
	var out []byte
	// Any character that cannot be shown ends a line of the comment, so that none of it can be read as YAML.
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
	lineEnd string

	// These say how far a mapping and a list are indented under their keys.
	mappingStep, listStep int
}

var usualLayout = layout{lineEnd: "\n", mappingStep: 2, listStep: 2}

// layoutOf finds how a file ends its lines, and how far it indents its last top-level mapping and list.
func layoutOf(d *Document) layout {
	s := d.source()
	l := usualLayout
	l.lineEnd = s.lineEnd()
	if d.root.Kind != yaml.MappingNode || isFlow(d.root) {
		return l
	}
	for pair := range slices.Chunk(d.root.Content, 2) {
		key, value := pair[0], pair[1]
		if isFlow(value) {
			continue
		}
		switch value.Kind {
		case yaml.MappingNode:
			l.mappingStep = max(1, value.Content[0].Column-key.Column)
		case yaml.SequenceNode:
			dashColumn := 1 + s.column(s.content(value))
			l.listStep = max(0, dashColumn-key.Column)
		}
	}
	return l
}

func spaces(count int) string { return strings.Repeat(" ", count) }

func (m *meaning) fitsOneLine() bool {
	return m.kind == yaml.ScalarNode || m.flow || len(m.items) == 0 || m.isBlank()
}

// entryLines writes an entry of a block, from its key or dash at a column to the end of its last line.
func (l layout) entryLines(owner, item *meaning, column int) string {
	if owner.kind == yaml.SequenceNode {
		return "-" + l.afterHead(item, true, "", column)
	}
	return keyText(item) + ":" + l.afterHead(item, false, "", column)
}

// afterHead writes what follows a key's colon or a dash. The comment ends the first line.
func (l layout) afterHead(m *meaning, afterDash bool, comment string, column int) string {
	if m.fitsOneLine() {
		return " " + inline(m) + comment + m.movedComments() + l.lineEnd
	}
	switch {
	case afterDash:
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
	if afterDash && comment == "" {
		// The first entry shares the dash's line, so all but one space of its indent is dropped.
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
