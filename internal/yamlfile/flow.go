package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// gap is what stands between two entries in brackets, or between an entry and a bracket.
type gap struct {
	pad   string // before the comma
	comma bool
	note  string // a comment that ends the line, with the space before it
	lead  string // the rest, up to what comes next
}

func (s *source) gap(from, to int) gap {
	var g gap
	if at := s.nextToken(from); at < to && s.is(at, ",") {
		g.pad, g.comma, from = s.text[from:at], true, at+1
	}
	if rest := s.restOfLine(from); from+len(rest) < to && strings.Contains(rest, "#") {
		g.note = rest
	}
	g.lead = s.text[from+len(g.note) : to]
	return g
}

// flowWriter writes a mapping or list in brackets.
type flowWriter struct {
	*splicer
	spans     []span
	gaps      []gap // the one before each entry, then the one before the closing bracket
	passed    int   // how many of the old entries are dealt with
	margin    int   // where an entry or bracket stands that a new line can be set under
	inComment bool
}

func (w *splicer) flow(node *yaml.Node, spans []span, pieces []piece) {
	open, closing := w.content(node)+1, w.end(node)-1
	f, from := flowWriter{splicer: w, spans: spans, margin: open}, open
	for _, e := range spans {
		f.gaps, from = append(f.gaps, w.gap(from, e.start)), e.end
		if strings.ContainsAny(f.gaps[len(f.gaps)-1].lead, lineBreaks) {
			f.margin = e.start
		}
	}
	end := w.gap(from, closing)
	f.gaps = append(f.gaps, end)

	w.copyTo(open)
	f.putNote(f.gaps[0].note)
	for i, p := range pieces {
		f.space(f.leadOf(p, i == 0))
		after, comments := f.body(node, p)
		if i < len(pieces)-1 || end.comma {
			w.put(after.pad, ",")
		} else if strings.Contains(after.pad, "#") {
			w.put(after.pad)
		}
		f.putNote(after.note)
		f.putComments(comments)
	}
	f.removeUpTo(len(spans))
	f.space(end.lead)
	w.at = closing
}

// body writes an entry. It returns the gap that followed it, and the comments that its new value has no place for.
func (f *flowWriter) body(node *yaml.Node, p piece) (gap, []comment) {
	if p.from < 0 {
		f.put(inlineEntry(node.Kind, p.value))
		return gap{note: p.value.commentsInside()}, nil
	}
	e, after := f.spans[p.from], f.gaps[p.from+1]
	if !f.entry(e, p.value, true) {
		if f.head(e); e.key != nil {
			f.put(" ")
		}
		f.put(inline(p.value))
		after.note += p.value.commentsInside()
		return after, f.staying(e, e.end)
	}
	if f.copyTo(e.end); isUnwritten(e.value) {
		f.put(" ") // a colon needs a space after it
		after.pad, after.note = strings.TrimPrefix(after.pad, " "), strings.TrimPrefix(after.note, " ")
	}
	return after, nil
}

// leadOf chooses the space before an entry, having removed the entries before it that go.
func (f *flowWriter) leadOf(p piece, first bool) string {
	breaks := func(lead string) bool { return strings.ContainsAny(lead, lineBreaks) }
	next := f.gaps[min(f.passed, max(0, len(f.spans)-1))].lead
	if p.from >= 0 {
		f.removeUpTo(p.seat)
		f.passed++
		if own := f.gaps[p.seat].lead; breaks(own) || !breaks(next) && !first && p.seat > 0 {
			return own
		}
	}
	switch {
	case breaks(next):
		return f.lineEnd + next[len(strings.TrimRight(next, " \t\u00a0")):]
	case first:
		return next
	}
	return " "
}

// removeUpTo leaves only the comments of the entries before a seat.
func (f *flowWriter) removeUpTo(seat int) {
	for ; f.passed < seat; f.passed++ {
		e, after := f.spans[f.passed], f.gaps[f.passed+1]
		stop := e.end + len(after.pad) + len(after.note)
		if after.comma {
			stop++
		}
		e.start -= len(f.gaps[f.passed].lead)
		f.putComments(f.survivors(e, stop))
	}
}

func (f *flowWriter) putNote(note string) {
	f.put(note)
	f.inComment = note != ""
}

func (f *flowWriter) putComments(comments []comment) {
	for _, c := range comments {
		f.put(f.lineEnd, spaces(f.column(f.margin)))
		f.putNote(c.text)
	}
}

// space writes what leads up to an entry or a bracket, on a new line if a comment has taken this one.
func (f *flowWriter) space(lead string) {
	if f.inComment && !strings.ContainsAny(lead, lineBreaks) {
		lead = f.lineEnd + spaces(f.column(f.margin))
	}
	f.put(lead)
	f.inComment = false
}
