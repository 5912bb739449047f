package draw_test

import (
	"fmt"
	"slices"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// This is a whole back end, for a format that has a line of text for each thing that is painted.
func Example_backEnd() {
	set := fonts.New(nil)
	tile := &draw.Group{Shapes: []draw.Shape{draw.Box{Rect: draw.XYWH(0, 0, 4, 2), Style: draw.Filled(draw.White)}}}
	page := draw.Page{
		Shapes: []draw.Shape{
			draw.Use{Group: tile, At: draw.XY(10, 10)},
			draw.Use{Group: tile, At: draw.XY(10, 10), Flip: true},
			draw.Text{At: draw.XY(20, 10), Font: draw.Font{Size: 4, Color: draw.Slate}, Text: "I"},
		},
		Cuts: []draw.Shape{draw.Line(draw.XY(0, 15), draw.XY(30, 15), draw.Black, 0.1)},
	}

	paint := func(outline draw.Outline, style draw.Style) {
		fmt.Printf("fill %v, stroke %v, within %.0f\n", style.Fill, style.Stroke, outline.Bounds())
	}
	draw.Flatten(slices.Concat(page.Shapes, page.Cuts), func(shape draw.Shape, _ draw.Tag) {
		switch shape := shape.(type) {
		case draw.Box:
			paint(shape.Outline(), shape.Style)
		case draw.Path:
			paint(shape.Outline, shape.Style)
		case draw.Text:
			for _, path := range shape.Trace(set) {
				paint(path.Outline, path.Style)
			}
		case draw.Picture:
			fmt.Printf("picture within %.0f\n", shape.Rect)
		}
	})
	// Output:
	// fill #ffffff, stroke none, within {10 10 4 2}
	// fill #ffffff, stroke none, within {6 8 4 2}
	// fill #555555, stroke none, within {20 7 0 3}
	// fill none, stroke #000000, within {0 15 30 0}
}
