package raster

import (
	"image"
	"math"

	"fleetsheet/internal/draw"
)

// phases is the number of places within a pixel that a shape can start at, across and down. It is a power of two.
const phases = 4

// stamp is a mask in a colour at a place, or else a picture.
type stamp struct {
	mask    *mask
	at      image.Point
	ink     ink
	picture *image.RGBA
}

// shapeKey is all that a shape's outline depends on, apart from where it stands. Equal shapes share their masks.
type shapeKey interface {
	boxKey | pathKey | glyphKey
}

// boxKey is a box without its place or its paint.
type boxKey struct {
	size   draw.Size
	corner draw.Length
	cut    bool
}

// pathKey is SVG path data, measured from the top left corner of the path's bounds.
type pathKey string

// glyphKey is a glyph at a size.
type glyphKey struct {
	draw.GlyphKey
	// scale is below 0 if the glyph is upside down.
	scale draw.Length
}

// maskKey is all that a mask depends on, at one resolution.
type maskKey[Shape shapeKey] struct {
	shape Shape
	phase image.Point
	// stroke is the width of the line, or 0 for the fill.
	stroke draw.Length
}

// maskCache holds the masks of one kind of shape.
type maskCache[Shape shapeKey] map[maskKey[Shape]]*mask

// boundMasks starts the caches of masks, or starts them afresh if they have grown large.
func (r *Renderer) boundMasks() {
	const mostKept = 50_000
	if r.boxMasks == nil || len(r.boxMasks)+len(r.pathMasks)+len(r.glyphMasks) > mostKept {
		r.boxMasks = maskCache[boxKey]{}
		r.pathMasks = maskCache[pathKey]{}
		r.glyphMasks = maskCache[glyphKey]{}
	}
}

// placedShape is a shape where it stands on a page.
type placedShape[Shape shapeKey] struct {
	key    Shape
	origin draw.Point
	style  draw.Style
	// outline is measured from the origin. It is called only if a mask must be made.
	outline func() draw.Outline
}

// appendStamps adds a stamp for a shape's fill and one for its stroke, if it has them.
func (masks maskCache[Shape]) appendStamps(stamps []stamp, r *Renderer, shape placedShape[Shape]) []stamp {
	// The origin is rounded to a phase, and then split into a whole pixel and the phase within that.
	origin := image.Pt(r.pixels(shape.origin.X*phases), r.pixels(shape.origin.Y*phases))
	phase := image.Pt(origin.X&(phases-1), origin.Y&(phases-1))
	pixel := origin.Sub(phase).Div(phases)
	stampOf := func(color draw.Color, stroke draw.Length) stamp {
		key := maskKey[Shape]{shape: shape.key, phase: phase, stroke: stroke}
		m := masks[key]
		if m == nil {
			m = r.rasterize(shape.outline().Polylines(curveSteps), stroke, phase)
			masks[key] = m
		}
		return stamp{mask: m, at: pixel.Add(m.offset), ink: inkOf(color)}
	}
	if shape.style.Fill != 0 {
		stamps = append(stamps, stampOf(shape.style.Fill, 0))
	}
	if shape.style.Stroke != 0 && shape.style.Width != 0 {
		stamps = append(stamps, stampOf(shape.style.Stroke, shape.style.Width))
	}
	return stamps
}

// rounded takes off the noise that a length has from where it stands, so that equal shapes get equal keys.
func rounded(length draw.Length) draw.Length {
	return draw.Length(math.Round(float64(length)*1000) / 1000)
}

func (r *Renderer) appendBox(stamps []stamp, box draw.Box) []stamp {
	key := boxKey{size: draw.Size{W: rounded(box.W), H: rounded(box.H)}, corner: box.Corner, cut: box.Cut}
	shape := placedShape[boxKey]{key: key, origin: box.Min(), style: box.Style, outline: key.outline}
	return r.boxMasks.appendStamps(stamps, r, shape)
}

func (k boxKey) outline() draw.Outline {
	return draw.Box{Rect: draw.XYWH(0, 0, k.size.W, k.size.H), Corner: k.corner, Cut: k.cut}.Outline()
}

func (r *Renderer) appendPath(stamps []stamp, path draw.Path) []stamp {
	if len(path.Outline) == 0 {
		return stamps
	}
	origin := path.Bounds().Min()
	moved := path.Map(func(p draw.Point) draw.Point { return draw.XY(rounded(p.X-origin.X), rounded(p.Y-origin.Y)) })
	outline := func() draw.Outline { return moved }
	shape := placedShape[pathKey]{key: pathKey(moved.Data()), origin: origin, style: path.Style, outline: outline}
	return r.pathMasks.appendStamps(stamps, r, shape)
}

func (r *Renderer) appendText(stamps []stamp, text draw.Text) []stamp {
	for glyph := range text.Glyphs(r.set) {
		key := glyphKey{GlyphKey: glyph.GlyphKey, scale: glyph.Scale}
		shape := placedShape[glyphKey]{key: key, origin: glyph.At, style: glyph.Style, outline: glyph.Outline}
		stamps = r.glyphMasks.appendStamps(stamps, r, shape)
	}
	return stamps
}
