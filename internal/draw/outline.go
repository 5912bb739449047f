package draw

import "math"

// Op is what a segment does.
type Op uint8

// The kinds of segment.
const (
	MoveTo Op = iota
	LineTo
	CurveTo
	Close
)

// Segment is one step of an outline. C1 and C2 are a curve's control points.
type Segment struct {
	Op         Op
	C1, C2, To Point
}

// Points returns the points that the segment's operation takes.
func (s Segment) Points() []Point {
	switch s.Op {
	case CurveTo:
		return []Point{s.C1, s.C2, s.To}
	case Close:
		return nil
	}
	return []Point{s.To}
}

// Outline is a run of segments. Its builders append, so keep their result.
type Outline []Segment

// Move starts a new figure.
func (o Outline) Move(to Point) Outline { return append(o, Segment{Op: MoveTo, To: to}) }

// Line draws straight on.
func (o Outline) Line(to Point) Outline { return append(o, Segment{Op: LineTo, To: to}) }

// Curve draws a cubic Bézier curve.
func (o Outline) Curve(c1, c2, to Point) Outline { return append(o, Segment{CurveTo, c1, c2, to}) }

// Quad draws a quadratic Bézier curve.
func (o Outline) Quad(control, to Point) Outline {
	from := o[len(o)-1].To
	pull := control.Scale(2.0 / 3)
	return o.Curve(from.Scale(1.0/3).Add(pull), to.Scale(1.0/3).Add(pull), to)
}

// Close joins the figure's end to its start.
func (o Outline) Close() Outline { return append(o, Segment{Op: Close}) }

// Polygon adds a closed figure.
func (o Outline) Polygon(points ...Point) Outline {
	o = o.Move(points[0])
	for _, point := range points[1:] {
		o = o.Line(point)
	}
	return o.Close()
}

// Arc draws along a circle from where the pen is, which must be at the start angle.
// Angles are degrees clockwise from straight up.
func (o Outline) Arc(center Point, radius Length, start, sweep float64) Outline {
	if radius == 0 {
		return o
	}
	// Each step is one curve of at most a quarter turn. Its control points lie along the tangents at its ends.
	steps := math.Ceil(math.Abs(sweep) / 90)
	step := sweep / steps
	reach := radius * Length(4.0/3*math.Tan(step*math.Pi/720))
	for i := range int(steps) {
		from := start + float64(i)*step
		to := start + float64(i+1)*step
		end := center.Toward(to, radius)
		o = o.Curve(center.Toward(from, radius).Toward(from+90, reach), end.Toward(to-90, reach), end)
	}
	return o
}

// Circle adds a circle.
func (o Outline) Circle(center Point, radius Length) Outline {
	return o.Move(center.Toward(0, radius)).Arc(center, radius, 0, 360).Close()
}

// Sector adds a slice of a disc.
func (o Outline) Sector(center Point, radius Length, start, sweep float64) Outline {
	if sweep >= 360 {
		return o.Circle(center, radius)
	}
	return o.Move(center).Line(center.Toward(start, radius)).Arc(center, radius, start, sweep).Close()
}

// Dashes adds a broken line that starts and ends with a dash.
func (o Outline) Dashes(from, to Point, dash Length) Outline {
	// The gaps are as long as the dashes, and there is one fewer of them.
	count := math.Max(1, math.Round((float64(to.Distance(from)/dash)+1)/2))
	step := to.Sub(from).Scale(1 / Length(2*count-1))
	for i := range int(count) {
		start := from.Add(step.Scale(Length(2 * i)))
		end := from.Add(step.Scale(Length(2*i + 1)))
		o = o.Move(start).Line(end)
	}
	return o
}

// Map returns a copy with every point moved.
func (o Outline) Map(move func(Point) Point) Outline {
	moved := make(Outline, len(o))
	for i, s := range o {
		moved[i] = Segment{s.Op, move(s.C1), move(s.C2), move(s.To)}
	}
	return moved
}

// Outline traces the box.
func (b Box) Outline() Outline { return b.AppendOutline(make(Outline, 0, 10)) }

// AppendOutline adds the box's outline to another.
func (b Box) AppendOutline(o Outline) Outline {
	corners := [...]Point{b.Min(), {b.Right(), b.Y}, {b.Right(), b.Bottom()}, {b.X, b.Bottom()}}
	if b.Corner == 0 {
		return o.Polygon(corners[:]...)
	}
	// A quarter circle's control points are this share of its radius from the corner.
	const pull = 1 - 4*(math.Sqrt2-1)/3
	// These steps are as long as a corner, and go clockwise along the top, the right, the bottom and the left.
	sides := [...]Point{{b.Corner, 0}, {0, b.Corner}, {-b.Corner, 0}, {0, -b.Corner}}
	o = o.Move(XY(b.X+b.Corner, b.Y))
	for i, arriving := range sides {
		corner := corners[(i+1)%4]
		leaving := sides[(i+1)%4]
		o = o.Line(corner.Sub(arriving))
		if b.Cut {
			o = o.Line(corner.Add(leaving))
		} else {
			o = o.Curve(corner.Sub(arriving.Scale(pull)), corner.Add(leaving.Scale(pull)), corner.Add(leaving))
		}
	}
	return o.Close()
}

// Polylines returns each figure as straight steps, with each curve cut into curveSteps of them.
func (o Outline) Polylines(curveSteps int) [][]Point {
	var figures [][]Point
	for _, s := range o {
		if s.Op == MoveTo {
			figures = append(figures, []Point{s.To})
			continue
		}
		figure := &figures[len(figures)-1]
		switch s.Op {
		case Close:
			*figure = append(*figure, (*figure)[0])
		case CurveTo:
			from := (*figure)[len(*figure)-1]
			for i := 1; i <= curveSteps; i++ {
				*figure = append(*figure, s.pointOnCurve(from, Length(i)/Length(curveSteps)))
			}
		default:
			*figure = append(*figure, s.To)
		}
	}
	return figures
}

// pointOnCurve returns the point that a curve has reached at t, which runs from 0 at its start to 1 at its end.
func (s Segment) pointOnCurve(from Point, t Length) Point {
	u := 1 - t
	return from.Scale(u * u * u).Add(s.C1.Scale(3 * u * u * t)).Add(s.C2.Scale(3 * u * t * t)).Add(s.To.Scale(t * t * t))
}

// Bounds is the rectangle round an outline, with its curves' control points.
func (o Outline) Bounds() Rect {
	if len(o) == 0 {
		return Rect{}
	}
	low := o[0].To
	high := low
	for _, segment := range o {
		for _, p := range segment.Points() {
			low = XY(min(low.X, p.X), min(low.Y, p.Y))
			high = XY(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}
