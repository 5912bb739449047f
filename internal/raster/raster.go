// Package raster replays a page as a PNG.
package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

const curveSteps = 12

// Render paints a page at a resolution in dots per inch, on a ground that may be no paint.
func Render(page draw.Page, set *fonts.Set, dpi int, ground draw.Color) *image.RGBA {
	scale := draw.Length(dpi) / draw.Inch
	pixels := func(length draw.Length) int { return max(1, int(math.Round(float64(length*scale)))) }
	p := painter{scale: scale, image: image.NewRGBA(image.Rect(0, 0, pixels(page.Size.W), pixels(page.Size.H)))}
	whole := draw.Box{Rect: draw.XYWH(0, 0, page.Size.W, page.Size.H).Inset(-1), Style: draw.Filled(ground)}
	draw.Flatten(slices.Concat([]draw.Shape{whole}, page.Shapes, page.Cuts), func(shape draw.Shape, _ draw.Tag) {
		switch s := shape.(type) {
		case draw.Box:
			p.path(draw.Path{Outline: s.Outline(), Style: s.Style})
		case draw.Path:
			p.path(s)
		case draw.Picture:
			p.picture(s)
		case draw.Text:
			for _, path := range s.Trace(set) {
				p.path(path)
			}
		}
	})
	return p.image
}

// Encode returns a page as a PNG file.
func Encode(page draw.Page, set *fonts.Set, dpi int, ground draw.Color) ([]byte, error) {
	var out bytes.Buffer
	if err := png.Encode(&out, Render(page, set, dpi, ground)); err != nil {
		return nil, err
	}
	const afterHeader = 33 // the signature and the IHDR chunk
	return slices.Insert(out.Bytes(), afterHeader, resolutionChunk(dpi)...), nil
}

// resolutionChunk makes a PNG print at its true size. The library writes none.
func resolutionChunk(dpi int) []byte {
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(dpi)*1000/float64(draw.Inch))))
	body := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{1})
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("pHYs")))
	return binary.BigEndian.AppendUint32(append(chunk, body...), crc32.ChecksumIEEE(body))
}

type painter struct {
	image      *image.RGBA
	scale      draw.Length
	inPicture  bool
	rasterizer vector.Rasterizer
}

func (p *painter) path(path draw.Path) {
	figures := path.Polylines(curveSteps)
	p.fill(figures, path.Fill, path.EvenOdd)
	if path.Stroke != 0 {
		for _, figure := range figures {
			p.fill(thicken(figure, path.Width/2), path.Stroke, false)
		}
	}
}

// thicken covers a stroke with one capsule for each step. All turn the same way, so they merge when filled.
func thicken(figure []draw.Point, radius draw.Length) [][]draw.Point {
	var capsules [][]draw.Point
	for i := 1; i < len(figure); i++ {
		from, to := figure[i-1], figure[i]
		heading := math.Atan2(float64(to.X-from.X), float64(from.Y-to.Y)) * 180 / math.Pi
		capsule := draw.Outline{}.Move(to.Toward(heading-90, radius)).Arc(to, radius, heading-90, 180).
			Line(from.Toward(heading+90, radius)).Arc(from, radius, heading+90, 180)
		capsules = append(capsules, capsule.Polylines(3)...)
	}
	return capsules
}

func (p *painter) fill(figures [][]draw.Point, paint draw.Color, evenOdd bool) {
	var bounds image.Rectangle
	for _, figure := range figures {
		for _, point := range figure {
			x, y := int(math.Floor(float64(point.X*p.scale))), int(math.Floor(float64(point.Y*p.scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if bounds = bounds.Intersect(p.image.Bounds()); paint == 0 || bounds.Empty() {
		return
	}
	r, g, b := paint.Channels()
	ink := image.NewUniform(color.RGBA{uint8(r), uint8(g), uint8(b), 0xff})
	if p.inPicture {
		p.fillExactly(figures, bounds, ink, evenOdd)
		return
	}
	p.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, figure := range figures {
		step := p.rasterizer.MoveTo
		for _, point := range figure {
			step(float32(point.X*p.scale)-float32(bounds.Min.X), float32(point.Y*p.scale)-float32(bounds.Min.Y))
			step = p.rasterizer.LineTo
		}
		p.rasterizer.ClosePath()
	}
	p.rasterizer.Draw(p.image, bounds, ink, image.Point{})
}
