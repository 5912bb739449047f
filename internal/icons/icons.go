// Package icons draws the emblems, marker art and ship silhouettes that games and templates ask for by name.
package icons

import (
	"maps"
	"slices"
	"sync"

	"fleetsheet/internal/draw"
)

// SignPalette is black, with warnings in red, or in grey for a page in black and white.
func SignPalette(isMono bool) Palette {
	if isMono {
		return Palette{Ink: draw.Black, Alert: draw.RGB(0x808080)}
	}
	return Palette{Ink: draw.Black, Alert: draw.RGB(0xd62c1f)}
}

// Palette holds the colours that an icon is drawn in.
type Palette struct{ Ink, Alert draw.Color }

// tone says which colour a layer is drawn in: one of the palette's, or white.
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

// icon is layers in painting order.
type icon []layer

// all returns the icons by name. They are made at first use, so that a run which draws none does not wait for them.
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
	layers := all()[name]
	if layers == nil && name != "" {
		layers = standIn()
	}
	place := func(p draw.Point) draw.Point { return center.Add(p.Scale(size / 100)) }
	var shapes []draw.Shape
	for _, l := range layers {
		style := draw.Filled(colors[l.tone])
		if l.width > 0 {
			style = draw.Stroked(colors[l.tone], l.width*size/100)
		}
		shapes = append(shapes, draw.Path{Outline: l.outline.Map(place), Style: style})
	}
	return shapes
}
