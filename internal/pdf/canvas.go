package pdf

import (
	"fmt"
	"strconv"

	"fleetsheet/internal/draw"
)

// canvas writes the operators of one stream. Its origin is the PDF's, so what is above that has y below zero.
type canvas struct {
	*writer
	stream *stream
	out    []byte
	state
}

// state is the paint and font in force, which are set only when they change.
type state struct {
	paint draw.Style
	font  *embedded
	size  draw.Length
}

func (c *canvas) write(operators string) { c.out = append(c.out, operators...) }

// appendPoints writes a length to a hundredth of a point, which is a twelfth of a dot at 600 dpi.
func appendPoints(out []byte, length draw.Length) []byte {
	return append((length * (1 / draw.Pt)).AppendHundredths(out), ' ')
}

func (c *canvas) point(p draw.Point) { c.out = appendPoints(appendPoints(c.out, p.X), -p.Y) }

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
			f := c.pictureForm(s.Art)
			c.out = fmt.Appendf(c.out, "q %.6f 0 0 %.6[1]f ", s.W/f.bounds.W)
			c.place(f, origin.Add(s.Min()))
		case draw.Use:
			c.use(s, origin.Add(s.At))
		}
	}
}

func (c *canvas) use(use draw.Use, at draw.Point) {
	const upright, flipped = "q 1 0 0 1 ", "q -1 0 0 -1 "
	switch isShared := c.uses[use.Group] > 1; {
	case isShared && use.Flip:
		c.write(flipped)
		c.place(c.groupForm(use.Group), at)
	case isShared:
		c.write(upright)
		c.place(c.groupForm(use.Group), at)
	case use.Flip:
		before := c.state
		c.write(flipped)
		c.point(at)
		c.write("cm\n")
		c.shapes(use.Group.Shapes, draw.Point{})
		c.write("Q\n")
		c.state = before
	default:
		c.shapes(use.Group.Shapes, at)
	}
}

// place ends a matrix that has been begun, and draws a form with it.
func (c *canvas) place(f *form, at draw.Point) {
	if f.lastUser != c.stream { // which spares most repeats; the rest go when they are listed
		f.lastUser, c.stream.forms = c.stream, append(c.stream.forms, f)
	}
	c.point(at)
	c.out = append(strconv.AppendInt(append(c.out, "cm/G"...), int64(f.index), 10), " Do Q\n"...)
}

// style sets the paint, and returns the operator that uses it, or "" if there is none.
func (c *canvas) style(style draw.Style) string {
	if style.Fill != 0 && style.Fill != c.paint.Fill {
		c.paint.Fill = style.Fill
		c.color(style.Fill, "g\n", "rg\n")
	}
	if style.Stroke != 0 && style.Stroke != c.paint.Stroke {
		c.paint.Stroke = style.Stroke
		c.color(style.Stroke, "G\n", "RG\n")
	}
	if style.Stroke != 0 && style.Width != c.paint.Width {
		c.paint.Width = style.Width
		c.out = append(appendPoints(c.out, style.Width), "w\n"...)
	}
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
	channels, operator := []int{r, g, b}, asRGB
	if r == g && g == b {
		channels, operator = channels[:1], asGrey
	}
	for _, channel := range channels {
		c.out = append((draw.Length(channel) / 255).Append(c.out), ' ')
	}
	c.write(operator)
}

func (c *canvas) box(box draw.Box, origin draw.Point) {
	if box.Corner > 0 {
		c.outline = box.AppendOutline(c.outline[:0])
		c.path(c.outline, box.Style, origin)
	} else if operator := c.style(box.Style); operator != "" {
		c.point(origin.Add(box.Min()))
		c.point(draw.XY(box.W, box.H))
		c.write("re ")
		c.write(operator)
	}
}

func (c *canvas) path(outline draw.Outline, style draw.Style, origin draw.Point) {
	operator := c.style(style)
	if operator == "" || len(outline) == 0 {
		return
	}
	for i := range outline {
		segment := &outline[i]
		if segment.Op == draw.CurveTo {
			c.point(origin.Add(segment.C1))
			c.point(origin.Add(segment.C2))
		}
		if segment.Op != draw.Close {
			c.point(origin.Add(segment.To))
		}
		c.out = append(c.out, "mlch"[segment.Op], '\n')
	}
	c.write(operator)
}
