package raster

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"fleetsheet/internal/draw"
)

// paintPicture paints a player's art by itself, on a clear ground whose bounds are its place on the page.
func (r *Renderer) paintPicture(picture draw.Picture) *image.RGBA {
	origin := picture.Min()
	scale := picture.Scale()
	if picture.Flipped {
		origin = draw.XY(picture.Right(), picture.Bottom())
		scale = -scale
	}
	area := image.Rect(r.pixels(picture.X), r.pixels(picture.Y), r.pixels(picture.Right()), r.pixels(picture.Bottom()))
	painted := image.NewRGBA(area)
	art := picture.Art
	for _, path := range art.Paths {
		onPage := path.Map(func(point draw.Point) draw.Point { return origin.Add(point.Scale(scale)) })
		r.fillExactly(painted, onPage.Polylines(curveSteps), path.Style)
	}
	if art.Bitmap != nil {
		// The bitmap is scaled to a whole number of pixels, and then moved and stretched the last fraction.
		scaled := r.bitmaps.scaled(art.Bitmap, max(1, r.pixels(picture.W)))
		across := float64(scale*r.scale*art.Size.W) / float64(scaled.Rect.Dx())
		down := float64(scale*r.scale*art.Size.H) / float64(scaled.Rect.Dy())
		toPage := f64.Aff3{across, 0, float64(origin.X * r.scale), 0, down, float64(origin.Y * r.scale)}
		xdraw.ApproxBiLinear.Transform(painted, toPage, scaled, scaled.Rect, xdraw.Over, nil)
	}
	return painted
}

// bitmapCache spares scaling a bitmap again for each record and marker that shows it. The zero value is ready to use.
type bitmapCache struct {
	known map[bitmapKey]*image.NRGBA
	bytes int
}

// bitmapKey is a bitmap, whose pixels never change, at a width in pixels.
type bitmapKey struct {
	bitmap draw.Bitmap
	width  int
}

func (c *bitmapCache) scaled(bitmap draw.Bitmap, width int) *image.NRGBA {
	const mostBytes = 16 << 20
	key := bitmapKey{bitmap: bitmap, width: width}
	if scaled := c.known[key]; scaled != nil {
		return scaled
	}
	if c.known == nil || c.bytes > mostBytes {
		*c = bitmapCache{known: map[bitmapKey]*image.NRGBA{}}
	}
	scaled := bitmap.Scaled(width)
	c.known[key] = scaled
	c.bytes += len(scaled.Pix)
	return scaled
}

// linesToAPixel is the number of level lines along which fillExactly samples each row of pixels.
const linesToAPixel = 5

// crossing is where a figure's edge crosses one of those lines.
type crossing struct {
	// x is in pixels from the left of the figures' bounds.
	x float64
	// turn is 1 if the edge goes up, and -1 if it goes down.
	turn int
}

// fillExactly fills figures by either rule of winding. The rasterizer knows only one, and lets figures that turn
// opposite ways cancel out. Art has no strokes, since they were made into fills when it was read.
func (r *Renderer) fillExactly(onto *image.RGBA, figures [][]draw.Point, style draw.Style) {
	bounds := r.boundsOf(figures...).Intersect(onto.Rect)
	if bounds.Empty() {
		return
	}
	covers := image.NewAlpha(bounds)
	for line, crossings := range r.crossingsOf(figures, bounds) {
		row := covers.Pix[line/linesToAPixel*covers.Stride:]
		coverLine(row, crossings, style.EvenOdd)
	}
	fill := inkOf(style.Fill)
	paint := image.NewUniform(color.RGBA{R: fill[0], G: fill[1], B: fill[2], A: fill[3]})
	xdraw.DrawMask(onto, bounds, paint, image.Point{}, covers, bounds.Min, xdraw.Over)
}

// crossingsOf lists the crossings of each line within some bounds. Line n is sampled at a depth of n + 0.5 lines.
func (r *Renderer) crossingsOf(figures [][]draw.Point, bounds image.Rectangle) [][]crossing {
	lines := make([][]crossing, bounds.Dy()*linesToAPixel)
	depthOf := func(point draw.Point) float64 {
		return (float64(point.Y*r.scale) - float64(bounds.Min.Y)) * linesToAPixel
	}
	for _, figure := range figures {
		for i, to := range figure {
			from := figure[(i+len(figure)-1)%len(figure)]
			fromDepth := depthOf(from)
			toDepth := depthOf(to)
			first := max(0, math.Ceil(min(fromDepth, toDepth)-0.5))
			end := min(float64(len(lines)), max(fromDepth, toDepth)-0.5)
			for line := first; line < end; line++ {
				share := draw.Length((line + 0.5 - fromDepth) / (toDepth - fromDepth))
				x := float64((from.X+(to.X-from.X)*share)*r.scale) - float64(bounds.Min.X)
				x = min(max(x, 0), float64(bounds.Dx()))
				lines[int(line)] = append(lines[int(line)], crossing{x: x, turn: cmp.Compare(from.Y, to.Y)})
			}
		}
	}
	return lines
}

// coverLine adds one line's share to the covers of a row of pixels, wherever the line is inside the figures.
func coverLine(row []byte, crossings []crossing, evenOdd bool) {
	slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
	winding := 0
	for i := 1; i < len(crossings); i++ {
		winding += crossings[i-1].turn
		isOutside := winding == 0 || evenOdd && winding%2 == 0
		if isOutside {
			continue
		}
		left := crossings[i-1].x
		right := crossings[i].x
		for x := math.Floor(left); x < right; x++ {
			covered := min(x+1, right) - max(x, left)
			row[int(x)] += uint8(0xff / linesToAPixel * covered)
		}
	}
}
