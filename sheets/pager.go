package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// pager makes pages in two passes: it fills slots with records, then deals tables into the rows below them.
type pager struct {
	form       *form
	memory     *Memory
	grid       grid
	section    *typeset.Section
	recordRows int // of the grid's; the rest are kept for tables
	tables     *tableDeck
	isBlank    bool // tables add no page to those that were asked for
}

func (j Job) newPager(head typeset.Head, records []rules.Record) (*pager, error) {
	p := &pager{memory: j.Memory, section: j.Setter.NewSection(head, j.Template.Page.Landscape)}
	p.form = j.Memory.formFor(j.Setter, j.Template, livery{head.Color, head.Hollow}, p.section.Body, len(records))
	var err error
	if p.grid, err = p.form.grid(p.section.Body); err != nil {
		return nil, err
	}
	p.recordRows = p.grid.rows
	tables, layout := j.sheetTables(records), j.Template.Tables
	if len(tables) > 0 {
		p.recordRows -= layout.Rows
	}
	hasOwnPages := p.grid.cards && layout.Rows == 0 // where they need not shrink
	p.tables = newTableDeck(j.tableColumns(head.Color, layout.Columns, p.section.Body.W), tables, p.areaFrom(p.grid.rows-max(1, layout.Rows)).H, !hasOwnPages)
	return p, nil
}

// areaFrom is the page from a row of slots down.
func (p *pager) areaFrom(row int) draw.Rect {
	body, top := p.section.Body, p.grid.at(0, row).Y
	return draw.XYWH(body.X, top, body.W, body.Bottom()-top)
}

// filledPage is the panels of one page, each at its place.
type filledPage struct {
	*occupancy
	panels []panel
	places []draw.Point
	needs  []string
}

func (f *filledPage) add(p panel, needs []string) bool {
	at, ok := f.take(p.span)
	if ok {
		f.panels, f.places, f.needs = append(f.panels, p), append(f.places, at), append(f.needs, needs...)
	}
	return ok
}

func (p *pager) panelsOf(e entry) ([]panel, error) {
	if e.isShared() {
		return p.form.sharedPanels(e, p.grid)
	}
	return p.memory.panelsFor(p.form, e[0], func(record rules.Record) ([]panel, error) { return p.form.panelsFor(record, p.grid) })
}

func (p *pager) fill(records []rules.Record) ([]*filledPage, error) {
	entries, err := p.form.entries(records)
	if err != nil {
		return nil, err
	}
	var pages []*filledPage
	for _, e := range entries {
		panels, err := p.panelsOf(e)
		if err != nil {
			return nil, err
		}
		needs := e.needs()
		for _, panel := range panels {
			panel.unit = e[0].Unit + 1
			if len(pages) > 0 && pages[len(pages)-1].add(panel, needs) {
				continue
			} else if len(pages) == limits.Pages {
				return nil, typeset.ErrTooManyPages
			}
			usable := p.recordRows
			if panel.rows > usable { // a record that needs the tables' rows too has them
				usable = p.grid.rows
			}
			pages = append(pages, &filledPage{occupancy: p.grid.newOccupancy(usable)})
			pages[len(pages)-1].add(panel, needs)
		}
	}
	return pages, nil
}

// addTables starts a page's tables at their own rows, or right under the records if they have no rows of
// their own, or need more on the last page. Cards are cut apart, so nothing may come between them.
func (p *pager) addTables(page *filledPage, last bool) {
	row, hasRows := p.recordRows, p.recordRows < p.grid.rows
	var hand *draw.Group
	if hasRows && page.depth <= row {
		hand = p.tables.together(page.needs)
	}
	if hand == nil && !p.grid.cards && (!hasRows || last && !p.tables.fit(p.areaFrom(row).H)) {
		row = page.depth
	}
	if hand == nil && page.depth <= row && row < p.grid.rows {
		hand = p.tables.deal(page.needs, p.areaFrom(row).H, hasRows)
	}
	if hand != nil && len(hand.Shapes) > 0 {
		p.section.Add(draw.Use{Group: hand, At: p.areaFrom(row).Min()})
	}
}

func (p *pager) pages(records []rules.Record) ([]draw.Page, error) {
	filled, err := p.fill(records)
	if err != nil {
		return nil, err
	}
	for i, page := range filled {
		if err := p.section.AddPage(); err != nil {
			return nil, err
		}
		for n, panel := range page.panels {
			p.section.Add(draw.Use{Group: panel.group, At: page.places[n], Tag: draw.Tag{Owner: panel.unit}})
			p.section.Bookmark(panel.bookmark, page.places[n].Y)
		}
		if p.grid.cards {
			p.section.Page().Cuts = []draw.Shape{p.grid.cutMarks()}
		}
		p.addTables(page, i == len(filled)-1)
	}
	if p.isBlank {
		return p.section.Pages(), nil
	}
	if err := p.tables.columns.overflow(p.section, p.tables.undealt()); err != nil {
		return nil, err
	}
	return p.section.Pages(), nil
}
