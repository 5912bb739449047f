package art

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
)

// These are the keys of a shape that the library is given.
var (
	lengthKeys = []string{
		"x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2",
		"stroke-width", "stroke-dashoffset",
	}
	otherKeys = []string{
		"d", "transform", "fill", "stroke", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray",
	}
)

// trace returns the areas that one shape paints.
func (r *svgReader) trace(name string, s style) (painted []draw.Path, err error) {
	// The library indexes unchecked, and the tracer stops it with a panic.
	defer func() {
		switch cause := recover(); cause {
		case nil:
		case errTooManyPoints:
			err = errTooManyPoints
		default:
			err = fmt.Errorf("a <%s> of the SVG cannot be read; save it as a plain SVG, or as a PNG", name)
		}
	}()
	shapes, err := r.parseShape(name, s)
	if err != nil {
		return nil, err
	}
	for _, shape := range shapes {
		areas, err := r.areasOf(shape, name, s)
		if err != nil {
			return nil, err
		}
		painted = append(painted, areas...)
	}
	return painted, nil
}

// parseShape has the library read one shape, as a document of its own.
func (r *svgReader) parseShape(name string, s style) ([]oksvg.SvgPath, error) {
	switch name {
	case "rect":
		// Either radius stands for both.
		s["rx"] = cmp.Or(s["rx"], s["ry"])
		s["ry"] = cmp.Or(s["ry"], s["rx"])
	case "polyline", "polygon":
		s["d"] = pathThrough(s["points"], name == "polygon")
		name = "path"
	}
	document := bytes.NewBufferString("<svg><" + name)
	for _, key := range slices.Concat(lengthKeys, otherKeys) {
		typed := withSingleSpaces(s[key])
		if typed == "" {
			continue
		}
		value, err := r.forLibrary(key, typed)
		if err != nil {
			return nil, err
		}
		document.WriteString(" " + key + `="`)
		// Writing to a buffer cannot fail.
		_ = xml.EscapeText(document, []byte(value))
		document.WriteByte('"')
	}
	document.WriteString("/></svg>")
	icon, err := oksvg.ReadIconStream(document, oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("a <%s> of the SVG cannot be read (%w); save it as a plain SVG, or as a PNG", name, err)
	}
	return icon.SVGPaths, nil
}

// forLibrary rewrites a key's value in a form that the library reads rightly.
func (r *svgReader) forLibrary(key, value string) (string, error) {
	switch {
	case key == "d":
		return spelledOut(value), nil
	case key == "transform":
		return plainTransform(value), nil
	case slices.Contains(lengthKeys, key):
		length, ok := r.view.length(key, value)
		if !ok {
			return "", cannotDraw("the length " + diag.Quote(value))
		}
		return strconv.FormatFloat(length, 'f', -1, 64), nil
	}
	return value, nil
}

// areasOf returns a parsed shape's fill and its stroke, in painting order.
func (r *svgReader) areasOf(shape oksvg.SvgPath, name string, s style) ([]draw.Path, error) {
	if len(shape.Path) > 0 && rasterx.PathCommand(shape.Path[0]) != rasterx.PathMoveTo {
		return nil, cannotDraw("a path that does not start with M")
	}
	matrix := r.matrixOf(shape)
	// The library has rounded the shape to a 64th of one of the SVG's units, which would show at a larger scale.
	if scaleOf(matrix) > artUnits*fineUnits/2 {
		return nil, cannotDraw("shapes only a unit or two across")
	}
	var areas []draw.Path
	if s["fill"] != "none" && name != "line" {
		fill := &tracer{points: &r.points}
		shape.Path.AddTo(&rasterx.MatrixAdder{Adder: fill, M: matrix})
		paint := draw.Style{Fill: colorOf(s["fill"]), EvenOdd: s["fill-rule"] == "evenodd"}
		areas = append(areas, draw.Path{Outline: fill.outline, Style: paint})
	}
	if s["stroke"] != "none" && shape.LineWidth > 0 {
		outline := r.stroke(shape, matrix, s["vector-effect"] == nonScaling)
		areas = append(areas, draw.Path{Outline: outline, Style: draw.Filled(colorOf(s["stroke"]))})
	}
	if s.strokesFirst() {
		slices.Reverse(areas)
	}
	if slices.ContainsFunc(areas, func(area draw.Path) bool { return area.Fill == 0 }) {
		return nil, cannotDraw("a colour with opacity")
	}
	return slices.DeleteFunc(areas, func(area draw.Path) bool { return len(area.Outline) < 2 }), nil
}

// matrixOf finds a shape's transform into fine units. The library keeps it to itself, so this draws a right angle
// with it, and sees where the three points land.
func (r *svgReader) matrixOf(shape oksvg.SvgPath) rasterx.Matrix2D {
	const reach = 1000
	shape.Path = nil
	shape.Path.Start(fixed.P(0, 0))
	shape.Path.Line(fixed.P(reach, 0))
	shape.Path.Line(fixed.P(0, reach))
	shape.SetFillColor(color.Black)
	shape.SetLineColor(nil)
	corner := &tracer{points: new(int)}
	shape.DrawTransformed(rasterx.NewDasher(1, 1, corner), 1, r.view.toFine)
	at := func(i int) (x, y float64) {
		return float64(corner.outline[i].To.X * fineUnits), float64(corner.outline[i].To.Y * fineUnits)
	}
	x, y := at(0)
	rightX, rightY := at(1)
	downX, downY := at(2)
	return rasterx.Matrix2D{
		A: (rightX - x) / reach, B: (rightY - y) / reach,
		C: (downX - x) / reach, D: (downY - y) / reach,
		E: x, F: y,
	}
}

// scaleOf is how much a transform enlarges lengths, on average.
func scaleOf(m rasterx.Matrix2D) float64 { return math.Sqrt(math.Abs(m.A*m.D - m.B*m.C)) }

// hairline is the width, in fine units, of a line that is meant to be as thin as can be seen.
const hairline = 0.4 * fineUnits

// stroke returns the area that a shape's line covers. The shape is stroked at its final scale, and then turned, skewed
// and moved. But a line of a fixed width is so many pixels wide however its shape is stretched, so there the whole
// transform comes before the stroking.
func (r *svgReader) stroke(shape oksvg.SvgPath, matrix rasterx.Matrix2D, isFixedWidth bool) draw.Outline {
	scale := scaleOf(matrix)
	if scale == 0 {
		return nil
	}
	before := rasterx.Identity.Scale(scale, scale)
	after := matrix.Scale(1/scale, 1/scale)
	if isFixedWidth {
		before = matrix
		after = rasterx.Identity
		scale = r.view.pixel
	}
	width := scale * shape.LineWidth
	isTooThin := width < hairline/20 || isFixedWidth && width < hairline
	if isTooThin {
		width = hairline
	}
	line := &tracer{points: &r.points}
	shape.Path.AddTo(&rasterx.MatrixAdder{Adder: newStroker(line, shape, width, scale), M: before})
	return joined(line.outline).Map(func(p draw.Point) draw.Point {
		x, y := after.Transform(float64(p.X*fineUnits), float64(p.Y*fineUnits))
		return draw.XY(draw.Length(x/fineUnits), draw.Length(y/fineUnits))
	})
}

// newStroker sets the library up to draw a line of some width with a shape's ends and joins, and its dashes at a scale.
func newStroker(onto *tracer, shape oksvg.SvgPath, width, scale float64) *rasterx.Dasher {
	const shortestDash = 0.1
	dashes := make([]float64, len(shape.Dash))
	for i, dash := range shape.Dash {
		dashes[i] = max(dash*scale, shortestDash)
	}
	gap := rasterx.FlatGap
	if shape.LineJoin == rasterx.Round {
		gap = rasterx.RoundGap
	}
	stroker := rasterx.NewDasher(1, 1, onto)
	stroker.SetStroke(fixed.Int26_6(64*width), fixed.Int26_6(64*shape.MiterLimit),
		shape.LineCap, shape.LineCap, gap, shape.LineJoin, dashes, scale*shape.DashOffset)
	return stroker
}

// joined links the stroker's edges, which come in pieces and in no order, into closed figures.
func joined(pieces draw.Outline) draw.Outline {
	var starts []draw.Point
	// This map holds the ends of the unused edges that start at each point.
	onward := map[draw.Point][]draw.Point{}
	for i, segment := range pieces {
		if segment.Op == draw.LineTo && pieces[i-1].To != segment.To {
			from := pieces[i-1].To
			starts = append(starts, from)
			onward[from] = append(onward[from], segment.To)
		}
	}
	var outline draw.Outline
	for _, at := range starts {
		if len(onward[at]) == 0 {
			continue
		}
		outline = outline.Move(at)
		for len(onward[at]) > 0 {
			next := onward[at][0]
			onward[at] = onward[at][1:]
			outline = outline.Line(next)
			at = next
		}
	}
	return outline
}
