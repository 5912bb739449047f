package pdf

import (
	"bytes"
	"fmt"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// frame has fpdf write the whole file but for the drawings. Its first page uses each font, in order.
func (w *writer) frame(document draw.Document, date time.Time) (frame []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil { // fpdf indexes a font's tables unchecked, and sfnt may have accepted the font
			err = fmt.Errorf("cannot embed the fonts in the PDF (%v); if you gave --font, try another", cause)
		}
	}()
	last := document.Pages[len(document.Pages)-1].Size
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: size(last)})
	file.SetCompression(false)
	file.SetCatalogSort(true)
	file.SetCreationDate(date)
	file.SetModificationDate(date)
	file.SetTitle(fonts.Plain(document.Title), true)
	file.SetKeywords(document.Keywords, false)
	file.SetCreator("fleetsheet", false)
	for _, page := range document.Pages {
		file.AddPageFormat("P", size(page.Size))
		for _, mark := range page.Bookmarks {
			// fpdf measures every bookmark from the foot of the last page.
			file.Bookmark(textString(fonts.Plain(mark.Title)), mark.Level, float64(mark.Y+last.H-page.Size.H))
		}
	}
	file.SetPage(1)
	for _, font := range w.embedded {
		font.addTo(file)
	}
	file.SetPage(len(document.Pages))
	var out bytes.Buffer
	err = file.Output(&out)
	return out.Bytes(), err
}

func size(s draw.Size) fpdf.SizeType { return fpdf.SizeType{Wd: float64(s.W), Ht: float64(s.H)} }

// textString encodes a title, which fpdf would do only while a font of two bytes is selected.
func textString(text string) string {
	out := append(make([]byte, 0, 2+2*len(text)), 0xFE, 0xFF)
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return string(out)
}
