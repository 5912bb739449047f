package preview_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/preview"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/testkit"
)

func thumbnailOf(tab *designertest.Tab, request preview.ThumbnailRequest) preview.Thumbnail {
	return designertest.Ask[preview.Thumbnail](tab, "thumbnail", request)
}

func TestAThumbnailIsASmallCopyOnAClearGround(t *testing.T) {
	type colorsAt map[image.Point]color.NRGBA
	blue := color.NRGBA{G: 60, B: 200, A: 255}
	gold := color.NRGBA{R: 255, G: 215, A: 255}
	for name, c := range map[string]struct {
		file   string
		size   image.Point
		colors colorsAt
	}{
		"wide": {battletest.PNG(t, 1200, 600), image.Pt(144, 72), colorsAt{{120, 10}: {}, {9, 60}: blue}},
		"thin": {battletest.PNG(t, 2, 900), image.Pt(1, 144), nil},
		"tall": {battletest.JPEG(t, 300, 400), image.Pt(108, 144), nil},
		"svg":  {battletest.Emblem, image.Pt(144, 144), colorsAt{{1, 1}: {}, {40, 40}: gold}},
	} {
		thumbnail := thumbnailOf(designertest.New(t), preview.ThumbnailRequest{Data: []byte(c.file)})
		picture := testkit.DecodePNG(t, thumbnail.PNG)
		if size := picture.Bounds().Size(); size != c.size {
			t.Errorf("%s is %v, not %v", name, size, c.size)
		}
		for at, want := range c.colors {
			if got := color.NRGBAModel.Convert(picture.At(at.X, at.Y)); got != want {
				t.Errorf("%s is %v at %v, not %v", name, got, at, want)
			}
		}
	}
}

func TestAPictureThatCannotBePrintedHasNoThumbnail(t *testing.T) {
	const linked = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="other.png"/></svg>`
	for _, file := range []string{"words", battletest.PNG(t, 50, 50)[:60], linked} {
		if thumbnailOf(designertest.New(t), preview.ThumbnailRequest{Data: []byte(file)}).PNG != nil {
			t.Errorf("%.20q has one", file)
		}
	}
}

func TestAThumbnailThatThePageHoldsIsNotMadeAgain(t *testing.T) {
	tab := designertest.New(t)
	first := thumbnailOf(tab, preview.ThumbnailRequest{Data: []byte(battletest.Emblem)})
	same := thumbnailOf(tab, preview.ThumbnailRequest{Data: []byte(battletest.Emblem), Held: first.Digest})
	other := thumbnailOf(tab, preview.ThumbnailRequest{Data: []byte(battletest.PNG(t, 9, 9)), Held: first.Digest})
	if same.PNG != nil || other.PNG == nil {
		t.Errorf("the same file gave %d bytes, and another %d", len(same.PNG), len(other.PNG))
	}
}

func TestTheFleetInViewNeverChangesAThumbnail(t *testing.T) {
	tab := designertest.New(t)
	tab.Drop(workspace.File{Name: "flag.svg", Data: []byte(battletest.Emblem)})
	fleet := workspace.Subject{Text: "emblem: flag.svg\n"}
	for _, file := range []string{battletest.Emblem, battletest.PNG(t, 30, 20)} {
		alone := thumbnailOf(tab, preview.ThumbnailRequest{Data: []byte(file)})
		beside := thumbnailOf(tab, preview.ThumbnailRequest{Subject: fleet, Picture: "flag.svg", Data: []byte(file)})
		if alone.PNG == nil || !bytes.Equal(alone.PNG, beside.PNG) {
			t.Errorf("%.20q has another thumbnail beside a fleet", file)
		}
	}
}
