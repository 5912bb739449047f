package pdf_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
)

// checkAgainstRaster has poppler draw a PDF of one page, and compares that with our own raster of the page.
func checkAgainstRaster(t *testing.T, data []byte, page draw.Page, set *fonts.Set) {
	t.Helper()
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "pdftoppm", "-r", "150", "-png", "-singlefile", "-"))
	if stray := testkit.StrayInk(raster.Render(page, set, 150, draw.White), theirs); stray > 5 {
		t.Errorf("%d pixels differ", stray)
	}
}

func TestAPDFShowsWhatTheRasterDoes(t *testing.T) {
	page := testkit.SamplePage()
	set := fonts.New(nil)
	document := draw.Document{Title: "Probe (1)", Pages: []draw.Page{page}, Duplex: draw.ShortEdge}
	data, err := pdf.Encode(document, set, pdf.Options{})
	testkit.Must(t, err)
	testkit.Contains(t, string(data), "/DuplexFlipShortEdge")
	testkit.Contains(t, string(testkit.Run(t, data, "pdftotext", "-", "-")), "<b>Łódź</b>")
	checkAgainstRaster(t, data, page, set)
}

func TestACharacterThatNoFontHasIsRefused(t *testing.T) {
	page := testkit.SamplePage()
	page.Shapes = append(page.Shapes, draw.Text{Font: draw.Font{Size: 3}, Text: "🚀"})
	_, err := pdf.Encode(draw.Document{Pages: []draw.Page{page}}, fonts.New(nil), pdf.Options{})
	testkit.Contains(t, fmt.Sprint(err), "the fonts lack a character")
}

// lettersOfTheCut finds every character with ink that is set in the Latin cut.
func lettersOfTheCut(set *fonts.Set) (letters []rune) {
	for r := '!'; r < 0x3000; r++ {
		runs, _ := set.AppendRuns(nil, string(r), false)
		if len(runs) == 1 && runs[0].Face.IsCut && !unicode.IsSpace(r) {
			letters = append(letters, r)
		}
	}
	return letters
}

func TestEveryLetterOfTheLatinCutsIsDrawnAndCanBeCopied(t *testing.T) {
	set := fonts.New(nil)
	letters := lettersOfTheCut(set)
	testkit.Contains(t, string(letters), "–—", "ÿ", "≤")
	page := draw.Page{Size: draw.Papers["a4"]}
	var lines []string
	for line := range slices.Chunk(letters, 25) {
		for _, bold := range []bool{false, true} {
			lines = append(lines, string(line))
			page.Shapes = append(page.Shapes, draw.Text{
				At:   draw.XY(10, 12*draw.Length(len(lines))),
				Font: draw.Font{Size: 8, Bold: bold, Color: draw.Black},
				Text: string(line),
			})
		}
	}
	data, err := pdf.Encode(draw.Document{Pages: []draw.Page{page}}, set, pdf.Options{})
	testkit.Must(t, err)
	testkit.Contains(t, string(testkit.Run(t, data, "pdftotext", "-raw", "-", "-")), lines...)
	checkAgainstRaster(t, data, page, set)
}
