package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Job is what record sheets are printed with.
type Job struct {
	Setter    *typeset.Setter
	Template  *templates.Template
	Tables    bool
	Reference []rules.Reference // the game's tables that the battle needs
}

// Head returns the page head that every kind of page for a force has.
func Head(force *rules.Force, kind string, color draw.Color) typeset.Head {
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player), Kind: kind, Color: color}
	if force.Priced {
		head.Figure = diag.Thousands(force.Points) + " pts"
	}
	return head
}

// Records lays out a force's record sheets.
func (j Job) Records(force *rules.Force, color draw.Color) ([]draw.Page, error) {
	head, records := Head(force, j.Template.Name, color), force.Records
	head.Legend = j.Template.Labels["legend"]
	if force.Priced {
		head.Figure = j.Template.Say(rules.Say("points", diag.Thousands(force.Points)))
	}
	if notes := force.Fleet.Notes; j.Setter.FitsSubtitle(typeset.Joined(head.Subtitle, notes)) {
		head.Subtitle = typeset.Joined(head.Subtitle, notes)
	} else if notes != "" {
		records = append(slices.Clip(records), rules.Record{Name: j.Template.Labels["notes"], Unit: -1, Body: &rules.Body{}, Lines: []rules.Line{{Text: notes}}})
	}
	p, err := j.newPager(head, ownTables(force))
	if err != nil {
		return nil, err
	}
	for _, record := range records {
		if err := p.add(record); err != nil {
			return nil, err
		}
	}
	return p.finish()
}

// Blank lays out empty forms.
func (j Job) Blank(pages int) ([]draw.Page, error) {
	labels := j.Template.Labels
	j.Tables = j.Tables && j.Template.Tables.Rows > 0 // or they would add a page to those asked for
	p, err := j.newPager(typeset.Head{Title: labels["fleet"] + " " + strings.Repeat(rules.WriteIn, 6), Subtitle: j.Template.Game.Dialect().Title,
		Kind: j.Template.Name, Legend: labels["legend"]}, nil)
	if err != nil {
		return nil, err
	}
	records := j.Template.Game.Blank(p.grid.columns*p.recordRows, func(track string) int { return j.Template.Tracks[track].Blank })
	for _, record := range records {
		if err := p.form.checkPlaced(record); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(record.Body.Tracks, func(t rules.Track) bool { return len(t.Boxes) > 0 || t.Craft != nil }) {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank form would have no boxes; give each track its number, as crew: {blank: 20}")
		}
		if p.form.fit(record, p.grid.slot) == nil {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank record does not fit its slot; lower the numbers under blank, or use fewer rows")
		}
	}
	for range pages {
		for _, record := range records {
			if err := p.add(record); err != nil {
				return nil, err
			}
		}
	}
	return p.finish()
}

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
