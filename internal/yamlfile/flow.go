package yamlfile

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// gap is what stands between two entries in brackets, or between an entry and a bracket. Its parts are in the order
// in which they are typed.
type gap struct {
	beforeComma string
	hasComma    bool

	// comment is a comment that ends the line, with the space before it.
	comment string

	// lead is the rest, up to the next entry or the closing bracket.
	lead string
}

// gap takes apart what stands between two offsets.
func (s *source) gap(from, to int) gap {
	var g gap
	if comma := s.nextToken(from); comma < to && s.is(comma, ",") {
		g.beforeComma = s.text[from:comma]
		g.hasComma = true
		from = comma + 1
	}
	if rest := s.restOfLine(from); from+len(rest) < to && strings.Contains(rest, "#") {
		g.comment = rest
	}
	g.lead = s.text[from+len(g.comment) : to]
	return g
}

// flowWriter writes a mapping or list in brackets.
type flowWriter struct {
	*splicer
	kind  yaml.Kind
	spans []span

	// gaps holds the gap before each old entry, and then the one before the closing bracket.
	gaps []gap

	// nextSpan is the first of the old entries whose place is yet to be filled or removed.
	nextSpan int

	// margin is the offset of the character under which a new line starts.
	margin int

	// inComment says that the output's last line ends in a comment, so that nothing more can go on it.
	inComment bool
}

func (w *splicer) writeFlow(node *yaml.Node, spans []span, plan []plannedEntry) {
	inside := w.source.content(node) + len("[")
	closing := w.source.end(node) - len("]")
	f := flowWriter{splicer: w, kind: node.Kind, spans: spans}
	f.findGaps(inside, closing)
	lastGap := f.gaps[len(spans)]

	w.copyTo(inside)
	f.endLineWith(f.gaps[0].comment)
	for i, p := range plan {
		f.putLead(f.advanceTo(p, i == 0))
		after, displaced := f.writeEntry(p)
		if i < len(plan)-1 || lastGap.hasComma {
			w.put(after.beforeComma, ",")
		} else if strings.Contains(after.beforeComma, "#") {
			w.put(after.beforeComma)
		}
		f.endLineWith(after.comment)
		f.putComments(displaced)
	}
	f.removeUpTo(len(spans))
	f.putLead(lastGap.lead)
	w.at = closing
}

// findGaps fills in the gaps between the brackets. It sets the margin to the last entry that starts a line, or else
// to just inside the opening bracket.
func (f *flowWriter) findGaps(inside, closing int) {
	f.margin = inside
	from := inside
	for _, e := range f.spans {
		before := f.source.gap(from, e.start)
		f.gaps = append(f.gaps, before)
		if breaksLine(before.lead) {
			f.margin = e.start
		}
		from = e.end
	}
	f.gaps = append(f.gaps, f.source.gap(from, closing))
}

// advanceTo removes the old entries that stood before an entry's place, and chooses the space to put before it.
func (f *flowWriter) advanceTo(p plannedEntry, isFirst bool) (lead string) {
	// This is the lead of the next old entry, or after them all, that of the last one.
	upcoming := f.gaps[min(f.nextSpan, max(0, len(f.spans)-1))].lead
	if !p.isNew() {
		f.removeUpTo(p.place)
		f.nextSpan++
		own := f.gaps[p.place].lead
		staysAfterComma := !isFirst && p.place > 0
		if breaksLine(own) || staysAfterComma && !breaksLine(upcoming) {
			return own
		}
	}
	switch {
	case breaksLine(upcoming):
		indent := upcoming[len(strings.TrimRight(upcoming, " \t\u00a0")):]
		return f.layout.lineEnd + indent
	case isFirst:
		return upcoming
	}
	return " "
}

// writeEntry writes an entry. It returns the gap to follow it, and the comments that its new value has no place for.
func (f *flowWriter) writeEntry(p plannedEntry) (after gap, displaced []comment) {
	if p.isNew() {
		f.put(inlineEntry(f.kind, p.value))
		return gap{comment: p.value.movedComments()}, nil
	}
	e := f.spans[p.old]
	after = f.gaps[p.old+1]
	if !f.keepEntry(e, p.value, true) {
		f.finishHead(e)
		if e.key != nil {
			f.put(" ")
		}
		f.put(inline(p.value))
		after.comment += p.value.movedComments()
		return after, f.stayingComments(e, e.end)
	}
	f.copyTo(e.end)
	if isUnwritten(e.value) {
		// A colon needs a space after it. If one was typed, it is not written twice.
		f.put(" ")
		after.beforeComma = strings.TrimPrefix(after.beforeComma, " ")
		after.comment = strings.TrimPrefix(after.comment, " ")
	}
	return after, nil
}

// removeUpTo leaves only the comments of the entries before a place.
func (f *flowWriter) removeUpTo(place int) {
	for ; f.nextSpan < place; f.nextSpan++ {
		e := f.spans[f.nextSpan]
		before := f.gaps[f.nextSpan]
		after := f.gaps[f.nextSpan+1]
		e.start -= len(before.lead)
		stop := e.end + len(after.beforeComma) + len(after.comment)
		if after.hasComma {
			stop++
		}
		f.putComments(f.survivingComments(e, stop))
	}
}

// endLineWith writes a comment, which may be empty.
func (f *flowWriter) endLineWith(comment string) {
	f.put(comment)
	f.inComment = comment != ""
}

// putComments gives each comment a line of its own.
func (f *flowWriter) putComments(comments []comment) {
	for _, c := range comments {
		f.put(f.newLine())
		f.endLineWith(c.text)
	}
}

// putLead writes what leads up to an entry or a bracket, on a new line if a comment has taken this one.
func (f *flowWriter) putLead(lead string) {
	if f.inComment && !breaksLine(lead) {
		lead = f.newLine()
	}
	f.put(lead)
	f.inComment = false
}

func (f *flowWriter) newLine() string { return f.layout.lineEnd + spaces(f.source.column(f.margin)) }
