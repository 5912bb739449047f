package icons_test

import (
	"slices"
	"testing"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/testkit"
)

var palette = icons.Palette{Ink: draw.Black, Alert: draw.RGB(0xff0000)}

func TestEveryIconKeepsToItsSquare(t *testing.T) {
	square := draw.XYWH(10, 20, 8, 8)
	for _, name := range icons.Names() {
		shapes := icons.Draw(name, square.Center(), square.W, palette)
		if len(shapes) == 0 {
			t.Errorf("%s draws nothing", name)
		}
		// An icon has no text, so it is measured without fonts.
		for _, mark := range testkit.Marks(nil, shapes) {
			if !testkit.Within(mark.Rect, square) {
				t.Errorf("%s has %v, outside %v", name, mark, square)
			}
		}
	}
}

func TestOnlyTheEmptyNameDrawsNothing(t *testing.T) {
	const unknown = "no-such-icon"
	if icons.Has(unknown) || slices.Contains(icons.Names(), unknown) {
		t.Errorf("%s is listed", unknown)
	}
	if len(icons.Draw(unknown, draw.Point{}, 8, palette)) == 0 {
		t.Errorf("nothing stands in for %s", unknown)
	}
	if shapes := icons.Draw("", draw.Point{}, 8, palette); shapes != nil {
		t.Errorf("the empty name draws %v", shapes)
	}
}
