package fonts

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	shapingfont "github.com/go-text/typesetting/font"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is one TrueType font.
type Face struct {
	Name string
	Data []byte
	Bold bool
	// IsCut says that the face is cut from a larger one. It has only Latin-1 and CutBeyondLatin1, and lacks the
	// tables that place marks.
	IsCut bool
	// Unembeddable says why the face cannot go in a PDF, though it can be traced. It is nil for most faces.
	Unembeddable error

	// file names one of the large faces, whose Data is read when it is first needed.
	file string
	// font is nil until an embedded face is first needed.
	font   *sfnt.Font
	buffer sfnt.Buffer
	// shapingFace is nil until the face first sets text that needs shaping.
	shapingFace *shapingfont.Face
}

// GlyphID is a glyph's number in its face.
type GlyphID = sfnt.GlyphIndex

// missingGlyph is the number that every face gives to the characters that it lacks.
const missingGlyph = 0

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
	if err := face.narrowForPDF(); err != nil {
		return nil, err
	}
	for index := range parsed.NumGlyphs() {
		if _, err := parsed.LoadGlyph(&face.buffer, sfnt.GlyphIndex(index), face.em(), nil); err != nil {
			return nil, fmt.Errorf("the font is damaged (glyph %d: %w)", index, err)
		}
	}
	// A font may have no name.
	name, _ := parsed.Name(&face.buffer, sfnt.NameIDPostScript)
	face.Name = "Own" + asciiLetters(name)
	face.Bold = strings.Contains(name, "Bold")
	return face, nil
}

// narrowForPDF leaves the face with only the characters that a PDF will have, or notes why it cannot go in one.
func (f *Face) narrowForPDF() error {
	narrowed, refusal := asEmbedded(f.Data)
	if refusal != nil {
		f.Unembeddable = fmt.Errorf("the font cannot go in a PDF: %w; choose another font, or print as SVG or PNG", refusal)
		return nil
	}
	parsed, err := sfnt.Parse(narrowed)
	if err != nil {
		return fmt.Errorf("the font's table of characters is damaged (%w)", err)
	}
	f.font = parsed
	return nil
}

func asciiLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		return -1
	}, text)
}

// Copy returns the face for use in another Set. It shares nothing that changes as a face is used.
func (f *Face) Copy() *Face {
	return &Face{
		Name: f.Name, Data: f.Data, Bold: f.Bold, IsCut: f.IsCut, Unembeddable: f.Unembeddable,
		file: f.file, font: f.font,
	}
}

// em is the size at which sfnt gives measures in the font's own units.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

// parse reads an embedded face, unless that has been done.
func (f *Face) parse() {
	if f.font != nil {
		return
	}
	if f.file != "" {
		f.Data = Large(f.file)
	}
	parsed, err := sfnt.Parse(f.Data)
	if err != nil {
		panic("embedded font " + f.Name + ": " + err.Error())
	}
	f.font = parsed
}

// index returns a character's glyph, or missingGlyph.
func (f *Face) index(r rune) GlyphID {
	f.parse()
	index, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil {
		return missingGlyph
	}
	return index
}

// advance is a glyph's width in ems, rounded to thousandths as a PDF stores it.
// It reports false if the face cannot print the character.
func (f *Face) advance(r rune) (float64, bool) {
	index := f.index(r)
	if index == missingGlyph || r > lastPrintable {
		return 0, false
	}
	units, err := f.font.GlyphAdvance(&f.buffer, index, f.em(), font.HintingNone)
	return math.Round(1000*float64(units)/float64(f.em())) / 1000, err == nil
}

// Thousandths is a character's width in thousandths of an em, or 0 if the face lacks it.
func (f *Face) Thousandths(r rune) int {
	advance, _ := f.advance(r)
	return int(math.Round(1000 * advance))
}

// Extent measures a face that has been used, in thousandths of an em.
// The bounds hold every glyph, with y running down.
func (f *Face) Extent() (bounds image.Rectangle, ascent, descent int) {
	const em = 1000
	// These calls cannot fail, since they only scale what was parsed.
	box, _ := f.font.Bounds(&f.buffer, em, font.HintingNone)
	metrics, _ := f.font.Metrics(&f.buffer, em, font.HintingNone)
	bounds = image.Rect(int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y))
	return bounds, int(metrics.Ascent), int(metrics.Descent)
}

// Outline returns a glyph in the font's own units, and how many of those make an em.
// The outline is good until the face is next used.
func (f *Face) Outline(id GlyphID) (outline sfnt.Segments, em float64) {
	// This cannot fail, since Load has tried every glyph.
	outline, _ = f.font.LoadGlyph(&f.buffer, id, f.em(), nil)
	return outline, float64(f.em())
}
