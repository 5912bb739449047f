package markers

import (
	"math"

	"fleetsheet/fleets"
	"fleetsheet/internal/draw"
)

// Shape is the outline that markers are cut to.
type Shape string

// These are the shapes. A hex has a flat top and bottom, and its size is measured between them.
const (
	Square Shape = "square"
	Round  Shape = "round"
	Hex    Shape = "hex"
)

// These are the sizes of markers. The default fits the steering space of the built-in forms.
const (
	DefaultSize  = fleets.UsualMarker * draw.MM
	SmallestSize = fleets.SmallestMarker * draw.MM
	LargestSize  = fleets.LargestMarker * draw.MM
)

// root3 is the square root of 3, which is a hex's size divided by the length of its side.
const root3 = 1.7320508075688772

// Extent is the width and height of a marker of the given size.
func (s Shape) Extent(size draw.Length) draw.Size {
	if s == Hex {
		return draw.Size{W: size * 2 / root3, H: size}
	}
	return draw.Size{W: size, H: size}
}

// halfWidth is how far the shape reaches to each side at a height above or below its centre.
func (s Shape) halfWidth(size, y draw.Length) draw.Length {
	radius := size / 2
	y = abs(y)
	switch {
	case y > radius+draw.Slack:
		return 0
	case s == Round:
		return draw.Length(math.Sqrt(math.Max(0, float64(radius*radius-y*y))))
	case s == Hex:
		return (size - y) / root3
	}
	return radius
}

// outline traces the shape around a centre. Only a square takes the corner radius.
func (s Shape) outline(center draw.Point, size, corner draw.Length) draw.Outline {
	switch s {
	case Round:
		return draw.Outline{}.Circle(center, size/2)
	case Hex:
		return draw.Outline{}.Polygon(hexCorners(center, size, 30)...)
	}
	return draw.Box{Rect: draw.XYWH(center.X-size/2, center.Y-size/2, size, size), Corner: corner}.Outline()
}

// hexCorners lists the corners of a hex clockwise, from the one at a bearing.
func hexCorners(center draw.Point, size draw.Length, firstBearing float64) []draw.Point {
	corners := make([]draw.Point, 6)
	for i := range corners {
		corners[i] = center.Toward(firstBearing+60*float64(i), size/root3)
	}
	return corners
}

// These are bearings on the page, in degrees.
const (
	upward    = 0
	rightward = 90
	downward  = 180
	leftward  = 270
)

func abs(length draw.Length) draw.Length { return max(length, -length) }

// divideUp divides, and rounds up.
func divideUp(count, by int) int { return (count + by - 1) / by }
