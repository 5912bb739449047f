package art

import (
	"fmt"
	"image"

	"golang.org/x/image/math/fixed"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

var errTooManyPoints = fmt.Errorf("the SVG is over the limit of %s points; simplify it, or save it as a PNG",
	diag.Thousands(limits.DrawingPoints))

// tracer takes down what the library draws. It is a rasterx.Adder and a rasterx.Scanner.
type tracer struct {
	// points counts those of the whole SVG.
	points  *int
	outline draw.Outline
}

// point turns fine units into the art's. At the limit it panics, since the library has no other way to be stopped.
func (t *tracer) point(p fixed.Point26_6) draw.Point {
	*t.points++
	if *t.points > limits.DrawingPoints {
		panic(errTooManyPoints)
	}
	return draw.XY(draw.Length(p.X), draw.Length(p.Y)).Scale(1.0 / 64 / fineUnits)
}

func (t *tracer) Start(p fixed.Point26_6) { t.outline = t.outline.Move(t.point(p)) }
func (t *tracer) Line(p fixed.Point26_6)  { t.outline = t.outline.Line(t.point(p)) }

func (t *tracer) QuadBezier(control, to fixed.Point26_6) {
	t.outline = t.outline.Quad(t.point(control), t.point(to))
}

func (t *tracer) CubeBezier(first, second, to fixed.Point26_6) {
	t.outline = t.outline.Curve(t.point(first), t.point(second), t.point(to))
}

// The rest of the two interfaces is about pixels, which a tracer does not paint.

func (*tracer) Stop(bool)                          {}
func (*tracer) Draw()                              {}
func (*tracer) Clear()                             {}
func (*tracer) SetBounds(int, int)                 {}
func (*tracer) SetColor(any)                       {}
func (*tracer) SetWinding(bool)                    {}
func (*tracer) SetClip(image.Rectangle)            {}
func (*tracer) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
