package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// flowSpace keeps track of the free room on the pages of the flow layout.
type flowSpace struct {
	section *typeset.Section
	columns int
	// gap is the room between two panels, across or down.
	gap draw.Length

	// area is the part of the present page that may be filled.
	area draw.Rect
	// depths says where the next thing in each column would start. It is nil before the first page.
	depths []draw.Length
	// holes holds the last few that were left, oldest first.
	holes []hole
}

// hole is room in one column that was passed over, and that something later may fill.
type hole struct {
	page   int
	column int
	top    draw.Length
	bottom draw.Length
}

// mostHoles limits the holes that are kept from earlier pages, so that searching them stays quick.
const mostHoles = 40

// flowSpot is a point on one of the pages.
type flowSpot struct {
	page  int
	point draw.Point
}

func (s *flowSpace) hasPage() bool { return s.depths != nil }

// page is the index of the page being filled.
func (s *flowSpace) page() int { return s.section.Count() - 1 }

// isEmptyPage reports whether the present page is a whole one with nothing on it, so that no other has more room.
func (s *flowSpace) isEmptyPage() bool {
	return s.hasPage() && s.area == s.section.Body && s.deepest() == s.area.Y
}

// deepest is where something that takes all the columns would start.
func (s *flowSpace) deepest() draw.Length { return slices.Max(s.depths) }

// filled is how far down the page its contents reach.
func (s *flowSpace) filled() draw.Length { return s.deepest() - s.gap }

// widthOf is the width of so many columns, with the gaps between them.
func (s *flowSpace) widthOf(columns int) draw.Length {
	one := (s.section.Body.W+s.gap)/draw.Length(s.columns) - s.gap
	return draw.Span(columns, one, s.gap)
}

func (s *flowSpace) spot(page, column int, top draw.Length) flowSpot {
	left := s.section.Body.X + draw.Length(column)*(s.widthOf(1)+s.gap)
	return flowSpot{page: page, point: draw.XY(left, top)}
}

// next returns the highest place on this page at which something so many columns wide could start.
func (s *flowSpace) next(columns int) (column int, top draw.Length) {
	top = s.area.Bottom()
	for first := 0; first+columns <= len(s.depths); first++ {
		if depth := slices.Max(s.depths[first : first+columns]); depth < top-draw.Slack {
			column, top = first, depth
		}
	}
	return column, top
}

// takeNext claims the place that next finds.
func (s *flowSpace) takeNext(columns int, height draw.Length) flowSpot {
	column, top := s.next(columns)
	s.leaveHoles(column, columns, top)
	for i := range columns {
		s.depths[column+i] = top + height + s.gap
	}
	return s.spot(s.page(), column, top)
}

// takeHole claims some height in the oldest hole that has it, on or after a page.
func (s *flowSpace) takeHole(height draw.Length, firstPage int) (flowSpot, bool) {
	for i, hole := range s.holes {
		if hole.page >= firstPage && hole.top+height <= hole.bottom+draw.Slack {
			s.holes[i].top += height + s.gap
			return s.spot(hole.page, hole.column, hole.top), true
		}
	}
	return flowSpot{}, false
}

// leaveHoles notes the room that is passed over when some columns all go on from one depth.
func (s *flowSpace) leaveHoles(first, columns int, depth draw.Length) {
	for column := first; column < first+columns; column++ {
		if top := s.depths[column]; top < depth {
			s.holes = append(s.holes, hole{page: s.page(), column: column, top: top, bottom: depth - s.gap})
		}
	}
}

// startPage goes on to a page with room for a height. The first may be the foot of the page before the section.
func (s *flowSpace) startPage(height draw.Length) error {
	s.leaveHoles(0, len(s.depths), s.area.Bottom()+s.gap)
	s.holes = s.holes[max(0, len(s.holes)-mostHoles):]
	area, err := s.section.Start(height)
	if err != nil {
		return err
	}
	s.area = area
	s.depths = slices.Repeat([]draw.Length{area.Y}, s.columns)
	return nil
}
