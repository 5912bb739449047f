package fonts

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"fleetsheet/internal/draw"
)

// Face is one TrueType font.
type Face struct {
	Name         string
	Data         []byte
	Bold         bool
	Unembeddable error // why it cannot go in a PDF, though it can be traced

	font   *sfnt.Font
	buffer sfnt.Buffer
}

// Load checks a player's font file.
func Load(data []byte) (*Face, error) {
	switch {
	case bytes.HasPrefix(data, []byte("OTTO")):
		return nil, errors.New("this is an OpenType (.otf) font; use a TrueType (.ttf) one")
	case bytes.HasPrefix(data, []byte("ttcf")):
		return nil, errors.New("this is a font collection (.ttc); use a single TrueType (.ttf) font")
	}
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("this is not a whole TrueType (.ttf) font (%w)", err)
	}
	face := &Face{Data: data, font: parsed}
	if narrowed, err := asEmbedded(data); err != nil {
		face.Unembeddable = fmt.Errorf("the font cannot go in a PDF: %w; choose another font, or print as SVG or PNG", err)
	} else if face.font, err = sfnt.Parse(narrowed); err != nil {
		return nil, fmt.Errorf("the font's table of characters is damaged (%w)", err)
	}
	for index := range parsed.NumGlyphs() {
		if _, err := parsed.LoadGlyph(&face.buffer, sfnt.GlyphIndex(index), face.em(), nil); err != nil {
			return nil, fmt.Errorf("the font is damaged (glyph %d: %w)", index, err)
		}
	}
	name, _ := parsed.Name(&face.buffer, sfnt.NameIDPostScript) // a font may have none
	face.Name = "Own" + strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		return -1
	}, name)
	face.Bold = strings.Contains(name, "Bold")
	return face, nil
}

// em asks sfnt for measures in the font's own units.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

func (f *Face) index(r rune) sfnt.GlyphIndex {
	if f.font == nil {
		var err error
		if f.font, err = sfnt.Parse(f.Data); err != nil {
			panic("embedded font " + f.Name + ": " + err.Error())
		}
	}
	index, _ := f.font.GlyphIndex(&f.buffer, r) // an error leaves 0, the missing glyph
	return index
}

// advance is a glyph's width in ems, rounded to thousandths as a PDF stores it.
func (f *Face) advance(r rune) (float64, bool) {
	index := f.index(r)
	if index == 0 || r > lastPrintable {
		return 0, false
	}
	units, err := f.font.GlyphAdvance(&f.buffer, index, f.em(), font.HintingNone)
	return math.Round(1000*float64(units)/float64(f.em())) / 1000, err == nil
}

// outline returns a glyph at a size of one, with its origin on the baseline, and its advance.
func (f *Face) outline(r rune) (draw.Outline, float64) {
	advance, _ := f.advance(r)
	segments, _ := f.font.LoadGlyph(&f.buffer, f.index(r), f.em(), nil) // Load has tried every glyph
	em := draw.Length(f.em())
	var outline draw.Outline
	var pen draw.Point
	for _, segment := range segments {
		var p [3]draw.Point
		for i, arg := range segment.Args {
			p[i] = draw.XY(draw.Length(arg.X)/em, draw.Length(arg.Y)/em)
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

// GlyphUnits is the size of a glyph in PathData.
const GlyphUnits = 1000

// PathData returns a glyph as SVG path data in whole units, and its advance in ems.
func (f *Face) PathData(r rune) (string, float64) {
	outline, advance := f.outline(r)
	whole := func(length draw.Length) draw.Length { return draw.Length(math.Round(float64(length * GlyphUnits))) }
	return outline.Map(func(p draw.Point) draw.Point { return draw.XY(whole(p.X), whole(p.Y)) }).Data(), advance
}

// Trace returns a text as paths.
func (s *Set) Trace(text draw.Text) []draw.Path {
	runs, _ := s.AppendRuns(nil, text.Text, text.Bold)
	scale := text.Size
	if text.Flipped {
		scale = -scale
	}
	paths := make([]draw.Path, len(runs))
	for i, run := range runs {
		paths[i].Fill = text.Color
		if run.FakeBold {
			paths[i].Stroke, paths[i].Width = text.Color, FakeWeight*text.Size
		}
		for _, r := range run.Text {
			outline, advance := run.Face.outline(r)
			paths[i].Outline = append(paths[i].Outline, outline.Map(func(p draw.Point) draw.Point {
				return text.At.Add(draw.XY(p.X+draw.Length(run.Offset), p.Y).Scale(scale))
			})...)
			run.Offset += advance
		}
	}
	return paths
}
