package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// pager places panels on pages, above each page's share of the tables.
type pager struct {
	form       *form
	grid       grid
	section    *typeset.Section
	recordRows int
	page       *occupancy

	columns tableColumns
	pinned  []spanningBlock // the player's own tables, if they fit: they are on every page
	waiting []spanningBlock // tables not yet printed
	areas   []*draw.Group   // tables areas, which repeat once every table has been printed
	repeats int
}

func (j Job) newPager(head typeset.Head, own []typeset.Table) (*pager, error) {
	p := &pager{form: newForm(j.Setter, j.Template, head.Color), section: j.Setter.NewSection(head, j.Template.Page.Landscape)}
	var err error
	if p.grid, err = p.form.grid(p.section.Body); err != nil {
		return nil, err
	}
	p.recordRows = p.grid.rows
	if !j.Tables {
		return p, nil
	}
	tables, layout := append(own, shownTables(j.Template, j.Reference)...), j.Template.Tables
	if len(tables) > 0 {
		p.recordRows -= layout.Rows
	}
	p.columns = tableColumns{j.Setter, typeset.TableStyle{Size: layout.Size, Color: head.Color, Continued: j.Template.Labels["continued"]}, layout.Columns, p.section.Body.W}
	if p.grid.cards && layout.Rows == 0 {
		p.waiting = p.columns.blocks(tables)
		return p, nil
	}
	height := p.tablesArea(p.grid.rows - max(1, layout.Rows)).H
	p.columns, p.waiting = p.columns.fitting(tables, height)
	if _, rest := p.columns.pack(p.waiting[:len(own)], height, true); len(rest) == 0 && layout.Rows > 0 {
		p.pinned, p.waiting = p.waiting[:len(own):len(own)], p.waiting[len(own):]
	}
	return p, nil
}

// tablesArea is the page from a row of slots down.
func (p *pager) tablesArea(row int) draw.Rect {
	body, top := p.section.Body, p.grid.at(0, row).Y
	return draw.XYWH(body.X, top, body.W, body.Bottom()-top)
}

func (p *pager) add(record rules.Record) error {
	panels, err := p.form.panelsFor(record, p.grid)
	if err != nil {
		return err
	}
	for _, panel := range panels {
		var at draw.Point
		ok := false
		if p.page != nil {
			at, ok = p.page.take(panel.span)
		}
		if !ok {
			if err := p.turnPage(panel.span); err != nil {
				return err
			}
			at, _ = p.page.take(panel.span)
		}
		p.section.Add(draw.Use{Group: panel.group, At: at, Tag: draw.Tag{Unit: panel.unit}})
		p.section.Bookmark(panel.bookmark, at.Y)
	}
	return nil
}

// turnPage starts a page. A record that needs the tables' rows too has them.
func (p *pager) turnPage(first span) error {
	p.closePage(p.tablesRow())
	if err := p.section.AddPage(); err != nil {
		return err
	}
	p.page = p.grid.newOccupancy(p.recordRows)
	if first.rows > p.recordRows {
		p.page.usable = p.grid.rows
	}
	if p.grid.cards {
		p.section.Page().Cuts = []draw.Shape{p.grid.cutMarks()}
	}
	return nil
}

// tablesRow is where this page's tables start. With no rows of their own, they take what the records leave.
func (p *pager) tablesRow() int {
	if p.page != nil && p.recordRows == p.grid.rows && !p.grid.cards && len(p.waiting) > 0 {
		return p.page.depth
	}
	return p.recordRows
}

// closePage prints tables from a row down, if the page's records leave that free.
func (p *pager) closePage(row int) {
	if p.page == nil || p.page.depth > row || row == p.grid.rows {
		return
	}
	area := p.tablesArea(row)
	var group *draw.Group
	switch {
	case len(p.waiting) > 0 || len(p.pinned) > 0 && len(p.areas) == 0:
		group, p.waiting = p.columns.fill(append(p.pinned, p.waiting...), area.H)
		p.areas = append(p.areas, group)
	case len(p.areas) > 0 && row == p.recordRows:
		group = p.areas[p.repeats%len(p.areas)]
		p.repeats++
	default:
		return
	}
	p.section.Add(draw.Use{Group: group, At: area.Min()})
}

func (p *pager) finish() ([]draw.Page, error) {
	row := p.tablesRow()
	if _, rest := p.columns.fill(append(p.pinned, p.waiting...), p.tablesArea(row).H); len(rest) > 0 && !p.grid.cards {
		row = p.page.depth // tables that are still waiting get all the room that the records left
	}
	p.closePage(row)
	if len(p.areas) == 0 { // every page was taken up by a record
		p.waiting = append(p.pinned, p.waiting...)
	}
	if err := p.columns.overflow(p.section, p.waiting); err != nil {
		return nil, err
	}
	return p.section.Pages(), nil
}
