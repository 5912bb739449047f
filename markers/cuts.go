package markers

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

const (
	cutWidth       = 0.12 * draw.MM
	cropMarkClear  = 1 * draw.MM
	cropMarkLength = 2.5 * draw.MM
	rulerHeight    = 9.5 * draw.MM
)

// trim is the rectangle around a piece as it is cut out, unfolded.
func (s *Sheet) trim(r row, column int) draw.Rect {
	center, extent := s.center(r, column), s.Shape.Extent(s.Size)
	return draw.XYWH(center.X-extent.W/2, r.top+s.Bleed, extent.W, s.rowHeight(r.folded)-2*s.Bleed)
}

// cuts returns the lines to cut along. A square with bleed is cut by its crop marks, so its outline has
// no paint and is there for a cutting machine.
func (s *Sheet) cuts(rows []row) []draw.Shape {
	if s.Shape == Square && s.Bleed == 0 {
		return []draw.Shape{draw.Path{Outline: s.sharedCuts(rows), Style: draw.Stroked(draw.Slate, cutWidth)}}
	}
	style, size := draw.Stroked(draw.Slate, cutWidth), s.Size-cutWidth
	if s.Shape == Square {
		style, size = draw.Style{}, s.Size
	} else if s.Bleed > 0 {
		style.Stroke, size = draw.Hairline, s.Size
	}
	var cuts []draw.Shape
	for _, r := range rows {
		for column := range r.pieces {
			outline := s.Shape.outline(s.center(r, column), size, 0)
			if r.folded {
				outline = s.foldedOutline(r, column, size)
			}
			cuts = append(cuts, draw.Path{Outline: outline, Style: style})
		}
	}
	return cuts
}

// foldedOutline goes round a front and its back without cutting the hinge between them.
func (s *Sheet) foldedOutline(r row, column int, size draw.Length) draw.Outline {
	front := s.center(r, column)
	back := front.Add(draw.XY(0, s.Size))
	switch s.Shape {
	case Round:
		const hinge = 14 // degrees to each side of where the circles touch
		return draw.Outline{}.Move(front.Toward(180+hinge, size/2)).Arc(front, size/2, 180+hinge, 360-2*hinge).
			Line(back.Toward(hinge, size/2)).Arc(back, size/2, hinge, 360-2*hinge).Close()
	case Hex:
		var corners []draw.Point
		for i := range 6 {
			corners = append(corners, front.Toward(210+60*float64(i), size/root3))
		}
		for i := range 6 {
			corners = append(corners, back.Toward(30+60*float64(i), size/root3))
		}
		return draw.Outline{}.Polygon(corners...)
	}
	return draw.Box{Rect: s.trim(r, column)}.Outline()
}

// sharedCuts draws each straight cut once, as long as the pieces beside it.
func (s *Sheet) sharedCuts(rows []row) draw.Outline {
	x := func(column int) draw.Length { // an outer line keeps all its ink out of the margin
		return min(max(s.trim(rows[0], column).X, s.area.X+cutWidth/2), s.area.Right()-cutWidth/2)
	}
	var cuts draw.Outline
	above := 0
	for _, r := range rows {
		cuts = cuts.Move(draw.XY(x(0), r.top)).Line(draw.XY(x(max(above, len(r.pieces))), r.top))
		above = len(r.pieces)
	}
	foot := s.trim(rows[len(rows)-1], 0).Bottom()
	cuts = cuts.Move(draw.XY(x(0), foot)).Line(draw.XY(x(above), foot))
	for column := range s.columns + 1 {
		cutting := false
		for _, r := range rows {
			end := draw.XY(x(column), s.trim(r, 0).Bottom())
			switch {
			case column > len(r.pieces):
			case cutting:
				cuts[len(cuts)-1].To = end
			default:
				cuts = cuts.Move(draw.XY(end.X, r.top)).Line(end)
			}
			cutting = column <= len(r.pieces)
		}
	}
	return cuts
}

// guides draws the fold lines and, with bleed, crop marks outside the whole block of art.
func (s *Sheet) guides(rows []row) []draw.Shape {
	widest := slices.MaxFunc(rows, func(a, b row) int { return len(a.pieces) - len(b.pieces) })
	last := rows[len(rows)-1]
	left, right := s.center(widest, 0).X-s.cell.W/2, s.center(widest, len(widest.pieces)-1).X+s.cell.W/2
	var lines draw.Outline
	mark := func(from draw.Point, heading float64, dash draw.Length) {
		lines = lines.Dashes(from.Toward(heading, cropMarkClear), from.Toward(heading, cropMarkClear+cropMarkLength), dash)
	}
	across := func(y, dash draw.Length) {
		mark(draw.XY(left, y), 270, dash)
		mark(draw.XY(right, y), 90, dash)
	}
	const foldDash = 0.5 * draw.MM
	for _, r := range rows {
		trim := s.trim(r, 0)
		if s.Bleed > 0 {
			across(trim.Y, cropMarkLength)
			across(trim.Bottom(), cropMarkLength)
		}
		if y := trim.Center().Y; r.folded && s.Bleed > 0 {
			across(y, foldDash)
		} else if r.folded {
			lines = lines.Dashes(draw.XY(left+cutWidth, y), draw.XY(s.trim(r, len(r.pieces)-1).Right()-cutWidth, y), 2*foldDash)
		}
	}
	for column := range widest.pieces {
		if trim := s.trim(widest, column); s.Bleed > 0 {
			for _, x := range []draw.Length{trim.X, trim.Right()} {
				mark(draw.XY(x, rows[0].top), 0, cropMarkLength)
				mark(draw.XY(x, last.top+s.rowHeight(last.folded)), 180, cropMarkLength)
			}
		}
	}
	if lines == nil {
		return nil
	}
	return []draw.Shape{draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)}}
}

func (s *Sheet) instructions(folded bool) string {
	switch {
	case s.Sides == Duplex && s.ShortEdge:
		return "Print on both sides, turning on the short edge."
	case s.Sides == Duplex:
		return "Print on both sides, turning on the long edge."
	case folded:
		return "Fold on the dashes and glue back to back."
	}
	return ""
}

// ruler draws 50 mm and 2 inches at the foot of a page, to show whether the printer has scaled it.
func ruler(p *typeset.Setter, body draw.Rect, instructions ...string) []draw.Shape {
	font := typeset.Colored(typeset.Regular(6), draw.Slate)
	left, y := body.X+1, body.Bottom()-3.6
	lines := draw.Outline{}.Move(draw.XY(left, y)).Line(draw.XY(left+2*draw.Inch, y))
	var shapes []draw.Shape
	for mm := range 51 {
		x, tick := left+draw.Length(mm), draw.Length(0.7)
		if mm%5 == 0 {
			tick = 1.3
		}
		if lines = lines.Move(draw.XY(x, y)).Line(draw.XY(x, y-tick)); mm%10 == 0 {
			shapes = append(shapes, p.Text(x, y-2.5, typeset.Center, font, strconv.Itoa(mm)))
		}
	}
	for quarter := range 9 {
		x := left + draw.Length(quarter)*draw.Inch/4
		if lines = lines.Move(draw.XY(x, y)).Line(draw.XY(x, y+1)); quarter%4 == 0 {
			shapes = append(shapes, p.Text(x, y+2.2, typeset.Center, font, strconv.Itoa(quarter/4)))
		}
	}
	x := left + 2*draw.Inch + 2
	shapes = append(shapes, draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)},
		p.Text(x, y-2.5, typeset.Left, font, "mm"), p.Text(x, y+2.2, typeset.Left, font, "in"))
	note, said := typeset.Colored(typeset.Regular(7), draw.Slate), p.Language.Word("Print at 100% (actual size), and check this ruler before you cut.")
	said = strings.Join(strings.Fields(said+" "+strings.Join(instructions, " ")), " ")
	text := p.Wrap(note, said, body.Right()-x-9)
	if len(text) > 2 {
		note.Size = draw.SmallestText
		text = p.Wrap(note, said, body.Right()-x-9)
	}
	text = text[:min(len(text), 3)]
	return append(shapes, p.Lines(x+9, y-0.3-draw.Length(len(text))*typeset.Leading(note)/2, typeset.Left, note, text)...)
}
