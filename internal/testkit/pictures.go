package testkit

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"testing"

	"fleetsheet/internal/draw"
)

// Run feeds a program that Tool finds, and returns what it writes.
func Run(t *testing.T, input []byte, tool string, args ...string) []byte {
	t.Helper()
	command := exec.Command(Tool(t, tool), args...)
	command.Stdin = bytes.NewReader(input)
	out, err := command.Output()
	Must(t, err)
	return out
}

// DecodePNG reads a picture.
func DecodePNG(t T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	Must(t, err)
	return picture
}

func greys(picture image.Image) *image.Gray {
	grey := image.NewGray(picture.Bounds())
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			grey.SetGray(x, y, color.GrayModel.Convert(picture.At(x, y)).(color.Gray))
		}
	}
	return grey
}

// strayInk counts the inked pixels of a that have no ink near them in b.
func strayInk(a, b *image.Gray) (count int) {
	const reach = 2
	for y := reach; y < min(a.Rect.Dy(), b.Rect.Dy())-reach; y++ {
		for x := reach; x < min(a.Rect.Dx(), b.Rect.Dx())-reach; x++ {
			matched := a.GrayAt(x, y).Y > 170
			for n := 0; !matched && n < (2*reach+1)*(2*reach+1); n++ {
				matched = b.GrayAt(x+n%(2*reach+1)-reach, y+n/(2*reach+1)-reach).Y < 225
			}
			if !matched {
				count++
			}
		}
	}
	return count
}

// StrayInk counts the inked pixels of each picture that have no ink near them in the other.
func StrayInk(a, b image.Image) int {
	greyA, greyB := greys(a), greys(b)
	return strayInk(greyA, greyB) + strayInk(greyB, greyA)
}

// SamplePage has one of every shape, used in every way, on a page of 100 by 80 mm.
func SamplePage() draw.Page {
	font := draw.Font{Size: 14 * draw.Pt, Color: draw.Black}
	tile := &draw.Group{Shapes: []draw.Shape{
		draw.Box{Rect: draw.XYWH(0, 0, 20, 10), Corner: 2, Style: draw.Stroked(draw.Black, 0.4)},
		draw.Text{At: draw.XY(2, 7), Font: font, Text: "Rq 大"},
	}}
	font.Bold = true
	return draw.Page{Size: draw.Size{W: 100, H: 80}, Cuts: []draw.Shape{draw.Line(draw.XY(5, 70), draw.XY(95, 75), draw.Black, 0.3)}, Shapes: []draw.Shape{
		draw.Use{Group: tile, At: draw.XY(10, 10)}, draw.Use{Group: tile, At: draw.XY(60, 20), Flip: true},
		draw.Box{Rect: draw.XYWH(70, 10, 15, 10), Corner: 3, Cut: true, Style: draw.Filled(draw.Black)},
		draw.Path{Outline: draw.Outline{}.Circle(draw.XY(20, 40), 8), Style: draw.Stroked(draw.Black, 1)},
		draw.Text{At: draw.XY(35, 45), Font: font, Text: "<b>Łódź</b> & 大和"},
	}}
}
