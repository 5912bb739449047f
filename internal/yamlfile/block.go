package yamlfile

import (
	"strings"

	"fleetsheet/internal/spec"
)

// row is the whole lines of one entry in a block. Each of its offsets is the start of a line:
//
//	gapStart       (an empty line)
//	               # Empty lines, and comments set apart by them, stay where they are.
//	               (an empty line)
//	commentsStart  # Comments directly above the entry move with it.
//	lineStart      - design: Oar
//	                 # So do comments that are indented under it.
//	stop
type row struct {
	entry                                    span
	gapStart, commentsStart, lineStart, stop int
}

// isSpaced reports whether a gap sets the row apart from the one before it.
func (r row) isSpaced() bool { return r.gapStart < r.commentsStart }

// rows finds the lines of each entry of a block that is indented to a column.
func (s *source) rows(spans []span, column int) []row {
	rows := make([]row, len(spans))
	for i, e := range spans {
		r := row{entry: e, lineStart: s.lineStart(e.start), stop: s.afterIndentedComments(s.nextLine(e.end-1), column)}
		switch {
		case i > 0:
			r.gapStart = rows[i-1].stop
			r.commentsStart = s.startOfCommentsAbove(r.lineStart, r.gapStart)
		case e.key == nil && s.startsLine(e.start):
			r.commentsStart = s.startOfCommentsAbove(r.lineStart, 0)
			r.gapStart = r.commentsStart
		default:
			// What is above a first key heads the whole mapping, and what is above a shared line is the owner's.
			r.commentsStart = r.lineStart
			r.gapStart = r.lineStart
		}
		rows[i] = r
	}
	return rows
}

// afterIndentedComments passes from the start of a line over any comments that stand further in than a column.
func (s *source) afterIndentedComments(line, column int) int {
	for {
		next := s.skipSpace(line)
		if !s.is(next, "#") || s.column(next) <= column {
			return line
		}
		line = s.nextLine(next)
	}
}

// startOfCommentsAbove goes up from the start of a line over lines that are only comments, but not past a limit.
func (s *source) startOfCommentsAbove(line, limit int) int {
	for line > limit {
		previous := s.lineStart(line - 1)
		if !strings.HasPrefix(strings.TrimSpace(s.restOfLine(previous)), "#") {
			break
		}
		line = previous
	}
	return line
}

// blockWriter writes a mapping or list whose entries take a line or more each.
type blockWriter struct {
	*splicer
	rows   []row
	column int

	// nextRow is the first of the old rows that is yet to be filled or removed.
	nextRow int

	// heldDash is what stood before the first entry on its line, such as the dash of the list that holds this block.
	// It is held back for whichever entry turns out to come first.
	heldDash string

	hasWrittenEntry bool
}

func (w *splicer) writeBlock(m *meaning, spans []span, plan []plannedEntry) {
	start := spans[0].start
	column := w.source.column(start)
	b := blockWriter{splicer: w, rows: w.source.rows(spans, column), column: column}
	if w.source.startsLine(start) {
		w.copyTo(b.rows[0].commentsStart)
	} else {
		w.copyTo(start)
		b.heldDash = w.takeBackLine()
	}
	for _, p := range plan {
		if p.isNew() {
			b.writeNewRow(m, p.value)
			continue
		}
		b.removeUpTo(p.place)
		b.writeOldRow(b.rows[p.old], p.value)
	}
	b.removeUpTo(len(b.rows))
	w.at = b.lastRow().stop
}

func (b *blockWriter) lastRow() row { return b.rows[len(b.rows)-1] }

// startEntry writes the indent of an entry, or for the first one the dash that was held back.
func (b *blockWriter) startEntry(indent string) {
	if b.heldDash != "" {
		indent = b.heldDash
		b.heldDash = ""
	}
	b.put(indent)
	b.hasWrittenEntry = true
}

// writeNewRow writes an entry that was not there. A new item or name is spaced like the others.
func (b *blockWriter) writeNewRow(owner, item *meaning) {
	if b.hasWrittenEntry && owner.field.Kind != spec.Object && b.lastRow().isSpaced() {
		b.put(b.layout.lineEnd)
	}
	b.startEntry(spaces(b.column))
	b.put(b.layout.entryLines(owner, item, b.column))
}

// removeUpTo leaves only the comments of the rows before a place.
func (b *blockWriter) removeUpTo(place int) {
	for ; b.nextRow < place; b.nextRow++ {
		r := b.rows[b.nextRow]
		above := b.source.text[r.gapStart:r.lineStart]
		// A gap is handed on to a next row that has none, so that groups of rows stay apart.
		nextLacksGap := b.nextRow+1 < len(b.rows) && !b.rows[b.nextRow+1].isSpaced()
		if strings.Contains(above, "#") || b.hasWrittenEntry && nextLacksGap {
			b.put(above)
		}
		b.putComments(b.survivingComments(r.entry, r.stop))
	}
}

// putComments gives each comment a line of its own.
func (b *blockWriter) putComments(comments []comment) {
	for _, c := range comments {
		b.put(spaces(b.column), c.text, b.layout.lineEnd)
	}
}

// writeOldRow writes an old row, with the meaning that it is to have, in the next place.
func (b *blockWriter) writeOldRow(r row, m *meaning) {
	text := b.source.text
	place := b.rows[b.nextRow]
	b.nextRow++
	gap := text[place.gapStart:place.commentsStart]
	if b.hasWrittenEntry || strings.Contains(gap, "#") {
		b.put(gap)
	}
	b.put(text[r.commentsStart:r.lineStart])
	if b.source.startsLine(r.entry.start) {
		b.startEntry(text[r.lineStart:r.entry.start])
	} else {
		b.startEntry(spaces(b.column))
	}
	if b.keepEntry(r.entry, m, false) {
		b.copyTo(r.stop)
		return
	}
	b.rewriteValue(r, m)
}

// rewriteValue writes a row's value anew. A comment on its first line stays there, and the others go below the value.
func (b *blockWriter) rewriteValue(r row, m *meaning) {
	e := r.entry
	b.finishHead(e)
	comments := b.stayingComments(e, r.stop)
	beside := ""
	if len(comments) > 0 && comments[0].start < b.source.nextLine(e.start) {
		before := b.source.text[e.start:comments[0].start]
		padding := len(before) - len(strings.TrimRight(before, " "))
		beside = spaces(max(1, padding)) + comments[0].text
		comments = comments[1:]
	}
	afterDash := e.key == nil
	b.put(b.layout.afterHead(m, afterDash, beside, b.column))
	b.putComments(comments)
}
