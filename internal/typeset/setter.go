// Package typeset sets text, tables and page heads as shapes, measuring with the real fonts.
//
// A Setter makes lines of text. Lines and rows are gathered into strips, which are never split, and strips into blocks,
// which can be. A Section gives its pages one head, and flows blocks down them.
package typeset

import (
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Setter holds what all of a job's pages share.
type Setter struct {
	Fonts *fonts.Set
	Paper draw.Size
	// Mono asks for black and white.
	Mono bool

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

// CodeTag draws a short code about a centre, as white on a colour or else in an outline of it.
func (s *Setter) CodeTag(
	code string, size draw.Length, center draw.Point, color draw.Color, hollow bool,
) []draw.Shape {
	font := draw.Font{Size: size, Bold: true, Color: draw.White}
	style := draw.Filled(s.Accent(color))
	if hollow {
		font.Color = draw.Black
		style = draw.Style{Fill: draw.White, Stroke: s.Accent(color), Width: size / 14}
	}
	extent := s.CodeSize(code, size)
	box := draw.XYWH(center.X-extent.W/2, center.Y-extent.H/2, extent.W, extent.H)
	return []draw.Shape{
		draw.Box{Rect: box, Corner: size / 6, Style: style},
		s.Text(center.X, center.Y, Center, font, code),
	}
}

// CodeSize is the room that CodeTag takes.
func (s *Setter) CodeSize(code string, size draw.Length) draw.Size {
	return draw.Size{W: s.Width(draw.Font{Size: size, Bold: true}, code) + 0.36*size, H: 1.04 * size}
}
