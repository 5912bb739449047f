package pdf

import (
	"fmt"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// These operators choose how text is painted.
const (
	fillText          = "0 Tr\n"
	fillAndStrokeText = "2 Tr\n"
	invisibleText     = "3 Tr\n"
)

func (c *canvas) text(text draw.Text, origin draw.Point) {
	runs, complete := c.fonts.AppendRuns(c.runs[:0], text.Text, text.Bold)
	c.runs = runs
	if !complete && c.err == nil {
		c.err = fmt.Errorf("the fonts lack a character of %q", text.Text)
	}
	if len(runs) > 0 && runs[0].Shaped != nil {
		c.shapedText(text, runs, origin)
		return
	}
	for _, run := range runs {
		c.setPaint(draw.Filled(text.Color))
		if !run.FakeBold {
			c.run(run, text, origin)
			continue
		}
		c.setPaint(draw.Stroked(text.Color, fonts.FakeWeight*text.Size))
		c.write(fillAndStrokeText)
		c.run(run, text, origin)
		c.write(fillText)
	}
}

// shapedText draws outlines, since fpdf embeds only glyphs that stand for a character. With them goes unseen text,
// stretched to the same width, to search and copy.
func (c *canvas) shapedText(text draw.Text, runs []fonts.Run, origin draw.Point) {
	for _, path := range text.Trace(c.fonts) {
		c.path(path.Outline, path.Style, origin)
	}
	c.write(invisibleText)
	for _, run := range runs {
		if natural := run.Unshaped(); natural > 0 && run.Width > 0 {
			c.stretchText(100 * run.Width / natural)
			c.run(run, text, origin)
		}
	}
	c.stretchText(100)
	c.write(fillText)
}

func (c *canvas) stretchText(percent float64) {
	c.out = draw.Length(percent).Append(c.out)
	c.write(" Tz\n")
}

// run sets the part of a text that is in one face, as in "BT 10 -20 Td/F0 9 Tf(Words)Tj ET".
// Some ideographs are in a copy of the font, and for each of those the string is closed and another is opened.
func (c *canvas) run(run fonts.Run, text draw.Text, origin draw.Point) {
	if run.Text == "" {
		return
	}
	c.write("BT ")
	c.point(origin.Add(text.At).Add(draw.XY(draw.Length(run.Offset)*text.Size, 0)))
	c.write("Td")
	var font *embeddedFont
	for _, r := range run.Text {
		isInCopy := c.isInCopy(r)
		if font == nil || font.isCopy != isInCopy {
			if font != nil {
				c.write(")Tj")
			}
			font = c.embed(run.Face, isInCopy)
			c.setFont(font, text.Size)
			c.write("(")
		}
		c.out = font.appendCode(c.out, r)
	}
	c.write(")Tj ET\n")
}

func (c *canvas) setFont(font *embeddedFont, size draw.Length) {
	if font == c.state.font && size == c.state.size {
		return
	}
	c.state.font = font
	c.state.size = size
	c.write("/F")
	c.integer(font.index)
	c.write(" ")
	c.length(size)
	c.write("Tf")
}
