package art

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"fleetsheet/internal/draw"
)

// There are three kinds of unit. An SVG is written in its own. The art that is made of it has a longer side that is
// artUnits long. The library rounds to a 64th, so it works in fine units, of which fineUnits make one of the art's.
const (
	artUnits  = 100
	fineUnits = 10
)

// viewport is the part of the plane that an SVG shows.
type viewport struct {
	// width and height are in the SVG's own units.
	width, height float64
	// size is in the art's units.
	size draw.Size
	// toFine turns the SVG's own units into fine ones, counted from the top left corner.
	toFine rasterx.Matrix2D
	// pixel is the width of a pixel in fine units, when the SVG is shown at the size that it states.
	pixel float64
}

// viewportOf reads an SVG's viewBox, or else its width and height.
func viewportOf(root *element) (viewport, error) {
	// A size that is left out is 0.
	statedWidth, _ := inPixels(root.attr("width"))
	statedHeight, _ := inPixels(root.attr("height"))
	box, _ := oksvg.ReadFloatList(withSingleSpaces(root.attr("viewBox")))
	if len(box) != 4 {
		box = []float64{0, 0, statedWidth, statedHeight}
	}
	view := viewport{width: box[2], height: box[3]}
	scale := artUnits / max(view.width, view.height)
	// With no size at all these products are not numbers, and the comparisons are false.
	hasSize := view.width*scale > 0.1 && view.height*scale > 0.1
	if !hasSize {
		return viewport{}, errors.New("the SVG states no size; give it a viewBox")
	}
	view.size = draw.Size{W: draw.Length(view.width * scale), H: draw.Length(view.height * scale)}
	view.toFine = rasterx.Identity.Scale(fineUnits*scale, fineUnits*scale).Translate(-box[0], -box[1])
	view.pixel = fineUnits * scale
	if statedWidth > 0 {
		view.pixel *= view.width / statedWidth
	}
	return view, nil
}

func withSingleSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

var pixelsPerUnit = map[string]float64{
	"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96,
}

// inPixels reads a length in any unit that does not depend on something else.
func inPixels(length string) (float64, bool) {
	const lettersOfUnits = "cimnptx"
	number := strings.TrimRight(length, lettersOfUnits)
	value, err := strconv.ParseFloat(number, 64)
	unit, isKnown := pixelsPerUnit[length[len(number):]]
	return value * unit, err == nil && isKnown
}

// length reads the value of one of a shape's keys, such as cx. A percentage is of the viewport's width, its height
// or their mean, by what the key measures.
func (v viewport) length(key, typed string) (float64, bool) {
	number, isPercent := strings.CutSuffix(typed, "%")
	value, ok := inPixels(number)
	if !isPercent {
		return value, ok
	}
	var whole float64
	switch {
	case key == "width" || strings.Contains(key, "x"):
		whole = v.width
	case key == "height" || strings.Contains(key, "y"):
		whole = v.height
	default:
		whole = math.Hypot(v.width, v.height) / math.Sqrt2
	}
	return value * whole / 100, ok
}
