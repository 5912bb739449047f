package fleetsheet_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/templates"
)

const emblem = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 40 40"><circle cx="30" cy="30" r="26" fill="#c00"/>
<path fill-rule="evenodd" fill="gold" d="M18 18h24v24H18zM25 25h10v10H25z"/></svg>`

// pixels is a picture with a dark top left quarter, a blue bottom half and, if it can, a clear rest.
func pixels(kind string, width, height int) string {
	picture := image.NewNRGBA64(image.Rect(0, 0, width, height))
	for i := range width * height {
		switch x, y := i%width, i/width; {
		case y >= height/2:
			picture.Set(x, y, color.NRGBA{0, 60, 200, 255})
		case x < width/2:
			picture.Set(x, y, color.Black)
		case kind == "jpeg":
			picture.Set(x, y, color.White)
		}
	}
	var out bytes.Buffer
	if kind == "jpeg" {
		_ = jpeg.Encode(&out, picture, nil)
	} else {
		_ = png.Encode(&out, picture)
	}
	return out.String()
}

func artFiles() testkit.Files {
	return testkit.Files{"flag.svg": emblem, "art/a.png": pixels("png", 300, 200), "art/b.JPG": pixels("jpeg", 300, 400), "art/same.png": pixels("png", 300, 200), "art/thin.png": pixels("png", 2, 900)}
}

func illustrated(t testkit.T, files testkit.Files) *fleetsheet.Fleet {
	t.Helper()
	text := "emblem: flag.svg\n" + strings.NewReplacer("type: CA ", "picture: art/a.png\n    type: CA ", "type: CV", "picture: art\\b.JPG\n    type: CV",
		"type: destroyer", "picture: art/same.png\n    type: destroyer", "type: Ftr", "picture: flag.svg\n    type: Ftr").Replace(gametest.ExampleText(t, "starter"))
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return fleet
}

var withCounters = fleetsheet.MarkerOptions{Selection: markers.Selection{Counters: true}}

func picturesOn(pages ...draw.Page) (pictures []draw.Picture) {
	for _, page := range pages {
		draw.Flatten(page.Shapes, func(shape draw.Shape, _ draw.Tag) {
			if picture, ok := shape.(draw.Picture); ok {
				pictures = append(pictures, picture)
			}
		})
	}
	return pictures
}

func TestPicturesPrintOnEveryFormAndTakeNoSlot(t *testing.T) {
	fleet := illustrated(t, artFiles())
	for _, form := range templates.Names(fleet.Game) {
		o := options{Form: form, Parts: only(fleetsheet.PartSheets), Paper: "a4"}
		pages, want := laidOut(t, o, fleet).Pages, 6
		if testkit.CheckPages(t, set, pages, "a4"); form == "packed" {
			want = 4 // one for each head
		}
		if got := len(picturesOn(pages...)); got != want+len(pages) || len(pages) != len(laidOut(t, o, example(t, "starter")).Pages) {
			t.Errorf("form %s has %d pictures on %d pages", form, got, len(pages))
		}
	}
	for _, shape := range []markers.Shape{markers.Square, markers.Round, markers.Hex} {
		chosen := withCounters
		chosen.Shape = shape
		pages := laidOut(t, options{Parts: only(fleetsheet.PartMarkers), Markers: chosen}, fleet).Pages
		if testkit.CheckPages(t, set, pages, "letter"); len(picturesOn(pages...)) != 1+2*6 {
			t.Errorf("%s counters have %d pictures and emblems", shape, len(picturesOn(pages...))-1)
		}
	}
}

func TestEachPictureIsStoredOnceAndDrawnAlike(t *testing.T) {
	o := options{Markers: withCounters, Form: "d"}
	o.Markers.Sides = markers.Fold
	document := laidOut(t, o, illustrated(t, artFiles()))
	pdf := encoded(t, document, "pdf")
	if images, forms := bytes.Count(pdf, []byte("/Subtype/Image")), len(regexp.MustCompile(`/BBox\[0 -283.46 283.46 0 ]`).FindAll(pdf, -1)); images != 3 || forms != 1 { // a PNG's clear parts are an image too
		t.Errorf("%d images, and the emblem %d times", images, forms)
	}
	for range 4 {
		if !bytes.Equal(pdf, encoded(t, laidOut(t, o, illustrated(t, artFiles())), "pdf")) {
			t.Fatal("the same pictures gave other bytes")
		}
	}
	drawings, err := document.Encode(fleetsheet.EncodeOptions{Format: "svg"})
	testkit.Must(t, err)
	for _, page := range []int{1, len(drawings) - 1} {
		if count := bytes.Count(drawings[page], []byte("<image")); count != 2 {
			t.Errorf("page %d has %d images", page, count)
		}
		ours := raster.Render(document.Pages[page], set, 150, draw.White)
		for tool, data := range map[string][]byte{
			"pdftoppm":     testkit.Run(t, pdf, "pdftoppm", "-r", "150", "-f", fmt.Sprint(page+1), "-png", "-singlefile", "-"),
			"rsvg-convert": testkit.Run(t, drawings[page], "rsvg-convert", "-d", "150", "-p", "150", "-b", "white"),
		} {
			if stray := testkit.StrayInk(ours, testkit.DecodePNG(t, data)); stray > 50 {
				t.Errorf("page %d by %s: %d pixels differ", page, tool, stray)
			}
		}
	}
}

func TestMonoPrintsPicturesInGrey(t *testing.T) {
	page := laidOut(t, options{Mono: new(true), Parts: only(fleetsheet.PartSheets)}, illustrated(t, artFiles())).Pages[0]
	for pixel := range slices.Chunk(raster.Render(page, set, 60, draw.White).Pix, 4) {
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			t.Fatalf("a pixel is %v", pixel)
		}
	}
}

func TestAPictureIsFoundAsAnIncludeIs(t *testing.T) {
	files := artFiles()
	files["art/navy.yaml"] = "game: megacarrier\ndesigns: {Used: {type: escort, picture: a.png}, Unused: {type: escort, picture: gone.png}}"
	files["art/text.png"] = "not a picture"
	read := func(text string) (*fleetsheet.Fleet, fleetsheet.Problems) {
		return fleetsheet.Read("f.yaml", []byte("game: megacarrier\ninclude: [art/navy.yaml]\nships: [{design: Used}]\n"+text), files, fleetsheet.LoadOptions{})
	}
	fleet, problems := read("")
	if testkit.Must(t, problems.Err()); len(picturesOn(laidOut(t, options{}, fleet).Pages...)) != 2 {
		t.Error("the included design's picture is not on its record and its counter")
	}
	for text, want := range map[string]string{
		"emblem: a.png": "f.yaml:4:9: emblem: ", "emblem: art/navy.yaml": "ends in .png, .jpg or .svg", "emblem: art/text.png": "cannot use art/text.png: it is not a PNG, JPEG or SVG",
	} {
		_, problems := read(text)
		testkit.Contains(t, problems.Error(), want)
	}
}
