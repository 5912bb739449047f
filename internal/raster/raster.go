// Package raster replays a page as a PNG, in two steps. A Renderer turns the page into a Sheet, which is a list of
// stamps: each distinct glyph and shape is rasterized once, and stamped wherever it stands. The Sheet is then painted
// and compressed a band of rows at a time, so the page is never in memory whole.
package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Renderer prepares pages at one resolution. It is not safe for concurrent use.
type Renderer struct {
	set *fonts.Set
	dpi int
	// scale is the pixels in a millimetre.
	scale      draw.Length
	rasterizer vector.Rasterizer

	// These spare rasterizing a shape, or scaling a bitmap, each time that it is met.
	boxMasks   maskCache[boxKey]
	pathMasks  maskCache[pathKey]
	glyphMasks maskCache[glyphKey]
	bitmaps    bitmapCache
}

// New takes the fonts that the pages were laid out with, and a resolution in dots per inch.
func New(set *fonts.Set, dpi int) *Renderer {
	return &Renderer{set: set, dpi: dpi, scale: draw.Length(dpi) / draw.Inch}
}

// Sheet is a page that is ready to be painted. Its methods may run beside the Renderer's.
type Sheet struct {
	size   image.Point
	dpi    int
	ground draw.Color
	stamps []stamp
}

// Prepare takes a page, and the colour of its paper, which may be no paint.
func (r *Renderer) Prepare(page draw.Page, ground draw.Color) *Sheet {
	r.boundMasks()
	size := image.Pt(max(1, r.pixels(page.Size.W)), max(1, r.pixels(page.Size.H)))
	s := &Sheet{size: size, dpi: r.dpi, ground: ground}
	draw.Flatten(slices.Concat(page.Shapes, page.Cuts), func(shape draw.Shape, _ draw.Tag) {
		switch shape := shape.(type) {
		case draw.Box:
			s.stamps = r.appendBox(s.stamps, shape)
		case draw.Path:
			s.stamps = r.appendPath(s.stamps, shape)
		case draw.Picture:
			s.stamps = append(s.stamps, stamp{picture: r.paintPicture(shape)})
		case draw.Text:
			s.stamps = r.appendText(s.stamps, shape)
		}
	})
	return s
}

func (r *Renderer) pixels(length draw.Length) int { return int(math.Round(float64(length * r.scale))) }

// Render paints a whole page in memory.
func Render(page draw.Page, set *fonts.Set, dpi int, ground draw.Color) *image.RGBA {
	s := New(set, dpi).Prepare(page, ground)
	whole := image.NewRGBA(image.Rectangle{Max: s.size})
	s.paint(band{pixels: whole.Pix, stride: whole.Stride, channels: 4, Rectangle: whole.Rect})
	return whole
}

func (s *Sheet) paint(b band) {
	b.fill(inkOf(s.ground))
	for _, stamp := range s.stamps {
		switch {
		case stamp.picture != nil:
			b.addPicture(stamp.picture)
		case stamp.at.Y < b.Max.Y && stamp.at.Y+len(stamp.mask.rows) > b.Min.Y:
			b.addMask(stamp)
		}
	}
}
