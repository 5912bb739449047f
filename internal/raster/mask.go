package raster

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"math"
	"slices"

	"fleetsheet/internal/draw"
)

// curveSteps is how many straight lines stand for a curve.
const curveSteps = 12

// mask says how much of each pixel a shape covers.
type mask struct {
	// offset leads from the pixel of the shape's origin to the mask's top left corner.
	offset image.Point
	rows   [][]span
}

// span is pixels in a row that are equally covered, from 1 for hardly to 0xff for wholly. It ends before to.
type span struct {
	from, to int32
	cover    uint8
}

// rasterize makes the mask of figures whose origin is at a phase within a pixel. With no stroke it fills them.
func (r *Renderer) rasterize(figures [][]draw.Point, stroke draw.Length, phase image.Point) *mask {
	if stroke > 0 {
		figures = thicken(figures, stroke/2)
	}
	bounds := r.boundsOf(figures...)
	m := &mask{offset: bounds.Min, rows: make([][]span, bounds.Dy())}
	// A large shape is done in strips, which keeps the rasterizer's table small.
	const mostPixels = 1 << 17
	height := max(1, mostPixels/max(1, bounds.Dx()))
	covers := image.NewAlpha(image.Rect(0, 0, bounds.Dx(), min(height, bounds.Dy())))
	for top := bounds.Min.Y; top < bounds.Max.Y; top += height {
		r.rasterizer.Reset(covers.Rect.Dx(), covers.Rect.Dy())
		r.rasterizer.DrawOp = imagedraw.Src
		across := float32(phase.X)/phases - float32(bounds.Min.X)
		down := float32(phase.Y)/phases - float32(top)
		for _, figure := range figures {
			if reach := r.boundsOf(figure); reach.Max.Y >= top && reach.Min.Y <= top+height {
				r.addFigure(figure, across, down)
			}
		}
		r.rasterizer.Draw(covers, covers.Rect, image.Opaque, image.Point{})
		m.setRows(top-bounds.Min.Y, covers)
	}
	return m
}

// addFigure gives the rasterizer a closed figure, moved by some pixels.
func (r *Renderer) addFigure(figure []draw.Point, across, down float32) {
	for i, point := range figure {
		x := float32(point.X*r.scale) + across
		y := float32(point.Y*r.scale) + down
		if i == 0 {
			r.rasterizer.MoveTo(x, y)
		} else {
			r.rasterizer.LineTo(x, y)
		}
	}
	r.rasterizer.ClosePath()
}

// boundsOf returns the pixels that hold figures, even when those are moved by less than a pixel.
func (r *Renderer) boundsOf(figures ...[]draw.Point) (bounds image.Rectangle) {
	for _, figure := range figures {
		for _, point := range figure {
			x := int(math.Floor(float64(point.X * r.scale)))
			y := int(math.Floor(float64(point.Y * r.scale)))
			bounds = bounds.Union(image.Rect(x, y, x+2, y+2))
		}
	}
	return bounds
}

// thicken covers a stroke with one capsule for each step. All turn the same way, so they merge when filled.
func thicken(figures [][]draw.Point, radius draw.Length) (capsules [][]draw.Point) {
	// Each round end of a capsule is half a circle, in this many steps.
	const steps = 6
	var turns [steps + 1]struct{ sin, cos draw.Length }
	for i := range turns {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		turns[i].sin = draw.Length(sin)
		turns[i].cos = draw.Length(cos)
	}
	for _, figure := range figures {
		for i := 1; i < len(figure); i++ {
			from := figure[i-1]
			to := figure[i]
			ahead := draw.XY(radius, 0)
			if length := to.Distance(from); length > 0 {
				ahead = to.Sub(from).Scale(radius / length)
			}
			aside := draw.XY(ahead.Y, -ahead.X)
			capsule := make([]draw.Point, 2*len(turns))
			for j, turn := range turns {
				outward := aside.Scale(turn.cos).Add(ahead.Scale(turn.sin))
				capsule[j] = to.Add(outward)
				capsule[len(turns)+j] = from.Sub(outward)
			}
			capsules = append(capsules, capsule)
		}
	}
	return capsules
}

// setRows makes spans of a strip that starts at a row of the mask. A row that is like the one above shares its spans.
func (m *mask) setRows(top int, covers *image.Alpha) {
	var spans []span
	var above []byte
	for y := range min(covers.Rect.Dy(), len(m.rows)-top) {
		row := covers.Pix[y*covers.Stride:][:covers.Stride]
		if bytes.Equal(row, above) {
			m.rows[top+y] = m.rows[top+y-1]
			continue
		}
		first := len(spans)
		spans = appendSpans(spans, row)
		m.rows[top+y] = slices.Clip(spans[first:])
		above = row
	}
}

func appendSpans(spans []span, row []byte) []span {
	for from := 0; from < len(row); {
		cover := row[from]
		to := from + 1
		for to < len(row) && row[to] == cover {
			to++
		}
		if cover > 0 {
			spans = append(spans, span{from: int32(from), to: int32(to), cover: cover})
		}
		from = to
	}
	return spans
}
