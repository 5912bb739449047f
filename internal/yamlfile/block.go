package yamlfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// row is the whole lines of one entry in a block. They run gap, above, line, stop.
type row struct {
	span
	gap   int // empty lines, and comments set apart by them; these stay where they are
	above int // the comments directly above, which move with the entry
	line  int
	stop  int // after its last line, and any comments indented under it
}

func (s *source) rows(spans []span, column int) []row {
	rows := make([]row, len(spans))
	for i, e := range spans {
		r := row{span: e, line: s.lineStart(e.start), stop: s.nextLine(e.end - 1)}
		for next := s.skipSpace(r.stop); s.is(next, "#") && s.column(next) > column; next = s.skipSpace(r.stop) {
			r.stop = s.nextLine(next)
		}
		if i > 0 {
			r.gap = rows[i-1].stop
		} else if e.key != nil || !s.startsLine(e.start) { // what is above a first key heads the whole mapping
			r.gap = r.line
		}
		for r.above = r.line; r.above > r.gap && strings.HasPrefix(strings.TrimSpace(s.restOfLine(s.lineStart(r.above-1))), "#"); {
			r.above = s.lineStart(r.above - 1)
		}
		if i == 0 {
			r.gap = r.above
		}
		rows[i] = r
	}
	return rows
}

// blockWriter writes a mapping or list whose entries take a line or more each.
type blockWriter struct {
	*splicer
	rows   []row
	column int
	dash   string // what stood before the first entry on its line, until an entry follows it
	passed int    // how many of the old rows are dealt with
	begun  bool
}

func (w *splicer) block(m *meaning, spans []span, pieces []piece) {
	b := blockWriter{splicer: w, column: w.column(spans[0].start)}
	b.rows = w.rows(spans, b.column)
	last := b.rows[len(b.rows)-1]
	if w.startsLine(spans[0].start) {
		w.copyTo(b.rows[0].above)
	} else {
		w.copyTo(spans[0].start)
		b.dash = w.takeBackLine()
	}
	for _, p := range pieces {
		if p.from >= 0 {
			b.removeUpTo(p.seat)
			b.keepRow(b.rows[p.from], p.value)
			continue
		}
		if b.begun && m.field.Kind != spec.Object && last.gap < last.above { // spaced like the others
			w.put(w.lineEnd)
		}
		b.indent(spaces(b.column))
		w.put(w.entryLines(m, p.value, b.column))
	}
	b.removeUpTo(len(b.rows))
	w.at = last.stop
}

// takeBackLine removes the unfinished line from the output, and returns it.
func (w *splicer) takeBackLine() string {
	start := 0
	if at := bytes.LastIndexAny(w.out, lineBreaks); at >= 0 {
		_, size := utf8.DecodeRune(w.out[at:])
		start = at + size
	}
	line := string(w.out[start:])
	w.out = w.out[:start]
	return line
}

func (b *blockWriter) indent(usual string) {
	if b.dash != "" {
		usual, b.dash = b.dash, ""
	}
	b.put(usual)
	b.begun = true
}

// removeUpTo leaves only the comments of the rows before a seat.
func (b *blockWriter) removeUpTo(seat int) {
	for ; b.passed < seat; b.passed++ {
		r := b.rows[b.passed]
		nextIsSpaced := b.passed+1 == len(b.rows) || b.rows[b.passed+1].gap < b.rows[b.passed+1].above
		if before := b.text[r.gap:r.line]; strings.Contains(before, "#") || b.begun && !nextIsSpaced {
			b.put(before)
		}
		b.putComments(b.survivors(r.span, r.stop))
	}
}

func (b *blockWriter) putComments(comments []comment) {
	for _, c := range comments {
		b.put(spaces(b.column), c.text, b.lineEnd)
	}
}

// keepRow writes an old row in the next seat.
func (b *blockWriter) keepRow(r row, m *meaning) {
	seat := b.rows[b.passed]
	if gap := b.text[seat.gap:seat.above]; b.begun || strings.Contains(gap, "#") {
		b.put(gap)
	}
	b.passed++
	b.put(b.text[r.above:r.line])
	if b.startsLine(r.start) {
		b.indent(b.text[r.line:r.start])
	} else {
		b.indent(spaces(b.column))
	}
	if b.entry(r.span, m, false) {
		b.copyTo(r.stop)
		return
	}
	b.head(r.span)
	comments, beside := b.staying(r.span, r.stop), ""
	if len(comments) > 0 && comments[0].start < b.nextLine(r.start) {
		before := b.text[r.start:comments[0].start]
		beside, comments = spaces(max(1, len(before)-len(strings.TrimRight(before, " "))))+comments[0].text, comments[1:]
	}
	b.put(b.afterHead(m, r.key == nil, beside, b.column))
	b.putComments(comments)
}

// layoutOf finds how a file ends its lines, and how far it indents a mapping and a list.
func layoutOf(d *Document) layout {
	l, root := usualLayout, d.root()
	l.lineEnd = d.source().newline()
	for i := 1; i < len(root.Content) && !isFlow(root); i += 2 {
		key, value := root.Content[i-1], root.Content[i]
		switch {
		case isFlow(value):
		case value.Kind == yaml.MappingNode:
			l.mappingStep = max(1, value.Content[0].Column-key.Column)
		case value.Kind == yaml.SequenceNode:
			l.listStep = max(0, d.source().column(d.source().content(value))+1-key.Column)
		}
	}
	return l
}
