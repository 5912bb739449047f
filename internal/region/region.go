// Package region sets a label and rows of boxes evenly inside a closed shape.
//
// A [Region] is cut once into thin slices, each of which knows the stretches that are wholly inside the shape. The room
// for a row of any height is then what its slices have in common, however many edges the shape has.
package region

import (
	"cmp"
	"math/bits"
	"slices"

	"fleetsheet/internal/draw"
)

// Polygon is one or more closed figures. Where they overlap they leave a hole.
type Polygon [][]draw.Point

// edges visits each side of each figure.
func (p Polygon) edges(visit func(from, to draw.Point)) {
	for _, figure := range p {
		for i, from := range figure {
			visit(from, figure[(i+1)%len(figure)])
		}
	}
}

// Contains reports whether a point is inside.
func (p Polygon) Contains(point draw.Point) (isInside bool) {
	p.edges(func(from, to draw.Point) {
		if (from.Y > point.Y) != (to.Y > point.Y) && xAt(from, to, point.Y) > point.X {
			isInside = !isInside
		}
	})
	return isInside
}

// xAt is where a sloping edge passes a height.
func xAt(from, to draw.Point, y draw.Length) draw.Length {
	return from.X + (to.X-from.X)*(y-from.Y)/(to.Y-from.Y)
}

// Area is that of the figures, counting a hole as if it were filled.
func (p Polygon) Area() (area draw.Length) {
	for _, figure := range p {
		var twice draw.Length
		Polygon{figure}.edges(func(from, to draw.Point) { twice += from.X*to.Y - to.X*from.Y })
		area += max(twice, -twice) / 2
	}
	return area
}

// Outline traces the figures.
func (p Polygon) Outline() (outline draw.Outline) {
	for _, figure := range p {
		outline = outline.Polygon(figure...)
	}
	return outline
}

// stretch is a part of a horizontal line.
type stretch struct{ left, right draw.Length }

func (s stretch) length() draw.Length { return s.right - s.left }

func (s stretch) middle() draw.Length { return (s.left + s.right) / 2 }

// sliceCount is how finely a region is cut. Finer would give room that no eye could see.
const sliceCount = 128

// Region is the room inside a shape, in the shape's own units. It never changes.
type Region struct {
	Bounds draw.Rect
	// The first of spans holds, from the top, the stretches that are free across each slice's whole height. Each of the
	// others does so for twice as many slices as the one before, so that two of them cover a row of any height.
	spans [][][]stretch
	// area is that of the free room, and balance is the depth of its middle under the top.
	area, balance draw.Length
}

// New measures the room that is inside a shape and outside some others.
func New(shape Polygon, avoided ...Polygon) *Region {
	r := &Region{Bounds: shape.Outline().Bounds()}
	height := r.sliceHeight()
	var moment draw.Length
	single := make([][]stretch, sliceCount)
	for i := range single {
		top := r.Bounds.Y + draw.Length(i)*height
		single[i] = freeStretches(shape, avoided, top, top+height)
		for _, free := range single[i] {
			r.area += free.length() * height
			moment += free.length() * height * (draw.Length(i) + 0.5) * height
		}
	}
	if r.area > 0 {
		r.balance = moment / r.area
	}
	r.spans = [][][]stretch{single}
	for half := 1; half < sliceCount; half *= 2 {
		shorter := r.spans[len(r.spans)-1]
		longer := make([][]stretch, len(shorter)-half)
		for i := range longer {
			longer[i] = common(shorter[i], shorter[i+half])
		}
		r.spans = append(r.spans, longer)
	}
	return r
}

// Area is that of the free room.
func (r *Region) Area() draw.Length { return r.area }

func (r *Region) sliceHeight() draw.Length { return r.Bounds.H / sliceCount }

// freeStretches finds the room between two heights. No edge passes through a gap between the edges that reach there,
// so one point tells whether all of that gap is free.
func freeStretches(shape Polygon, avoided []Polygon, top, bottom draw.Length) (free []stretch) {
	var edges []stretch
	for _, polygon := range append([]Polygon{shape}, avoided...) {
		polygon.edges(func(from, to draw.Point) {
			if max(from.Y, to.Y) > top && min(from.Y, to.Y) < bottom {
				edges = append(edges, widthBetween(from, to, top, bottom))
			}
		})
	}
	if edges == nil {
		return nil
	}
	slices.SortFunc(edges, func(a, b stretch) int { return cmp.Compare(a.left, b.left) })
	reached := edges[0].right
	for _, edge := range edges[1:] {
		gap := stretch{reached, edge.left}
		middle := draw.XY(gap.middle(), (top+bottom)/2)
		isAvoided := func(other Polygon) bool { return other.Contains(middle) }
		if gap.length() > 0 && shape.Contains(middle) && !slices.ContainsFunc(avoided, isAvoided) {
			free = append(free, gap)
		}
		reached = max(reached, edge.right)
	}
	return free
}

// widthBetween is what an edge covers, from side to side, between two heights.
func widthBetween(from, to draw.Point, top, bottom draw.Length) stretch {
	first, second := from.X, to.X
	if from.Y != to.Y {
		first = xAt(from, to, min(max(from.Y, top), bottom))
		second = xAt(from, to, min(max(to.Y, top), bottom))
	}
	return stretch{min(first, second), max(first, second)}
}

// across returns the stretches that are free in some slices, from a first one. There are none past the shape's ends.
func (r *Region) across(first, count int) []stretch {
	if first < 0 || first+count > sliceCount {
		return nil
	}
	level := bits.Len(uint(count)) - 1
	return common(r.spans[level][first], r.spans[level][first+count-1<<level])
}

// common returns a new list of what is in both.
func common(some, others []stretch) (both []stretch) {
	for _, a := range some {
		for _, b := range others {
			if shared := (stretch{max(a.left, b.left), min(a.right, b.right)}); shared.length() > 0 {
				both = append(both, shared)
			}
		}
	}
	return both
}
