package pdf

import (
	"codeberg.org/go-pdf/fpdf"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// canvas draws on a page or a template. It remembers the paint in force, to set it only when it changes.
type canvas struct {
	*writer
	target *fpdf.Fpdf

	paint draw.Style
	face  embedded
	size  draw.Length
}

func (c *canvas) shapes(shapes []draw.Shape, origin draw.Point) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case draw.Box:
			if s.Corner > 0 {
				c.path(draw.Path{Outline: s.Outline(), Style: s.Style}, origin)
			} else if operation := c.style(s.Style); operation != "" {
				c.target.Rect(float64(origin.X+s.X), float64(origin.Y+s.Y), float64(s.W), float64(s.H), operation)
			}
		case draw.Path:
			c.path(s, origin)
		case draw.Text:
			c.text(s, origin)
		case draw.Picture:
			c.picture(s, origin)
		case draw.Use:
			c.use(s, origin.Add(s.At))
		}
	}
}

func (c *canvas) use(use draw.Use, at draw.Point) {
	if use.Flip {
		c.target.TransformBegin()
		c.target.TransformRotate(180, float64(at.X), float64(at.Y))
		defer func() {
			c.target.TransformEnd()
			*c = canvas{writer: c.writer, target: c.target} // the paint in force is no longer known
		}()
	}
	if c.uses[use.Group] < 2 {
		c.shapes(use.Group.Shapes, at)
		return
	}
	template := c.template(use.Group)
	_, bounds := template.Size()
	c.target.UseTemplateScaled(template, fpdf.PointType{X: float64(at.X - overhang), Y: float64(at.Y - overhang)}, bounds)
}

// style sets the paint and returns fpdf's name for the painting operation.
func (c *canvas) style(style draw.Style) string {
	operation := ""
	if style.Fill != 0 {
		operation = "F"
		if style.Fill != c.paint.Fill {
			c.paint.Fill = style.Fill
			c.target.SetFillColor(style.Fill.Channels())
			c.target.SetTextColor(style.Fill.Channels())
		}
	}
	if style.Stroke != 0 {
		operation += "D"
		if style.Stroke != c.paint.Stroke {
			c.paint.Stroke = style.Stroke
			c.target.SetDrawColor(style.Stroke.Channels())
		}
		if style.Width != c.paint.Width {
			c.paint.Width = style.Width
			c.target.SetLineWidth(float64(style.Width))
		}
	}
	return operation
}

// paintOperators are the PDF's names for fpdf's operations.
var paintOperators = map[string]string{"F": "f", "D": "S", "FD": "B"}

// path writes the operators itself, since fpdf formats each segment with its own Sprintf.
func (c *canvas) path(path draw.Path, origin draw.Point) {
	operation := c.style(path.Style)
	if operation == "" || len(path.Outline) == 0 {
		return
	}
	_, height := c.target.GetPageSize()
	text := c.scratch[:0]
	for _, segment := range path.Outline {
		for _, p := range segment.Points() {
			x, y := origin.X+p.X, draw.Length(height)-origin.Y-p.Y
			text = append((y / draw.Pt).Append(append((x/draw.Pt).Append(text), ' ')), ' ')
		}
		text = append(text, "mlch"[segment.Op], '\n')
	}
	if c.scratch = append(text, paintOperators[operation]...); path.EvenOdd {
		c.scratch = append(c.scratch, '*')
	}
	c.target.RawWriteStr(string(c.scratch))
}

const (
	fillText          = 0
	fillAndStrokeText = 2
	invisibleText     = 3
)

func (c *canvas) text(text draw.Text, origin draw.Point) {
	var complete bool
	if c.runs, complete = c.fonts.AppendRuns(c.runs[:0], text.Text, text.Bold); !complete {
		c.target.SetErrorf("the fonts lack a character of %q", text.Text)
	}
	if len(c.runs) > 0 && c.runs[0].Shaped != nil {
		c.shapedText(text, origin)
		return
	}
	for _, run := range c.runs {
		c.style(draw.Filled(text.Color))
		if run.FakeBold {
			c.style(draw.Stroked(text.Color, fonts.FakeWeight*text.Size))
			c.target.SetTextRenderingMode(fillAndStrokeText)
		}
		c.run(run, text.Font, draw.XY(origin.X+text.At.X+draw.Length(run.Offset)*text.Size, origin.Y+text.At.Y))
		if run.FakeBold {
			c.target.SetTextRenderingMode(fillText)
		}
	}
}

func (c *canvas) font(face embedded, size draw.Length) {
	if face != c.face || size != c.size {
		c.face, c.size = face, size
		c.load(face)
		c.target.SetFont(face.name(), "", float64(size/draw.Pt))
	}
}

// shapedText draws outlines, since fpdf cannot place glyphs, over unseen text of the same width to search and copy.
func (c *canvas) shapedText(text draw.Text, origin draw.Point) {
	for _, path := range text.Trace(c.fonts) {
		c.path(path, origin)
	}
	c.target.SetTextRenderingMode(invisibleText)
	for _, run := range c.runs {
		if natural := run.Unshaped(); natural > 0 && run.Width > 0 {
			c.font(embedded{Face: run.Face}, text.Size)
			c.target.RawWriteStr(string(draw.Length(100*run.Width/natural).Append(nil)) + " Tz")
			c.target.Text(float64(origin.X+text.At.X+draw.Length(run.Offset)*text.Size), float64(origin.Y+text.At.Y), run.Text)
		}
	}
	c.target.RawWriteStr("100 Tz")
	c.target.SetTextRenderingMode(fillText)
}
