package raster

import (
	"bytes"
	"image/png"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

func TestAPNGKnowsItsResolution(t *testing.T) {
	data, err := New(fonts.New(nil), 254).Prepare(draw.Page{Size: draw.Size{W: draw.Inch, H: draw.Inch}}, draw.White).PNG()
	if err != nil {
		t.Fatal(err)
	}
	const tenThousandToTheMetre = "pHYs\x00\x00\x27\x10\x00\x00\x27\x10\x01"
	if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Dx() != 254 || !bytes.Contains(data, []byte(tenThousandToTheMetre)) {
		t.Errorf("%v in % x", err, data[:60])
	}
}

func TestInkFallsWhereItsShapesAre(t *testing.T) {
	page, set := testkit.SamplePage(), fonts.New(nil)
	picture := Render(page, set, 254, draw.White) // ten pixels to the millimetre
	for name, test := range map[string]struct {
		x, y int
		want uint8
	}{"a filled box": {775, 150, 0}, "its cut corner": {702, 102, 255}, "a ring": {280, 400, 0}, "its middle": {200, 400, 255}, "a cut line": {500, 725, 0}, "a flipped frame": {500, 100, 0}} {
		if got := picture.RGBAAt(test.x, test.y).R; got != test.want {
			t.Errorf("%s is %d, want %d", name, got, test.want)
		}
	}
	page.Cuts = nil
	if stray := testkit.StrayInk(picture, Render(page, set, 254, draw.White)); stray < 1000 {
		t.Errorf("a missing line makes only %d pixels differ", stray)
	}
}
