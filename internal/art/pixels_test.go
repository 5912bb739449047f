package art

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// row makes a picture that is one pixel high.
func row(pixels ...color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
	for x, pixel := range pixels {
		picture.SetNRGBA(x, 0, pixel)
	}
	return picture
}

var (
	red        = color.NRGBA{R: 255, A: 255}
	blue       = color.NRGBA{B: 255, A: 255}
	clearGreen = color.NRGBA{G: 255}
	faint      = color.NRGBA{R: 10, G: 123, B: 201, A: 3}
)

func checkPixels(t *testing.T, got, want *image.NRGBA) {
	t.Helper()
	if got.Rect != want.Rect || !slices.Equal(got.Pix, want.Pix) {
		t.Errorf("got %v in %v, want %v in %v", got.Pix, got.Rect, want.Pix, want.Rect)
	}
}

func TestEachOrientationIsUndone(t *testing.T) {
	// Each pixel's red is a letter, and a slash ends a row.
	stored := image.NewNRGBA(image.Rect(0, 0, 3, 2))
	for i, letter := range []byte("abcdef") {
		stored.Pix[4*i] = letter
	}
	for orientation, want := range []string{
		0: "abc/def/", 1: "abc/def/", 2: "cba/fed/", 3: "fed/cba/", 4: "def/abc/",
		5: "ad/be/cf/", 6: "da/eb/fc/", 7: "fc/eb/da/", 8: "cf/be/ad/", 9: "abc/def/",
	} {
		shown := upright(stored, orientation)
		var got strings.Builder
		for y := range shown.Rect.Dy() {
			for x := range shown.Rect.Dx() {
				got.WriteByte(shown.NRGBAAt(x, y).R)
			}
			got.WriteByte('/')
		}
		if got.String() != want {
			t.Errorf("orientation %d gives %s, want %s", orientation, got.String(), want)
		}
	}
}

func TestShrinkingTakesMeansInWhichClearPixelsHaveNoColour(t *testing.T) {
	got := shrunk(row(red, blue, red, clearGreen, clearGreen, clearGreen), 3, 1)
	checkPixels(t, got, row(color.NRGBA{R: 128, B: 128, A: 255}, color.NRGBA{R: 255, A: 128}, color.NRGBA{}))
}

func TestResamplingDoesNotShowAClearPixelsColour(t *testing.T) {
	checkPixels(t, resampled(row(red, clearGreen), 1), row(color.NRGBA{R: 255, A: 127}))
}

func TestATinyPictureIsEnlargedWithHardEdges(t *testing.T) {
	got := sizedForPrint(row(red, faint))
	if got.Rect != image.Rect(0, 0, 240, 120) {
		t.Fatalf("it is %v", got.Rect)
	}
	checkPixels(t, row(got.NRGBAAt(119, 119), got.NRGBAAt(120, 0)), row(red, faint))
}

func TestAFaintPixelKeepsItsColour(t *testing.T) {
	area := image.Rect(0, 0, 1, 1)
	deep := image.NewNRGBA64(area)
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 10 << 8, G: 123 << 8, B: 201 << 8, A: 3 << 8})
	for _, decoded := range []image.Image{row(faint), deep, image.NewPaletted(area, color.Palette{faint})} {
		checkPixels(t, toNRGBA(decoded), row(faint))
	}
}

func TestGreysWeighTheChannelsAndKeepTheirAlpha(t *testing.T) {
	coloured := row(red, clearGreen)
	checkPixels(t, greyed(coloured), row(color.NRGBA{R: 76, G: 76, B: 76, A: 255}, color.NRGBA{R: 150, G: 150, B: 150}))
	checkPixels(t, coloured, row(red, clearGreen))
}
