package raster

import (
	"cmp"
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"slices"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"fleetsheet/internal/draw"
)

// picture paints the player's art by itself, where it is to stand.
func (r *Renderer) picture(picture draw.Picture) stamp {
	corner, scale := picture.Min(), picture.Scale()
	if picture.Flipped {
		corner, scale = draw.XY(picture.Right(), picture.Bottom()), -scale
	}
	painted := image.NewRGBA(image.Rect(r.pixels(picture.X), r.pixels(picture.Y), r.pixels(picture.Right()), r.pixels(picture.Bottom())))
	for _, path := range picture.Art.Paths { // its strokes have been made into fills
		figures := path.Map(func(point draw.Point) draw.Point { return corner.Add(point.Scale(scale)) }).Polylines(curveSteps)
		if ink, bounds := inkOf(path.Fill), r.boundsOf(figures).Intersect(painted.Rect); !bounds.Empty() {
			r.fillExactly(painted, figures, bounds, image.NewUniform(color.RGBA{ink[0], ink[1], ink[2], ink[3]}), path.EvenOdd)
		}
	}
	if bitmap := picture.Art.Bitmap; bitmap != nil {
		scaled := bitmap.Scaled(max(1, r.pixels(picture.W)))
		across, down := float64(scale*r.scale*picture.Art.Size.W)/float64(scaled.Rect.Dx()), float64(scale*r.scale*picture.Art.Size.H)/float64(scaled.Rect.Dy())
		xdraw.ApproxBiLinear.Transform(painted, f64.Aff3{across, 0, float64(corner.X * r.scale), 0, down, float64(corner.Y * r.scale)}, scaled, scaled.Rect, xdraw.Over, nil)
	}
	return stamp{picture: painted}
}

// fillExactly paints by either rule of winding. The rasterizer knows only one, and lets figures that turn opposite ways cancel out.
func (r *Renderer) fillExactly(onto *image.RGBA, figures [][]draw.Point, bounds image.Rectangle, paint image.Image, evenOdd bool) {
	const linesToAPixel = 5
	type crossing struct {
		x    float64
		turn int
	}
	crossings := make([][]crossing, bounds.Dy()*linesToAPixel)
	line := func(point draw.Point) float64 {
		return (float64(point.Y*r.scale) - float64(bounds.Min.Y)) * linesToAPixel
	}
	for _, figure := range figures {
		for i, to := range figure {
			from := figure[(i+len(figure)-1)%len(figure)]
			for y := max(0, math.Ceil(min(line(from), line(to))-0.5)); y < min(float64(len(crossings)), max(line(from), line(to))-0.5); y++ {
				x := from.X + (to.X-from.X)*draw.Length((y+0.5-line(from))/(line(to)-line(from)))
				crossings[int(y)] = append(crossings[int(y)], crossing{min(max(float64(x*r.scale)-float64(bounds.Min.X), 0), float64(bounds.Dx())), cmp.Compare(from.Y, to.Y)})
			}
		}
	}
	mask := image.NewAlpha(bounds)
	for y, across := range crossings {
		slices.SortFunc(across, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		for i, winding := 1, 0; i < len(across); i++ {
			if winding += across[i-1].turn; winding == 0 || evenOdd && winding%2 == 0 {
				continue
			}
			for x := math.Floor(across[i-1].x); x < across[i].x; x++ {
				mask.Pix[y/linesToAPixel*mask.Stride+int(x)] += uint8(0xff / linesToAPixel * (min(x+1, across[i].x) - max(x, across[i-1].x)))
			}
		}
	}
	imagedraw.DrawMask(onto, bounds, paint, image.Point{}, mask, bounds.Min, imagedraw.Over)
}
