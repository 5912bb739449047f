// Package markers draws marker and counter faces, arranges them to be cut out, and draws hex maps for them.
package markers

import (
	"math"

	"fleetsheet/internal/draw"
)

// Shape is the outline that markers are cut to.
type Shape string

// The shapes. A hex has flat top and bottom, and its size is measured between them.
const (
	Square Shape = "square"
	Round  Shape = "round"
	Hex    Shape = "hex"
)

// Marker sizes. The default fits the steering space of the built-in forms.
const (
	DefaultSize  = 15 * draw.MM
	SmallestSize = 10 * draw.MM
	LargestSize  = 80 * draw.MM
)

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
	radius, y := size/2, max(y, -y)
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
		var corners []draw.Point
		for i := range 6 {
			corners = append(corners, center.Toward(30+60*float64(i), size/root3))
		}
		return draw.Outline{}.Polygon(corners...)
	}
	return draw.Box{Rect: draw.XYWH(center.X-size/2, center.Y-size/2, size, size), Corner: corner}.Outline()
}
