package pdf

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/charmap"

	"fleetsheet/fonts"
)

// embeddedFont is a font as the PDF has it. A Latin cut goes in whole, with a byte for each character, which takes fpdf
// no time. fpdf cuts any other font down to the characters that are used, which have two bytes each.
type embeddedFont struct {
	*fonts.Face
	// isCopy marks the second copy of a face. See isInCopy.
	isCopy bool
	index  int
	// used holds the characters that fpdf must keep. It is empty for a Latin cut.
	used map[rune]bool
}

// embed returns a face's font, after adding it to the file if it is new.
func (w *writer) embed(face *fonts.Face, isCopy bool) *embeddedFont {
	for _, font := range w.embedded {
		if font.Face == face && font.isCopy == isCopy {
			return font
		}
	}
	font := &embeddedFont{Face: face, isCopy: isCopy, index: len(w.embedded), used: map[rune]bool{}}
	w.embedded = append(w.embedded, font)
	return font
}

// isInCopy reports whether a character is to be set in a second copy of its font.
//
// fpdf's table of a font's widths takes time that is cubic in each run of consecutive characters that are used. So once
// a document has many Chinese, Japanese or Korean ones, one in every longestRun goes in the copy, to break the runs.
func (w *writer) isInCopy(r rune) bool {
	const (
		firstIdeograph = 0x3000
		longestRun     = 64
		fewIdeographs  = 256
	)
	if r < firstIdeograph {
		return false
	}
	if len(w.ideographs) <= fewIdeographs {
		w.ideographs[r] = true
		return false
	}
	return r%longestRun == 0
}

// extraLetters are those of the Latin cuts that Windows-1252 lacks, at codes that it leaves free.
var extraLetters = []struct {
	letter rune
	code   byte
	name   string
}{
	{'″', 0x81, "second"},
	{'−', 0x8D, "minus"},
	{'∞', 0x8F, "infinity"},
	{'≤', 0x90, "lessequal"},
}

// latinCode is the byte that stands for a character of a Latin cut.
func latinCode(r rune) byte {
	if r <= 0xFF {
		return byte(r)
	}
	for _, extra := range extraLetters {
		if extra.letter == r {
			return extra.code
		}
	}
	// A test checks that the cuts have no other letters.
	code, _ := charmap.Windows1252.EncodeRune(r)
	return code
}

// appendCode adds a character to a PDF string.
func (e *embeddedFont) appendCode(out []byte, r rune) []byte {
	if e.IsCut {
		return appendEscaped(out, latinCode(r))
	}
	e.used[r] = true
	out = appendEscaped(out, byte(r>>8))
	return appendEscaped(out, byte(r))
}

func appendEscaped(out []byte, code byte) []byte {
	switch code {
	case '(', ')', '\\':
		return append(out, '\\', code)
	case '\r':
		return append(out, '\\', 'r')
	}
	return append(out, code)
}

// addTo gives the font to fpdf, and selects it on the page.
func (e *embeddedFont) addTo(file *fpdf.Fpdf) {
	name := e.Name
	if e.isCopy {
		name += "-2"
	}
	if e.IsCut {
		definition, err := json.Marshal(e.latinDefinition())
		file.SetError(err)
		file.AddFontFromBytes(name, "", definition, e.Data)
	} else {
		// The bytes are copied, since fpdf writes into them.
		file.AddUTF8FontFromBytes(name, "", slices.Clone(e.Data))
	}
	file.SetFont(name, "", 1)
	// Setting the characters is how fpdf learns which to keep.
	for _, r := range slices.Sorted(maps.Keys(e.used)) {
		file.Text(0, 0, string(r))
	}
}

// latinFont is what fpdf's makefont would write, under its names. Tp is the type, Diff lists the codes that
// differ from Windows-1252, and Cw holds each code's width.
type latinFont struct {
	Tp, Name, Diff, File string
	Desc                 fpdf.FontDescType
	Cw                   [256]int
	OriginalSize         int
}

func (e *embeddedFont) latinDefinition() latinFont {
	const nonsymbolic, stem = 32, 80
	font := latinFont{Tp: "TrueType", Name: e.Name, File: e.Name + ".ttf", OriginalSize: len(e.Data)}
	for code := ' '; code <= 0xFF; code++ {
		font.Cw[code] = e.Thousandths(charmap.Windows1252.DecodeByte(byte(code)))
	}
	var differences strings.Builder
	for _, extra := range extraLetters {
		font.Cw[extra.code] = e.Thousandths(extra.letter)
		fmt.Fprintf(&differences, "%d/%s ", extra.code, extra.name)
	}
	font.Diff = differences.String()
	bounds, ascent, descent := e.Extent()
	font.Desc = fpdf.FontDescType{
		Ascent: ascent, Descent: -descent, CapHeight: 1000 * fonts.CapHeight,
		Flags: nonsymbolic, StemV: stem,
	}
	// In a PDF, y runs up.
	box := &font.Desc.FontBBox
	box.Xmin = bounds.Min.X
	box.Ymin = -bounds.Max.Y
	box.Xmax = bounds.Max.X
	box.Ymax = -bounds.Min.Y
	return font
}

// latinToUnicode tells a reader that searches or copies which letter each code of a Latin cut is.
func latinToUnicode() []byte {
	text := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap/CMapName/Latin def/CMapType 2 def\n" +
		"1 begincodespacerange<00><FF>endcodespacerange\n" +
		"2 beginbfrange<20><7E><0020><A0><FF><00A0>endbfrange\n")
	text = fmt.Appendf(text, "%d beginbfchar", utf8.RuneCountInString(fonts.CutBeyondLatin1))
	for _, r := range fonts.CutBeyondLatin1 {
		text = fmt.Appendf(text, "<%02X><%04X>", latinCode(r), r)
	}
	return append(text, "endbfchar\nendcmap CMapName currentdict/CMap defineresource pop end end"...)
}
