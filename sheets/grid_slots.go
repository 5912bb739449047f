package sheets

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/templates"
)

// span is the size of a block of slots. In the flow layout only its columns count.
type span struct{ columns, rows int }

// slotGrid is a page's slots.
type slotGrid struct {
	// origin is the top left of the first slot.
	origin  draw.Point
	slot    draw.Size
	gap     draw.Length
	columns int
	rows    int
	// isCards is whether the slots are cut apart.
	isCards bool
	// spans lists every span that a record can take, smallest first.
	spans []span
}

const cutMarkLength = 2.2 * draw.MM

// newSlotGrid divides the body of a page, and refuses a template whose slots could hold no record.
func (f *form) newSlotGrid(body draw.Rect) (slotGrid, error) {
	g := evenSlots(f.Page, body)
	widthKey, heightKey := "columns", "rows"
	if f.Page.Card.W > 0 {
		room := body.Inset(cutMarkLength)
		g = cardSlots(f.Page, room)
		if g.columns*g.rows == 0 {
			return slotGrid{}, f.Refuse("page", "card",
				"card: it does not fit this paper, which has room for %.0f × %.0fmm; make it smaller or turn the page",
				room.W, room.H)
		}
		widthKey, heightKey = "card", "card"
	}
	if f.Tables.Rows >= g.rows {
		return slotGrid{}, f.Refuse("tables", "rows",
			"rows: the tables would take all %d rows of the page; give them fewer", g.rows)
	}
	if err := f.checkWidth(g.slot.W, widthKey); err != nil {
		return slotGrid{}, err
	}
	if err := f.checkHeight(g.slot, heightKey); err != nil {
		return slotGrid{}, err
	}
	return g, nil
}

// evenSlots shares an area among the template's columns and rows.
func evenSlots(page templates.Page, area draw.Rect) slotGrid {
	slot := draw.Size{
		W: (area.W+page.Gap)/draw.Length(page.Columns) - page.Gap,
		H: (area.H+page.Gap)/draw.Length(page.Rows) - page.Gap,
	}
	return slotGrid{
		origin:  area.Min(),
		slot:    slot,
		gap:     page.Gap,
		columns: page.Columns,
		rows:    page.Rows,
		spans:   spansUpTo(page.Columns, page.Rows),
	}
}

// cardSlots puts as many cards as fit at the top of an area, in the middle. The cards touch, and each keeps half the
// gap inside its edge.
func cardSlots(page templates.Page, area draw.Rect) slotGrid {
	columns := draw.HowMany(area.W, page.Card.W, 0)
	left := area.Center().X - draw.Length(columns)*page.Card.W/2
	return slotGrid{
		origin:  draw.XY(left+page.Gap/2, area.Y+page.Gap/2),
		slot:    draw.Size{W: page.Card.W - page.Gap, H: page.Card.H - page.Gap},
		gap:     page.Gap,
		columns: columns,
		rows:    draw.HowMany(area.H, page.Card.H, 0),
		isCards: true,
		// A record of several slots would be cut through, so a large one continues on more cards.
		spans: spansUpTo(1, 1),
	}
}

// spansUpTo lists spans by how many slots they take, and the narrower first among those that take as many.
func spansUpTo(mostColumns, mostRows int) []span {
	var spans []span
	for columns := 1; columns <= mostColumns; columns++ {
		for rows := 1; rows <= mostRows; rows++ {
			spans = append(spans, span{columns: columns, rows: rows})
		}
	}
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.columns*a.rows, b.columns*b.rows) })
	return spans
}

func (g slotGrid) largestSpan() span { return g.spans[len(g.spans)-1] }

func (g slotGrid) sizeOf(s span) draw.Size {
	return draw.Size{W: draw.Span(s.columns, g.slot.W, g.gap), H: draw.Span(s.rows, g.slot.H, g.gap)}
}

// at is the top left of a slot.
func (g slotGrid) at(column, row int) draw.Point {
	return g.origin.Add(draw.XY(draw.Length(column)*(g.slot.W+g.gap), draw.Length(row)*(g.slot.H+g.gap)))
}

// cutMarks draws ticks outside the block of cards, in line with each cut.
func (g slotGrid) cutMarks() draw.Shape {
	const clearance = 0.6 * draw.MM
	cardCorner := func(column, row int) draw.Point { return g.at(column, row).Add(draw.XY(-g.gap/2, -g.gap/2)) }
	first, last := cardCorner(0, 0), cardCorner(g.columns, g.rows)
	var marks draw.Outline
	for column := range g.columns + 1 {
		x := cardCorner(column, 0).X
		marks = marks.Move(draw.XY(x, first.Y-clearance)).Line(draw.XY(x, first.Y-cutMarkLength))
		marks = marks.Move(draw.XY(x, last.Y+clearance)).Line(draw.XY(x, last.Y+cutMarkLength))
	}
	for row := range g.rows + 1 {
		y := cardCorner(0, row).Y
		marks = marks.Move(draw.XY(first.X-clearance, y)).Line(draw.XY(first.X-cutMarkLength, y))
		marks = marks.Move(draw.XY(last.X+clearance, y)).Line(draw.XY(last.X+cutMarkLength, y))
	}
	return draw.Path{Outline: marks, Style: draw.Stroked(draw.Black, 0.2)}
}
