// Package icons draws the emblems, marker art and ship silhouettes that games and templates ask for by name.
package icons

import (
	"maps"
	"slices"
	"sync"

	"fleetsheet/internal/draw"
)

// Palette holds the colours that an icon is drawn in.
type Palette struct{ Ink, Alert draw.Color }

type tone uint8

const (
	ink tone = iota
	alert
	paper
)

// layer is a filled outline, or a stroked one if it has a width. Icons are drawn on a square from -50 to 50.
type layer struct {
	outline draw.Outline
	tone    tone
	width   draw.Length
}

type icon []layer

var all = sync.OnceValue(func() map[string]icon {
	icons := emblems()
	maps.Copy(icons, signs())
	maps.Copy(icons, silhouettes())
	return icons
})

// Names lists the icons.
func Names() []string { return slices.Sorted(maps.Keys(all())) }

// Has reports whether there is an icon of a name.
func Has(name string) bool { return all()[name] != nil }

// standIn is drawn for a name that has no icon, so that a marker which asks for one is not left empty.
func standIn() icon {
	return icon{{outline: polygon(0, -42, 42, 0, 0, 42, -42, 0), width: 9}, {outline: circle(0, 0, 11)}}
}

// Draw returns an icon inside a square of the given size. Only the empty name draws nothing.
func Draw(name string, center draw.Point, size draw.Length, palette Palette) []draw.Shape {
	colors := [...]draw.Color{ink: palette.Ink, alert: palette.Alert, paper: draw.White}
	var shapes []draw.Shape
	layers := all()[name]
	if layers == nil && name != "" {
		layers = standIn()
	}
	for _, l := range layers {
		style := draw.Filled(colors[l.tone])
		if l.width > 0 {
			style = draw.Stroked(colors[l.tone], l.width*size/100)
		}
		shapes = append(shapes, draw.Path{Outline: l.outline.Map(func(p draw.Point) draw.Point { return center.Add(p.Scale(size / 100)) }), Style: style})
	}
	return shapes
}

func points(xy ...draw.Length) []draw.Point {
	list := make([]draw.Point, len(xy)/2)
	for i := range list {
		list[i] = draw.XY(xy[2*i], xy[2*i+1])
	}
	return list
}

func polygon(xy ...draw.Length) draw.Outline { return draw.Outline{}.Polygon(points(xy...)...) }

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

func (i icon) mapped(move func(draw.Point) draw.Point, scale draw.Length) icon {
	moved := slices.Clone(i)
	for n, l := range moved {
		moved[n].outline, moved[n].width = l.outline.Map(move), l.width*scale
	}
	return moved
}

func (i icon) mirrored() icon {
	return i.mapped(func(p draw.Point) draw.Point { return draw.XY(-p.X, p.Y) }, 1)
}

func (i icon) placed(x, y, scale draw.Length) icon {
	return i.mapped(func(p draw.Point) draw.Point { return p.Scale(scale).Add(draw.XY(x, y)) }, scale)
}

// emblems mark tracks. They are drawn at about 3 mm, so they are bold and plain.
func emblems() map[string]icon {
	return map[string]icon{
		"crew": {{outline: circle(0, -24, 22)}, {outline: arc(0, 46, 40, 270, 180).Close()}},
		"drive": {
			{outline: polygon(-48, -40, -22, -40, 8, 0, -22, 40, -48, 40, -18, 0)},
			{outline: polygon(-6, -40, 20, -40, 50, 0, 20, 40, -6, 40, 24, 0)},
		},
		"sight": {
			{outline: circle(0, 0, 32), width: 11}, {outline: circle(0, 0, 8)},
			{outline: slices.Concat(polyline(0, -45, 0, -24), polyline(0, 45, 0, 24), polyline(-45, 0, -24, 0), polyline(45, 0, 24, 0)), width: 10},
		},
		"hull": {{outline: symmetric(0, -46, 40, -32, 38, 8, 22, 32, 0, 48)}},
		"fuel": {{outline: arc(0, 14, 32, 60, 240).Line(draw.XY(0, -48)).Close()}},
	}
}
