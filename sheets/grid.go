package sheets

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// span is a block of slots.
type span struct{ columns, rows int }

// grid is a page's slots.
type grid struct {
	origin        draw.Point
	slot          draw.Size
	gap           draw.Length
	columns, rows int
	cards         bool
	spans         []span // every span that a record can take, smallest first
}

const cutMarkLength = 2.2 * draw.MM

// grid divides the body of a page, and refuses a template whose slots could hold no record.
func (f *form) grid(body draw.Rect) (grid, error) {
	page := f.Page
	g := grid{origin: body.Min(), gap: page.Gap, columns: page.Columns, rows: page.Rows, cards: page.Card.W > 0}
	key := "rows"
	if g.cards {
		key = "card"
		room := body.Inset(cutMarkLength)
		g.columns, g.rows = draw.HowMany(room.W, page.Card.W, 0), draw.HowMany(room.H, page.Card.H, 0)
		if g.columns*g.rows == 0 {
			return g, f.Refuse("page", key, "card: it does not fit this paper, which has room for %.0f × %.0fmm; make it smaller or turn the page", room.W, room.H)
		}
		g.slot = draw.Size{W: page.Card.W - g.gap, H: page.Card.H - g.gap}
		g.origin = draw.XY(room.Center().X-draw.Length(g.columns)*page.Card.W/2+g.gap/2, room.Y+g.gap/2)
	} else {
		g.slot = draw.Size{W: (body.W+g.gap)/draw.Length(g.columns) - g.gap, H: (body.H+g.gap)/draw.Length(g.rows) - g.gap}
	}
	if f.Tables.Rows >= g.rows {
		return g, f.Refuse("tables", "rows", "rows: the tables would take all %d rows of the page; give them fewer", g.rows)
	}
	for columns := 1; columns <= g.columns; columns++ {
		for rows := 1; rows <= g.rows; rows++ {
			g.spans = append(g.spans, span{columns, rows})
		}
	}
	if g.cards { // a larger record would be cut through, so it continues on more cards
		g.spans = g.spans[:1]
	}
	slices.SortStableFunc(g.spans, func(a, b span) int { return cmp.Compare(a.columns*a.rows, b.columns*b.rows) })
	return g, f.checkSlot(g, key)
}

// leastRecord is one box on each of the first few tracks.
func (f *form) leastRecord() *rules.Body {
	least := &rules.Body{Steers: true}
	for _, band := range f.Bands {
		for i, column := range band.Columns {
			if i > 0 && len(column.Tracks) == 1 { // it may be one that few records have
				continue
			}
			for _, id := range column.Tracks[:min(len(column.Tracks), 2)] {
				least.Tracks = append(least.Tracks, rules.Track{ID: id, Boxes: []string{"1"}})
			}
		}
	}
	return least
}

func (f *form) checkWidth(width draw.Length, key string) error {
	if smallest := f.smallest(); smallest.body(f.leastRecord(), width-2*f.padding()) == nil {
		return f.Refuse("page", key, "a slot %.0fmm wide cannot hold this record: a column of tracks needs %.0fmm for a label and five %.1fmm boxes; "+
			"use fewer columns or smaller boxes", width, smallest.narrowestColumn(), smallest.box)
	}
	return nil
}

// checkSlot tries the slot with the least that a record can be.
func (f *form) checkSlot(g grid, key string) error {
	widthKey := "columns"
	if g.cards {
		widthKey = key
	}
	if err := f.checkWidth(g.slot.W, widthKey); err != nil {
		return err
	} else if f.fit(rules.Record{Name: "A", Body: f.leastRecord()}, g.slot) == nil {
		return f.Refuse("page", key, "a slot %.0fmm high cannot hold even the smallest record with %.1fmm boxes; use fewer rows or smaller boxes", g.slot.H, f.smallest().box)
	}
	return nil
}

func (g grid) size(s span) draw.Size {
	return draw.Size{W: draw.Span(s.columns, g.slot.W, g.gap), H: draw.Span(s.rows, g.slot.H, g.gap)}
}

func (g grid) at(column, row int) draw.Point {
	return g.origin.Add(draw.XY(draw.Length(column)*(g.slot.W+g.gap), draw.Length(row)*(g.slot.H+g.gap)))
}

// cutMarks draws ticks outside the block of cards, in line with each cut.
func (g grid) cutMarks() draw.Shape {
	const clearance = 0.6 * draw.MM
	half := draw.XY(-g.gap/2, -g.gap/2)
	first, last := g.at(0, 0).Add(half), g.at(g.columns, g.rows).Add(half)
	var marks draw.Outline
	for column := range g.columns + 1 {
		x := g.at(column, 0).Add(half).X
		marks = marks.Move(draw.XY(x, first.Y-clearance)).Line(draw.XY(x, first.Y-cutMarkLength)).
			Move(draw.XY(x, last.Y+clearance)).Line(draw.XY(x, last.Y+cutMarkLength))
	}
	for row := range g.rows + 1 {
		y := g.at(0, row).Add(half).Y
		marks = marks.Move(draw.XY(first.X-clearance, y)).Line(draw.XY(first.X-cutMarkLength, y)).
			Move(draw.XY(last.X+clearance, y)).Line(draw.XY(last.X+cutMarkLength, y))
	}
	return draw.Path{Outline: marks, Style: draw.Stroked(draw.Black, 0.2)}
}

// occupancy tracks the slots taken on one page. Records fill it in reading order.
type occupancy struct {
	grid
	usable int // rows not kept for the tables
	taken  []bool
	cursor int
	depth  int // rows with something in them
}

func (g grid) newOccupancy(usable int) *occupancy {
	return &occupancy{grid: g, usable: usable, taken: make([]bool, g.columns*g.rows)}
}

// take claims the first free place for a span at or after the last one taken.
func (o *occupancy) take(s span) (draw.Point, bool) {
	for slot := o.cursor; slot < len(o.taken); slot++ {
		column, row := slot%o.columns, slot/o.columns
		if column+s.columns > o.columns || row+s.rows > o.usable {
			continue
		}
		var cells []int
		for r := row; r < row+s.rows; r++ {
			for c := column; c < column+s.columns; c++ {
				cells = append(cells, r*o.columns+c)
			}
		}
		if slices.ContainsFunc(cells, func(cell int) bool { return o.taken[cell] }) {
			continue
		}
		for _, cell := range cells {
			o.taken[cell] = true
		}
		o.cursor, o.depth = slot, max(o.depth, row+s.rows)
		return o.at(column, row), true
	}
	return draw.Point{}, false
}
