package printtest

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

const inkDPI = 100

// canCheckInk reports whether poppler is installed, or must be.
func canCheckInk() bool {
	_, err := exec.LookPath("pdftoppm")
	return err == nil || os.Getenv("FLEETSHEET_NEED_TOOLS") != ""
}

// checkInk has poppler draw the first page of the PDF that has boxes, and the first that has markers. It looks for
// ink in each marker, box, picture and text there.
func (a *audit) checkInk(t *testing.T, document *fleetsheet.Document) {
	const leastContrast = 30
	set := document.Fonts().Set
	hasBoxes := func(page draw.Page) bool { return len(testkit.WithRole(set, page, draw.CheckBox)) > 0 }
	hasMarkers := func(page draw.Page) bool { return slices.ContainsFunc(page.Shapes, isFace) }

	pdf := pdfOf(t, document)
	looked := 0
	for _, isWanted := range []func(draw.Page) bool{hasBoxes, hasMarkers} {
		index := slices.IndexFunc(document.Pages, isWanted)
		if index < 0 {
			continue
		}
		picture := drawWithPoppler(t, pdf, index+1)
		for what, area := range inkedPlaces(set, document.Pages[index], a.markers.Size) {
			looked++
			if contrast(picture, area) < leastContrast {
				a.faultf("page %d has no ink in %s", index+1, what)
			}
		}
	}
	if looked == 0 {
		t.Error("no place was looked at for ink")
	}
}

// drawWithPoppler draws a page in shades of grey. It asks for the format PGM, which is a short header and then a byte
// for each pixel, since compressing a PNG takes longer than drawing the page.
func drawWithPoppler(t *testing.T, pdf []byte, page int) *image.Gray {
	number := strconv.Itoa(page)
	pgm := testkit.Run(t, pdf, "pdftoppm",
		"-r", strconv.Itoa(inkDPI), "-f", number, "-l", number, "-gray", "-singlefile", "-")
	var width, height int
	reader := bytes.NewBuffer(pgm)
	_, err := fmt.Fscanf(reader, "P5\n%d %d\n255\n", &width, &height)
	testkit.Must(t, err)
	if reader.Len() != width*height {
		t.Fatalf("poppler drew %d bytes for %d by %d pixels", reader.Len(), width, height)
	}
	return &image.Gray{Pix: reader.Bytes(), Stride: width, Rect: image.Rect(0, 0, width, height)}
}

// inkedPlaces lists, by their descriptions, the parts of a page that cannot be all one colour.
func inkedPlaces(set *fonts.Set, page draw.Page, markerSize draw.Length) map[string]draw.Rect {
	places := map[string]draw.Rect{}
	// The middle of a marker is clear of its ring.
	middle := 0.55 * markerSize
	for _, shape := range page.Shapes {
		if isFace(shape) {
			at := shape.(draw.Use).At
			places[fmt.Sprintf("the marker at %.1f", at)] = draw.XYWH(at.X-middle/2, at.Y-middle/2, middle, middle)
		}
	}
	for _, mark := range testkit.Marks(set, page.Shapes) {
		if mark.Role() == draw.CheckBox {
			// This lies across the middle of the box's top line.
			places["the top of "+mark.String()] = draw.XYWH(mark.Center().X-0.5, mark.Y-0.4, 1, 0.9)
		} else if isPicture(mark) || strings.TrimSpace(textOf(mark)) != "" {
			places[mark.String()] = mark.Rect
		}
	}
	return places
}

// contrast is how much lighter the lightest pixel of an area is than its darkest, out of 255.
func contrast(picture *image.Gray, area draw.Rect) int {
	pixel := func(length draw.Length) int { return int(length / draw.Inch * inkDPI) }
	darkest, lightest := 255, 0
	for y := pixel(area.Y); y <= pixel(area.Bottom()); y++ {
		for x := pixel(area.X); x <= pixel(area.Right()); x++ {
			grey := int(picture.GrayAt(x, y).Y)
			darkest = min(darkest, grey)
			lightest = max(lightest, grey)
		}
	}
	return lightest - darkest
}
