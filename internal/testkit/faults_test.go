package testkit

import (
	"strings"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

func TestThePrintStandardCheckCanFail(t *testing.T) {
	set := fonts.New(nil)
	paper := draw.Papers["a4"]
	box := func(x draw.Length) draw.Shape { return draw.Box{Rect: draw.XYWH(x, 20, 4, 4), Role: draw.CheckBox} }
	sound := []draw.Shape{box(20), box(24), box(28)}
	if faults := Faults(set, draw.Page{Size: paper, Shapes: sound}, paper); faults != nil {
		t.Errorf("a sound page has %v", faults)
	}
	for want, shape := range map[string]draw.Shape{
		"in the margin": draw.Line(draw.XY(9, 50), draw.XY(20, 50), draw.Black, 0.1),
		"under 6pt":     draw.Text{At: draw.XY(20, 265), Text: "a", Font: draw.Font{Size: 5 * draw.Pt}},
		"overlaps":      draw.Text{At: draw.XY(22, 22), Text: "wide text", Font: draw.Font{Size: 8 * draw.Pt}},
		"under 3mm":     draw.Box{Rect: draw.XYWH(20, 265, 2, 2), Role: draw.CheckBox},
	} {
		page := draw.Page{Size: paper, Shapes: append([]draw.Shape{shape}, sound...)}
		Contains(t, strings.Join(Faults(set, page, paper), "\n"), want)
	}
}
