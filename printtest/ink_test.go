package printtest

import (
	"fmt"
	"image"
	"image/color"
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

// checkInk has poppler draw some pages of the PDF, and looks for ink in each marker, box, picture and text.
func (a *audit) checkInk(t *testing.T, document *fleetsheet.Document) (places int) {
	files, err := document.Encode(fleetsheet.EncodeOptions{})
	testkit.Must(t, err)
	set := document.Fonts().Set
	firstWithBoxes := slices.IndexFunc(document.Pages, func(page draw.Page) bool { return len(testkit.WithRole(set, page, draw.CheckBox)) > 0 })
	firstWithMarkers := slices.IndexFunc(document.Pages, func(page draw.Page) bool { return slices.ContainsFunc(page.Shapes, isFace) })
	for _, index := range []int{firstWithBoxes, firstWithMarkers} {
		if index < 0 {
			continue
		}
		number, page := strconv.Itoa(index+1), document.Pages[index]
		picture := testkit.DecodePNG(t, testkit.Run(t, files[0], "pdftoppm", "-r", strconv.Itoa(inkDPI), "-f", number, "-l", number, "-png", "-singlefile", "-"))
		for what, area := range inkedPlaces(set, page, a.options.Markers.Size) {
			places++
			if contrast(picture, area) < 30 {
				a.faultf("page %s has no ink in %s", number, what)
			}
		}
	}
	return places
}

// inkedPlaces lists the parts of a page that cannot be all one colour.
func inkedPlaces(set *fonts.Set, page draw.Page, markerSize draw.Length) map[string]draw.Rect {
	places := map[string]draw.Rect{}
	for _, shape := range page.Shapes {
		if isFace(shape) { // the middle of it, clear of its ring
			at, side := shape.(draw.Use).At, 0.55*markerSize
			places[fmt.Sprintf("the marker at %.1f", at)] = draw.XYWH(at.X-side/2, at.Y-side/2, side, side)
		}
	}
	for _, mark := range testkit.Marks(set, page.Shapes) {
		_, isPicture := mark.Shape.(draw.Picture)
		switch {
		case mark.Role() == draw.CheckBox: // across the middle of its top line
			places["the top of "+mark.String()] = draw.XYWH(mark.Center().X-0.5, mark.Y-0.4, 1, 0.9)
		case isPicture || strings.TrimSpace(textOf(mark)) != "":
			places[mark.String()] = mark.Rect
		}
	}
	return places
}

// contrast is how much lighter the lightest pixel of an area is than its darkest, out of 255.
func contrast(picture image.Image, area draw.Rect) int {
	pixel := func(length draw.Length) int { return int(length / draw.Inch * inkDPI) }
	darkest, lightest := 255, 0
	for y := pixel(area.Y); y <= pixel(area.Bottom()); y++ {
		for x := pixel(area.X); x <= pixel(area.Right()); x++ {
			grey := int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
			darkest, lightest = min(darkest, grey), max(lightest, grey)
		}
	}
	return lightest - darkest
}
