package draw

import (
	"math"

	"golang.org/x/image/font/sfnt"

	"fleetsheet/fonts"
)

// glyphOutline returns a glyph at a size of one, with its origin on the baseline.
func glyphOutline(face *fonts.Face, id fonts.GlyphID) Outline {
	segments, em := face.Outline(id)
	var outline Outline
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
			outline = outline.Quad(p[0], p[1])
		case sfnt.SegmentOpCubeTo:
			outline = outline.Curve(p[0], p[1], p[2])
		}
	}
	return outline
}

// GlyphUnits is the size of a glyph in GlyphData.
const GlyphUnits = 1000

// GlyphData returns a glyph as SVG path data in whole units.
func GlyphData(face *fonts.Face, id fonts.GlyphID) string {
	whole := func(length Length) Length { return Length(math.Round(float64(length * GlyphUnits))) }
	return glyphOutline(face, id).Map(func(p Point) Point { return XY(whole(p.X), whole(p.Y)) }).Data()
}

// Trace returns the text as a path for each of its runs.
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
		for g := range set.Glyphs(run, text.Bold) {
			paths[i].Outline = append(paths[i].Outline, glyphOutline(run.Face, g.ID).Map(func(p Point) Point {
				return text.At.Add(XY(p.X+Length(g.X), p.Y+Length(g.Y)).Scale(scale))
			})...)
		}
	}
	return paths
}
