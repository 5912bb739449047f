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

// firstMark is the first character that may need shaping.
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
	unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
	unicode.Bopomofo, unicode.Armenian, unicode.Georgian, unicode.Variation_Selector,
}

func isComplex(r rune) bool {
	if r >= 0x2010 && r <= 0x2064 || r >= 0x2190 && r <= 0x22FF || r >= 0x4E00 && r <= 0x9FFF { // the usual signs, and Chinese
		return false
	}
	return !unicode.In(r, simpleScripts...) && !unicode.Is(unicode.Co, r) || unicode.IsMark(r) && !invisible(r)
}

// shapedText is a line as the shaper set it.
type shapedText struct {
	runs    []Run // from left to right
	width   float64
	missing rune // the first that no face could set, or 0
}

// item is a stretch of one face, script and direction.
type item struct {
	start, end int
	face       *Face
	script     language.Script
	level      bidi.Level
}

func (s *Set) shaped(text string, bold bool) *shapedText {
	const mostKept = 50_000
	w := s.weight(bold)
	if known := w.shaped[text]; known != nil {
		return known
	} else if w.shaped == nil || len(w.shaped) > mostKept {
		w.shaped = map[string]*shapedText{}
	}
	line, runes := &shapedText{}, []rune(text)
	for _, it := range leftToRight(s.itemize(w, text, runes, line)) {
		run := s.shape(runes, it, line)
		if run.Offset, run.FakeBold = line.width, bold && !it.face.Bold; len(run.Shaped) > 0 {
			line.runs = append(line.runs, run)
		}
		line.width += run.Width
	}
	w.shaped[text] = line
	return line
}

// itemize keeps each letter in one face with its marks.
func (s *Set) itemize(w *weight, text string, runes []rune, line *shapedText) []item {
	levels, directions := make([]bidi.Level, len(runes)), s.paragraph.Segment(runes, bidi.Neutral)
	for i := range directions.NumRuns() {
		run := directions.Run(i)
		for at := run.Start; at < run.End; at++ {
			levels[at] = run.Level
		}
	}
	var items []item
	var last item
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		cluster := letters.Runes()
		it := item{start: last.end, end: last.end + len(cluster), script: language.LookupScript(cluster[0]), level: levels[last.end]}
		faces := w.faces
		if !it.script.Strong() && last.face != nil { // a space or a stop stays with its words
			it.script, faces = last.script, append([]*Face{last.face}, faces...)
		}
		if i := slices.IndexFunc(faces, func(face *Face) bool { return !face.IsCut && face.hasAll(cluster) }); i >= 0 {
			it.face = faces[i]
		} else if line.missing == 0 {
			line.missing = w.lacking(cluster)
		}
		if n := len(items) - 1; n >= 0 && last.face == it.face && it.face != nil && last.script == it.script && last.level == it.level {
			items[n].end = it.end
		} else if it.face != nil {
			items = append(items, it)
		}
		last = it
	}
	return items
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

// leftToRight reverses each stretch at or above each level, as Unicode's bidirectional algorithm ends.
func leftToRight(items []item) []item {
	var highest bidi.Level
	for _, it := range items {
		highest = max(highest, it.level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(items); start++ {
			end := start
			for end < len(items) && items[end].level >= level {
				end++
			}
			slices.Reverse(items[start:end])
			start = end
		}
	}
	return items
}

func (s *Set) shape(runes []rune, it item, line *shapedText) Run {
	const em = 2048 // large, since the shaper rounds
	input := shaping.Input{Text: runes, RunStart: it.start, RunEnd: it.end, Face: it.face.forShaping(), Size: fixed.I(em), Script: it.script}
	if input.Face == nil {
		line.missing = runes[it.start]
		return Run{}
	}
	letters := slices.DeleteFunc(slices.Clone(runes[it.start:it.end]), invisible)
	if it.level%2 == 1 {
		input.Direction = di.DirectionRTL
		slices.Reverse(letters)
	}
	run := Run{Face: it.face, Text: string(letters)}
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / em }
	for _, g := range s.shaper.Shape(input).Glyphs {
		if g.GlyphID == 0 && line.missing == 0 {
			line.missing = runes[g.TextIndex()]
		}
		if g.GlyphID != font.EmptyGlyph {
			run.Shaped = append(run.Shaped, Glyph{ID: GlyphID(g.GlyphID), X: run.Width + ems(g.XOffset), Y: -ems(g.YOffset)})
		}
		run.Width += ems(g.Advance)
	}
	return run
}

func (f *Face) hasAll(cluster []rune) bool {
	return !slices.ContainsFunc(cluster, func(r rune) bool { return !invisible(r) && f.index(r) == 0 })
}

// forShaping returns nil for a font whose tables the shaper cannot read.
func (f *Face) forShaping() *font.Face {
	if f.index(' '); f.shapingFace == nil {
		f.shapingFace, _ = font.ParseTTF(bytes.NewReader(f.Data))
	}
	return f.shapingFace
}
