// Package typeset sets text, tables and page heads as shapes, measuring with the real fonts.
package typeset

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Setter holds what all of a job's pages share.
type Setter struct {
	Fonts *fonts.Set
	Paper draw.Size
	Mono  bool

	Language *words.Language
}

// Ink is the colour of pages for a fleet that names none.
var Ink = draw.RGB(0x24405f)

// Accent returns a colour that is dark enough for text and lines, even from a black-and-white printer.
func (s *Setter) Accent(color draw.Color) draw.Color {
	const lightest = 0.48
	switch {
	case s.Mono:
		return draw.Black
	case color == 0:
		return Ink
	case color.Lightness() > lightest:
		return color.Mix(draw.Black, 1-lightest/color.Lightness())
	}
	return color
}

// Tint returns a pale wash of a colour.
func (s *Setter) Tint(color draw.Color) draw.Color {
	if s.Mono {
		return draw.Wash
	}
	return s.Accent(color).Mix(draw.White, 0.88)
}

// Regular is black text of a size in points.
func Regular(points draw.Length) draw.Font {
	return draw.Font{Size: points * draw.Pt, Color: draw.Black}
}

// Bold is bold black text of a size in points.
func Bold(points draw.Length) draw.Font {
	return draw.Font{Size: points * draw.Pt, Bold: true, Color: draw.Black}
}

// Colored returns the font in another colour.
func Colored(font draw.Font, color draw.Color) draw.Font {
	font.Color = color
	return font
}

// Leading is the height of a line of text.
func Leading(font draw.Font) draw.Length { return 1.2 * font.Size }

// Width measures text.
func (s *Setter) Width(font draw.Font, text string) draw.Length {
	return draw.Length(s.Fonts.Width(text, font.Bold)) * font.Size
}

// Picture shows a player's art as large as fits a rectangle.
func (s *Setter) Picture(art *draw.Art, room draw.Rect) draw.Picture {
	if s.Mono {
		art = art.Grey()
	}
	return art.In(room)
}

// Bounds is the rectangle round a shape that Flatten gives.
func (s *Setter) Bounds(shape draw.Shape) draw.Rect {
	switch shape := shape.(type) {
	case draw.Box:
		return shape.Rect
	case draw.Picture:
		return shape.Rect
	case draw.Path:
		return shape.Bounds()
	case draw.Text:
		return draw.XYWH(shape.At.X, shape.At.Y-0.8*shape.Size, s.Width(shape.Font, shape.Text), 1.05*shape.Size)
	}
	return draw.Rect{}
}

// Align is the share of a text's width that lies left of its position.
type Align draw.Length

// The ways to align text.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

// Text sets one line with its capitals centred on middle.
func (s *Setter) Text(x, middle draw.Length, align Align, font draw.Font, text string) draw.Text {
	if align != Left {
		x -= draw.Length(align) * s.Width(font, text)
	}
	return draw.Text{At: draw.XY(x, middle+fonts.CapHeight*font.Size/2), Font: font, Text: text}
}

// Lines sets lines one under another, from top.
func (s *Setter) Lines(x, top draw.Length, align Align, font draw.Font, lines []string) []draw.Shape {
	shapes := make([]draw.Shape, 0, len(lines))
	for i, line := range lines {
		if line != "" {
			shapes = append(shapes, s.Text(x, top+(draw.Length(i)+0.5)*Leading(font), align, font, line))
		}
	}
	return shapes
}

// Fit shrinks text to fit one line, down to the floor size, and then wraps it.
func (s *Setter) Fit(font draw.Font, floor draw.Length, text string, width draw.Length) (draw.Font, []string) {
	if natural := s.Width(font, text); natural > width {
		font.Size = max(min(floor, font.Size), font.Size*width/natural)
	}
	return font, s.Wrap(font, text, width)
}

// Wrap breaks text into lines no wider than width, inside a word only where the word alone is too wide.
func (s *Setter) Wrap(font draw.Font, text string, width draw.Length) []string {
	width += draw.Slack
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		if s.Width(font, paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		start, end, used := 0, 0, draw.Length(0)
		isShaped := fonts.NeedsShaping(paragraph)
		add := func(piece string) {
			needed := used + s.Width(font, trimEnd(piece))
			if isShaped { // its pieces change width as they join
				needed = s.Width(font, trimEnd(paragraph[start:end+len(piece)]))
			}
			if end > start && needed > width {
				lines = append(lines, trimEnd(paragraph[start:end]))
				start, used = end, 0
			}
			end, used = end+len(piece), used+s.Width(font, piece)
		}
		for word := range Words(paragraph) {
			if s.Width(font, trimEnd(word)) <= width {
				add(word)
				continue
			}
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				add(letters.Str())
			}
		}
		lines = append(lines, trimEnd(paragraph[start:]))
	}
	return lines
}

// Words yields the pieces between which a line may break, each with its trailing space.
func Words(text string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for state := -1; text != ""; {
			var word string
			if end := plainWord(text); end > 0 {
				word, text, state = text[:end], text[end:], -1
			} else {
				word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
			}
			if !yield(word) {
				return
			}
		}
	}
}

// plainWord is the length of a first word that needs no Unicode tables: ASCII letters and digits, at the end or with a space before more.
func plainWord(text string) int {
	isLetter := func(i int) bool {
		return i < len(text) && ('a' <= text[i]|0x20 && text[i]|0x20 <= 'z' || '0' <= text[i] && text[i] <= '9')
	}
	end := 0
	for isLetter(end) {
		end++
	}
	if end == len(text) {
		return end
	} else if end > 0 && isLetter(end+1) && text[end] == ' ' {
		return end + 1
	}
	return 0
}

// WidestWord measures the widest piece of text that would not be broken.
func (s *Setter) WidestWord(font draw.Font, text string) draw.Length {
	var widest draw.Length
	for word := range Words(text) {
		widest = max(widest, s.Width(font, trimEnd(word)))
	}
	return widest
}

func trimEnd(text string) string { return strings.TrimRightFunc(text, unicode.IsSpace) }

// CodeTag draws a short code about a centre, as white on a colour or else in an outline of it.
func (s *Setter) CodeTag(code string, size draw.Length, center draw.Point, color draw.Color, hollow bool) []draw.Shape {
	font, style := draw.Font{Size: size, Bold: true, Color: draw.White}, draw.Filled(s.Accent(color))
	if hollow {
		font.Color, style = draw.Black, draw.Style{Fill: draw.White, Stroke: s.Accent(color), Width: size / 14}
	}
	extent := s.CodeSize(code, size)
	box := draw.XYWH(center.X-extent.W/2, center.Y-extent.H/2, extent.W, extent.H)
	return []draw.Shape{draw.Box{Rect: box, Corner: size / 6, Style: style}, s.Text(center.X, center.Y, Center, font, code)}
}

// CodeSize is the room that CodeTag takes.
func (s *Setter) CodeSize(code string, size draw.Length) draw.Size {
	return draw.Size{W: s.Width(draw.Font{Size: size, Bold: true}, code) + 0.36*size, H: 1.04 * size}
}
