package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// flowLayout packs records into the columns of a page, and gives each only the room that it needs.
type flowLayout struct {
	job     Job
	form    *form
	section *typeset.Section
	space   flowSpace

	tableSetter tableSetter
	// unplaced holds the tables that are on no page yet, apart from those of the footer.
	unplaced []shownTable
	footer   flowFooter
}

func (j Job) newFlowLayout(head typeset.Head, records []rules.Record) *flowLayout {
	page := j.Template.Page
	section := j.Setter.NewSection(head, page.Landscape)
	return &flowLayout{
		job:         j,
		form:        j.formFor(head, section.Body, len(records)),
		section:     section,
		space:       flowSpace{section: section, columns: page.Columns, gap: page.Gap},
		tableSetter: j.newTableSetter(head.Color),
		unplaced:    j.sheetTables(records),
	}
}

func (l *flowLayout) pages(records []rules.Record) ([]draw.Page, error) {
	entries, err := l.form.entries(records)
	if err != nil {
		return nil, err
	}
	if err := l.form.checkWidth(l.section.Body.W, "columns"); err != nil {
		return nil, err
	}
	if err := l.placeEntries(entries); err != nil {
		return nil, err
	}
	if err := l.placeLastTables(); err != nil {
		return nil, err
	}
	l.section.Page().Filled = l.space.filled()
	return l.section.Pages(), nil
}

// place puts a panel in a hole on this page, or else under what is there, or else on the next page.
func (l *flowLayout) place(p panel) error {
	if p.span.columns == 1 {
		if at, ok := l.space.takeHole(p.height, l.space.page()); ok {
			l.put(p, at)
			return nil
		}
	}
	if !l.space.hasPage() || p.height > l.roomFor(p.span.columns)+draw.Slack {
		if err := l.nextPage(p.height); err != nil {
			return err
		}
	}
	l.putNext(p)
	return nil
}

// putNext draws a panel under what is on this page.
func (l *flowLayout) putNext(p panel) { l.put(p, l.space.takeNext(p.span.columns, p.height)) }

func (l *flowLayout) put(p panel, at flowSpot) {
	page := l.section.PageAt(at.page)
	page.Shapes = append(page.Shapes, p.at(at.point))
	if p.bookmark != "" {
		page.Bookmarks = append(page.Bookmarks, draw.Bookmark{Title: p.bookmark, Y: at.point.Y})
	}
}

// roomFor is the height that this page has left, above its footer, for something so many columns wide.
func (l *flowLayout) roomFor(columns int) draw.Length {
	_, top := l.space.next(columns)
	if l.footer.isDrawn() {
		top += l.footer.panel.height + l.space.gap
	}
	return l.space.area.Bottom() - top
}

// nextPage ends this page with its footer, and starts one that has room for a height.
func (l *flowLayout) nextPage(height draw.Length) error {
	if l.space.hasPage() {
		l.placeFooter()
	}
	return l.space.startPage(height)
}

// acrossPage returns a panel that takes all the columns.
func (l *flowLayout) acrossPage(group *draw.Group, height draw.Length) panel {
	return panel{span: span{columns: l.space.columns}, height: height, group: group}
}
