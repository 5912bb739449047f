package markers

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
)

const (
	// cutWidth is the width of a line to cut along.
	cutWidth = 0.12 * draw.MM
	// cropMarkClear is the room between the art and a crop mark.
	cropMarkClear  = 1 * draw.MM
	cropMarkLength = 2.5 * draw.MM
)

var cutStyle = draw.Stroked(draw.Slate, cutWidth)

// trim is the rectangle around a piece as it is cut out, unfolded.
func (s *Sheet) trim(r row, column int) draw.Rect {
	width := s.Shape.Extent(s.Size).W
	return draw.XYWH(s.center(r, column).X-width/2, r.top+s.Bleed, width, s.heightOf(r)-2*s.Bleed)
}

// cuts returns the lines to cut along.
func (s *Sheet) cuts(rows []row) []draw.Shape {
	switch {
	case s.Shape == Square && s.Bleed == 0:
		return []draw.Shape{draw.Path{Outline: s.sharedCuts(rows), Style: cutStyle}}
	case s.Shape == Square:
		// These are cut by their crop marks, so their outlines have no paint, and are there for a cutting machine.
		return s.outlines(rows, s.Size, draw.Style{})
	case s.Bleed > 0:
		return s.outlines(rows, s.Size, draw.Stroked(draw.Hairline, cutWidth))
	}
	// With no bleed, the line keeps all its ink inside the piece.
	return s.outlines(rows, s.Size-cutWidth, cutStyle)
}

// outlines draws around each piece by itself.
func (s *Sheet) outlines(rows []row, size draw.Length, style draw.Style) []draw.Shape {
	var paths []draw.Shape
	for _, r := range rows {
		for column := range r.pieces {
			paths = append(paths, draw.Path{Outline: s.outlineOf(r, column, size), Style: style})
		}
	}
	return paths
}

// outlineOf goes round one piece. If that folds, it goes round its front and its back without cutting the hinge.
func (s *Sheet) outlineOf(r row, column int, size draw.Length) draw.Outline {
	front := s.center(r, column)
	if !r.folded {
		return s.Shape.outline(front, size, 0)
	}
	back := front.Add(draw.XY(0, s.Size))
	switch s.Shape {
	case Round:
		// The hinge reaches this many degrees to each side of where the circles touch.
		const hinge = 14
		radius := size / 2
		return draw.Outline{}.
			Move(front.Toward(downward+hinge, radius)).
			Arc(front, radius, downward+hinge, 360-2*hinge).
			Line(back.Toward(upward+hinge, radius)).
			Arc(back, radius, upward+hinge, 360-2*hinge).
			Close()
	case Hex:
		return draw.Outline{}.Polygon(append(hexCorners(front, size, 210), hexCorners(back, size, 30)...)...)
	}
	return draw.Box{Rect: s.trim(r, column)}.Outline()
}

// sharedCuts draws the straight cuts between squares that touch: each once, and as long as the pieces beside it.
func (s *Sheet) sharedCuts(rows []row) draw.Outline {
	var cuts draw.Outline
	cutAcross := func(y draw.Length, pieces int) {
		cuts = cuts.Move(draw.XY(s.cutBefore(0), y)).Line(draw.XY(s.cutBefore(pieces), y))
	}
	above := 0
	for _, r := range rows {
		cutAcross(r.top, max(above, len(r.pieces)))
		above = len(r.pieces)
	}
	cutAcross(s.trim(rows[len(rows)-1], 0).Bottom(), above)

	// A cut down the page is broken by any row that is too short to reach it.
	for column := range s.columns + 1 {
		x := s.cutBefore(column)
		isCutting := false
		for _, r := range rows {
			if column > len(r.pieces) {
				isCutting = false
				continue
			}
			end := draw.XY(x, s.trim(r, 0).Bottom())
			if isCutting {
				cuts[len(cuts)-1].To = end
			} else {
				cuts = cuts.Move(draw.XY(x, r.top)).Line(end)
			}
			isCutting = true
		}
	}
	return cuts
}

// cutBefore is where the cut on the left of a column is. An outer one keeps all its ink out of the margin.
func (s *Sheet) cutBefore(column int) draw.Length {
	return min(max(s.trim(row{}, column).X, s.area.X+cutWidth/2), s.area.Right()-cutWidth/2)
}

// guides draws the lines that help to fold and cut a block, but are not themselves cut.
func (s *Sheet) guides(rows []row) []draw.Shape {
	var lines draw.Outline
	if s.Bleed > 0 {
		lines = s.cropMarks(rows)
	} else {
		lines = s.foldLines(rows)
	}
	if lines == nil {
		return nil
	}
	return []draw.Shape{draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)}}
}

// foldLines draws dashes along each fold.
func (s *Sheet) foldLines(rows []row) draw.Outline {
	const dash = 1 * draw.MM
	var lines draw.Outline
	for _, r := range rows {
		if !r.folded {
			continue
		}
		y := s.trim(r, 0).Center().Y
		left := s.center(r, 0).X - s.cell.W/2 + cutWidth
		right := s.trim(r, len(r.pieces)-1).Right() - cutWidth
		lines = lines.Dashes(draw.XY(left, y), draw.XY(right, y), dash)
	}
	return lines
}

// cropMarks draws outside a whole block of art a short line in line with each cut, and a dashed one for each fold.
func (s *Sheet) cropMarks(rows []row) draw.Outline {
	const (
		solid  = cropMarkLength
		dashed = 0.5 * draw.MM
	)
	var lines draw.Outline
	mark := func(edge draw.Point, outward float64, dash draw.Length) {
		lines = lines.Dashes(edge.Toward(outward, cropMarkClear), edge.Toward(outward, cropMarkClear+cropMarkLength), dash)
	}

	widest := slices.MaxFunc(rows, func(a, b row) int { return cmp.Compare(len(a.pieces), len(b.pieces)) })
	left := s.center(widest, 0).X - s.cell.W/2
	right := s.center(widest, len(widest.pieces)-1).X + s.cell.W/2
	markSides := func(y, dash draw.Length) {
		mark(draw.XY(left, y), leftward, dash)
		mark(draw.XY(right, y), rightward, dash)
	}
	for _, r := range rows {
		trim := s.trim(r, 0)
		markSides(trim.Y, solid)
		markSides(trim.Bottom(), solid)
		if r.folded {
			markSides(trim.Center().Y, dashed)
		}
	}

	last := rows[len(rows)-1]
	for column := range widest.pieces {
		trim := s.trim(widest, column)
		for _, x := range []draw.Length{trim.X, trim.Right()} {
			mark(draw.XY(x, rows[0].top), upward, solid)
			mark(draw.XY(x, last.top+s.heightOf(last)), downward, solid)
		}
	}
	return lines
}
