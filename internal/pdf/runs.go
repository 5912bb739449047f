package pdf

import (
	"unicode/utf8"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// fpdf's table of a font's widths takes time that is cubic in each run of consecutive characters that are used. So once a
// document has many Chinese, Japanese or Korean ones, one in every longestRun is set in a second copy of the font.
const (
	firstIdeograph = 0x3000
	longestRun     = 64
	fewIdeographs  = 256
)

func (w *writer) isInCopy(r rune) bool {
	if r < firstIdeograph {
		return false
	} else if len(w.ideographs) <= fewIdeographs {
		w.ideographs[r] = true
		return false
	}
	return r%longestRun == 0
}

// run sets text of one face from a point on its baseline.
func (c *canvas) run(run fonts.Run, font draw.Font, at draw.Point) {
	start := 0
	setTo := func(end int, isCopy bool) {
		if piece := run.Text[start:end]; piece != "" {
			c.font(embedded{run.Face, isCopy}, font.Size)
			if c.target.Text(float64(at.X), float64(at.Y), piece); end < len(run.Text) {
				at.X += draw.Length(c.fonts.Width(piece, font.Bold)) * font.Size
			}
		}
		start = end
	}
	for i, r := range run.Text {
		if c.isInCopy(r) {
			setTo(i, false)
			setTo(i+utf8.RuneLen(r), true)
		}
	}
	setTo(len(run.Text), false)
}

// embedded is a font as the PDF has it.
type embedded struct {
	*fonts.Face
	isCopy bool
}

func (e embedded) name() string {
	if e.isCopy {
		return e.Name + "-2"
	}
	return e.Name
}
