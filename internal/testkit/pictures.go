package testkit

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/png"

	"fleetsheet/internal/draw"
)

// DecodePNG reads a picture.
func DecodePNG(t T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	Must(t, err)
	return picture
}

func greys(picture image.Image) *image.Gray {
	grey := image.NewGray(picture.Bounds())
	imagedraw.Draw(grey, grey.Rect, picture, grey.Rect.Min, imagedraw.Src)
	return grey
}

// reach is how many pixels apart two programs may put the same ink.
const reach = 2

// A pixel is inked if it is as dark as inked, and it is matched by one that is darker than faint.
const inked, faint = 170, 225

// StrayInk counts the inked pixels of each picture that have no ink near them in the other.
func StrayInk(a, b image.Image) int {
	greyA := greys(a)
	greyB := greys(b)
	return unmatchedInk(greyA, greyB) + unmatchedInk(greyB, greyA)
}

// unmatchedInk counts the inked pixels of a that have no ink near them in b.
func unmatchedInk(a, b *image.Gray) (count int) {
	area := a.Rect.Intersect(b.Rect).Inset(reach)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.GrayAt(x, y).Y <= inked && !hasInkNear(b, x, y) {
				count++
			}
		}
	}
	return count
}

func hasInkNear(picture *image.Gray, x, y int) bool {
	for down := -reach; down <= reach; down++ {
		for across := -reach; across <= reach; across++ {
			if picture.GrayAt(x+across, y+down).Y < faint {
				return true
			}
		}
	}
	return false
}

// SamplePage has boxes, paths and text, used in every way, on a page of 100 by 80 mm. It has no picture.
func SamplePage() draw.Page {
	regular := draw.Font{Size: 14 * draw.Pt, Color: draw.Black}
	bold := draw.Font{Size: 14 * draw.Pt, Bold: true, Color: draw.Black}
	tile := &draw.Group{Shapes: []draw.Shape{
		draw.Box{Rect: draw.XYWH(0, 0, 20, 10), Corner: 2, Style: draw.Stroked(draw.Black, 0.4)},
		draw.Text{At: draw.XY(2, 7), Font: regular, Text: "Rq 大"},
	}}
	return draw.Page{
		Size: draw.Size{W: 100, H: 80},
		Shapes: []draw.Shape{
			draw.Use{Group: tile, At: draw.XY(10, 10)},
			draw.Use{Group: tile, At: draw.XY(60, 20), Flip: true},
			draw.Box{Rect: draw.XYWH(70, 10, 15, 10), Corner: 3, Cut: true, Style: draw.Filled(draw.Black)},
			draw.Path{Outline: draw.Outline{}.Circle(draw.XY(20, 40), 8), Style: draw.Stroked(draw.Black, 1)},
			draw.Text{At: draw.XY(35, 45), Font: bold, Text: "<b>Łódź</b> & 大和"},
		},
		Cuts: []draw.Shape{draw.Line(draw.XY(5, 70), draw.XY(95, 75), draw.Black, 0.3)},
	}
}
