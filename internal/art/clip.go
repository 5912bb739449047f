package art

import (
	"cmp"
	"math"
	"slices"

	"fleetsheet/internal/draw"
)

// window is a clip with no dents: a rectangle, however it is turned, or a circle and the like. Its corners run clockwise.
// Shapes are cut to it as they are read, so that no page format needs clipping of its own.
type window []draw.Point

// curveSteps is how many lines stand for a curve that is cut.
const curveSteps = 12

var errClip = cannotDraw("a clip-path that is not one plain shape, such as a rectangle")

// windowOf reads a clip-path, as it is at some place in the document.
func (r *svgReader) windowOf(url string, at place) (window, error) {
	const mostWindows = 8
	clip := r.referredTo(url)
	if clip == nil || len(clip.Children) != 1 || clip.attr("clipPathUnits") == "objectBoundingBox" || clip.attr("clip-path") != "" || len(at.windows) == mostWindows {
		return nil, errClip
	}
	shape := clip.Children[0]
	s := r.styleOf(shape, inherited)
	at = at.transformed(clip.attr("transform")).transformed(s["transform"])
	if used := r.linkedFrom(shape); shape.XMLName.Local == "use" && used != nil { // as Illustrator writes it
		at = at.transformed(r.offsetOf(s))
		shape, s = used, r.styleOf(used, inherited)
		at = at.transformed(s["transform"])
	}
	if !slices.Contains(shapeNames, shape.XMLName.Local) {
		return nil, errClip
	}
	s["fill"], s["stroke"], s["transform"] = "black", "none", at.transform
	areas, err := r.trace(shape.XMLName.Local, s)
	if err != nil || len(areas) != 1 {
		return nil, cmp.Or(err, errClip)
	}
	figures := figuresOf(areas[0].Outline)
	if len(figures) != 1 {
		return nil, errClip
	}
	return newWindow(figures[0])
}

func newWindow(corners []draw.Point) (window, error) {
	const mostCorners, shortestChord = 200, artUnits / 60.0
	w := window(corners)
	if len(corners) > curveSteps { // a chord of a curve that is too short points anywhere, once its ends are rounded
		w = window{corners[0]}
		for _, corner := range corners {
			if distance(corner, w[len(w)-1]) >= shortestChord && distance(corner, w[0]) >= shortestChord {
				w = append(w, corner)
			}
		}
	}
	for range 2 { // it may run either way round
		if len(w) > 2 && len(w) <= mostCorners && w.holds(w) {
			return w, nil
		}
		slices.Reverse(w)
	}
	return nil, errClip
}

func distance(a, b draw.Point) draw.Length {
	return draw.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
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
type edge struct{ from, along draw.Point }

func (w window) edge(i int) edge {
	along := w[(i+1)%len(w)].Add(w[i].Scale(-1))
	return edge{w[i], along.Scale(1 / distance(along, draw.Point{}))}
}

// inward is how far a point is inside the edge.
func (e edge) inward(p draw.Point) draw.Length {
	return e.along.X*(p.Y-e.from.Y) - e.along.Y*(p.X-e.from.X)
}

// onward is how far a point is along the edge.
func (e edge) onward(p draw.Point) draw.Length { return e.along.X*p.X + e.along.Y*p.Y }

// holds allows for the rounding of the library's points.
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

// cut keeps the parts of figures that are inside the edge. Each run of corners that is inside starts and ends on the
// edge, and the runs are joined along it, the nth end to the nth start. Joined in any other order they would fill
// the same area, but with doubled lines along the edge, which some printers draw.
func (e edge) cut(figures [][]draw.Point) (kept [][]draw.Point) {
	var runs [][]draw.Point
	for _, corners := range figures {
		if outside := slices.IndexFunc(corners, func(p draw.Point) bool { return e.inward(p) <= 0 }); outside < 0 {
			kept = append(kept, corners)
		} else {
			runs = append(runs, e.runsInside(slices.Concat(corners[outside:], corners[:outside+1]))...)
		}
	}
	slices.SortFunc(runs, func(a, b []draw.Point) int { return cmp.Compare(e.onward(a[len(a)-1]), e.onward(b[len(b)-1])) })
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
			kept = append(kept, figure)
		}
	}
	return kept
}

// runsInside takes corners that start and end outside the edge.
func (e edge) runsInside(corners []draw.Point) (runs [][]draw.Point) {
	for i := 1; i < len(corners); i++ {
		from, to := corners[i-1], corners[i]
		before, after := e.inward(from), e.inward(to)
		if before <= 0 && after > 0 {
			runs = append(runs, nil)
		}
		if last := len(runs) - 1; (before > 0) != (after > 0) {
			crossing := from.Add(to.Add(from.Scale(-1)).Scale(before / (before - after)))
			runs[last] = append(runs[last], crossing)
		}
		if last := len(runs) - 1; after > 0 {
			runs[last] = append(runs[last], to)
		}
	}
	return runs
}
