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
	Art    []Art    `json:"art,omitempty"`

	studio *Studio
	groups map[*draw.Group]int
	glyphs map[glyphKey]int
	art    map[*draw.Art]int
}

// Step paints a path, paints a run of glyphs, or places a group or a picture.
type Step struct {
	Path    string  `json:"path,omitempty"`
	Glyphs  []int   `json:"glyphs,omitempty"` // pairs: an index into Glyphs, and how far along it stands
	Group   *int    `json:"group,omitempty"`
	Art     *int    `json:"art,omitempty"`
	X       float64 `json:"x,omitempty"`
	Y       float64 `json:"y,omitempty"`
	Scale   float64 `json:"scale,omitempty"` // -1 turns a group upside down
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
	Bitmap []byte  `json:"bitmap,omitempty"` // a PNG or JPEG
}

type glyphKey struct {
	face *fonts.Face
	id   fonts.GlyphID
}

// NewScene returns an empty scene.
func (s *Studio) NewScene() *Scene {
	return &Scene{Groups: [][]Step{}, Glyphs: []string{}, studio: s, groups: map[*draw.Group]int{}, glyphs: map[glyphKey]int{}, art: map[*draw.Art]int{}}
}

// Add adds a piece's shapes, and returns the index of their group.
func (s *Scene) Add(shapes []draw.Shape) int { return s.group(&draw.Group{Shapes: shapes}) }

func rounded(length draw.Length) float64 { return math.Round(float64(length)*1000) / 1000 }

func painted(step Step, style draw.Style) Step {
	if style.Fill != 0 {
		step.Fill, step.EvenOdd = style.Fill.String(), style.EvenOdd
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
		case draw.Picture:
			steps = append(steps, Step{Art: new(s.picture(shape.Art)), X: rounded(shape.X), Y: rounded(shape.Y), Scale: float64(shape.Scale())})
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
	runs, _ := s.studio.fonts.AppendRuns(nil, text.Text, text.Bold)
	for _, run := range runs {
		step, style := Step{X: rounded(text.At.X), Y: rounded(text.At.Y), Scale: rounded(text.Size) / draw.GlyphUnits}, draw.Filled(text.Color)
		if run.FakeBold {
			style.Stroke, style.Width = text.Color, fonts.FakeWeight*draw.GlyphUnits
		}
		level := 0.0
		for g := range s.studio.fonts.Glyphs(run, text.Bold) {
			if g.Y != level { // a mark above or below the line is a step of its own
				steps, level = append(steps, painted(step, style)), g.Y
				step.Glyphs, step.Y = nil, rounded(text.At.Y+draw.Length(g.Y)*text.Size)
			}
			index, known := s.glyphs[glyphKey{run.Face, g.ID}]
			if !known {
				index, s.Glyphs = len(s.Glyphs), append(s.Glyphs, s.studio.glyph(glyphKey{run.Face, g.ID}))
				s.glyphs[glyphKey{run.Face, g.ID}] = index
			}
			step.Glyphs = append(step.Glyphs, index, int(math.Round(g.X*draw.GlyphUnits)))
		}
		steps = append(steps, painted(step, style))
	}
	return steps
}

func (s *Scene) picture(art *draw.Art) int {
	const longestOnScreen = 256 // pixels, since an edit may send it again
	if index, known := s.art[art]; known {
		return index
	}
	paths := &draw.Group{}
	for _, path := range art.Paths {
		paths.Shapes = append(paths.Shapes, path)
	}
	shown := Art{Width: float64(art.Size.W), Height: float64(art.Size.H), Group: s.group(paths)}
	if art.Bitmap != nil {
		shown.Bitmap, _ = art.Bitmap.File(max(1, int(art.In(draw.XYWH(0, 0, longestOnScreen, longestOnScreen)).W)))
	}
	s.art[art], s.Art = len(s.Art), append(s.Art, shown)
	return s.art[art]
}
