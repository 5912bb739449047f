package markers

import (
	"strconv"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// rulerHeight is the room that the ruler takes at the foot of a page.
const rulerHeight = 9.5 * draw.MM

// ruler draws 50 mm and 2 inches at the foot of a page, to show whether the printer has scaled it. Beside it go some
// notes, which are already in the page's language.
func ruler(setter *typeset.Setter, body draw.Rect, notes ...string) []draw.Shape {
	font := greyFont(6)
	left := body.X + 1
	y := body.Bottom() - 3.6
	lines := draw.Outline{}.Move(draw.XY(left, y)).Line(draw.XY(left+2*draw.Inch, y))
	var shapes []draw.Shape

	// Millimetres are above the line.
	above := y - 2.5
	for mm := range 51 {
		x := left + draw.Length(mm)
		tick := draw.Length(0.7)
		if mm%5 == 0 {
			tick = 1.3
		}
		lines = lines.Move(draw.XY(x, y)).Line(draw.XY(x, y-tick))
		if mm%10 == 0 {
			shapes = append(shapes, setter.Text(x, above, typeset.Center, font, strconv.Itoa(mm)))
		}
	}

	// Quarters of an inch are below it.
	below := y + 2.2
	for quarter := range 9 {
		x := left + draw.Length(quarter)*draw.Inch/4
		lines = lines.Move(draw.XY(x, y)).Line(draw.XY(x, y+1))
		if quarter%4 == 0 {
			shapes = append(shapes, setter.Text(x, below, typeset.Center, font, strconv.Itoa(quarter/4)))
		}
	}

	const unitsWidth = 9 * draw.MM
	unitsLeft := left + 2*draw.Inch + 2
	shapes = append(shapes,
		draw.Path{Outline: lines, Style: draw.Stroked(draw.Black, cutWidth)},
		setter.Text(unitsLeft, above, typeset.Left, font, "mm"),
		setter.Text(unitsLeft, below, typeset.Left, font, "in"))

	noteFont, noteLines := wrapRulerNotes(setter, notes, body.Right()-unitsLeft-unitsWidth)
	top := y - 0.3 - linesHeight(noteFont, noteLines)/2
	return append(shapes, setter.Lines(unitsLeft+unitsWidth, top, typeset.Left, noteFont, noteLines)...)
}

// wrapRulerNotes sets the advice to check the ruler, and some more notes, on two lines, or three in smaller type.
func wrapRulerNotes(setter *typeset.Setter, notes []string, width draw.Length) (draw.Font, []string) {
	advice := setter.Language.Word("Print at 100% (actual size), and check this ruler before you cut.")
	// Some notes are empty, and must not leave a wider space.
	text := strings.Join(strings.Fields(advice+" "+strings.Join(notes, " ")), " ")
	font := greyFont(7)
	lines := setter.Wrap(font, text, width)
	if len(lines) > 2 {
		font.Size = draw.SmallestText
		lines = setter.Wrap(font, text, width)
	}
	return font, lines[:min(len(lines), 3)]
}
