package art

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
)

// window is a clip with no dents: a rectangle, however it is turned, or a circle and the like. Its corners run
// clockwise. Shapes are cut to it as they are read, so that no page format needs clipping of its own.
type window []draw.Point

// curveSteps is how many lines stand for a curve that is cut.
const curveSteps = 12

var errClip = cannotDraw("a clip-path that is not one plain shape, such as a rectangle")

// windowOf reads a clip-path, as it is at some place in the document.
func (r *svgReader) windowOf(url string, at surroundings) (window, error) {
	const mostWindows = 8
	clip := r.referredTo(url)
	if clip == nil || !isPlainClip(clip) || len(at.windows) == mostWindows {
		return nil, errClip
	}
	shape := clip.Children[0]
	s := r.sheet.styleOf(shape, inherited)
	at = at.transformed(clip.attr("transform")).transformed(s["transform"])
	// Illustrator defines the shape elsewhere, and puts a <use> of it in the clip.
	if used := r.linkedFrom(shape); used != nil && shape.name() == "use" {
		at = at.transformed(r.offsetOf(s))
		shape = used
		s = r.sheet.styleOf(shape, inherited)
		at = at.transformed(s["transform"])
	}
	if !shape.isShape() {
		return nil, errClip
	}
	s["fill"] = "black"
	s["stroke"] = "none"
	s["transform"] = at.transform
	areas, err := r.trace(shape.name(), s)
	if err != nil {
		return nil, err
	}
	if len(areas) != 1 {
		return nil, errClip
	}
	figures := figuresOf(areas[0].Outline)
	if len(figures) != 1 {
		return nil, errClip
	}
	return newWindow(figures[0])
}

// isPlainClip reports whether a <clipPath> holds one thing, in the document's units, and has no clip of its own.
func isPlainClip(clip *element) bool {
	return len(clip.Children) == 1 && clip.attr("clipPathUnits") != "objectBoundingBox" && clip.attr("clip-path") == ""
}

// newWindow takes corners that run either way round, and refuses a figure that has a dent.
func newWindow(corners []draw.Point) (window, error) {
	const mostCorners = 200
	w := window(corners)
	if len(corners) > curveSteps {
		w = withoutShortChords(corners)
	}
	if len(w) < 3 || len(w) > mostCorners {
		return nil, errClip
	}
	// Only a clockwise figure with no dents holds all its own corners.
	if !w.holds(w) {
		slices.Reverse(w)
	}
	if !w.holds(w) {
		return nil, errClip
	}
	return w, nil
}

// withoutShortChords thins out the corners of a curve. A chord that is too short points anywhere, once its ends are
// rounded.
func withoutShortChords(corners []draw.Point) []draw.Point {
	const shortestChord = artUnits / 60.0
	kept := []draw.Point{corners[0]}
	for _, corner := range corners {
		if corner.Distance(kept[len(kept)-1]) >= shortestChord && corner.Distance(kept[0]) >= shortestChord {
			kept = append(kept, corner)
		}
	}
	return kept
}

// figuresOf gives the corners of each closed figure of an outline, with none repeated.
func figuresOf(outline draw.Outline) (figures [][]draw.Point) {
	for _, corners := range outline.Polylines(curveSteps) {
		corners = slices.Compact(corners)
		if last := len(corners) - 1; last > 0 && corners[last] == corners[0] {
			corners = corners[:last]
		}
		if len(corners) > 2 {
			figures = append(figures, corners)
		}
	}
	return figures
}

// edge is a line of a window, which has the inside on its right.
type edge struct {
	from draw.Point
	// along is its direction, with a length of one.
	along draw.Point
}

func (w window) edge(i int) edge {
	from := w[i]
	to := w[(i+1)%len(w)]
	return edge{from: from, along: to.Sub(from).Scale(1 / to.Distance(from))}
}

// inward is how far a point is inside the edge.
func (e edge) inward(p draw.Point) draw.Length {
	return e.along.X*(p.Y-e.from.Y) - e.along.Y*(p.X-e.from.X)
}

// onward is how far a point is along the edge.
func (e edge) onward(p draw.Point) draw.Length { return e.along.X*p.X + e.along.Y*p.Y }

// holds reports whether all the points are inside the window. It allows for the library's rounding.
func (w window) holds(points []draw.Point) bool {
	const slack = 0.05
	for i := range w {
		e := w.edge(i)
		if slices.ContainsFunc(points, func(p draw.Point) bool { return e.inward(p) < -slack }) {
			return false
		}
	}
	return true
}

// clip returns what is seen of an area. One that is wholly seen keeps its curves.
func (w window) clip(area draw.Outline) draw.Outline {
	figures := figuresOf(area)
	if w.holds(slices.Concat(figures...)) {
		return area
	}
	for i := range w {
		figures = w.edge(i).cut(figures)
	}
	var seen draw.Outline
	for _, corners := range figures {
		seen = seen.Polygon(corners...)
	}
	return seen
}

// cut keeps the parts of figures that are inside the edge.
func (e edge) cut(figures [][]draw.Point) (kept [][]draw.Point) {
	var runs [][]draw.Point
	for _, corners := range figures {
		outside := slices.IndexFunc(corners, func(p draw.Point) bool { return e.inward(p) <= 0 })
		if outside < 0 {
			kept = append(kept, corners)
			continue
		}
		roundFromOutside := slices.Concat(corners[outside:], corners[:outside+1])
		runs = append(runs, e.runsInside(roundFromOutside)...)
	}
	return append(kept, e.join(runs)...)
}

// join makes figures of runs that start and end on the edge. They are joined along it, the nth end to the nth start.
// Joined in any other order they would fill the same area, but with doubled lines along the edge, which some
// printers draw.
func (e edge) join(runs [][]draw.Point) (figures [][]draw.Point) {
	endOf := func(run []draw.Point) draw.Length { return e.onward(run[len(run)-1]) }
	slices.SortFunc(runs, func(a, b []draw.Point) int { return cmp.Compare(endOf(a), endOf(b)) })
	byStart := make([]int, len(runs))
	for i := range byStart {
		byStart[i] = i
	}
	slices.SortFunc(byStart, func(a, b int) int { return cmp.Compare(e.onward(runs[a][0]), e.onward(runs[b][0])) })
	for first := range runs {
		var figure []draw.Point
		for next := first; runs[next] != nil; next = byStart[next] {
			figure = append(figure, runs[next]...)
			runs[next] = nil
		}
		if figure != nil {
			figures = append(figures, figure)
		}
	}
	return figures
}

// runsInside returns each run of corners that is inside the edge, from where it crosses in to where it crosses out.
// The first corner and the last must be outside.
func (e edge) runsInside(corners []draw.Point) (runs [][]draw.Point) {
	var run []draw.Point
	for i := 1; i < len(corners); i++ {
		from := corners[i-1]
		to := corners[i]
		before := e.inward(from)
		after := e.inward(to)
		wasInside := before > 0
		isInside := after > 0
		if wasInside != isInside {
			crossing := from.Add(to.Sub(from).Scale(before / (before - after)))
			run = append(run, crossing)
		}
		if isInside {
			run = append(run, to)
		} else if wasInside {
			runs = append(runs, run)
			run = nil
		}
	}
	return runs
}
