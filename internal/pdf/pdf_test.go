package pdf_test

import (
	"fmt"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/pdf"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
)

func TestAPDFShowsWhatTheRasterDoes(t *testing.T) {
	page, set := testkit.SamplePage(), fonts.New(nil)
	data, err := pdf.NewEncoder(set).Encode(draw.Document{Title: "Probe (1)", Pages: []draw.Page{page}, Duplex: draw.ShortEdge}, pdf.Options{})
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
	_, err := pdf.NewEncoder(fonts.New(nil)).Encode(draw.Document{Pages: []draw.Page{page}}, pdf.Options{})
	testkit.Contains(t, fmt.Sprint(err), "the fonts lack a character")
}
