package markers

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// placedFace is a face at its place on a page.
type placedFace struct {
	painter    *painter
	face       *rules.Face
	center     draw.Point
	upsideDown bool
}

// addPage draws a page of markers, and then its back if both sides are printed.
func (s *Sheet) addPage(blocks []block) error {
	var captions, guides, cuts []draw.Shape
	hasFolds := false
	for _, b := range blocks {
		captions = append(captions, b.caption...)
		guides = append(guides, s.guides(b.rows)...)
		cuts = append(cuts, s.cuts(b.rows)...)
		if slices.ContainsFunc(b.rows, func(r row) bool { return r.folded }) {
			hasFolds = true
		}
	}
	fronts, backs := s.placeFaces(blocks)

	if err := s.addPageOfFaces(fronts); err != nil {
		return err
	}
	notes := append([]string{s.instructions(hasFolds)}, s.legends...)
	s.section.Add(captions...)
	s.section.Add(guides...)
	s.section.Add(ruler(s.Setter, s.section.Body, notes...)...)
	s.section.Page().Cuts = cuts
	if s.Sides != Duplex {
		return nil
	}
	s.section.Add(s.frontTargets()...)

	if err := s.addPageOfFaces(backs); err != nil {
		return err
	}
	s.section.Add(s.mirrored(append(guides, s.targetCrosses()))...)
	s.section.Page().Cuts = s.mirrored(cuts)
	return nil
}

// placeFaces lists the faces on the front of a page, where the backs that fold are too, and those on its other side.
func (s *Sheet) placeFaces(blocks []block) (front, otherSide []placedFace) {
	for _, b := range blocks {
		for _, r := range b.rows {
			for column, piece := range r.pieces {
				center := s.center(r, column)
				front = append(front, placedFace{painter: b.painter, face: piece.front, center: center})
				back := placedFace{painter: b.painter, face: piece.back}
				if r.folded {
					back.center = center.Add(draw.XY(0, s.Size))
					back.upsideDown = true
					front = append(front, back)
				} else if s.Sides == Duplex {
					back.center = s.behind(center)
					back.upsideDown = s.ShortEdge
					otherSide = append(otherSide, back)
				}
			}
		}
	}
	return front, otherSide
}

func (s *Sheet) addPageOfFaces(faces []placedFace) error {
	if err := s.startPage(); err != nil {
		return err
	}
	// All the bleed is drawn first, so that none covers a neighbour across a fold.
	if s.Bleed > 0 {
		for _, f := range faces {
			outline := s.Shape.outline(f.center, s.Size+2*s.Bleed, 0)
			s.section.Add(draw.Path{Outline: outline, Style: draw.Filled(f.painter.ground(blankOf(*f.face)))})
		}
	}
	for _, f := range faces {
		use := f.painter.place(*f.face, f.center)
		use.Flip = f.upsideDown
		s.section.Add(use)
	}
	return nil
}

// instructions says how to give the markers their backs.
func (s *Sheet) instructions(hasFolds bool) string {
	switch {
	case s.Sides == Duplex && s.ShortEdge:
		return s.Language.Word("Print on both sides, turning on the short edge.")
	case s.Sides == Duplex:
		return s.Language.Word("Print on both sides, turning on the long edge.")
	case hasFolds:
		return s.Language.Word("Fold on the dashes and glue back to back.")
	}
	return ""
}

// mirrored moves the lines of a front to its back.
func (s *Sheet) mirrored(paths []draw.Shape) []draw.Shape {
	back := make([]draw.Shape, len(paths))
	for i, shape := range paths {
		path := shape.(draw.Path)
		back[i] = draw.Path{Outline: path.Map(s.behind), Style: path.Style}
	}
	return back
}

// behind is the point of the back page that lands on a point of the front.
func (s *Sheet) behind(front draw.Point) draw.Point {
	if s.ShortEdge {
		return draw.XY(front.X, s.Paper.H-front.Y).Add(s.Offset)
	}
	return draw.XY(s.Paper.W-front.X, front.Y).Add(s.Offset)
}
