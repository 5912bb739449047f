package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// frame has fpdf write the whole file but for the drawings. Its first page uses each font, in order.
func (w *writer) frame(document draw.Document, date time.Time) (frame []byte, err error) {
	// A font that sfnt has accepted may make fpdf panic, since it indexes the tables unchecked.
	defer func() {
		if cause := recover(); cause != nil {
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
			// The height is corrected, since fpdf measures every bookmark from the foot of the last page.
			y := mark.Y + last.H - page.Size.H
			file.Bookmark(textString(fonts.Plain(mark.Title)), mark.Level, float64(y))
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

// textString encodes a title as UTF-16 with a byte order mark. fpdf would do so only while a font of two bytes is
// selected.
func textString(text string) string {
	out := append(make([]byte, 0, 2+2*len(text)), 0xFE, 0xFF)
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return string(out)
}

// entryInUse follows an object's offset in the table at the end of a file.
const entryInUse = " 00000 n \n"

// objectsOf returns a frame's objects by number, or nil if it is not laid out as expected.
func objectsOf(frame []byte) [][]byte {
	table := bytes.LastIndex(frame, []byte("\nxref\n")) + 1
	var offsets []int
	for line := range bytes.Lines(frame[table:]) {
		digits, inUse := bytes.CutSuffix(line, []byte(entryInUse))
		if !inUse {
			continue
		}
		offset, err := strconv.Atoi(string(digits))
		if err != nil || offset >= table {
			return nil
		}
		offsets = append(offsets, offset)
	}
	// The objects are not in the order of their numbers. Each ends where the next in the file, or the table, starts.
	starts := append(slices.Sorted(slices.Values(offsets)), table)
	objects := make([][]byte, 1+len(offsets))
	for i, offset := range offsets {
		number := i + 1
		next, _ := slices.BinarySearch(starts, offset+1)
		object, hasHead := bytes.CutPrefix(frame[offset:starts[next]], []byte(strconv.Itoa(number)+" 0 obj\n"))
		object, hasFoot := bytes.CutSuffix(object, []byte("endobj\n"))
		if !hasHead || !hasFoot {
			return nil
		}
		objects[number] = object
	}
	return objects
}
