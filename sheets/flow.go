package sheets

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// flow lays out a form whose records take only the room that they need.
type flow struct {
	*form
	job     Job
	section *typeset.Section
	area    draw.Rect     // of the page being filled
	depths  []draw.Length // where the next thing in each column would start
	gaps    []gap         // the last few that were left

	waiting []shownTable // on no page yet
	owed    []shownTable // to this page
	footer  panel        // those that are owed, as they would stand at its foot
}

const mostGaps = 40

// gap is room in one column that something later may fill.
type gap struct {
	page, column int
	top, bottom  draw.Length
}

// spot is where something goes.
type spot struct {
	page int
	draw.Point
}

func (f *flow) widthOf(columns int) draw.Length {
	return draw.Span(columns, (f.section.Body.W+f.Page.Gap)/draw.Length(f.Page.Columns)-f.Page.Gap, f.Page.Gap)
}

func (f *flow) left(column int) draw.Length {
	return f.section.Body.X + draw.Length(column)*(f.widthOf(1)+f.Page.Gap)
}

// next returns where something so many columns wide would start on this page.
func (f *flow) next(columns int) (column int, top draw.Length) {
	top = f.area.Bottom()
	for first := 0; first+columns <= len(f.depths); first++ {
		if y := slices.Max(f.depths[first : first+columns]); y < top-draw.Slack {
			column, top = first, y
		}
	}
	return column, top
}

func (f *flow) room(columns int) draw.Length {
	_, top := f.next(columns)
	if f.footer.group != nil {
		top += f.footer.height + f.Page.Gap
	}
	return f.area.Bottom() - top
}

// level ends some columns at one depth, and keeps the room that this passes over.
func (f *flow) level(first, columns int, depth draw.Length) {
	for column := first; column < first+columns; column++ {
		if f.depths[column] < depth {
			f.gaps = append(f.gaps, gap{f.section.Count() - 1, column, f.depths[column], depth - f.Page.Gap})
		}
	}
}

// turn starts a page with room for a height: the foot of the part before, if that has it.
func (f *flow) turn(height draw.Length) error {
	if f.depths != nil {
		f.payOwed()
	}
	f.level(0, len(f.depths), f.area.Bottom()+f.Page.Gap)
	f.gaps = f.gaps[max(0, len(f.gaps)-mostGaps):]
	area, err := f.section.Start(height)
	f.area, f.depths = area, slices.Repeat([]draw.Length{area.Y}, f.Page.Columns)
	return err
}

// takeGap finds room in a gap on or after a page.
func (f *flow) takeGap(height draw.Length, page int) (spot, bool) {
	for i, g := range f.gaps {
		if g.page >= page && g.top+height <= g.bottom+draw.Slack {
			f.gaps[i].top += height + f.Page.Gap
			return spot{g.page, draw.XY(f.left(g.column), g.top)}, true
		}
	}
	return spot{}, false
}

// advance takes the next room on this page.
func (f *flow) advance(columns int, height draw.Length) spot {
	column, top := f.next(columns)
	f.level(column, columns, top)
	for i := range columns {
		f.depths[column+i] = top + height + f.Page.Gap
	}
	return spot{f.section.Count() - 1, draw.XY(f.left(column), top)}
}

func (f *flow) put(p panel, at spot) {
	page := f.section.PageAt(at.page)
	if page.Shapes = append(page.Shapes, draw.Use{Group: p.group, At: at.Point, Tag: draw.Tag{Owner: p.unit}}); p.bookmark != "" {
		page.Bookmarks = append(page.Bookmarks, draw.Bookmark{Title: p.bookmark, Y: at.Y})
	}
}

// place puts a panel in a gap on this page, or else further on.
func (f *flow) place(p panel) error {
	if p.columns == 1 {
		if at, ok := f.takeGap(p.height, f.section.Count()-1); ok {
			f.put(p, at)
			return nil
		}
	}
	if f.depths == nil || p.height > f.room(p.columns)+draw.Slack {
		if err := f.turn(p.height); err != nil {
			return err
		}
	}
	f.put(p, f.advance(p.columns, p.height))
	return nil
}

// placeRun starts a run on this page if a part of some height, or all of it, fits there.
func (f *flow) placeRun(r *run, leastPart draw.Length, unit int) error {
	columns := f.Page.Columns
	for !r.done() {
		part, ok := panel{}, false
		if room := f.room(columns); room >= min(leastPart, r.height()) {
			part, ok = r.take(room, exactly)
		}
		if !ok {
			if f.depths != nil && f.area == f.section.Body && slices.Max(f.depths) == f.area.Y && f.footer.group == nil {
				return r.errTooTall()
			} else if err := f.turn(min(2*leastPart, r.height())); err != nil {
				return err
			}
			continue
		}
		part.columns, part.unit = columns, unit
		if err := f.place(part); err != nil {
			return err
		}
	}
	return nil
}

func exactly(need draw.Length) draw.Length { return need }

// scalesFor lists the sizes of box to try for a record. The more boxes it has, the larger they are.
func (f *form) scalesFor(body *rules.Body) []scale {
	small := f.Page.SmallShip
	if small == 0 {
		return f.scales
	}
	steps := len(f.scales) - 1
	return f.scales[steps-min(steps, max(1, steps*(boxCount(body)-small*3/4)/small)):]
}

// natural draws a record at the width that wastes least, or returns nothing if it is taller than a page.
func (f *flow) natural(record rules.Record) ([]panel, error) {
	const tallestNarrow = 0.45 // of the page; above that, a wider record packs better
	scales := f.scalesFor(record.Body)
	if len(scales) > 2 { // a step smaller is better than a row that wraps for one box
		large, _ := scales[0].heightOf(record, f.widthOf(1))
		if smaller, _ := scales[1].heightOf(record, f.widthOf(1)); smaller < 0.9*large {
			scales = scales[1:]
		}
	}
	for _, s := range scales {
		var best panel
		for columns := 1; columns <= f.Page.Columns; columns++ {
			height, ok := s.heightOf(record, f.widthOf(columns))
			if ok && height <= f.section.Body.H && (best.columns == 0 || best.height > tallestNarrow*f.section.Body.H || draw.Length(columns)*height < draw.Length(best.columns)*best.height) {
				best = panel{span: span{columns: columns}, height: height, bookmark: record.Name}
			}
		}
		for _, extra := range []draw.Length{0, linePicture + 2} { // for a picture that finds no room
			if best.columns > 0 && best.height+extra <= f.section.Body.H {
				if best.group = s.fit(record, draw.Size{W: f.widthOf(best.columns), H: best.height + extra}); best.group != nil {
					best.height += extra
					return []panel{best}, nil
				}
			}
		}
	}
	return nil, nil
}

func (f *flow) placeEntry(e entry) error {
	leastPart, most := 30*draw.MM, draw.Size{W: f.section.Body.W, H: f.section.Body.H}
	if e.isShared() {
		r, _ := f.smallest().sharedRun(e, most.W, most.H/2)
		if e[0].PartOf != nil && r.height() < most.H/2 { // a whole stays whole
			leastPart = r.height()
		}
		return f.placeRun(r, leastPart, 0)
	}
	panels, err := f.job.Memory.panelsFor(f.form, e[0], f.natural)
	if err != nil {
		return err
	} else if panels == nil {
		return f.placeRun(f.longRun(e[0], most), leastPart, e[0].Unit+1)
	}
	whole := panels[0]
	whole.unit = e[0].Unit + 1
	return f.place(whole)
}

func (j Job) flowPages(head typeset.Head, records []rules.Record) ([]draw.Page, error) {
	f := &flow{job: j, section: j.Setter.NewSection(head, j.Template.Page.Landscape), waiting: j.sheetTables(records)}
	f.form = j.Memory.formFor(j.Setter, j.Template, livery{head.Color, head.Hollow}, f.section.Body, len(records))
	entries, err := f.entries(records)
	if err = cmp.Or(err, f.checkWidth(f.section.Body.W, "columns")); err != nil {
		return nil, err
	}
	for _, e := range entries {
		if err := f.placeEntry(e); err != nil {
			return nil, err
		}
		f.owe(e.needs())
	}
	if err := f.finishTables(); err != nil {
		return nil, err
	}
	f.section.Page().Filled = slices.Max(f.depths) - f.Page.Gap
	return f.section.Pages(), nil
}
