package raster

import (
	"image"
	imagedraw "image/draw"
	"math"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

const (
	curveSteps = 12
	phases     = 4 // the places within a pixel that a shape can start at, across and down
)

// mask is how much of each pixel a shape covers, as runs.
type mask struct {
	offset image.Point
	rows   [][]span
}

type span struct {
	from, to int32
	cover    uint8
}

// stamp is a mask in a colour at a place, or else a picture.
type stamp struct {
	mask    *mask
	at      image.Point
	ink     [4]byte
	picture *image.RGBA
}

type maskKey[Shape comparable] struct {
	shape  Shape
	phase  image.Point
	stroke draw.Length // 0 for the fill
}

// place adds the stamps of a shape whose outline is drawn about an origin. Shapes that are equal share their masks.
func place[Shape comparable](r *Renderer, stamps []stamp, shape Shape, origin draw.Point, style draw.Style, outline func() draw.Outline) []stamp {
	x, y := r.pixels(origin.X*phases), r.pixels(origin.Y*phases)
	key := maskKey[Shape]{shape: shape, phase: image.Pt(x&(phases-1), y&(phases-1))}
	corner := image.Pt(x, y).Sub(key.phase).Div(phases)
	for i, color := range [...]draw.Color{style.Fill, style.Stroke} {
		if key.stroke = draw.Length(i) * style.Width; color == 0 || i == 1 && key.stroke == 0 {
			continue
		}
		m := r.masks[key]
		if m == nil {
			m = r.rasterize(outline().Polylines(curveSteps), key.stroke, key.phase)
			r.masks[key] = m
		}
		stamps = append(stamps, stamp{mask: m, at: corner.Add(m.offset), ink: inkOf(color)})
	}
	return stamps
}

// fine rounds away the noise that a length has from where it stands.
func fine(length draw.Length) draw.Length {
	return draw.Length(math.Round(float64(length)*1000) / 1000)
}

func (r *Renderer) box(stamps []stamp, box draw.Box) []stamp {
	bare := draw.Box{Rect: draw.XYWH(0, 0, fine(box.W), fine(box.H)), Corner: box.Corner, Cut: box.Cut}
	return place(r, stamps, bare, box.Min(), box.Style, bare.Outline)
}

func (r *Renderer) path(stamps []stamp, path draw.Path) []stamp {
	if len(path.Outline) == 0 {
		return stamps
	}
	origin := path.Bounds().Min()
	bare := path.Map(func(p draw.Point) draw.Point { return draw.XY(fine(p.X-origin.X), fine(p.Y-origin.Y)) })
	return place(r, stamps, bare.Data(), origin, path.Style, func() draw.Outline { return bare })
}

type glyph struct {
	face *fonts.Face
	id   fonts.GlyphID
	size draw.Length // below 0 if it is upside down
}

func (r *Renderer) text(stamps []stamp, text draw.Text) []stamp {
	for placed := range text.Glyphs(r.set) {
		stamps = place(r, stamps, glyph{placed.Face, placed.ID, placed.Scale}, placed.At, placed.Style, placed.Outline)
	}
	return stamps
}

// thicken covers a stroke with one capsule for each step. All turn the same way, so they merge when filled.
func thicken(figures [][]draw.Point, radius draw.Length) (capsules [][]draw.Point) {
	const steps = 6 // of each round end
	var turns [steps + 1]draw.Point
	for i := range turns {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		turns[i] = draw.XY(draw.Length(cos), draw.Length(sin))
	}
	for _, figure := range figures {
		for i := 1; i < len(figure); i++ {
			from, to := figure[i-1], figure[i]
			ahead := draw.XY(radius, 0)
			if length := draw.Length(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))); length > 0 {
				ahead = draw.XY(to.X-from.X, to.Y-from.Y).Scale(radius / length)
			}
			capsule := make([]draw.Point, 2*len(turns))
			for j, turn := range turns {
				out := draw.XY(ahead.Y, -ahead.X).Scale(turn.X).Add(ahead.Scale(turn.Y))
				capsule[j], capsule[len(turns)+j] = to.Add(out), from.Add(out.Scale(-1))
			}
			capsules = append(capsules, capsule)
		}
	}
	return capsules
}

// boundsOf holds figures that are moved by less than a pixel.
func (r *Renderer) boundsOf(figures [][]draw.Point) (bounds image.Rectangle) {
	for _, figure := range figures {
		for _, point := range figure {
			x, y := int(math.Floor(float64(point.X*r.scale))), int(math.Floor(float64(point.Y*r.scale)))
			bounds = bounds.Union(image.Rect(x, y, x+2, y+2))
		}
	}
	return bounds
}

func (r *Renderer) rasterize(figures [][]draw.Point, stroke draw.Length, phase image.Point) *mask {
	if stroke > 0 {
		figures = thicken(figures, stroke/2)
	}
	bounds := r.boundsOf(figures)
	m := &mask{offset: bounds.Min, rows: make([][]span, bounds.Dy())}
	// A large shape is done in strips, which keeps the rasterizer's table small.
	height := max(1, (1<<17)/max(1, bounds.Dx()))
	covers := image.NewAlpha(image.Rect(0, 0, bounds.Dx(), min(height, bounds.Dy())))
	for top := 0; top < bounds.Dy(); top += height {
		r.rasterizer.Reset(covers.Rect.Dx(), covers.Rect.Dy())
		r.rasterizer.DrawOp = imagedraw.Src
		across, down := float32(phase.X)/phases-float32(bounds.Min.X), float32(phase.Y)/phases-float32(bounds.Min.Y+top)
		for _, figure := range figures {
			if reach := r.boundsOf([][]draw.Point{figure}); reach.Max.Y < bounds.Min.Y+top || reach.Min.Y > bounds.Min.Y+top+height {
				continue
			}
			step := r.rasterizer.MoveTo
			for _, point := range figure {
				step(float32(point.X*r.scale)+across, float32(point.Y*r.scale)+down)
				step = r.rasterizer.LineTo
			}
			r.rasterizer.ClosePath()
		}
		r.rasterizer.Draw(covers, covers.Rect, image.Opaque, image.Point{})
		m.addRows(top, covers)
	}
	return m
}

func (m *mask) addRows(top int, covers *image.Alpha) {
	var spans []span
	var last []byte
	for y := range min(covers.Rect.Dy(), len(m.rows)-top) {
		row, first := covers.Pix[y*covers.Stride:][:covers.Stride], len(spans)
		if string(row) == string(last) {
			m.rows[top+y] = m.rows[top+y-1]
			continue
		}
		for x := 0; x < len(row); {
			from := x
			for x++; x < len(row) && row[x] == row[from]; {
				x++
			}
			if row[from] > 0 {
				spans = append(spans, span{int32(from), int32(x), row[from]})
			}
		}
		m.rows[top+y], last = spans[first:len(spans):len(spans)], row
	}
}
