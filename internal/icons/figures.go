package icons

import (
	"slices"

	"fleetsheet/internal/draw"
)

// These functions make the figures of icons. A list of numbers is points, as x, y, x, y and so on.
// Angles are degrees clockwise from straight up.

func points(xy ...draw.Length) []draw.Point {
	list := make([]draw.Point, len(xy)/2)
	for i := range list {
		list[i] = draw.XY(xy[2*i], xy[2*i+1])
	}
	return list
}

func polygon(xy ...draw.Length) draw.Outline { return draw.Outline{}.Polygon(points(xy...)...) }

// polyline is a polygon that is left open.
func polyline(xy ...draw.Length) draw.Outline {
	outline := polygon(xy...)
	return outline[:len(outline)-1]
}

// symmetric draws a figure from its right half, given from bow to stern.
func symmetric(xy ...draw.Length) draw.Outline {
	half := points(xy...)
	for _, p := range slices.Backward(slices.Clone(half)) {
		half = append(half, draw.XY(-p.X, p.Y))
	}
	return draw.Outline{}.Polygon(half...)
}

func circle(x, y, radius draw.Length) draw.Outline {
	return draw.Outline{}.Circle(draw.XY(x, y), radius)
}

func arc(x, y, radius draw.Length, start, sweep float64) draw.Outline {
	center := draw.XY(x, y)
	return draw.Outline{}.Move(center.Toward(start, radius)).Arc(center, radius, start, sweep)
}

// mapped returns a copy with its points moved and the widths of its lines scaled.
func (i icon) mapped(move func(draw.Point) draw.Point, scale draw.Length) icon {
	moved := slices.Clone(i)
	for n, l := range moved {
		moved[n].outline = l.outline.Map(move)
		moved[n].width = l.width * scale
	}
	return moved
}

func (i icon) mirrored() icon {
	return i.mapped(func(p draw.Point) draw.Point { return draw.XY(-p.X, p.Y) }, 1)
}

// placed returns a copy that is scaled, and has its centre at x and y.
func (i icon) placed(x, y, scale draw.Length) icon {
	return i.mapped(func(p draw.Point) draw.Point { return p.Scale(scale).Add(draw.XY(x, y)) }, scale)
}

// burst is a star of eight spikes, between two radii.
func burst(x, y, outer, inner draw.Length) draw.Outline {
	const spikes = 8
	center := draw.XY(x, y)
	var tips []draw.Point
	for i := range spikes {
		angle := 360 * float64(i) / spikes
		tips = append(tips, center.Toward(angle, outer), center.Toward(angle+180.0/spikes, inner))
	}
	return draw.Outline{}.Polygon(tips...)
}

// slot is an upright rectangle whose middle is at x.
func slot(x, top, bottom, halfWidth draw.Length) draw.Outline {
	return polygon(x-halfWidth, top, x+halfWidth, top, x+halfWidth, bottom, x-halfWidth, bottom)
}
