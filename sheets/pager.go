package sheets

import (
	"slices"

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
}

func (j Job) newPager(head typeset.Head, records int) (*pager, error) {
	p := &pager{memory: j.Memory, section: j.Setter.NewSection(head, j.Template.Page.Landscape), tables: &tableDeck{}}
	p.form = j.Memory.formFor(j.Setter, j.Template, livery{head.Color, head.Hollow}, p.section.Body, records)
	var err error
	if p.grid, err = p.form.grid(p.section.Body); err != nil {
		return nil, err
	}
	p.recordRows = p.grid.rows
	tables, layout := slices.Concat(j.Own, shownTables(j.Template, j.Reference)), j.Template.Tables
	if !j.Tables || len(tables) == 0 {
		return p, nil
	}
	p.recordRows -= layout.Rows
	p.tables.columns = tableColumns{j.Setter, typeset.TableStyle{Size: layout.Size, Color: head.Color, Continued: j.Template.Labels["continued"]}, layout.Columns, p.section.Body.W}
	height := p.areaFrom(p.grid.rows - max(1, layout.Rows)).H
	if p.grid.cards && layout.Rows == 0 { // the tables get pages of their own, and need not shrink
		p.tables.waiting = p.tables.columns.blocks(tables)
	} else if p.tables.columns, p.tables.waiting = p.tables.columns.fitting(tables, height); layout.Rows > 0 {
		p.tables.pin(len(j.Own), height)
	}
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
}

func (f *filledPage) add(p panel) bool {
	at, ok := f.take(p.span)
	if ok {
		f.panels, f.places = append(f.panels, p), append(f.places, at)
	}
	return ok
}

func (p *pager) fill(records []rules.Record) ([]*filledPage, error) {
	var pages []*filledPage
	for _, record := range records {
		panels, err := p.memory.panelsFor(p.form, record, p.grid)
		if err != nil {
			return nil, err
		}
		for _, panel := range panels {
			panel.unit = record.Unit + 1
			if len(pages) > 0 && pages[len(pages)-1].add(panel) {
				continue
			} else if len(pages) == limits.Pages {
				return nil, typeset.ErrTooManyPages
			}
			usable := p.recordRows
			if panel.rows > usable { // a record that needs the tables' rows too has them
				usable = p.grid.rows
			}
			pages = append(pages, &filledPage{occupancy: p.grid.newOccupancy(usable)})
			pages[len(pages)-1].add(panel)
		}
	}
	return pages, nil
}

// tablesRow is where a page's tables start: at their own rows, or right under the records if they have no
// rows of their own, or need more on the last page. Cards are cut apart, so nothing may come between them.
func (p *pager) tablesRow(page *filledPage, last bool) int {
	if !p.grid.cards && (p.recordRows == p.grid.rows || last && !p.tables.fit(p.areaFrom(p.recordRows).H)) {
		return page.depth
	}
	return p.recordRows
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
		if row := p.tablesRow(page, i == len(filled)-1); page.depth <= row && row < p.grid.rows {
			if group := p.tables.deal(p.areaFrom(row).H, row == p.recordRows); group != nil {
				p.section.Add(draw.Use{Group: group, At: p.areaFrom(row).Min()})
			}
		}
	}
	if err := p.tables.columns.overflow(p.section, p.tables.undealt()); err != nil {
		return nil, err
	}
	return p.section.Pages(), nil
}
