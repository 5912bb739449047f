// Package fonts holds the embedded fonts, and measures and checks text against them.
package fonts

import (
	_ "embed"
	"slices"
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

// CutBeyondLatin1 lists the characters that the cuts have besides those of Latin-1.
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
	CapHeight = 0.711
	// FakeWeight is the width of the stroke that emboldens a face with no bold.
	FakeWeight = 0.035
)

// Set is the faces that one job may use, in order of preference. A face is parsed when first needed.
// A Set is not safe for concurrent use.
type Set struct {
	regular, bold weight
	shaper        shaping.HarfbuzzShaper
	paragraph     bidi.Paragraph
}

// weight holds the regular faces or the bold ones, and what has been looked up in them. A weight's faces never
// change, so nothing that it keeps can go stale.
type weight struct {
	faces []*Face
	// ascii and other spare a search of the faces' tables each time that a character is measured or drawn.
	ascii [utf8.RuneSelf]*character
	other map[rune]*character
	// shaped holds lines by their text.
	shaped map[string]*shapedLine
}

// character is how one character is set when it needs no shaping.
type character struct {
	// face is nil if the character is invisible, or no face has it.
	face *Face
	// advance is its width in ems.
	advance float64
	id      GlyphID
}

// New returns the embedded fonts, after the player's own face if that is not nil.
func New(own *Face) *Set {
	last := &Face{Name: "DroidSansFallback", file: fallback}
	regular := []*Face{
		{Name: "RobotoCondensedLatin", Data: latinRegular, IsCut: true},
		{Name: "RobotoCondensed", file: fullRegular},
		last,
	}
	bold := []*Face{
		{Name: "RobotoCondensedLatinBold", Data: latinBold, Bold: true, IsCut: true},
		{Name: "RobotoCondensedBold", file: fullBold, Bold: true},
		last,
	}
	if own != nil {
		regular = slices.Insert(regular, 0, own)
		bold = slices.Insert(bold, 0, own)
	}
	return &Set{
		regular: weight{faces: regular, other: map[rune]*character{}},
		bold:    weight{faces: bold, other: map[rune]*character{}},
	}
}

// Usual returns the regular and the bold face that are tried first, which nearly every page uses.
func (s *Set) Usual() []*Face { return []*Face{s.regular.faces[0], s.bold.faces[0]} }

func (s *Set) weight(bold bool) *weight {
	if bold {
		return &s.bold
	}
	return &s.regular
}

func (s *Set) character(r rune, bold bool) *character {
	w := s.weight(bold)
	if r < utf8.RuneSelf {
		if w.ascii[r] == nil {
			w.ascii[r] = w.find(r)
		}
		return w.ascii[r]
	}
	found := w.other[r]
	if found == nil {
		found = w.find(r)
		w.other[r] = found
	}
	return found
}

// find looks a character up in the first face that has it.
func (w *weight) find(r rune) *character {
	if invisible(r) {
		return &character{}
	}
	for _, face := range w.faces {
		if advance, ok := face.advance(r); ok {
			return &character{face: face, advance: advance, id: face.index(r)}
		}
	}
	return &character{}
}

// Width measures text, in ems.
func (s *Set) Width(text string, bold bool) float64 {
	width := 0.0
	for _, r := range text {
		if r >= firstMark && isComplex(r) {
			return s.shaped(text, bold).width
		}
		width += s.character(r, bold).advance
	}
	return width
}
