// Package scene replays pages as a list of paths for a browser's canvas, which paints them many times
// faster than it would the same pages as SVG.
package scene

import (
	"math"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Scene holds each shared drawing and glyph once. Lengths are millimetres.
type Scene struct {
	Groups [][]Step `json:"groups"`
	Glyphs []string `json:"glyphs"` // as SVG path data, a thousand units to the em

	fonts  *fonts.Set
	groups map[*draw.Group]int
	glyphs map[glyphKey]glyph
}

// Step paints a path, paints a run of glyphs, or places a group.
type Step struct {
	Path   string  `json:"path,omitempty"`
	Glyphs []int   `json:"glyphs,omitempty"` // pairs: an index into Glyphs, and how far along it stands
	Group  *int    `json:"group,omitempty"`
	X      float64 `json:"x,omitempty"`
	Y      float64 `json:"y,omitempty"`
	Scale  float64 `json:"scale,omitempty"` // -1 turns a group upside down
	Fill   string  `json:"fill,omitempty"`
	Stroke string  `json:"stroke,omitempty"`
	Width  float64 `json:"width,omitempty"`
}

type glyphKey struct {
	face *fonts.Face
	r    rune
}

type glyph struct {
	index   int
	advance float64
}

// New returns an empty scene.
func New(set *fonts.Set) *Scene {
	return &Scene{Groups: [][]Step{}, Glyphs: []string{}, fonts: set, groups: map[*draw.Group]int{}, glyphs: map[glyphKey]glyph{}}
}

// Add adds a page, and returns the index of its group.
func (s *Scene) Add(page draw.Page) int {
	return s.group(&draw.Group{Shapes: []draw.Shape{draw.Place(0, 0, page.Shapes...), draw.Place(0, 0, page.Cuts...)}})
}

func rounded(length draw.Length) float64 { return math.Round(float64(length)*1000) / 1000 }

func painted(step Step, style draw.Style) Step {
	if style.Fill != 0 {
		step.Fill = style.Fill.String()
	}
	if style.Stroke != 0 {
		step.Stroke, step.Width = style.Stroke.String(), rounded(style.Width)
	}
	return step
}

func (s *Scene) group(group *draw.Group) int {
	if index, known := s.groups[group]; known {
		return index
	}
	steps := make([]Step, 0, len(group.Shapes))
	for _, shape := range group.Shapes {
		switch shape := shape.(type) {
		case draw.Box:
			steps = append(steps, painted(Step{Path: shape.Outline().Data()}, shape.Style))
		case draw.Path:
			steps = append(steps, painted(Step{Path: shape.Data()}, shape.Style))
		case draw.Text:
			steps = s.appendText(steps, shape)
		case draw.Use:
			step := Step{Group: new(s.group(shape.Group)), X: rounded(shape.At.X), Y: rounded(shape.At.Y)}
			if shape.Flip {
				step.Scale = -1
			}
			steps = append(steps, step)
		}
	}
	s.groups[group], s.Groups = len(s.Groups), append(s.Groups, steps)
	return s.groups[group]
}

func (s *Scene) appendText(steps []Step, text draw.Text) []Step {
	runs, _ := s.fonts.AppendRuns(nil, text.Text, text.Bold)
	for _, run := range runs {
		step, style := Step{X: rounded(text.At.X), Y: rounded(text.At.Y), Scale: rounded(text.Size) / draw.GlyphUnits}, draw.Filled(text.Color)
		if run.FakeBold {
			style.Stroke, style.Width = text.Color, fonts.FakeWeight*draw.GlyphUnits
		}
		for _, r := range run.Text {
			g, known := s.glyphs[glyphKey{run.Face, r}]
			if !known {
				data, advance := draw.GlyphData(run.Face, r)
				g, s.Glyphs = glyph{len(s.Glyphs), advance}, append(s.Glyphs, data)
				s.glyphs[glyphKey{run.Face, r}] = g
			}
			step.Glyphs = append(step.Glyphs, g.index, int(math.Round(run.Offset*draw.GlyphUnits)))
			run.Offset += g.advance
		}
		steps = append(steps, painted(step, style))
	}
	return steps
}
