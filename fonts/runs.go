package fonts

import (
	"iter"
	"unicode/utf8"
)

// Run is a part of a text that is in one face.
type Run struct {
	Face *Face
	// Text is the run's characters. Those of a shaped run are in the order that they are seen in, for searching.
	Text string
	// Offset is how many ems the run is from the start of the whole text.
	Offset float64
	// FakeBold says that the text is bold but the face is not, so the glyphs must be stroked by FakeWeight.
	FakeBold bool

	// Shaped holds the glyphs of text that needs shaping, and Width their width in ems. Other text has neither.
	Shaped []Glyph
	Width  float64
}

// Glyph is a glyph at its place, in ems from the start of its run. Y runs down.
type Glyph struct {
	ID   GlyphID
	X, Y float64
}

// AppendRuns splits text by face. It leaves out invisible characters, and reports whether the rest all have a glyph.
func (s *Set) AppendRuns(runs []Run, text string, bold bool) ([]Run, bool) {
	if NeedsShaping(text) {
		line := s.shaped(text, bold)
		return append(runs, line.runs...), line.missing == 0
	}
	// current is the face of the run that is being added to, which began at the byte start.
	var current *Face
	start := 0
	offset := 0.0
	complete := true
	for i, r := range text {
		c := s.character(r, bold)
		if c.face != current && c.face != nil {
			start = i
			runs = append(runs, Run{Face: c.face, Offset: offset, FakeBold: bold && !c.face.Bold})
		}
		current = c.face
		if current != nil {
			runs[len(runs)-1].Text = text[start : i+utf8.RuneLen(r)]
		} else if !invisible(r) {
			complete = false
		}
		offset += c.advance
	}
	return runs, complete
}

// Glyphs yields the glyphs of one of the set's runs, placed from the start of the whole text.
func (s *Set) Glyphs(run Run, bold bool) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		if run.Shaped != nil {
			for _, g := range run.Shaped {
				g.X += run.Offset
				if !yield(g) {
					return
				}
			}
			return
		}
		x := run.Offset
		for _, r := range run.Text {
			c := s.character(r, bold)
			if !yield(Glyph{ID: c.id, X: x}) {
				return
			}
			x += c.advance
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
