package draw

import (
	"math"
	"strconv"
	"strings"
)

// Color is an opaque colour. The zero Color is no paint.
type Color uint32

// opaque is set in every colour, so that black differs from no paint.
const opaque = 0xff000000

// The colours that every page uses.
const (
	Black Color = opaque
	// Slate is for lesser text, and is still legible at the smallest size.
	Slate    Color = opaque | 0x555555
	Hairline Color = opaque | 0xb4b4b4
	Wash     Color = opaque | 0xefefef
	White    Color = opaque | 0xffffff
)

// RGB makes a colour from 0xRRGGBB.
func RGB(rgb uint32) Color { return Color(opaque | rgb) }

// Hex reads "#rrggbb". Anything else is no paint.
func Hex(text string) Color {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	if err != nil {
		return 0
	}
	return RGB(uint32(rgb))
}

// Channels returns red, green and blue, each 0 to 255.
func (c Color) Channels() (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

// String returns "#rrggbb", or "none" for no paint.
func (c Color) String() string {
	if c == 0 {
		return "none"
	}
	return "#" + strconv.FormatUint(uint64(c), 16)[2:]
}

// Mix returns the colour a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	mixed := Color(opaque)
	for shift := 0; shift < 24; shift += 8 {
		from := float64(c >> shift & 0xff)
		to := float64(other >> shift & 0xff)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// Lightness is the grey that a black-and-white printer makes of the colour, from 0 for black to 1.
func (c Color) Lightness() float64 {
	r, g, b := c.Channels()
	return (0.299*float64(r) + 0.587*float64(g) + 0.114*float64(b)) / 255
}

// IsLike reports whether two colours are too near to tell apart at a glance, as are two shades of blue.
func (c Color) IsLike(other Color) bool {
	const nearTint = 90
	const nearHue = 30 * math.Pi / 180
	if c.tintDistance(other) < nearTint {
		return true
	}
	if c.isGrey() || other.isGrey() {
		return false
	}
	return math.Abs(math.Remainder(c.hue()-other.hue(), 2*math.Pi)) < nearHue
}

// tintDistance is how far apart two colours are, however light or dark each is. It is 0 for any two greys.
func (c Color) tintDistance(other Color) int {
	r, g, b := c.Channels()
	otherR, otherG, otherB := other.Channels()
	apart := func(a, b int) int { return max(a-b, b-a) }
	return apart(r-g, otherR-otherG) + apart(g-b, otherG-otherB)
}

func (c Color) isGrey() bool {
	r, g, b := c.Channels()
	return r == g && g == b
}

// hue is the colour's angle on the colour wheel, in radians from red.
func (c Color) hue() float64 {
	r, g, b := c.Channels()
	return math.Atan2(math.Sqrt(3)*float64(g-b), float64(2*r-g-b))
}
