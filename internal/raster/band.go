package raster

import (
	"image"
	"image/color"
	"slices"

	"fleetsheet/internal/draw"
)

// band is some whole rows of a page. Each pixel is red, green, blue and perhaps alpha, by which the other three are
// multiplied.
type band struct {
	pixels []byte
	// stride is the bytes from one row to the next, and channels the bytes in a pixel.
	stride, channels int
	// Rectangle is the band's place on the page.
	image.Rectangle
}

// ink is red, green, blue and alpha.
type ink [4]byte

func inkOf(paint draw.Color) ink {
	if paint == 0 {
		return ink{}
	}
	r, g, b := paint.Channels()
	return ink{byte(r), byte(g), byte(b), 0xff}
}

// run returns the bytes of some pixels in a row, by their place on the page.
func (b band) run(x, y, length int) []byte {
	start := (y-b.Min.Y)*b.stride + x*b.channels
	return b.pixels[start : start+length*b.channels]
}

func (b band) fill(ground ink) {
	first := b.run(0, b.Min.Y, b.Dx())
	flood(first, ground[:b.channels])
	for y := b.Min.Y + 1; y < b.Max.Y; y++ {
		copy(b.run(0, y, b.Dx()), first)
	}
}

// flood sets every pixel to one colour. Each copy doubles the part that is done.
func flood(pixels, colour []byte) {
	for done := copy(pixels, colour); done < len(pixels); {
		done += copy(pixels[done:], pixels[:done])
	}
}

// blend moves every pixel toward a colour, by a cover that runs from 0 to 0xff.
func blend(pixels, colour []byte, cover uint32) {
	for ; len(pixels) > 0; pixels = pixels[len(colour):] {
		for c, part := range colour {
			pixels[c] = byte((uint32(part)*cover + uint32(pixels[c])*(0xff-cover) + 0x7f) / 0xff)
		}
	}
}

// addMask paints the part of a stamp's mask that falls in the band.
func (b band) addMask(s stamp) {
	colour := s.ink[:b.channels]
	top := max(b.Min.Y, s.at.Y)
	bottom := min(b.Max.Y, s.at.Y+len(s.mask.rows))
	for y := top; y < bottom; y++ {
		for _, span := range s.mask.rows[y-s.at.Y] {
			from := max(0, s.at.X+int(span.from))
			to := min(b.Max.X, s.at.X+int(span.to))
			if from >= to {
				continue
			}
			pixels := b.run(from, y, to-from)
			if span.cover == 0xff {
				flood(pixels, colour)
			} else {
				blend(pixels, colour, uint32(span.cover))
			}
		}
	}
}

// addPicture paints the part of a picture that falls in the band. What is under it shows where it is clear.
func (b band) addPicture(picture *image.RGBA) {
	area := picture.Rect.Intersect(b.Rectangle)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		over := picture.Pix[picture.PixOffset(area.Min.X, y):]
		for under := range slices.Chunk(b.run(area.Min.X, y, area.Dx()), b.channels) {
			clearness := 0xff - uint32(over[3])
			for c := range under {
				under[c] = over[c] + byte(uint32(under[c])*clearness/0xff)
			}
			over = over[4:]
		}
	}
}

// unmultiply divides the colours of a band of four channels by their alpha, which is how a PNG holds them.
func (b band) unmultiply() {
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for pixel := range slices.Chunk(b.run(0, y, b.Dx()), 4) {
			alpha := pixel[3]
			if alpha == 0 || alpha == 0xff {
				continue
			}
			// Rounding may have left a colour above its alpha.
			multiplied := color.RGBA{R: min(pixel[0], alpha), G: min(pixel[1], alpha), B: min(pixel[2], alpha), A: alpha}
			plain := color.NRGBAModel.Convert(multiplied).(color.NRGBA)
			pixel[0] = plain.R
			pixel[1] = plain.G
			pixel[2] = plain.B
		}
	}
}
