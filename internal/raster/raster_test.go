package raster

import (
	"bytes"
	"image/png"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

func TestAPNGKnowsItsResolution(t *testing.T) {
	data, err := Encode(draw.Page{Size: draw.Size{W: draw.Inch, H: draw.Inch}}, fonts.New(nil), 254, draw.White)
	if err != nil {
		t.Fatal(err)
	}
	const tenThousandToTheMetre = "pHYs\x00\x00\x27\x10\x00\x00\x27\x10\x01"
	if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Dx() != 254 || !bytes.Contains(data, []byte(tenThousandToTheMetre)) {
		t.Errorf("%v in % x", err, data[:60])
	}
}
