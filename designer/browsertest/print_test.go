//go:build browser

package browsertest

import (
	"archive/zip"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"fleetsheet"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
)

// byID is a selector for an ID that may have a dot in it.
func byID(id string) string { return `[id="` + id + `"]` }

// wantDocument takes the PDF that matches a pattern, and compares it with pages that the test has laid out.
func (p *tab) wantDocument(pattern string, layOut func() (*fleetsheet.Document, error)) {
	p.t.Helper()
	document, err := layOut()
	testkit.Must(p.t, err)
	files, err := document.Encode(fleetsheet.EncodeOptions{})
	testkit.Must(p.t, err)
	if p.downloaded(pattern) != string(files[0]) {
		p.t.Errorf("%s is not the command's", pattern)
	}
}

// proofPixels waits until the dialog's page has ink on it, and returns what it shows.
func (p *tab) proofPixels() string {
	p.t.Helper()
	p.until(`(canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))
		(document.querySelector("#proof-page"))`)
	return evaluate[string](p, `document.querySelector("#proof-page").toDataURL()`)
}

// changesProof fails unless a step changes the dialog's page.
func (p *tab) changesProof(what string, step func()) {
	p.t.Helper()
	before := p.proofPixels()
	step()
	if p.proofPixels() == before {
		p.t.Errorf("%s did not change the preview", what)
	}
}

func TestAMegaCarrierPlayerGetsTheMapInTheFleetsLook(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.click("#example-megacarrier", "#map")
		p.changesProof("the paper", func() { p.set("#kept-of-0-print-paper", "a4") })
		p.changesProof("the columns", func() { p.fill("#choice-columns", "20") })
		p.fill("#choice-rows", "16")
		p.shows("#proof-summary", "6 pages")
		p.changesProof("turning the page", func() { p.click("#proof-later") })
		p.shows("#proof-place", "2 of 6")
		p.photograph("map")
		p.click("#proof-download")
		p.wantDocument("map.pdf", func() (*fleetsheet.Document, error) {
			return fleetsheet.LayOutMap(markers.Map{Columns: 20, Rows: 16}, fleetsheet.PrintOptions{Paper: "a4"})
		})
		testkit.Contains(p.t, p.text(), "paper: a4")
	})
}

func TestGeneralPagesComeFromTheStartScreen(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.drop("g/game.yaml", battletest.Skiffs)
	p.click(byID("proof-blank-sheets.pdf"))
	p.until(`document.querySelector("#choice-game").textContent.includes("Skiffs (g)")`)
	p.changesProof("the game", func() { p.set("#choice-game", "./g") })
	p.set("#choice-game", "rcr")
	p.changesProof("the form", func() { p.set("#choice-form", "c") })
	p.fill("#choice-pages", "3")
	p.click("#choice-mono", "#proof-download")
	p.wantDocument("blank-sheets.pdf", func() (*fleetsheet.Document, error) {
		return fleetsheet.LayOutBlank(3, fleetsheet.PrintOptions{Form: "c", Mono: new(true)})
	})

	p.click(byID("proof-general-markers.pdf"), "#choice-mono")
	p.changesProof("the shape", func() { p.set("#choice-shape", "hex") })
	p.click("#proof-download")
	p.wantDocument("general-markers.pdf", func() (*fleetsheet.Document, error) {
		var options fleetsheet.PrintOptions
		options.Markers.Shape = markers.Hex
		return fleetsheet.LayOutSupply(options)
	})
}

func TestMarkersAreCutAsChosen(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.click("#example-starter", "#show-markers", "#marker-choices")
	p.fill("#kept-of-0-print-marker_size", "5")
	p.shows("#proof-problem", "the least is 10mm")
	p.until(`document.querySelector("#proof-download").disabled`)
	p.changesProof("the size", func() { p.fill("#kept-of-0-print-marker_size", "25") })
	p.lacks("#proof-problem")
	p.changesProof("the shape", func() { p.set("#kept-of-0-print-marker_shape", "round") })
	p.changesProof("the bleed", func() { p.fill("#kept-of-0-print-marker_bleed", "1.5") })
	p.changesProof("ship counters", func() { p.click("#kept-of-0-print-counters") })
	p.click("#choice-duplex")
	// The download must have what was typed last, though Go has yet to answer that.
	p.run("globalThis.delay = 200")
	p.typeOver("#choice-offset-down", "-1")
	p.click("#proof-download")

	files := fstest.MapFS{"fleet.yaml": {Data: []byte(p.text())}}
	fleet, err := fleetsheet.Load(files, "fleet.yaml", fleetsheet.LoadOptions{})
	testkit.Must(t, err)
	p.wantDocument("first-patrol-markers.pdf", func() (*fleetsheet.Document, error) {
		options := fleetsheet.PrintOptions{Parts: []fleetsheet.Part{fleetsheet.PartMarkers}}
		options.Markers.Options = markers.Options{Size: 25, Shape: markers.Round, Bleed: 1.5, Sides: markers.Duplex}
		options.Markers.Offset.Y = -1
		return fleetsheet.LayOut([]*fleetsheet.Fleet{fleet}, options)
	})

	// The file keeps the markers' look, so the pack and the map have it too.
	testkit.Contains(t, p.text(), "marker_size: 25", "marker_shape: round", "marker_bleed: 1.5")
	p.reload()
	p.wantPack()
	p.click("#map")
	p.until(`document.querySelector("#choice-hex").placeholder === "35"`)
}

func TestTokensComeForAPartOfABattleOnAPhone(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.onAPhone()
	p.click("#example-battle", "#downloads", "#part")
	p.set("#part-groups", "Van")
	p.click(byID("proof-pack.pdf"), "#proof-back", byID("proof-tokens.png"))
	p.shows(".settings", "Only Van")
	p.changesProof("the kind", func() { p.set("#choice-token-kind", "ships") })
	p.shows("#proof-summary", "3 pictures of 177 × 177 pixels")
	p.click("#proof-download")
	data := p.downloaded("siege-of-ceres-van-tokens.zip")
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	testkit.Must(t, err)
	if len(archive.File) != 3 {
		t.Errorf("the zip has %d files", len(archive.File))
	}
}

func TestTheWorkbookOfSomeUnitsHasOnlyThose(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.click("#example-starter", "#downloads", "#part")
	p.set("#part-units", "F703")
	p.set("#part-units-2", "F987")
	p.shows(".rows b", "Whole fleet file")
	p.photograph("part")
	p.click(byID("download-workbook.xlsx"))
	p.drop("part.xlsx", p.downloaded("first-patrol-f703-f987-workbook.xlsx"))
	p.click("#take-sheet")
	p.want("the units", p.units(), "Whippet 2, Red")
	p.click("#downloads", "#download-whole")
	testkit.Contains(t, p.downloaded("first-patrol*.zip"), ".yaml")
}

func TestTheDownloadsAndTheirChoicesAreAccessible(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		testkit.Lacking(t, "axe-core, which npm ci --prefix .ci installs,")
	}
	for device, scheme := range map[string]string{"desk": "light", "phone": "dark"} {
		t.Run(device, func(t *testing.T) {
			t.Parallel()
			p := open(t, hosts["serve"](t), string(axe))
			features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
			_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
			testkit.Must(t, err)
			p.do(chromedp.EmulateViewport(1280, 800))
			if device == "phone" {
				p.onAPhone()
			}
			see := func(screen string, clicks ...string) {
				p.click(clicks...)
				p.audit(screen)
			}
			p.find(byID("proof-map.pdf"))
			see("start")
			see("blank", byID("proof-blank-sheets.pdf"))
			see("downloads", "#close-dialog", "#example-battle", "#downloads")
			see("pack", byID("proof-pack.pdf"))
			see("tokens", "#proof-back", byID("proof-tokens.png"))
			p.click("#proof-back", byID("proof-markers.pdf"), "#proof-fold")
			p.click("#choice-duplex")
			p.fill("#kept-of-0-print-marker_bleed", "9")
			see("markers")
			p.click("#close-dialog", "#home", "#example-megacarrier")
			if device == "phone" {
				p.click("#tab-pages")
			}
			see("pages", "#show-markers")
			see("map", "#map")
		})
	}
}
