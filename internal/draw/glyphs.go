package draw

import (
	"iter"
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

// GlyphKey names one glyph of one face.
type GlyphKey struct {
	Face *fonts.Face
	ID   fonts.GlyphID
}

// GlyphUnits is the size of the type in GlyphPaths.
const GlyphUnits = 1000

// GlyphPaths gives glyphs as SVG path data. It traces each once, since every page of a document, and every edit in
// the designer, needs much the same ones. The zero value is ready to use.
type GlyphPaths struct{ known map[GlyphKey]string }

// Data returns a glyph in whole units. It is empty for a glyph that has no ink, such as a space.
func (p *GlyphPaths) Data(glyph GlyphKey) string {
	data, known := p.known[glyph]
	if !known {
		data = glyph.pathData()
		if p.known == nil {
			p.known = map[GlyphKey]string{}
		}
		p.known[glyph] = data
	}
	return data
}

func (g GlyphKey) pathData() string {
	whole := func(length Length) Length { return Length(math.Round(float64(length * GlyphUnits))) }
	rounded := glyphOutline(g.Face, g.ID).Map(func(p Point) Point { return XY(whole(p.X), whole(p.Y)) })
	return rounded.Data()
}

// PlacedGlyph is one glyph of a text.
type PlacedGlyph struct {
	GlyphKey
	At Point
	// Scale is the size of the type. It is below 0 if the glyph is upside down.
	Scale Length
	Style
}

// Outline returns the glyph at its scale, with At as its origin.
func (g PlacedGlyph) Outline() Outline {
	return glyphOutline(g.Face, g.ID).Map(func(p Point) Point { return p.Scale(g.Scale) })
}

// Glyphs yields the text's glyphs, from the left.
func (text Text) Glyphs(set *fonts.Set) iter.Seq[PlacedGlyph] {
	return func(yield func(PlacedGlyph) bool) {
		runs, _ := set.AppendRuns(nil, text.Text, text.Bold)
		scale := text.Size
		if text.Flipped {
			scale = -scale
		}
		for _, run := range runs {
			style := Filled(text.Color)
			if run.FakeBold {
				style.Stroke = text.Color
				style.Width = fonts.FakeWeight * text.Size
			}
			for g := range set.Glyphs(run, text.Bold) {
				offset := XY(Length(g.X), Length(g.Y)).Scale(scale)
				key := GlyphKey{Face: run.Face, ID: g.ID}
				if !yield(PlacedGlyph{GlyphKey: key, At: text.At.Add(offset), Scale: scale, Style: style}) {
					return
				}
			}
		}
	}
}

// Trace returns the text as paths, one for each stretch of one style.
func (text Text) Trace(set *fonts.Set) (paths []Path) {
	for g := range text.Glyphs(set) {
		if len(paths) == 0 || paths[len(paths)-1].Style != g.Style {
			paths = append(paths, Path{Style: g.Style})
		}
		last := &paths[len(paths)-1]
		last.Outline = append(last.Outline, g.Outline().Map(g.At.Add)...)
	}
	return paths
}
