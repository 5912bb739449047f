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

func TestAPDFShowsWhatTheRasterDoes(t *testing.T) {
	page, set := testkit.SamplePage(), fonts.New(nil)
	data, err := pdf.Encode(draw.Document{Title: "Probe (1)", Pages: []draw.Page{page}, Duplex: draw.ShortEdge}, set, pdf.Options{})
	testkit.Must(t, err)
	testkit.Contains(t, string(data), "/DuplexFlipShortEdge")
	testkit.Contains(t, string(testkit.Run(t, data, "pdftotext", "-", "-")), "<b>Łódź</b>")
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "pdftoppm", "-r", "150", "-png", "-singlefile", "-"))
	if stray := testkit.StrayInk(raster.Render(page, set, 150, draw.White), theirs); stray > 5 {
		t.Errorf("%d pixels differ", stray)
	}
}

func TestACharacterThatNoFontHasIsRefused(t *testing.T) {
	page := testkit.SamplePage()
	page.Shapes = append(page.Shapes, draw.Text{Font: draw.Font{Size: 3}, Text: "🚀"})
	_, err := pdf.Encode(draw.Document{Pages: []draw.Page{page}}, fonts.New(nil), pdf.Options{})
	testkit.Contains(t, fmt.Sprint(err), "the fonts lack a character")
}

func TestEveryLetterOfTheLatinCutsIsDrawnAndCanBeCopied(t *testing.T) {
	set, page := fonts.New(nil), draw.Page{Size: draw.Papers["a4"]}
	var letters []rune
	for r := '!'; r < 0x3000; r++ {
		if runs, _ := set.AppendRuns(nil, string(r), false); len(runs) == 1 && runs[0].Face.IsCut && !unicode.IsSpace(r) {
			letters = append(letters, r)
		}
	}
	var lines []string
	for line := range slices.Chunk(letters, 25) {
		for _, bold := range []bool{false, true} {
			lines = append(lines, string(line))
			page.Shapes = append(page.Shapes, draw.Text{At: draw.XY(10, 12*draw.Length(len(lines))), Font: draw.Font{Size: 8, Bold: bold, Color: draw.Black}, Text: string(line)})
		}
	}
	testkit.Contains(t, string(letters), fonts.CutBeyondLatin1[:6], "ÿ", "≤")
	data, err := pdf.Encode(draw.Document{Pages: []draw.Page{page}}, set, pdf.Options{})
	testkit.Must(t, err)
	testkit.Contains(t, string(testkit.Run(t, data, "pdftotext", "-raw", "-", "-")), lines...)
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "pdftoppm", "-r", "150", "-png", "-singlefile", "-"))
	if stray := testkit.StrayInk(raster.Render(page, set, 150, draw.White), theirs); stray > 5 {
		t.Errorf("%d pixels differ", stray)
	}
}
