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
	return []Point{s.C1, s.C2, s.To}[[...]int{MoveTo: 2, LineTo: 2, CurveTo: 0, Close: 3}[s.Op]:]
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
	pull := control.Scale(2.0 / 3)
	return o.Curve(o[len(o)-1].To.Scale(1.0/3).Add(pull), to.Scale(1.0/3).Add(pull), to)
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
	steps := math.Ceil(math.Abs(sweep) / 90)
	step := sweep / steps
	reach := radius * Length(4.0/3*math.Tan(step*math.Pi/720))
	for i := range int(steps) {
		from, to := start+float64(i)*step, start+float64(i+1)*step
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
	along := to.Add(from.Scale(-1))
	count := math.Max(1, math.Round((math.Hypot(float64(along.X), float64(along.Y))/float64(dash)+1)/2))
	step := along.Scale(1 / Length(2*count-1))
	for i := range int(count) {
		o = o.Move(from.Add(step.Scale(Length(2 * i)))).Line(from.Add(step.Scale(Length(2*i + 1))))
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
	r, c := b.Rect, b.Corner
	corners := [...]Point{r.Min(), {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
	if c == 0 {
		return o.Polygon(corners[:]...)
	}
	const pull = 1 - 4*(math.Sqrt2-1)/3 // how near the corner a quarter circle's control points are
	sides := [...]Point{{c, 0}, {0, c}, {-c, 0}, {0, -c}}
	o = o.Move(XY(r.X+c, r.Y))
	for i, arriving := range sides {
		corner, leaving := corners[(i+1)%4], sides[(i+1)%4]
		if o = o.Line(corner.Add(arriving.Scale(-1))); b.Cut {
			o = o.Line(corner.Add(leaving))
		} else {
			o = o.Curve(corner.Add(arriving.Scale(-pull)), corner.Add(leaving.Scale(pull)), corner.Add(leaving))
		}
	}
	return o.Close()
}

// Polylines returns each figure as straight steps, with curves cut into the given number.
func (o Outline) Polylines(curveSteps int) [][]Point {
	var figures [][]Point
	for _, s := range o {
		if s.Op == MoveTo {
			figures = append(figures, []Point{s.To})
			continue
		}
		figure := &figures[len(figures)-1]
		switch from := (*figure)[len(*figure)-1]; s.Op {
		case Close:
			*figure = append(*figure, (*figure)[0])
		case CurveTo:
			for i := 1; i <= curveSteps; i++ {
				t := Length(i) / Length(curveSteps)
				u := 1 - t
				*figure = append(*figure, from.Scale(u*u*u).Add(s.C1.Scale(3*u*u*t)).Add(s.C2.Scale(3*u*t*t)).Add(s.To.Scale(t*t*t)))
			}
		default:
			*figure = append(*figure, s.To)
		}
	}
	return figures
}

// Bounds is the rectangle round an outline, with its curves' control points.
func (o Outline) Bounds() Rect {
	if len(o) == 0 {
		return Rect{}
	}
	low, high := o[0].To, o[0].To
	for _, segment := range o {
		for _, p := range segment.Points() {
			low, high = XY(min(low.X, p.X), min(low.Y, p.Y)), XY(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}
