package pdf

import (
	"fmt"
	"strconv"

	"fleetsheet/internal/draw"
)

// canvas writes the operators of one stream. In a PDF, an operator follows its numbers. These are used here:
//
//	m l c h re    move, line, curve, close and rectangle
//	f S B         fill, stroke and both; with a star, by the even-odd rule
//	g rg G RG w   the fill's grey or colour, the stroke's, and the stroke's width
//	q Q           save the state, and restore it
//	cm Do         apply a matrix, and draw a form or an image
//
// The canvas takes points whose y runs down, as in package draw, but from the PDF's origin, which is the bottom left
// corner of a page. So what is on a page has y below zero.
type canvas struct {
	*writer
	stream *stream
	out    []byte
	state  state
}

// state is the paint and font in force, which are set only when they change.
type state struct {
	paint draw.Style
	font  *embeddedFont
	size  draw.Length
}

func (c *canvas) write(operators string) { c.out = append(c.out, operators...) }

func (c *canvas) integer(n int) { c.out = strconv.AppendInt(c.out, int64(n), 10) }

// appendPoints writes a length and a space. It rounds to a hundredth of a point, a twelfth of a dot at 600 dpi.
func appendPoints(out []byte, length draw.Length) []byte {
	points := length * (1 / draw.Pt)
	return append(points.AppendHundredths(out), ' ')
}

func (c *canvas) length(length draw.Length) { c.out = appendPoints(c.out, length) }

func (c *canvas) point(p draw.Point) {
	out := appendPoints(c.out, p.X)
	c.out = appendPoints(out, -p.Y)
}

func (c *canvas) page(page draw.Page) {
	const roundCapsAndJoins = "1 J 1 j\n"
	c.write(roundCapsAndJoins)
	topLeft := draw.XY(0, -page.Size.H)
	c.shapes(page.Shapes, topLeft)
	c.shapes(page.Cuts, topLeft)
}

func (c *canvas) shapes(shapes []draw.Shape, origin draw.Point) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case draw.Box:
			c.box(s, origin)
		case draw.Path:
			c.path(s.Outline, s.Style, origin)
		case draw.Text:
			c.text(s, origin)
		case draw.Picture:
			f := c.artForm(s.Art)
			scale := s.W / f.bounds.W
			c.place(f, fmt.Sprintf("%.6f 0 0 %.6f ", scale, scale), origin.Add(s.Min()))
		case draw.Use:
			c.use(s, origin.Add(s.At))
		}
	}
}

// These are the first four numbers of a matrix, which turn and scale. The other two move.
const (
	upright    = "1 0 0 1 "
	upsideDown = "-1 0 0 -1 "
)

// use places a shared group as a form, and draws any other where it stands.
func (c *canvas) use(use draw.Use, at draw.Point) {
	isShared := c.uses[use.Group] > 1
	switch {
	case isShared && use.Flip:
		c.place(c.groupForm(use.Group), upsideDown, at)
	case isShared:
		c.place(c.groupForm(use.Group), upright, at)
	case use.Flip:
		before := c.state
		c.write("q " + upsideDown)
		c.point(at)
		c.write("cm\n")
		c.shapes(use.Group.Shapes, draw.Point{})
		c.write("Q\n")
		c.state = before
	default:
		c.shapes(use.Group.Shapes, at)
	}
}

// place draws a form at a point, turned or scaled by the first four numbers of a matrix.
func (c *canvas) place(f *form, matrix string, at draw.Point) {
	// This test keeps most repeats out of the list. The rest are taken out when it is written.
	if f.lastUser != c.stream {
		f.lastUser = c.stream
		c.stream.forms = append(c.stream.forms, f)
	}
	c.write("q ")
	c.write(matrix)
	c.point(at)
	c.write("cm/G")
	c.integer(f.index)
	c.write(" Do Q\n")
}

// setPaint sets those of a style's colours and width that it uses, and that are not in force.
func (c *canvas) setPaint(style draw.Style) {
	inForce := &c.state.paint
	if style.Fill != 0 && style.Fill != inForce.Fill {
		inForce.Fill = style.Fill
		c.color(style.Fill, "g\n", "rg\n")
	}
	if style.Stroke != 0 && style.Stroke != inForce.Stroke {
		inForce.Stroke = style.Stroke
		c.color(style.Stroke, "G\n", "RG\n")
	}
	if style.Stroke != 0 && style.Width != inForce.Width {
		inForce.Width = style.Width
		c.length(style.Width)
		c.write("w\n")
	}
}

// paintOperator returns the operator that paints a path in a style, or "" if the style has no paint.
func paintOperator(style draw.Style) string {
	switch {
	case style.Fill == 0 && style.Stroke == 0:
		return ""
	case style.Fill == 0:
		return "S\n"
	case style.Stroke == 0 && style.EvenOdd:
		return "f*\n"
	case style.Stroke == 0:
		return "f\n"
	case style.EvenOdd:
		return "B*\n"
	}
	return "B\n"
}

// color names a grey as one, so that a printer uses black ink alone.
func (c *canvas) color(color draw.Color, asGrey, asRGB string) {
	r, g, b := color.Channels()
	c.channel(r)
	if r == g && g == b {
		c.write(asGrey)
		return
	}
	c.channel(g)
	c.channel(b)
	c.write(asRGB)
}

// channel writes a value out of 255 as a share of one.
func (c *canvas) channel(value int) {
	c.out = (draw.Length(value) / 255).Append(c.out)
	c.write(" ")
}

func (c *canvas) box(box draw.Box, origin draw.Point) {
	if box.Corner > 0 {
		c.outline = box.AppendOutline(c.outline[:0])
		c.path(c.outline, box.Style, origin)
		return
	}
	operator := paintOperator(box.Style)
	if operator == "" {
		return
	}
	c.setPaint(box.Style)
	c.point(origin.Add(box.Min()))
	c.point(draw.XY(box.W, box.H))
	c.write("re ")
	c.write(operator)
}

func (c *canvas) path(outline draw.Outline, style draw.Style, origin draw.Point) {
	c.setPaint(style)
	operator := paintOperator(style)
	if operator == "" || len(outline) == 0 {
		return
	}
	for i := range outline {
		segment := &outline[i]
		switch segment.Op {
		case draw.MoveTo:
			c.point(origin.Add(segment.To))
			c.write("m\n")
		case draw.LineTo:
			c.point(origin.Add(segment.To))
			c.write("l\n")
		case draw.CurveTo:
			c.point(origin.Add(segment.C1))
			c.point(origin.Add(segment.C2))
			c.point(origin.Add(segment.To))
			c.write("c\n")
		case draw.Close:
			c.write("h\n")
		}
	}
	c.write(operator)
}
