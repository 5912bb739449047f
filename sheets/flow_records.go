package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// leastPart is the least height that is worth giving to a part of a record at the foot of a page.
const leastPart = 30 * draw.MM

// placeEntry draws an entry and puts it on the pages: in one piece if it is a record that a page can hold.
func (l *flowLayout) placeEntry(e entry) error {
	if e.isShared() {
		return l.placeShared(e)
	}
	record := e[0]
	panels, err := l.job.Memory.panelsOf(record, l.wholePanel)
	if err != nil {
		return err
	}
	if panels == nil {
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
	whole := panels[0]
	whole.owner = ownerOf(record.Unit)
	return l.place(whole)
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

// scalesFor lists the sizes of box to try for a record, largest first. The more boxes it has, the larger they may be.
func (l *flowLayout) scalesFor(record rules.Record) []scale {
	scales := l.form.scales
	if small := l.form.Page.SmallShip; small != 0 {
		steps := len(scales) - 1
		earned := steps * (boxCount(record.Body) - small*3/4) / small
		aboveSmallest := min(steps, max(1, earned))
		scales = scales[steps-aboveSmallest:]
	}
	// Boxes that are a step smaller are better than a row that wraps for the sake of one.
	if len(scales) > 2 && !slices.ContainsFunc(record.Body.Tracks, isDiagram) {
		larger, _ := scales[0].recordHeight(record, l.space.widthOf(1))
		smaller, _ := scales[1].recordHeight(record, l.space.widthOf(1))
		if smaller < 0.9*larger {
			return scales[1:]
		}
	}
	return scales
}

// bestWidth returns the number of columns in which a record takes least paper, and its height there. It returns no
// columns if the record fits a page at no width.
func (l *flowLayout) bestWidth(s scale, record rules.Record) (bestColumns int, bestHeight draw.Length) {
	// A record that is taller than this share of the page packs better if it is wider, whatever its area.
	const tallestNarrow = 0.45
	page := l.section.Body.H
	for columns := 1; columns <= l.space.columns; columns++ {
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
