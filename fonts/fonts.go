// Package fonts holds the embedded fonts, and measures and checks text against them.
package fonts

import (
	_ "embed"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/shaping"
)

var (
	// Most fleets need only these small cuts, which go into a PDF as they are.
	//go:embed RobotoCondensed-Regular-Latin.ttf
	latinRegular []byte
	//go:embed RobotoCondensed-Bold-Latin.ttf
	latinBold []byte
)

// CutBeyondLatin1 is the other characters of the cuts.
const CutBeyondLatin1 = "–—‘’“”…″−∞≤"

// The files of the faces that few fleets need.
const (
	fullRegular = "RobotoCondensed-Regular.ttf"
	fullBold    = "RobotoCondensed-Bold.ttf"
	fallback    = "DroidSansFallback.ttf"
)

// LargeFiles lists the files that a build with the tag latefonts leaves out, and asks for with Large.
func LargeFiles() []string { return []string{fullRegular, fullBold, fallback} }

// Heading returns the bold face's Latin cut, for the designer's page.
func Heading() []byte { return latinBold }

// Proportions of the type, in ems.
const (
	CapHeight  = 0.711
	FakeWeight = 0.035 // the stroke that emboldens a face with no bold
)

// Set is the faces that one job may use, in order of preference. A face is parsed when first needed.
// A Set is not safe for concurrent use.
type Set struct {
	regular, bold weight
	shaper        shaping.HarfbuzzShaper
	paragraph     bidi.Paragraph
}

type weight struct {
	faces  []*Face
	ascii  [utf8.RuneSelf]*glyph
	other  map[rune]*glyph
	shaped map[string]*shapedText
}

type glyph struct {
	face    *Face // nil if no face has it
	advance float64
	id      GlyphID
}

// New returns the embedded fonts, after the player's own face if that is not nil.
func New(own *Face) *Set {
	last := &Face{Name: "DroidSansFallback", file: fallback}
	set := &Set{
		regular: weight{faces: []*Face{
			{Name: "RobotoCondensedLatin", Data: latinRegular, IsCut: true}, {Name: "RobotoCondensed", file: fullRegular}, last,
		}, other: map[rune]*glyph{}},
		bold: weight{faces: []*Face{
			{Name: "RobotoCondensedLatinBold", Data: latinBold, Bold: true, IsCut: true}, {Name: "RobotoCondensedBold", file: fullBold, Bold: true}, last,
		}, other: map[rune]*glyph{}},
	}
	if own != nil {
		set.regular.faces = append([]*Face{own}, set.regular.faces...)
		set.bold.faces = append([]*Face{own}, set.bold.faces...)
	}
	return set
}

// Usual returns the faces that are tried first, which nearly every page uses.
func (s *Set) Usual() []*Face { return []*Face{s.regular.faces[0], s.bold.faces[0]} }

func (s *Set) weight(bold bool) *weight {
	if bold {
		return &s.bold
	}
	return &s.regular
}

func (s *Set) glyph(r rune, bold bool) *glyph {
	w := s.weight(bold)
	if r < utf8.RuneSelf {
		if w.ascii[r] == nil {
			w.ascii[r] = w.find(r)
		}
		return w.ascii[r]
	}
	if w.other[r] == nil {
		w.other[r] = w.find(r)
	}
	return w.other[r]
}

func (w *weight) find(r rune) *glyph {
	if !invisible(r) {
		for _, face := range w.faces {
			if advance, ok := face.advance(r); ok {
				return &glyph{face, advance, face.index(r)}
			}
		}
	}
	return &glyph{}
}

// invisible reports characters that take no ink or room, such as soft hyphens and variation selectors.
func invisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// Width measures text, in ems.
func (s *Set) Width(text string, bold bool) float64 {
	width := 0.0
	for _, r := range text {
		if r >= firstMark && isComplex(r) {
			return s.shaped(text, bold).width
		}
		width += s.glyph(r, bold).advance
	}
	return width
}

// Run is a stretch of text in one face.
type Run struct {
	Face     *Face
	Text     string
	Offset   float64 // ems from the start of the whole text
	FakeBold bool

	// Text that needs shaping has its glyphs here. Its Text is in the order that it is seen in, for searching.
	Shaped []Glyph
	Width  float64
}

// Glyph is a glyph at its place, in ems from the start of its run. Y runs down.
type Glyph struct {
	ID   GlyphID
	X, Y float64
}

// Glyphs yields those of one of the set's runs, placed from the start of the whole text.
func (s *Set) Glyphs(run Run, bold bool) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for _, g := range run.Shaped {
			if g.X += run.Offset; !yield(g) {
				return
			}
		}
		for _, r := range run.Text {
			if run.Shaped != nil || !yield(Glyph{ID: s.glyph(r, bold).id, X: run.Offset}) {
				return
			}
			run.Offset += s.glyph(r, bold).advance
		}
	}
}

// Unshaped measures a run's Text as a PDF would set it, in ems.
func (r Run) Unshaped() (width float64) {
	for _, letter := range r.Text {
		advance, _ := r.Face.advance(letter)
		width += advance
	}
	return width
}

// AppendRuns splits text by face. It leaves out invisible characters, and reports whether the rest all have a glyph.
func (s *Set) AppendRuns(runs []Run, text string, bold bool) ([]Run, bool) {
	if NeedsShaping(text) {
		line := s.shaped(text, bold)
		return append(runs, line.runs...), line.missing == 0
	}
	var current *Face
	start, offset, complete := 0, 0.0, true
	for i, r := range text {
		g := s.glyph(r, bold)
		if g.face != current && g.face != nil {
			start = i
			runs = append(runs, Run{Face: g.face, Offset: offset, FakeBold: bold && !g.face.Bold})
		}
		if current = g.face; current != nil {
			runs[len(runs)-1].Text = text[start : i+utf8.RuneLen(r)]
		} else if !invisible(r) {
			complete = false
		}
		offset += g.advance
	}
	return runs, complete
}

// Plain returns text without its invisible characters, for titles and bookmarks.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if invisible(r) || r > lastPrintable {
			return -1
		}
		return r
	}, text)
}
