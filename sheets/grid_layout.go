package sheets

import (
	"cmp"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// gridLayout makes pages in two passes. It fills slots with records, and then puts tables in the rows below them.
type gridLayout struct {
	form    *form
	memory  *Memory
	section *typeset.Section
	grid    slotGrid
	// recordRows is how many of the grid's rows are for records. The rest are kept for tables.
	recordRows int
	tables     *gridTables
}

func (j Job) newGridLayout(head typeset.Head, records []rules.Record) (*gridLayout, error) {
	section := j.Setter.NewSection(head, j.Template.Page.Landscape)
	form := j.formFor(head, section.Body, len(records))
	grid, err := form.newSlotGrid(section.Body)
	if err != nil {
		return nil, err
	}
	l := &gridLayout{form: form, memory: j.Memory, section: section, grid: grid, recordRows: grid.rows}

	tables := j.sheetTables(records)
	asked := j.Template.Tables
	if len(tables) > 0 {
		l.recordRows -= asked.Rows
	}
	usual := l.areaFrom(grid.rows - max(1, asked.Rows))
	space := spaceInColumns(draw.Size{W: usual.W, H: usual.H}, asked.Columns, asked.Size)
	// A few tables are lower, and leave no hole, if they have one column fewer to share.
	space.fewestColumns = max(1, asked.Columns-1)
	// Cards that keep no rows for the tables are followed by pages of them, where they need not shrink.
	mayShrink := !grid.isCards || asked.Rows != 0
	l.tables = newGridTables(j.newTableSetter(head.Color), tables, space, mayShrink)
	return l, nil
}

// pages lays out the records, and then gives pages of their own to any tables that found no room under them.
func (l *gridLayout) pages(records []rules.Record) ([]draw.Page, error) {
	if err := l.addRecordPages(records); err != nil {
		return nil, err
	}
	if err := l.tables.unprinted().addPagesTo(l.section); err != nil {
		return nil, err
	}
	return l.section.Pages(), nil
}

func (l *gridLayout) addRecordPages(records []rules.Record) error {
	pages, err := l.fillSlots(records)
	if err != nil {
		return err
	}
	for i, page := range pages {
		if err := l.startPage(page); err != nil {
			return err
		}
		for _, placed := range page.panels {
			l.section.Add(placed.panel.at(placed.at))
			l.section.Bookmark(placed.panel.bookmark, placed.at.Y)
		}
		if l.grid.isCards {
			l.section.Page().Cuts = []draw.Shape{l.grid.cutMarks()}
		}
		l.addTables(page, i == len(pages)-1)
	}
	if last := pages[len(pages)-1]; l.sharesPages() {
		l.section.Page().Filled = last.grid.at(0, last.usedRows).Y - l.grid.gap
	}
	return nil
}

// sharesPages reports whether the first and the last page may have other parts of a pack too. Cards are cut apart, and
// tables take the room that records leave.
func (l *gridLayout) sharesPages() bool { return !l.grid.isCards && len(l.tables.tables) == 0 }

func (l *gridLayout) startPage(page *gridPage) error {
	if !page.isUnderAPart {
		return l.section.AddPage()
	}
	_, err := l.section.Start(0)
	return err
}

// pageUnderAPart returns the whole rows of slots that the page before has room for, or nil if a panel needs more.
func (l *gridLayout) pageUnderAPart(first panel) *gridPage {
	foot := l.section.Foot()
	rows := draw.HowMany(foot.H, l.grid.slot.H, l.grid.gap)
	if !l.sharesPages() || rows < first.span.rows {
		return nil
	}
	grid := l.grid
	grid.origin.Y = foot.Y
	page := newGridPage(grid, rows)
	page.isUnderAPart = true
	return page
}

// fillSlots draws the records, and finds each of their panels a page and a place.
func (l *gridLayout) fillSlots(records []rules.Record) ([]*gridPage, error) {
	entries, err := l.form.entries(records)
	if err != nil {
		return nil, err
	}
	var pages []*gridPage
	for _, e := range entries {
		panels, err := l.panelsOf(e)
		if err != nil {
			return nil, err
		}
		needs := tablesNeededBy(e)
		for _, panel := range panels {
			panel.owner = ownerOf(e[0].Unit)
			if len(pages) > 0 && pages[len(pages)-1].add(panel, needs) {
				continue
			}
			if len(pages) == limits.Pages {
				return nil, typeset.ErrTooManyPages
			}
			page := l.newPageFor(panel)
			if len(pages) == 0 {
				page = cmp.Or(l.pageUnderAPart(panel), page)
			}
			page.add(panel, needs)
			pages = append(pages, page)
		}
	}
	return pages, nil
}

// newPageFor returns an empty page that holds a panel. A panel that needs the tables' rows too is given them.
func (l *gridLayout) newPageFor(first panel) *gridPage {
	if first.span.rows > l.recordRows {
		return newGridPage(l.grid, l.grid.rows)
	}
	return newGridPage(l.grid, l.recordRows)
}

// areaFrom is the page from a row of slots down.
func (l *gridLayout) areaFrom(row int) draw.Rect {
	body := l.section.Body
	top := l.grid.at(0, row).Y
	return draw.XYWH(body.X, top, body.W, body.Bottom()-top)
}

func (l *gridLayout) keepsRowsForTables() bool { return l.recordRows < l.grid.rows }

// addTables draws under a page's records all the tables that they need, or else as many as there is room for.
func (l *gridLayout) addTables(page *gridPage, isLast bool) {
	if len(l.tables.tables) == 0 {
		return
	}
	if l.keepsRowsForTables() && page.usedRows <= l.recordRows {
		if all := l.tables.takeAllFor(page.needs); all != nil {
			l.addTablesFrom(l.recordRows, all)
			return
		}
	}
	row := l.firstRowOfTables(page, isLast)
	if page.usedRows <= row && row < l.grid.rows {
		l.addTablesFrom(row, l.tables.takeSomeFor(page.needs, l.areaFrom(row).H, l.keepsRowsForTables()))
	}
}

// firstRowOfTables is usually the first of the rows that are kept for them. They start right under the records if
// no rows are kept, or if they need more than those on the last page.
func (l *gridLayout) firstRowOfTables(page *gridPage, isLast bool) int {
	switch {
	case l.grid.isCards:
		// Cards are cut apart, so nothing may come between them.
		return l.recordRows
	case !l.keepsRowsForTables():
		return page.usedRows
	case isLast && !l.tables.unprintedFit(l.areaFrom(l.recordRows).H):
		return page.usedRows
	}
	return l.recordRows
}

func (l *gridLayout) addTablesFrom(row int, tables *draw.Group) {
	if len(tables.Shapes) > 0 {
		l.section.Add(draw.Use{Group: tables, At: l.areaFrom(row).Min()})
	}
}
