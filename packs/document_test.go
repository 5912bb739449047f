package packs_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/api"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/packs"
)

func TestAPackReadsBack(t *testing.T) {
	document := laidOut(t, battletest.Example(t, "outpost", "starter"), packs.Options{Paper: "a4"})
	pdf := encoded(t, document, "pdf")
	config, err := api.LoadConfiguration(api.ConfigurationOptions{Mode: api.ConfigurationModeStateless})
	testkit.Must(t, err)
	testkit.Must(t, api.Validate(t.Context(), bytes.NewReader(pdf), config, nil))

	sizes, err := api.PageDims(t.Context(), bytes.NewReader(pdf), config)
	testkit.Must(t, err)
	if len(sizes) != len(document.Pages) {
		t.Fatalf("it has %d pages, want %d", len(sizes), len(document.Pages))
	}
	for _, size := range sizes {
		if offA4 := math.Abs(size.Width-595.28) + math.Abs(size.Height-841.89); offA4 > 0.02 {
			t.Fatalf("a page is %v", size)
		}
	}

	bookmarks, err := api.Bookmarks(t.Context(), bytes.NewReader(pdf), config)
	testkit.Must(t, err)
	firstFleets := bookmarks[0].Kids
	thirdRecord := firstFleets[1].Kids[2:3]
	var titles []string
	for _, bookmark := range slices.Concat(bookmarks, firstFleets, thirdRecord) {
		titles = append(titles, bookmark.Title)
	}
	checkList(t, titles,
		"Défense de Łódź", "First Patrol", "Quick reference", "Comparison", "Markers", "Roster", "Record sheets", "大和")
	if bookmarks[2].PageFrom > bookmarks[3].PageFrom || bookmarks[4].PageFrom != len(sizes) {
		t.Errorf("the markers start on page %d of %d, and must be last", bookmarks[4].PageFrom, len(sizes))
	}

	text := string(testkit.Run(t, pdf, "pdftotext", "-", "-"))
	testkit.Contains(t, text, "Вольный флот", "大和", "6,869 pts", "Repairs one box between battles.")
	testkit.Contains(t, string(testkit.Run(t, pdf, "pdfinfo", "-")), "Défense de Łódź vs First Patrol: game pack")
	checkFontsAreEmbedded(t, pdf)
}

func checkFontsAreEmbedded(t *testing.T, pdf []byte) {
	const headingLines = 2
	table := strings.TrimSpace(string(testkit.Run(t, pdf, "pdffonts", "-")))
	for _, line := range strings.Split(table, "\n")[headingLines:] {
		columns := strings.Fields(line)
		isEmbedded := columns[len(columns)-5] == "yes"
		isSearchable := columns[len(columns)-3] == "yes"
		if !isEmbedded || !isSearchable {
			t.Errorf("not embedded, or not to be searched: %s", line)
		}
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	pack := func(options packs.EncodeOptions) string {
		files, err := laidOut(t, battletest.Example(t, "outpost"), packs.Options{}).Encode(options)
		testkit.Must(t, err)
		return string(slices.Concat(files...))
	}
	for _, format := range []string{"pdf", "svg"} {
		first := pack(packs.EncodeOptions{Format: format})
		if first != pack(packs.EncodeOptions{Format: format}) || strings.Contains(first, "Date (D:") {
			t.Errorf("two %s files differ, or have a date", format)
		}
	}
	testkit.Contains(t, pack(packs.EncodeOptions{Date: time.Unix(86400, 0).UTC()}), "/CreationDate (D:19700102000000)")
}

// samplePages returns documents of one page each, by the names of their golden files.
func samplePages(t *testing.T) map[string]*packs.Document {
	page := func(number int, example string, options packs.Options) *packs.Document {
		document := laidOut(t, battletest.Example(t, example), options)
		document.Pages = document.Pages[number-1 : number]
		return document
	}
	mono := sheetsOn("c", "")
	mono.Mono = new(true)
	folded := only(packs.PartMarkers)
	folded.Markers.Selection = everyKind
	folded.Markers.Sides = markers.Fold
	return map[string]*packs.Document{
		"form-e":      page(1, "outpost", only(packs.PartSheets)),
		"form-c-mono": page(1, "standard", mono),
		"megacarrier": page(2, "megacarrier", only(packs.PartSheets)),
		"markers":     page(1, "outpost", folded),
	}
}

func TestOtherProgramsDrawWhatWeDo(t *testing.T) {
	documents := samplePages(t)
	for _, name := range []string{"form-e", "markers"} {
		checkDrawnAlike(t, documents[name], 0, 10)
	}
}

func TestGoldenPages(t *testing.T) {
	isClose := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }
	for name, document := range samplePages(t) {
		path := filepath.Join("testdata", name+".png")
		files, err := document.Encode(packs.EncodeOptions{Format: "png", DPI: 80})
		testkit.Must(t, err)
		if testkit.Updating() {
			testkit.Must(t, os.WriteFile(path, files[0], 0o644))
		}
		stored, err := os.ReadFile(path)
		testkit.Must(t, err)
		got := testkit.DecodePNG(t, files[0]).(*image.RGBA)
		want := testkit.DecodePNG(t, stored).(*image.RGBA)
		if !slices.EqualFunc(got.Pix, want.Pix, isClose) {
			t.Errorf("%s has changed; if that is meant, run the tests with FLEETSHEET_UPDATE=1 and look at %s", name, path)
		}
	}
}

const markupName = `<b>a|b</b> & "=1+1"`

// namedInMarkup is a fleet whose name, and whose ship's, mean something in each format.
func namedInMarkup(t *testing.T) *battles.Battle {
	const text = "game: megacarrier\nname: '%s'\nships: [{design: escort, name: '%[1]s'}]"
	return battletest.Fleet(t, fmt.Sprintf(text, markupName))
}

func TestNamesStayTextInAnSVG(t *testing.T) {
	options := only(packs.PartMarkers)
	options.Paper = "a4"
	drawing := encoded(t, laidOut(t, namedInMarkup(t), options), "svg")
	testkit.Contains(t, string(drawing), `width="210.000mm"`, `viewBox="0 0 210 297"`, `<g id="cut"`)

	var text strings.Builder
	decoder := xml.NewDecoder(bytes.NewReader(drawing))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		testkit.Must(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "b" || token.Name.Local == "text" {
				t.Errorf("the SVG has a <%s> element", token.Name.Local)
			}
		case xml.CharData:
			text.Write(token)
		}
	}
	testkit.Contains(t, text.String(), markupName)
}

func blank(t *testing.T, pages int) *packs.Document {
	t.Helper()
	document, err := packs.LayOutBlank(pages, packs.Options{})
	testkit.Must(t, err)
	return document
}

func TestADocumentCanBeShared(t *testing.T) {
	document := blank(t, 1)
	var results [4][][]byte
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = document.Encode(packs.EncodeOptions{Format: "SVG"}) })
	}
	group.Wait()
	for _, files := range results {
		if len(files) != 1 || !bytes.Equal(files[0], results[0][0]) {
			t.Error("the same page came out differently")
		}
	}
}

func TestEveryFormatTellsOfItsProgress(t *testing.T) {
	document := blank(t, 2)
	for _, format := range packs.PageFormats() {
		var told []string
		progress := func(done, total int) { told = append(told, fmt.Sprint(done, " of ", total)) }
		_, err := document.Encode(packs.EncodeOptions{Format: format, DPI: packs.LeastDPI, Progress: progress})
		testkit.Must(t, err)
		checkList(t, told, "1 of 2", "2 of 2")
	}
}

func TestAPNGHasItsResolutionAndGround(t *testing.T) {
	for _, isTransparent := range []bool{false, true} {
		files, err := blank(t, 1).Encode(packs.EncodeOptions{Format: "png", DPI: 40, Transparent: isTransparent})
		testkit.Must(t, err)
		picture := testkit.DecodePNG(t, files[0])
		_, _, _, alpha := picture.At(0, 0).RGBA()
		if size := picture.Bounds().Size(); size != image.Pt(340, 440) || (alpha == 0) != isTransparent {
			t.Errorf("with Transparent %v it is %v, and its corner has the alpha %d", isTransparent, size, alpha)
		}
	}
}

func TestWhatCannotBeEncodedIsRefused(t *testing.T) {
	document := blank(t, 1)
	_, err := document.Encode(packs.EncodeOptions{Format: "png", DPI: packs.MostDPI + 1})
	checkError(t, err, "the resolution is 30 to 600 dpi")

	document.Pages = slices.Repeat(document.Pages, limits.ImagePages+1)
	for want, options := range map[string]packs.EncodeOptions{
		`there is no page format "gif"`: {Format: "gif"},
		"for png; write a PDF":          {Format: "png"},
		"for svg; write a PDF":          {Format: "svg"},
	} {
		_, err := document.Encode(options)
		checkError(t, err, want)
	}
}

func TestPageNamesSortInOrder(t *testing.T) {
	checkList(t, packs.PageNames("out/map.svg", 1), "out/map.svg")
	checkList(t, packs.PageNames("out/map.svg", 10)[8:], "out/map-09.svg", "out/map-10.svg")
}
