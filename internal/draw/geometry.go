package draw

import "math"

// Length is a distance on paper, in millimetres.
type Length float64

// Units of length.
const (
	MM   Length = 1
	Inch Length = 25.4
	Pt   Length = Inch / 72
)

// The print standard.
const (
	// Margin is the nearest that ink may come to the paper's edge.
	Margin       = 10 * MM
	SmallestText = 6 * Pt
	SmallestBox  = 3 * MM
)

// Slack absorbs rounding when lengths are compared, so that an exact fit fits.
const Slack = 1e-6 * MM

// Point is a position.
type Point struct{ X, Y Length }

// XY makes a point.
func XY(x, y Length) Point { return Point{x, y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance is how far p is from q.
func (p Point) Distance(q Point) Length {
	return Length(math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)))
}

// Scale returns p with both coordinates multiplied.
func (p Point) Scale(by Length) Point { return Point{p.X * by, p.Y * by} }

// Toward returns the point at a distance, in a direction of degrees clockwise from straight up.
func (p Point) Toward(degrees float64, distance Length) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X + distance*Length(sin), p.Y - distance*Length(cos)}
}

// Size is a width and a height.
type Size struct{ W, H Length }

// Papers holds each paper's size, upright.
var Papers = map[string]Size{
	"letter": {8.5 * Inch, 11 * Inch},
	"a4":     {210 * MM, 297 * MM},
	"a5":     {148 * MM, 210 * MM},
	"legal":  {8.5 * Inch, 14 * Inch},
}

// Rect is a rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H Length }

// XYWH makes a rectangle.
func XYWH(x, y, w, h Length) Rect { return Rect{x, y, w, h} }

// Min is the top left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Right is the right edge.
func (r Rect) Right() Length { return r.X + r.W }

// Bottom is the bottom edge.
func (r Rect) Bottom() Length { return r.Y + r.H }

// Center is the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves every edge inward, or outward for a negative length.
func (r Rect) Inset(by Length) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// HowMany is the number of things of one length that fit in a space with gaps between them.
func HowMany(space, each, gap Length) int { return max(0, int((space+gap+Slack)/(each+gap))) }

// Span is the length of n things with gaps between them.
func Span(n int, each, gap Length) Length { return max(0, Length(n)*(each+gap)-gap) }
