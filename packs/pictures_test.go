package packs_test

import (
	"bytes"
	"slices"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/templates"
)

func countPictures(pages []draw.Page) (count int) {
	for _, page := range pages {
		draw.Flatten(page.Shapes, func(shape draw.Shape, _ draw.Tag) {
			if _, isPicture := shape.(draw.Picture); isPicture {
				count++
			}
		})
	}
	return count
}

func TestPicturesPrintOnEveryFormAndTakeNoSlot(t *testing.T) {
	illustrated := battletest.Illustrated(t, battletest.Art(t))
	plain := battletest.Example(t, "starter")
	for _, form := range templates.Names(plain.Members[0].Game) {
		options := sheetsOn(form, "a4")
		pages := laidOut(t, illustrated, options).Pages
		testkit.CheckPages(t, builtInFonts, pages, "a4")
		// Each record has a picture, and each page the emblem. On the packed form, units of a design share a head.
		heads := 6
		if form == "packed" {
			heads = 4
		}
		if got := countPictures(pages); got != heads+len(pages) || len(pages) != len(laidOut(t, plain, options).Pages) {
			t.Errorf("form %s has %d pictures on %d pages", form, got, len(pages))
		}
	}
}

func TestEachCounterHasItsPictureAndTheEmblem(t *testing.T) {
	const inTheHead, counters = 1, 6
	illustrated := battletest.Illustrated(t, battletest.Art(t))
	for _, shape := range shapes {
		options := only(packs.PartMarkers)
		options.Markers.Counters = true
		options.Markers.Shape = shape
		pages := laidOut(t, illustrated, options).Pages
		testkit.CheckPages(t, builtInFonts, pages, "letter")
		if got := countPictures(pages); got != inTheHead+2*counters {
			t.Errorf("%s counters have %d pictures and emblems", shape, got-inTheHead)
		}
	}
}

func TestAnIncludedDesignsPictureIsOnItsRecordAndItsCounter(t *testing.T) {
	const text = "game: megacarrier\ninclude: [art/navy.yaml]\nships: [{design: Used}]"
	fleet := battletest.FleetWith(t, text, testkit.Files{
		"art/navy.yaml": "game: megacarrier\ndesigns: {Used: {type: escort, picture: a.png}}",
		"art/a.png":     battletest.PNG(t, 300, 200),
	})
	if got := countPictures(laidOut(t, fleet, packs.Options{}).Pages); got != 2 {
		t.Errorf("it prints %d times", got)
	}
}

func TestEachPictureIsStoredOnceAndDrawnAlike(t *testing.T) {
	art := battletest.Art(t)
	options := packs.Options{Form: "d"}
	options.Markers.Counters = true
	options.Markers.Sides = markers.Fold
	document := laidOut(t, battletest.Illustrated(t, art), options)
	pdf := encoded(t, document, "pdf")
	// The images are the JPEG, the PNG, and the PNG's clear parts.
	images := bytes.Count(pdf, []byte("/Subtype/Image"))
	emblems := bytes.Count(pdf, []byte("/BBox[0 -283.46 283.46 0 ]"))
	if images != 3 || emblems != 1 {
		t.Errorf("%d images, and the emblem %d times", images, emblems)
	}
	for range 4 {
		if !bytes.Equal(pdf, encoded(t, laidOut(t, battletest.Illustrated(t, art), options), "pdf")) {
			t.Fatal("the same pictures gave other bytes")
		}
	}
	drawings, err := document.Encode(packs.EncodeOptions{Format: "svg"})
	testkit.Must(t, err)
	// The first page has the records of the designs with bitmaps, and the last has their counters.
	for _, page := range []int{0, len(drawings) - 1} {
		if count := bytes.Count(drawings[page], []byte("<image")); count != 2 {
			t.Errorf("page %d has %d images", page+1, count)
		}
	}
	for page := range drawings {
		checkDrawnAlike(t, document, page, 50)
	}
}

func TestMonoPrintsPicturesInGrey(t *testing.T) {
	options := only(packs.PartSheets)
	options.Mono = new(true)
	page := laidOut(t, battletest.Illustrated(t, battletest.Art(t)), options).Pages[0]
	for pixel := range slices.Chunk(raster.Render(page, builtInFonts, 60, draw.White).Pix, 4) {
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			t.Fatalf("a pixel is %v", pixel)
		}
	}
}
