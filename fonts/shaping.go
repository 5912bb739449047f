package fonts

import (
	"bytes"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/math/fixed"
)

// firstMark is the first character that may need shaping. Callers of isComplex test for it, to spare most calls.
const firstMark = 0x300

// NeedsShaping reports whether text has marks to place, or letters that join, reorder or run right to left.
func NeedsShaping(text string) bool {
	for _, r := range text {
		if r >= firstMark && isComplex(r) {
			return true
		}
	}
	return false
}

// simpleScripts set one glyph after another.
var simpleScripts = []*unicode.RangeTable{
	unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Hiragana, unicode.Katakana,
	unicode.Hangul, unicode.Bopomofo, unicode.Armenian, unicode.Georgian, unicode.Variation_Selector,
}

// isComplex reports whether a character makes its line need shaping.
func isComplex(r rune) bool {
	// The commonest characters are answered without a search of Unicode's tables.
	isPunctuation := r >= 0x2010 && r <= 0x2064
	isArrowOrOperator := r >= 0x2190 && r <= 0x22FF
	isChinese := r >= 0x4E00 && r <= 0x9FFF
	if isPunctuation || isArrowOrOperator || isChinese {
		return false
	}
	if unicode.IsMark(r) && !invisible(r) {
		return true
	}
	isSimple := unicode.In(r, simpleScripts...) || unicode.Is(unicode.Co, r)
	return !isSimple
}

// shapedLine is a line of text as the shaper set it.
type shapedLine struct {
	// runs are in order from left to right.
	runs  []Run
	width float64
	// missing is the first character that no face could set, or 0.
	missing rune
}

// noteMissing records a character that could not be set, unless there is one before it.
func (line *shapedLine) noteMissing(r rune) {
	if line.missing == 0 {
		line.missing = r
	}
}

// stretch is a part of a line that has one face, script and direction, and so can be shaped in one go.
type stretch struct {
	// start and end count runes.
	start, end int
	// face is nil if no face has the letters.
	face   *Face
	script language.Script
	// level is odd for text that runs right to left.
	level bidi.Level
}

// shaped returns a line as it is set. The line is kept, since layout measures it many times before it is drawn.
func (s *Set) shaped(text string, bold bool) *shapedLine {
	const mostKept = 50_000
	w := s.weight(bold)
	if line := w.shaped[text]; line != nil {
		return line
	}
	if w.shaped == nil || len(w.shaped) > mostKept {
		w.shaped = map[string]*shapedLine{}
	}
	line := s.shapeLine(text, bold)
	w.shaped[text] = line
	return line
}

func (s *Set) shapeLine(text string, bold bool) *shapedLine {
	runes := []rune(text)
	stretches, missing := s.weight(bold).stretchesOf(text, s.levelsOf(runes))
	line := &shapedLine{missing: missing}
	for _, part := range leftToRight(stretches) {
		run := s.shapeStretch(runes, part, line)
		run.Offset = line.width
		run.FakeBold = bold && !part.face.Bold
		if len(run.Shaped) > 0 {
			line.runs = append(line.runs, run)
		}
		line.width += run.Width
	}
	return line
}

// levelsOf gives each rune its level in Unicode's bidirectional algorithm.
func (s *Set) levelsOf(runes []rune) []bidi.Level {
	levels := make([]bidi.Level, len(runes))
	directions := s.paragraph.Segment(runes, bidi.Neutral)
	for i := range directions.NumRuns() {
		run := directions.Run(i)
		for at := run.Start; at < run.End; at++ {
			levels[at] = run.Level
		}
	}
	return levels
}

// stretchesOf divides a line, and keeps each letter in one face with its marks. It leaves out the letters that no
// face has, and returns the character to blame for the first of those, or 0.
func (w *weight) stretchesOf(text string, levels []bidi.Level) (stretches []stretch, missing rune) {
	var last stretch
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		cluster := letters.Runes()
		letter := stretch{
			start:  last.end,
			end:    last.end + len(cluster),
			script: language.LookupScript(cluster[0]),
			level:  levels[last.end],
		}
		faces := w.faces
		if !letter.script.Strong() && last.face != nil {
			// A space or a stop stays with its words.
			letter.script = last.script
			faces = append([]*Face{last.face}, faces...)
		}
		letter.face = firstThatShapes(faces, cluster)
		switch {
		case letter.face == nil:
			if missing == 0 {
				missing = w.lacking(cluster)
			}
		case letter.face == last.face && letter.script == last.script && letter.level == last.level:
			stretches[len(stretches)-1].end = letter.end
		default:
			stretches = append(stretches, letter)
		}
		last = letter
	}
	return stretches, missing
}

// firstThatShapes returns the first face that has a letter and all its marks, or nil. A cut cannot place marks.
func firstThatShapes(faces []*Face, cluster []rune) *Face {
	for _, face := range faces {
		if !face.IsCut && face.hasAll(cluster) {
			return face
		}
	}
	return nil
}

// lacking picks the character to blame for a letter that no one face has whole.
func (w *weight) lacking(cluster []rune) rune {
	for _, r := range cluster {
		if !invisible(r) && w.find(r).face == nil {
			return r
		}
	}
	return cluster[len(cluster)-1]
}

// leftToRight puts stretches in the order that they are seen in. As in the last step of Unicode's bidirectional
// algorithm, it goes down from the highest level, and reverses each series of stretches at or above that level.
func leftToRight(stretches []stretch) []stretch {
	var highest bidi.Level
	for _, part := range stretches {
		highest = max(highest, part.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(stretches); start++ {
			end := start
			for end < len(stretches) && stretches[end].level >= level {
				end++
			}
			slices.Reverse(stretches[start:end])
			start = end
		}
	}
	return stretches
}

// shapeStretch sets one stretch of a line's runes, and notes in the line what it could not set.
func (s *Set) shapeStretch(runes []rune, part stretch, line *shapedLine) Run {
	// The text is shaped at a large size, since the shaper rounds.
	const em = 2048
	face := part.face.forShaping()
	if face == nil {
		line.missing = runes[part.start]
		return Run{}
	}
	input := shaping.Input{
		Text: runes, RunStart: part.start, RunEnd: part.end,
		Face: face, Size: fixed.I(em), Script: part.script,
	}
	letters := slices.DeleteFunc(slices.Clone(runes[part.start:part.end]), invisible)
	if part.level%2 == 1 {
		input.Direction = di.DirectionRTL
		slices.Reverse(letters)
	}
	run := Run{Face: part.face, Text: string(letters)}
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / em }
	for _, g := range s.shaper.Shape(input).Glyphs {
		if g.GlyphID == missingGlyph {
			line.noteMissing(runes[g.TextIndex()])
		}
		if g.GlyphID != font.EmptyGlyph {
			run.Shaped = append(run.Shaped, Glyph{ID: GlyphID(g.GlyphID), X: run.Width + ems(g.XOffset), Y: -ems(g.YOffset)})
		}
		run.Width += ems(g.Advance)
	}
	return run
}

func (f *Face) hasAll(cluster []rune) bool {
	return !slices.ContainsFunc(cluster, func(r rune) bool { return !invisible(r) && f.index(r) == missingGlyph })
}

// forShaping returns the face as the shaper reads it, or nil if the shaper cannot read its tables.
func (f *Face) forShaping() *font.Face {
	f.parse()
	if f.shapingFace == nil {
		f.shapingFace, _ = font.ParseTTF(bytes.NewReader(f.Data))
	}
	return f.shapingFace
}
