// Package raster replays a page as a PNG. Each distinct glyph and shape is rasterized once, as a stamp, and the
// page is put together and compressed a band at a time, so it is never in memory whole.
package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Renderer prepares pages at one resolution, from one goroutine.
type Renderer struct {
	set        *fonts.Set
	dpi        int
	scale      draw.Length
	masks      map[any]*mask
	rasterizer vector.Rasterizer
}

// New takes a resolution in dots per inch.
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

// Prepare takes a page, and a ground that may be no paint.
func (r *Renderer) Prepare(page draw.Page, ground draw.Color) *Sheet {
	const mostKept = 50_000
	if r.masks == nil || len(r.masks) > mostKept {
		r.masks = map[any]*mask{}
	}
	s := &Sheet{size: image.Pt(max(1, r.pixels(page.Size.W)), max(1, r.pixels(page.Size.H))), dpi: r.dpi, ground: ground}
	draw.Flatten(slices.Concat(page.Shapes, page.Cuts), func(shape draw.Shape, _ draw.Tag) {
		switch shape := shape.(type) {
		case draw.Box:
			s.stamps = r.box(s.stamps, shape)
		case draw.Path:
			s.stamps = r.path(s.stamps, shape)
		case draw.Picture:
			s.stamps = append(s.stamps, r.picture(shape))
		case draw.Text:
			s.stamps = r.text(s.stamps, shape)
		}
	})
	return s
}

func (r *Renderer) pixels(length draw.Length) int { return int(math.Round(float64(length * r.scale))) }

// Render paints a whole page.
func Render(page draw.Page, set *fonts.Set, dpi int, ground draw.Color) *image.RGBA {
	s := New(set, dpi).Prepare(page, ground)
	whole := image.NewRGBA(image.Rectangle{Max: s.size})
	s.paint(band{whole.Pix, whole.Stride, 4, whole.Rect})
	return whole
}

// band is some rows of a page, as red, green, blue and perhaps alpha, by which the others are multiplied.
type band struct {
	pixels           []byte
	stride, channels int
	image.Rectangle
}

func inkOf(color draw.Color) (ink [4]byte) {
	if r, g, b := color.Channels(); color != 0 {
		ink = [4]byte{byte(r), byte(g), byte(b), 0xff}
	}
	return ink
}

func (b band) run(x, y, length int) []byte {
	start := (y-b.Min.Y)*b.stride + x*b.channels
	return b.pixels[start : start+length*b.channels]
}

func (s *Sheet) paint(b band) {
	ground := inkOf(s.ground)
	flood(b.run(0, b.Min.Y, b.Dx()), ground[:b.channels])
	for y := b.Min.Y + 1; y < b.Max.Y; y++ {
		copy(b.run(0, y, b.Dx()), b.run(0, b.Min.Y, b.Dx()))
	}
	for _, stamp := range s.stamps {
		if stamp.picture != nil {
			b.addPicture(stamp.picture)
		} else if stamp.at.Y < b.Max.Y && stamp.at.Y+len(stamp.mask.rows) > b.Min.Y {
			b.add(stamp)
		}
	}
}

func flood(pixels, ink []byte) {
	for done := copy(pixels, ink); done < len(pixels); {
		done += copy(pixels[done:], pixels[:done])
	}
}

func (b band) add(s stamp) {
	ink := s.ink[:b.channels]
	for y := max(b.Min.Y, s.at.Y); y < min(b.Max.Y, s.at.Y+len(s.mask.rows)); y++ {
		for _, span := range s.mask.rows[y-s.at.Y] {
			from, to := max(0, s.at.X+int(span.from)), min(b.Max.X, s.at.X+int(span.to))
			if from >= to {
				continue
			}
			pixels, cover := b.run(from, y, to-from), uint32(span.cover)
			if cover == 0xff {
				flood(pixels, ink)
				continue
			}
			for ; len(pixels) > 0; pixels = pixels[len(ink):] {
				for c, part := range ink {
					pixels[c] = byte((uint32(part)*cover + uint32(pixels[c])*(0xff-cover) + 0x7f) / 0xff)
				}
			}
		}
	}
}

func (b band) addPicture(picture *image.RGBA) {
	area := picture.Rect.Intersect(b.Rectangle)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, pixels := picture.Pix[picture.PixOffset(area.Min.X, y):], b.run(area.Min.X, y, area.Dx())
		for ; len(pixels) > 0; from, pixels = from[4:], pixels[b.channels:] {
			for c := range b.channels {
				pixels[c] = from[c] + byte(uint32(pixels[c])*(0xff-uint32(from[3]))/0xff)
			}
		}
	}
}
