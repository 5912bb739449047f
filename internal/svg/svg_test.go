package svg_test

import (
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/svg"
	"fleetsheet/internal/testkit"
)

func TestAnSVGShowsWhatTheRasterDoes(t *testing.T) {
	page := testkit.SamplePage()
	set := fonts.New(nil)
	data := svg.New(set).Encode(page, "Probe")
	testkit.Contains(t, string(data), `viewBox="0 0 100 80"`, `<g id="cut"`, "&lt;b&gt;Łódź&lt;/b&gt; &amp;")
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "rsvg-convert", "-d", "150", "-p", "150", "-b", "white"))
	if stray := testkit.StrayInk(raster.Render(page, set, 150, draw.White), theirs); stray > 5 {
		t.Errorf("%d pixels differ", stray)
	}
}
