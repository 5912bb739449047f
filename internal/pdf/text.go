package pdf

import (
	"fmt"
	"strconv"
	"unicode/utf8"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// The ways of painting text.
const (
	fillText          = "0 Tr\n"
	fillAndStrokeText = "2 Tr\n"
	invisibleText     = "3 Tr\n"
)

func (c *canvas) text(text draw.Text, origin draw.Point) {
	var complete bool
	if c.runs, complete = c.fonts.AppendRuns(c.runs[:0], text.Text, text.Bold); !complete && c.err == nil {
		c.err = fmt.Errorf("the fonts lack a character of %q", text.Text)
	}
	if len(c.runs) > 0 && c.runs[0].Shaped != nil {
		c.shapedText(text, origin)
		return
	}
	for _, run := range c.runs {
		c.style(draw.Filled(text.Color))
		if run.FakeBold {
			c.style(draw.Stroked(text.Color, fonts.FakeWeight*text.Size))
			c.write(fillAndStrokeText)
		}
		c.run(run, text, origin)
		if run.FakeBold {
			c.write(fillText)
		}
	}
}

// shapedText draws outlines, since fpdf embeds only glyphs that stand for a character, over unseen text of the
// same width to search and copy.
func (c *canvas) shapedText(text draw.Text, origin draw.Point) {
	for _, path := range text.Trace(c.fonts) {
		c.path(path.Outline, path.Style, origin)
	}
	c.write(invisibleText)
	for _, run := range c.runs {
		if natural := run.Unshaped(); natural > 0 && run.Width > 0 {
			c.out = append(draw.Length(100*run.Width/natural).Append(c.out), " Tz\n"...)
			c.run(run, text, origin)
		}
	}
	c.write("100 Tz\n" + fillText)
}

// run sets the part of a text that is in one face.
func (c *canvas) run(run fonts.Run, text draw.Text, origin draw.Point) {
	var font *embedded
	for rest := run.Text; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if rest = rest[size:]; font == nil || r >= firstIdeograph || font.isCopy {
			font = c.changeFont(font, c.embed(run.Face, c.isInCopy(r)), text.Size, origin.Add(text.At).Add(draw.XY(draw.Length(run.Offset)*text.Size, 0)))
		}
		c.out = font.appendCode(c.out, r)
	}
	if font != nil {
		c.write(")Tj ET\n")
	}
}

// changeFont leaves a string open in the next font. With no font before, it begins a text at a point.
func (c *canvas) changeFont(before, next *embedded, size draw.Length, at draw.Point) *embedded {
	switch before {
	case next:
		return next
	case nil:
		c.write("BT ")
		c.point(at)
		c.write("Td")
	default:
		c.write(")Tj")
	}
	if next != c.font || size != c.size {
		c.font, c.size = next, size
		c.out = strconv.AppendInt(append(c.out, "/F"...), int64(next.index), 10)
		c.out = append(appendPoints(append(c.out, ' '), size), "Tf"...)
	}
	c.write("(")
	return next
}
