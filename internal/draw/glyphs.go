package draw

import (
	"math"

	"golang.org/x/image/font/sfnt"

	"fleetsheet/fonts"
)

// glyphOutline returns a glyph at a size of one, with its origin on the baseline, and its advance.
func glyphOutline(face *fonts.Face, r rune) (Outline, float64) {
	segments, em, advance := face.Glyph(r)
	var outline Outline
	var pen Point
	for _, segment := range segments {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = XY(Length(arg.X)/Length(em), Length(arg.Y)/Length(em))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			outline = outline.Move(p[0])
		case sfnt.SegmentOpLineTo:
			outline = outline.Line(p[0])
		case sfnt.SegmentOpQuadTo:
			pull := p[0].Scale(2.0 / 3)
			outline = outline.Curve(pen.Scale(1.0/3).Add(pull), p[1].Scale(1.0/3).Add(pull), p[1])
		case sfnt.SegmentOpCubeTo:
			outline = outline.Curve(p[0], p[1], p[2])
		}
		pen = outline[len(outline)-1].To
	}
	return outline, advance
}

// GlyphUnits is the size of a glyph in GlyphData.
const GlyphUnits = 1000

// GlyphData returns a glyph as SVG path data in whole units, and its advance in ems.
func GlyphData(face *fonts.Face, r rune) (string, float64) {
	outline, advance := glyphOutline(face, r)
	whole := func(length Length) Length { return Length(math.Round(float64(length * GlyphUnits))) }
	return outline.Map(func(p Point) Point { return XY(whole(p.X), whole(p.Y)) }).Data(), advance
}

// Trace returns the text as paths.
func (text Text) Trace(set *fonts.Set) []Path {
	runs, _ := set.AppendRuns(nil, text.Text, text.Bold)
	scale := text.Size
	if text.Flipped {
		scale = -scale
	}
	paths := make([]Path, len(runs))
	for i, run := range runs {
		paths[i].Fill = text.Color
		if run.FakeBold {
			paths[i].Stroke, paths[i].Width = text.Color, fonts.FakeWeight*text.Size
		}
		for _, r := range run.Text {
			outline, advance := glyphOutline(run.Face, r)
			paths[i].Outline = append(paths[i].Outline, outline.Map(func(p Point) Point {
				return text.At.Add(XY(p.X+Length(run.Offset), p.Y).Scale(scale))
			})...)
			run.Offset += advance
		}
	}
	return paths
}
