package art

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

// The longer side of a drawing is artUnits long. The library works in finer ones, as it rounds to a 64th.
const (
	artUnits  = 100
	fineUnits = 10
)

// drawing gathers an SVG's shapes as filled paths.
type drawing struct {
	size     draw.Size
	viewBox  []float64
	pixel    float64 // in the library's units, at the size that the SVG states
	toFine   rasterx.Matrix2D
	paths    []draw.Path
	segments int
}

func ofPaths(size draw.Size, paths []draw.Path) *draw.Art {
	return &draw.Art{Size: size, Paths: paths, Grey: sync.OnceValue(func() *draw.Art {
		grey := slices.Clone(paths)
		for i, path := range grey {
			grey[i].Fill = draw.Black.Mix(draw.White, path.Fill.Lightness())
		}
		return ofPaths(size, grey)
	})}
}

// pixels reads a length in any unit that does not depend on something else.
func pixels(length string) (float64, bool) {
	number := strings.TrimRight(length, "cimnptx")
	value, err := strconv.ParseFloat(number, 64)
	unit := map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}[length[len(number):]]
	return value * unit, err == nil && unit > 0
}

// rectOf reads an element's place and size. What it lacks is 0.
func rectOf(e *element) []float64 {
	rect := make([]float64, 4)
	for i, name := range []string{"x", "y", "width", "height"} {
		rect[i], _ = pixels(e.attr(name))
	}
	return rect
}

// frame reads the part of the plane that the SVG shows.
func (d *drawing) frame(root *element) error {
	box, _ := oksvg.ReadFloatList(strings.Join(strings.Fields(root.attr("viewBox")), " "))
	if len(box) != 4 {
		box = append([]float64{0, 0}, rectOf(root)[2:]...)
	}
	d.viewBox = box
	scale := artUnits / max(box[2], box[3])
	if !(box[2]*scale > 0.1 && box[3]*scale > 0.1) {
		return errors.New("the SVG states no size; give it a viewBox")
	}
	d.size, d.toFine = draw.Size{W: draw.Length(box[2] * scale), H: draw.Length(box[3] * scale)}, rasterx.Identity.Scale(fineUnits*scale, fineUnits*scale).Translate(-box[0], -box[1])
	d.pixel = fineUnits * scale
	if stated := rectOf(root); stated[2] > 0 {
		d.pixel *= box[2] / stated[2]
	}
	return nil
}

// length reads one of a shape's lengths. A percentage is of the picture's width, its height or their mean, by what it measures.
func (d *drawing) length(key, typed string) (float64, bool) {
	number, isPercent := strings.CutSuffix(typed, "%")
	value, ok := pixels(number)
	if !isPercent {
		return value, ok
	}
	width, height := d.viewBox[2], d.viewBox[3]
	whole := math.Hypot(width, height) / math.Sqrt2
	if key == "width" || strings.Contains(key, "x") {
		whole = width
	} else if key == "height" || strings.Contains(key, "y") {
		whole = height
	}
	return value * whole / 100, ok
}

var (
	lengths = []string{"x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2", "stroke-width", "stroke-dashoffset"}
	others  = []string{"d", "transform", "fill", "stroke", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray"}
)

// parse has the library read one shape, as a document of its own.
func (d *drawing) parse(name string, s style) (shapes []oksvg.SvgPath, err error) {
	switch name {
	case "rect":
		s["rx"], s["ry"] = cmp.Or(s["rx"], s["ry"]), cmp.Or(s["ry"], s["rx"])
	case "polyline", "polygon":
		s["d"] = pathThrough(s["points"], name == "polygon")
		name = "path"
	}
	document := bytes.NewBufferString("<svg><" + name)
	for _, key := range slices.Concat(lengths, others) {
		value := strings.Join(strings.Fields(s[key]), " ")
		switch length, ok := d.length(key, value); {
		case value == "":
			continue
		case key == "d":
			value = spelledOut(value)
		case key == "transform":
			value = plainTransform(value)
		case slices.Contains(lengths, key) && !ok:
			return nil, cannotDraw("the length " + diag.Quote(value))
		case slices.Contains(lengths, key):
			value = strconv.FormatFloat(length, 'f', -1, 64)
		}
		document.WriteString(" " + key + `="`)
		_ = xml.EscapeText(document, []byte(value)) // into a buffer
		document.WriteByte('"')
	}
	document.WriteString("/></svg>")
	icon, err := oksvg.ReadIconStream(document, oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("a <%s> of the SVG cannot be read (%w); save it as a plain SVG, or as a PNG", name, err)
	}
	return icon.SVGPaths, nil
}

// trace returns the areas that one shape paints.
func (d *drawing) trace(name string, s style) (painted []draw.Path, err error) {
	defer func() { // the library indexes unchecked, and the tracer stops it this way
		if cause := recover(); cause == errTooManyPoints { //nolint:errorlint // it is the value itself
			err = errTooManyPoints
		} else if cause != nil {
			err = fmt.Errorf("a <%s> of the SVG cannot be read; save it as a plain SVG, or as a PNG", name)
		}
	}()
	shapes, err := d.parse(name, s)
	if err != nil {
		return nil, err
	}
	for _, shape := range shapes {
		if len(shape.Path) > 0 && rasterx.PathCommand(shape.Path[0]) != rasterx.PathMoveTo {
			return nil, cannotDraw("a path that does not start with M")
		}
		matrix := d.matrixOf(shape)
		scale := math.Sqrt(math.Abs(matrix.A*matrix.D - matrix.B*matrix.C))
		if scale > artUnits*fineUnits/2 { // a 64th of one of its units would show
			return nil, cannotDraw("shapes only a unit or two across")
		}
		var paths []draw.Path
		if s["fill"] != "none" && name != "line" {
			fill := &tracer{drawing: d}
			shape.Path.AddTo(&rasterx.MatrixAdder{Adder: fill, M: matrix})
			paths = append(paths, draw.Path{Outline: fill.outline, Style: draw.Style{Fill: colorOf(s["fill"]), EvenOdd: s["fill-rule"] == "evenodd"}})
		}
		if s["stroke"] != "none" && shape.LineWidth > 0 {
			paths = append(paths, draw.Path{Outline: d.stroke(shape, matrix, scale, s["vector-effect"] == nonScaling), Style: draw.Filled(colorOf(s["stroke"]))})
		}
		if order := s["paint-order"]; strings.Contains(order, "stroke") && strings.Index(order+"fill", "fill") > strings.Index(order, "stroke") {
			slices.Reverse(paths)
		}
		if slices.ContainsFunc(paths, func(path draw.Path) bool { return path.Fill == 0 }) {
			return nil, cannotDraw("a colour with opacity")
		}
		painted = append(painted, slices.DeleteFunc(paths, func(path draw.Path) bool { return len(path.Outline) < 2 })...)
	}
	return painted, nil
}

// colorOf gives no paint for a colour that is not opaque.
func colorOf(text string) draw.Color {
	parsed, err := oksvg.ParseSVGColor(text)
	if err != nil || parsed == nil {
		return 0
	}
	if c := color.NRGBAModel.Convert(parsed).(color.NRGBA); c.A == 0xff {
		return draw.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
	}
	return 0
}

// matrixOf finds a shape's transform, which the library keeps to itself, by drawing a corner with it.
func (d *drawing) matrixOf(shape oksvg.SvgPath) rasterx.Matrix2D {
	const reach = 1000
	shape.Path = nil
	shape.Path.Start(fixed.P(0, 0))
	shape.Path.Line(fixed.P(reach, 0))
	shape.Path.Line(fixed.P(0, reach))
	shape.SetFillColor(color.Black)
	shape.SetLineColor(nil)
	corner := &tracer{drawing: &drawing{}}
	shape.DrawTransformed(rasterx.NewDasher(1, 1, corner), 1, d.toFine)
	at := func(i int) (x, y float64) {
		return float64(corner.outline[i].To.X * fineUnits), float64(corner.outline[i].To.Y * fineUnits)
	}
	x, y := at(0)
	rightX, rightY := at(1)
	downX, downY := at(2)
	return rasterx.Matrix2D{A: (rightX - x) / reach, B: (rightY - y) / reach, C: (downX - x) / reach, D: (downY - y) / reach, E: x, F: y}
}

// hairline is the width, in the library's units, of a line that is meant to be as thin as can be seen.
const hairline = 0.4 * fineUnits

// stroke returns the area that a shape's line covers. It is stroked at the final scale, and then turned, skewed and moved.
// A line of a fixed width is so many pixels wide, however its shape is stretched.
func (d *drawing) stroke(shape oksvg.SvgPath, matrix rasterx.Matrix2D, scale float64, isFixedWidth bool) draw.Outline {
	if scale == 0 {
		return nil
	}
	before, after := rasterx.Identity.Scale(scale, scale), matrix.Scale(1/scale, 1/scale)
	if isFixedWidth {
		before, after, scale = matrix, rasterx.Identity, d.pixel
	}
	width := scale * shape.LineWidth
	if isFixedWidth && width < hairline || width < hairline/20 {
		width = hairline
	}
	line := &tracer{drawing: d}
	dasher := rasterx.NewDasher(1, 1, line)
	dashes := make([]float64, len(shape.Dash))
	for i, dash := range shape.Dash {
		dashes[i] = max(dash*scale, 0.1)
	}
	gap := rasterx.FlatGap
	if shape.LineJoin == rasterx.Round {
		gap = rasterx.RoundGap
	}
	dasher.SetStroke(fixed.Int26_6(64*width), fixed.Int26_6(64*shape.MiterLimit), shape.LineCap, shape.LineCap, gap, shape.LineJoin, dashes, scale*shape.DashOffset)
	shape.Path.AddTo(&rasterx.MatrixAdder{Adder: dasher, M: before})
	return joined(line.outline).Map(func(p draw.Point) draw.Point {
		x, y := after.Transform(float64(p.X*fineUnits), float64(p.Y*fineUnits))
		return draw.XY(draw.Length(x/fineUnits), draw.Length(y/fineUnits))
	})
}

// joined links the stroker's edges, which come in pieces and in no order, into closed figures.
func joined(pieces draw.Outline) draw.Outline {
	var starts []draw.Point
	onward := map[draw.Point][]draw.Point{}
	for i, segment := range pieces {
		if segment.Op == draw.LineTo && pieces[i-1].To != segment.To {
			from := pieces[i-1].To
			starts, onward[from] = append(starts, from), append(onward[from], segment.To)
		}
	}
	var outline draw.Outline
	for _, at := range starts {
		if len(onward[at]) == 0 {
			continue
		}
		for outline = outline.Move(at); len(onward[at]) > 0; outline = outline.Line(at) {
			next := onward[at][0]
			onward[at] = onward[at][1:]
			at = next
		}
	}
	return outline
}

var errTooManyPoints = fmt.Errorf("the SVG is over the limit of %s points; simplify it, or save it as a PNG", diag.Thousands(limits.DrawingPoints))

// tracer takes down what the library draws. It is a rasterx.Adder and a rasterx.Scanner.
type tracer struct {
	*drawing
	outline draw.Outline
}

func (t *tracer) point(p fixed.Point26_6) draw.Point {
	if t.segments++; t.segments > limits.DrawingPoints {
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

func (*tracer) Stop(bool)                          {}
func (*tracer) Draw()                              {}
func (*tracer) Clear()                             {}
func (*tracer) SetBounds(int, int)                 {}
func (*tracer) SetColor(any)                       {}
func (*tracer) SetWinding(bool)                    {}
func (*tracer) SetClip(image.Rectangle)            {}
func (*tracer) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
