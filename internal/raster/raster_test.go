package raster

import (
	"bytes"
	"image/color"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

func TestAPNGKnowsItsResolution(t *testing.T) {
	page := draw.Page{Size: draw.Size{W: draw.Inch, H: draw.Inch}}
	data, err := New(fonts.New(nil), 254).Prepare(page, draw.White).PNG()
	testkit.Must(t, err)
	if width := testkit.DecodePNG(t, data).Bounds().Dx(); width != 254 {
		t.Errorf("it is %d pixels wide", width)
	}
	const tenThousandToTheMetre = "pHYs\x00\x00\x27\x10\x00\x00\x27\x10\x01"
	if !bytes.Contains(data, []byte(tenThousandToTheMetre)) {
		t.Errorf("it starts % x", data[:60])
	}
}

func TestAPNGWithNoGroundKeepsTheColourOfAHalfCoveredPixel(t *testing.T) {
	// At this resolution a pixel is a tenth of a millimetre, so the box covers a pixel and a half.
	box := draw.Box{Rect: draw.XYWH(0, 0, 0.15, 1), Style: draw.Filled(draw.RGB(0xff0000))}
	page := draw.Page{Size: draw.Size{W: 1, H: 1}, Shapes: []draw.Shape{box}}
	data, err := New(fonts.New(nil), 254).Prepare(page, 0).PNG()
	testkit.Must(t, err)
	picture := testkit.DecodePNG(t, data)
	for x, want := range []color.NRGBA{{R: 255, A: 255}, {R: 255, A: 128}, {}} {
		if got := picture.At(x, 5); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}

func TestInkFallsWhereItsShapesAre(t *testing.T) {
	page := testkit.SamplePage()
	set := fonts.New(nil)
	// This resolution has ten pixels to the millimetre.
	picture := Render(page, set, 254, draw.White)
	for name, test := range map[string]struct {
		x, y int
		want uint8
	}{
		"a filled box":    {775, 150, 0},
		"its cut corner":  {702, 102, 255},
		"a ring":          {280, 400, 0},
		"its middle":      {200, 400, 255},
		"a cut line":      {500, 725, 0},
		"a flipped frame": {500, 100, 0},
	} {
		if got := picture.RGBAAt(test.x, test.y).R; got != test.want {
			t.Errorf("%s is %d, want %d", name, got, test.want)
		}
	}
	page.Cuts = nil
	if stray := testkit.StrayInk(picture, Render(page, set, 254, draw.White)); stray < 1000 {
		t.Errorf("a missing line makes only %d pixels differ", stray)
	}
}
