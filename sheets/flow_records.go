package sheets

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// leastPart is the least height that is worth giving to a part of a record at the foot of a page.
const leastPart = 30 * draw.MM

// waitingEntry is an entry that is drawn, if it is one piece, and is yet to be placed.
type waitingEntry struct {
	entry
	// whole has no group for several units under one head, or for a record that is taller than a page.
	whole panel
}

// placeEntries keeps to the entries' order, except that one of the next few may go first to fill a gap.
func (l *flowLayout) placeEntries(entries []entry) error {
	const mostWaiting = 6
	var waiting []waitingEntry
	for len(entries)+len(waiting) > 0 {
		for len(entries) > 0 && len(waiting) < mostWaiting {
			waiting = append(waiting, l.drawAhead(entries[0]))
			entries = entries[1:]
		}
		next := l.chooseNext(waiting)
		if l.wouldStandAlone(waiting, next) {
			waiting[next].whole = l.foldedAcrossPage(waiting[next])
		}
		if err := l.placeEntry(waiting[next]); err != nil {
			return err
		}
		if !l.job.WithReference {
			l.keepRoomForTables(tablesNeededBy(waiting[next].entry))
		}
		waiting = slices.Delete(waiting, next, next+1)
	}
	return nil
}

func (l *flowLayout) drawAhead(e entry) waitingEntry {
	waiting := waitingEntry{entry: e}
	if e.isShared() {
		return waiting
	}
	// Drawing a whole panel never fails.
	if panels, _ := l.job.Memory.panelsOf(e[0], l.wholePanel); panels != nil {
		waiting.whole = panels[0]
		waiting.whole.owner = ownerOf(e[0].Unit)
	}
	return waiting
}

// chooseNext returns the index of the first entry, unless that would leave a gap which a later record can fill: the
// rest of this page, or the room beside a record that the first is too wide to stand by.
func (l *flowLayout) chooseNext(waiting []waitingEntry) int {
	first := waiting[0].whole
	fitsThisPage := func(p panel) bool { return p.group != nil && p.height <= l.roomFor(p.span.columns)+draw.Slack }
	startsANewPage := first.group != nil && !fitsThisPage(first)
	_, firstTop := l.space.next(cmp.Or(first.span.columns, l.space.columns))
	fillsTheGap := func(later waitingEntry) bool {
		if !fitsThisPage(later.whole) || later.entry[0].Unit < 0 {
			return false
		}
		_, top := l.space.next(later.whole.span.columns)
		return startsANewPage || top+later.whole.height/2 < firstTop
	}
	return max(0, slices.IndexFunc(waiting, fillsTheGap))
}

// wouldStandAlone reports whether an entry is a narrow record that would leave a hole beside it, since it starts a row
// and all those that follow it take the page's width.
func (l *flowLayout) wouldStandAlone(waiting []waitingEntry, index int) bool {
	if len(waiting) < 2 || l.space.columns < 2 || waiting[index].whole.span.columns != 1 {
		return false
	}
	for i, other := range waiting {
		if i != index && !other.isShared() {
			return false
		}
	}
	_, top := l.space.next(1)
	return !l.space.hasPage() || top+waiting[index].whole.height/2 > l.space.deepest()
}

// foldedAcrossPage draws a record with its bands in two halves. If that makes it no lower, it is left as it is.
func (l *flowLayout) foldedAcrossPage(e waitingEntry) panel {
	s := l.form.largestScale()
	s.isFolded = true
	width := l.section.Body.W
	height, ok := s.recordHeight(e.entry[0], width)
	if !ok || height >= e.whole.height {
		return e.whole
	}
	wide := e.whole
	wide.span.columns = l.space.columns
	wide.height = height
	wide.group = l.form.drawRecord(e.entry[0], draw.Size{W: width, H: height}, []scale{s})
	if wide.group == nil {
		return e.whole
	}
	return wide
}

// placeEntry puts an entry on the pages: in one piece if it is a record that a page can hold.
func (l *flowLayout) placeEntry(e waitingEntry) error {
	if e.isShared() {
		return l.placeShared(e.entry)
	}
	record := e.entry[0]
	if e.whole.group == nil {
		page := draw.Size{W: l.section.Body.W, H: l.section.Body.H}
		split, err := l.form.splitLongRecord(record, page)
		if err != nil {
			return err
		}
		least := leastPart
		if l.form.holdersOf(record.Body.Tracks) != nil {
			// A diagram cannot be cut, so its record starts a page.
			least = min(split.height(), page.H)
		}
		return l.placeInParts(split, least, ownerOf(record.Unit))
	}
	return l.place(e.whole)
}

// placeShared places several units under one head. It has no one owner, since each unit owns its row.
func (l *flowLayout) placeShared(e entry) error {
	halfPage := l.section.Body.H / 2
	record, _ := l.form.smallestScale().sharedRecord(e, l.section.Body.W, halfPage)
	// The parts of a whole stay on one page, unless that could waste half of it.
	if e[0].PartOf != nil && record.height() < halfPage {
		return l.placeInParts(record, record.height(), 0)
	}
	return l.placeInParts(record, leastPart, 0)
}

// placeInParts runs a record across the page, over as many pages as it needs. It starts on this one if there is room
// for all of it, or for a part of some least height.
func (l *flowLayout) placeInParts(record *splitRecord, least draw.Length, owner int) error {
	for !record.done() {
		part, ok := l.nextPart(record, least)
		if ok {
			part.owner = owner
			if err := l.place(part); err != nil {
				return err
			}
			continue
		}
		if l.space.isEmptyPage() && !l.footer.isDrawn() {
			return record.errRowTooTall()
		}
		if err := l.nextPage(min(2*least, record.height())); err != nil {
			return err
		}
	}
	return nil
}

// nextPart draws as much of a record as this page has room for, or reports false if that is too little.
func (l *flowLayout) nextPart(record *splitRecord, least draw.Length) (panel, bool) {
	room := l.roomFor(l.space.columns)
	if room < min(least, record.height()) {
		return panel{}, false
	}
	part, ok := record.take(room)
	if !ok {
		return panel{}, false
	}
	drawn := record.draw(part, part.height)
	drawn.span.columns = l.space.columns
	return drawn, true
}

// wholePanel draws a record as one panel, at the width that wastes least. It returns none if the record is taller
// than a page. It never fails, but has the form that Memory takes.
func (l *flowLayout) wholePanel(record rules.Record) ([]panel, error) {
	for _, s := range l.scalesFor(record) {
		columns, least := l.bestWidth(s, record)
		if columns == 0 {
			continue
		}
		// A picture that finds no room among the tracks needs some under them.
		for _, extra := range []draw.Length{0, pictureStripHeight + 2} {
			size := draw.Size{W: l.space.widthOf(columns), H: least + extra}
			if size.H > l.section.Body.H {
				continue
			}
			if group := l.form.drawRecord(record, size, []scale{s}); group != nil {
				return []panel{{span: span{columns: columns}, height: size.H, group: group, bookmark: record.Name}}, nil
			}
		}
	}
	return nil, nil
}

// scalesFor lists the sizes of box to try for a record, largest first. Records have boxes of one size, unless ones
// that are a little smaller save a row from wrapping.
func (l *flowLayout) scalesFor(record rules.Record) []scale {
	scales := l.form.scales
	width := l.space.widthOf(1)
	if len(scales) <= 2 || !scales[0].hasALongRow(record.Body, width) || l.form.holdersOf(record.Body.Tracks) != nil {
		return scales
	}
	const mostSteps, worthwhile = 2, 0.9
	best := 0
	bestHeight, _ := scales[0].recordHeight(record, width)
	for step := 1; step <= mostSteps; step++ {
		if height, ok := scales[step].recordHeight(record, width); ok && height < worthwhile*bestHeight {
			best, bestHeight = step, height
		}
	}
	return scales[best:]
}

// hasALongRow reports whether any plain row of boxes takes so much of a record's width that it may wrap.
func (s scale) hasALongRow(source *rules.Body, width draw.Length) bool {
	return slices.ContainsFunc(source.Tracks, func(track rules.Track) bool {
		return track.Grid == nil && draw.Length(len(track.Boxes))*s.box > width/2
	})
}

// bestWidth returns the number of columns in which a record takes least paper, and its height there. It returns no
// columns if the record fits a page at no width.
func (l *flowLayout) bestWidth(s scale, record rules.Record) (bestColumns int, bestHeight draw.Length) {
	// A record that is taller than this share of the page packs better if it is wider, whatever its area.
	const tallestNarrow = 0.5
	page := l.section.Body.H
	for columns := 1; columns <= l.space.columns; columns++ {
		isGoodEnough := bestColumns > 0 && bestHeight <= tallestNarrow*page
		if isGoodEnough && draw.Length(columns)*s.leastHeight(record.Body) >= draw.Length(bestColumns)*bestHeight {
			break
		}
		height, ok := s.recordHeight(record, l.space.widthOf(columns))
		if !ok || height > page {
			continue
		}
		// A diagram is no lower for being wider.
		if l.form.holdersOf(record.Body.Tracks) != nil {
			return columns, height
		}
		takesLessPaper := draw.Length(columns)*height < draw.Length(bestColumns)*bestHeight
		if bestColumns == 0 || bestHeight > tallestNarrow*page || takesLessPaper {
			bestColumns, bestHeight = columns, height
		}
	}
	return bestColumns, bestHeight
}
