package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
)

// The flow layout prints each table once: in a hole between records if one holds it, and otherwise at the foot of a
// page. A table that belongs beside a record goes on that record's page. If the pack has a quick reference, tables
// only fill holes.

// flowFooter is the tables that are due at the foot of the page being filled.
type flowFooter struct {
	tables []shownTable
	// panel is their drawing. It has no group if there are none, or if they would take too much of the page.
	panel panel
}

func (f flowFooter) isDrawn() bool { return f.panel.group != nil }

// keepRoomForTables sees to the tables that belong beside a record on this page. It puts them in holes there, or
// else in the footer.
func (l *flowLayout) keepRoomForTables(needs []string) {
	isNeeded := func(table shownTable) bool { return table.isNeededBy(needs) }
	due := l.footer.tables
	for _, table := range l.unplaced {
		if isNeeded(table) {
			due = append(due, table)
		}
	}
	l.unplaced = slices.DeleteFunc(l.unplaced, isNeeded)

	left := l.placeInHoles(due, l.space.page())
	if len(due) == len(l.footer.tables) && len(left) == len(due) {
		return
	}
	drawn, _ := l.fitTables(left, l.spaceAcrossPage(l.section.Body.H/3))
	l.footer = flowFooter{tables: left, panel: drawn}
}

// placeFooter draws the footer if this page has room for it. Otherwise it is due on the next.
func (l *flowLayout) placeFooter() {
	if !l.footer.isDrawn() || l.space.deepest()+l.footer.panel.height > l.space.area.Bottom()+draw.Slack {
		return
	}
	l.putNext(l.footer.panel)
	l.footer = flowFooter{}
}

// placeLastTables places all that are left after the last record, or leaves them to the quick reference.
func (l *flowLayout) placeLastTables() error {
	if l.job.WithReference {
		l.placeBeforeReference()
		return nil
	}

	// Smaller text on this page is better than another page.
	restOfPage := l.spaceAcrossPage(l.space.area.Bottom() - l.space.deepest())
	restOfPage.smallestText = draw.SmallestText
	if all, ok := l.fitTables(slices.Concat(l.footer.tables, l.unplaced), restOfPage); ok {
		l.putNext(all)
		return nil
	}

	l.placeInRoomLeft()
	tables := slices.Concat(l.footer.tables, l.unplaced)
	l.footer = flowFooter{}
	return l.placeAfterRecords(tables)
}

// placeBeforeReference places only the tables that cost no paper, since the quick reference takes any others.
func (l *flowLayout) placeBeforeReference() {
	if !l.referenceCanFollow() {
		l.placeInHoles(l.unplaced, 0)
	}
}

// placeInRoomLeft fills the holes of every page, and then draws the footer.
func (l *flowLayout) placeInRoomLeft() {
	l.unplaced = l.placeInHoles(l.unplaced, 0)
	l.placeFooter()
}

// placeAfterRecords places tables at their usual size: together if they take at most half a page, and otherwise on
// as many pages as they need.
func (l *flowLayout) placeAfterRecords(tables []shownTable) error {
	page := l.section.Body
	if all, ok := l.fitTables(tables, l.spaceAcrossPage(page.H/2)); ok {
		return l.place(all)
	}
	asked := l.form.Tables
	sized := l.tableSetter.sizeAt(tables, page.W, asked.Columns, asked.Size)
	return sized.divide(page.H, func(group *draw.Group, height draw.Length) error {
		return l.place(l.acrossPage(group, height))
	})
}

// referenceCanFollow reports whether a quick reference, with just the tables that are not on the sheets, would fit
// under what is on this page.
func (l *flowLayout) referenceCanFollow() bool {
	if l.job.OnSheets == nil || l.form.Page.Landscape {
		return false
	}
	// Any error is met again when the quick reference is printed.
	pages, _ := l.job.QuickReference(l.space.filled(), 0)
	return len(pages) > 0 && pages[0].Continues
}

// spaceAcrossPage offers some height across the page, for text of the usual size in any number of columns.
func (l *flowLayout) spaceAcrossPage(height draw.Length) tableSpace {
	asked := l.form.Tables
	return tableSpace{
		size:          draw.Size{W: l.section.Body.W, H: height},
		fewestColumns: 1,
		mostColumns:   max(l.space.columns, asked.Columns),
		largestText:   asked.Size,
		smallestText:  asked.Size,
		mustBeEven:    true,
	}
}

// fitTables draws tables as one panel across the page. It reports false if there are none, or they do not fit.
func (l *flowLayout) fitTables(tables []shownTable, space tableSpace) (panel, bool) {
	if len(tables) == 0 {
		return panel{}, false
	}
	fitted, ok := l.tableSetter.fit(tables, space)
	if !ok {
		return panel{}, false
	}
	return l.acrossPage(fitted.group, fitted.height()), true
}

// placeInHoles places each table that a hole on or after a page holds, and returns the rest.
func (l *flowLayout) placeInHoles(tables []shownTable, firstPage int) []shownTable {
	if len(l.space.holes) == 0 {
		return tables
	}
	var rest []shownTable
	for _, table := range tables {
		// The players' own tables stay together.
		if table.isPlayersOwn() || !l.placeInHole(table, firstPage) {
			rest = append(rest, table)
		}
	}
	return rest
}

func (l *flowLayout) placeInHole(table shownTable, firstPage int) bool {
	block := l.tableSetter.whole(table, l.space.widthOf(1))
	at, ok := l.space.takeHole(block.Height(), firstPage)
	if !ok {
		return false
	}
	strip, _ := block.Take(block.Height())
	l.put(panel{group: &draw.Group{Shapes: strip.Shapes}}, at)
	l.notePrinted(table)
	return true
}

// notePrinted tells the quick reference to leave a table out.
func (l *flowLayout) notePrinted(table shownTable) {
	if l.job.OnSheets != nil {
		l.job.OnSheets[table.id] = true
	}
}
