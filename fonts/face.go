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
	Name         string
	Data         []byte
	Bold         bool
	IsCut        bool  // from a larger face: Latin-1 and CutBeyondLatin1, without the tables that place marks
	Unembeddable error // why it cannot go in a PDF, though it can be traced

	file   string // of a large face, whose Data is read when it is first needed
	font   *sfnt.Font
	buffer sfnt.Buffer

	shapingFace *shapingfont.Face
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

// Copy returns the face with none of what it keeps as it is used, for another Set.
func (f *Face) Copy() *Face {
	return &Face{Name: f.Name, Data: f.Data, Bold: f.Bold, IsCut: f.IsCut, Unembeddable: f.Unembeddable, file: f.file, font: f.font}
}

// em asks sfnt for measures in the font's own units.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

func (f *Face) index(r rune) sfnt.GlyphIndex {
	if f.font == nil {
		if f.file != "" {
			f.Data = Large(f.file)
		}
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

// Thousandths is a character's width in thousandths of an em, or 0 if the face lacks it.
func (f *Face) Thousandths(r rune) int {
	advance, _ := f.advance(r)
	return int(math.Round(1000 * advance))
}

// Extent measures a face that has been used, in thousandths of an em. The bounds hold every glyph, with y running down.
func (f *Face) Extent() (bounds image.Rectangle, ascent, descent int) {
	const em = 1000
	box, _ := f.font.Bounds(&f.buffer, em, font.HintingNone) // these only scale what was parsed
	metrics, _ := f.font.Metrics(&f.buffer, em, font.HintingNone)
	return image.Rect(int(box.Min.X), int(box.Min.Y), int(box.Max.X), int(box.Max.Y)), int(metrics.Ascent), int(metrics.Descent)
}

// GlyphID is a glyph's number in its face.
type GlyphID = sfnt.GlyphIndex

// Outline returns a glyph in the font's own units, and how many of those make an em. It is good until the face is next used.
func (f *Face) Outline(id GlyphID) (outline sfnt.Segments, em float64) {
	outline, _ = f.font.LoadGlyph(&f.buffer, id, f.em(), nil) // Load has tried every glyph
	return outline, float64(f.em())
}
