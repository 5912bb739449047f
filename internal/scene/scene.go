// Package scene replays pages as a list of paths for a browser's canvas, which paints them many times
// faster than it would the same pages as SVG. A Builder cuts a page into pieces, and the pieces that the
// browser lacks are added to a Scene, which is sent as JSON.
package scene

import (
	"math"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Scene holds each shared drawing, glyph and picture once. Lengths are millimetres.
type Scene struct {
	Groups [][]Step `json:"groups"`
	// Glyphs are SVG path data, with a thousand units to the em.
	Glyphs []string `json:"glyphs"`
	Art    []Art    `json:"art,omitempty"`

	builder *Builder
	// These say where each thing that has been added stands in the lists above.
	groupIndexes map[*draw.Group]int
	glyphIndexes map[draw.GlyphKey]int
	artIndexes   map[*draw.Art]int
}

// Step paints a path, paints a run of glyphs, or places a group or a picture.
type Step struct {
	Path string `json:"path,omitempty"`
	// Glyphs holds pairs of numbers: an index into the scene's Glyphs, and how far along the line that glyph stands.
	Glyphs []int   `json:"glyphs,omitempty"`
	Group  *int    `json:"group,omitempty"`
	Art    *int    `json:"art,omitempty"`
	X      float64 `json:"x,omitempty"`
	Y      float64 `json:"y,omitempty"`
	// Scale sizes glyphs or a picture. For a group, -1 turns it upside down.
	Scale   float64 `json:"scale,omitempty"`
	Fill    string  `json:"fill,omitempty"`
	Stroke  string  `json:"stroke,omitempty"`
	Width   float64 `json:"width,omitempty"`
	EvenOdd bool    `json:"evenOdd,omitempty"`
}

// Art is a picture in its own units: a group of paths, or else a bitmap.
type Art struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Group  int     `json:"group"`
	// Bitmap is a PNG or JPEG file.
	Bitmap []byte `json:"bitmap,omitempty"`
}

// NewScene returns an empty scene.
func (b *Builder) NewScene() *Scene {
	return &Scene{
		Groups:       [][]Step{},
		Glyphs:       []string{},
		builder:      b,
		groupIndexes: map[*draw.Group]int{},
		glyphIndexes: map[draw.GlyphKey]int{},
		artIndexes:   map[*draw.Art]int{},
	}
}

// Add adds a piece's shapes, and returns the index of their group.
func (s *Scene) Add(shapes []draw.Shape) int { return s.addGroup(&draw.Group{Shapes: shapes}) }

func rounded(length draw.Length) float64 { return math.Round(float64(length)*1000) / 1000 }

func painted(step Step, style draw.Style) Step {
	if style.Fill != 0 {
		step.Fill = style.Fill.String()
		step.EvenOdd = style.EvenOdd
	}
	if style.Stroke != 0 {
		step.Stroke = style.Stroke.String()
		step.Width = rounded(style.Width)
	}
	return step
}

// addGroup returns a group's index, after adding it if it is new. So do addGlyph and addArt.
func (s *Scene) addGroup(group *draw.Group) int {
	if index, known := s.groupIndexes[group]; known {
		return index
	}
	steps := make([]Step, 0, len(group.Shapes))
	for _, shape := range group.Shapes {
		steps = s.appendSteps(steps, shape)
	}
	index := len(s.Groups)
	s.Groups = append(s.Groups, steps)
	s.groupIndexes[group] = index
	return index
}

func (s *Scene) appendSteps(steps []Step, shape draw.Shape) []Step {
	var step Step
	switch shape := shape.(type) {
	case draw.Text:
		return s.appendText(steps, shape)
	case draw.Box:
		step = painted(Step{Path: shape.Outline().Data()}, shape.Style)
	case draw.Path:
		step = painted(Step{Path: shape.Data()}, shape.Style)
	case draw.Picture:
		step = Step{Art: new(s.addArt(shape.Art)), X: rounded(shape.X), Y: rounded(shape.Y), Scale: float64(shape.Scale())}
	case draw.Use:
		step = Step{Group: new(s.addGroup(shape.Group)), X: rounded(shape.At.X), Y: rounded(shape.At.Y)}
		if shape.Flip {
			step.Scale = -1
		}
	default:
		return steps
	}
	return append(steps, step)
}

func (s *Scene) appendText(steps []Step, text draw.Text) []Step {
	set := s.builder.fonts
	runs, _ := set.AppendRuns(nil, text.Text, text.Bold)
	for _, run := range runs {
		style := draw.Filled(text.Color)
		if run.FakeBold {
			style.Stroke = text.Color
			style.Width = fonts.FakeWeight * draw.GlyphUnits
		}
		step := Step{X: rounded(text.At.X), Y: rounded(text.At.Y), Scale: rounded(text.Size) / draw.GlyphUnits}
		level := 0.0
		for g := range set.Glyphs(run, text.Bold) {
			// A step's glyphs are all on one level, so a mark above or below the line starts another step.
			if g.Y != level {
				steps = append(steps, painted(step, style))
				level = g.Y
				step.Glyphs = nil
				step.Y = rounded(text.At.Y + draw.Length(g.Y)*text.Size)
			}
			index := s.addGlyph(draw.GlyphKey{Face: run.Face, ID: g.ID})
			step.Glyphs = append(step.Glyphs, index, int(math.Round(g.X*draw.GlyphUnits)))
		}
		steps = append(steps, painted(step, style))
	}
	return steps
}

func (s *Scene) addGlyph(glyph draw.GlyphKey) int {
	if index, known := s.glyphIndexes[glyph]; known {
		return index
	}
	index := len(s.Glyphs)
	s.Glyphs = append(s.Glyphs, s.builder.glyphPaths.Data(glyph))
	s.glyphIndexes[glyph] = index
	return index
}

func (s *Scene) addArt(art *draw.Art) int {
	if index, known := s.artIndexes[art]; known {
		return index
	}
	var paths []draw.Shape
	for _, path := range art.Paths {
		paths = append(paths, path)
	}
	shown := Art{Width: float64(art.Size.W), Height: float64(art.Size.H), Group: s.Add(paths)}
	if art.Bitmap != nil {
		// It is sent with few pixels, since an edit may send it again.
		const longestSide = 256
		fitted := art.In(draw.XYWH(0, 0, longestSide, longestSide))
		shown.Bitmap, _ = art.Bitmap.File(max(1, int(fitted.W)))
	}
	index := len(s.Art)
	s.Art = append(s.Art, shown)
	s.artIndexes[art] = index
	return index
}
