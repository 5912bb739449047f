package fleetsheet_test

import (
	"bytes"
	"encoding/json"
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
	"testing/fstest"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet"

	"github.com/pdfcpu/pdfcpu/pkg/api"

	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/templates"
)

func TestAPackReadsBack(t *testing.T) {
	document := laidOut(t, options{Paper: "a4"}, example(t, "outpost"), example(t, "starter"))
	data := encoded(t, document, "pdf")
	config, err := api.LoadConfiguration(api.ConfigurationOptions{Mode: api.ConfigurationModeStateless})
	testkit.Must(t, err)
	testkit.Must(t, api.Validate(t.Context(), bytes.NewReader(data), config, nil))
	sizes, err := api.PageDims(t.Context(), bytes.NewReader(data), config)
	testkit.Must(t, err)
	for _, size := range sizes {
		if len(sizes) != len(document.Pages) || math.Abs(size.Width-595.28)+math.Abs(size.Height-841.89) > 0.02 {
			t.Fatalf("%d pages of %v", len(sizes), size)
		}
	}
	bookmarks, err := api.Bookmarks(t.Context(), bytes.NewReader(data), config)
	testkit.Must(t, err)
	var titles []string
	for _, bookmark := range slices.Concat(bookmarks, bookmarks[0].Kids, bookmarks[0].Kids[1].Kids[2:3]) {
		titles = append(titles, bookmark.Title)
	}
	if got := strings.Join(titles, ", "); got != "Défense de Łódź, First Patrol, Quick reference, Comparison, Markers, Roster, Record sheets, 大和" {
		t.Errorf("bookmarks: %s", got)
	}
	if bookmarks[2].PageFrom > bookmarks[3].PageFrom || bookmarks[4].PageFrom != len(sizes) {
		t.Errorf("the markers start on page %d of %d, and must be last", bookmarks[4].PageFrom, len(sizes))
	}

	testkit.Contains(t, string(testkit.Run(t, data, "pdftotext", "-", "-")), "Вольный флот", "大和", "6,869 pts", "Repairs one box between battles.")
	testkit.Contains(t, string(testkit.Run(t, data, "pdfinfo", "-")), "Défense de Łódź vs First Patrol: game pack")
	for _, line := range strings.Split(strings.TrimSpace(string(testkit.Run(t, data, "pdffonts", "-"))), "\n")[2:] {
		if columns := strings.Fields(line); columns[len(columns)-5] != "yes" || columns[len(columns)-3] != "yes" {
			t.Errorf("not embedded, or not to be searched: %s", line)
		}
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	pack := func(format string, date time.Time) []byte {
		files, err := laidOut(t, options{}, example(t, "outpost")).Encode(fleetsheet.EncodeOptions{Format: format, Date: date})
		testkit.Must(t, err)
		return slices.Concat(files...)
	}
	for _, format := range []string{"pdf", "svg"} {
		if first := pack(format, time.Time{}); !bytes.Equal(first, pack(format, time.Time{})) || bytes.Contains(first, []byte("Date (D:")) {
			t.Errorf("two %s files differ, or have a date", format)
		}
	}
	testkit.Contains(t, string(pack("pdf", time.Unix(86400, 0).UTC())), "/CreationDate (D:19700102000000)")
}

func samplePages(t *testing.T) map[string]*fleetsheet.Document {
	page := func(number int, name string, part fleetsheet.Part, o options) *fleetsheet.Document {
		o.Parts = only(part)
		document := laidOut(t, o, example(t, name))
		document.Pages = document.Pages[number-1 : number]
		return document
	}
	folded := fleetsheet.MarkerOptions{Selection: markers.Selection{Kinds: []string{markers.All}}, Options: markers.Options{Sides: markers.Fold}}
	return map[string]*fleetsheet.Document{
		"form-e":      page(1, "outpost", fleetsheet.PartSheets, options{}),
		"form-c-mono": page(1, "standard", fleetsheet.PartSheets, options{Form: "c", Mono: new(true)}),
		"megacarrier": page(2, "megacarrier", fleetsheet.PartSheets, options{}),
		"markers":     page(1, "outpost", fleetsheet.PartMarkers, options{Markers: folded}),
	}
}

func TestOtherProgramsDrawWhatWeDo(t *testing.T) {
	const allowed = 10
	documents := samplePages(t)
	for _, name := range []string{"form-e", "markers"} {
		document := documents[name]
		ours := raster.Render(document.Pages[0], set, 150, draw.White)
		for tool, data := range map[string][]byte{
			"pdftoppm":     testkit.Run(t, encoded(t, document, "pdf"), "pdftoppm", "-r", "150", "-png", "-singlefile", "-"),
			"rsvg-convert": testkit.Run(t, encoded(t, document, "svg"), "rsvg-convert", "-d", "150", "-p", "150", "-b", "white"),
		} {
			if stray := testkit.StrayInk(ours, testkit.DecodePNG(t, data)); stray > allowed {
				t.Errorf("%s by %s: %d pixels differ", name, tool, stray)
			}
		}
	}
}

func TestGoldenPages(t *testing.T) {
	for name, document := range samplePages(t) {
		path := filepath.Join("testdata", name+".png")
		data, err := raster.New(set, 80).Prepare(document.Pages[0], draw.White).PNG()
		testkit.Must(t, err)
		if testkit.Updating() {
			testkit.Must(t, os.WriteFile(path, data, 0o644))
		}
		stored, err := os.ReadFile(path)
		testkit.Must(t, err)
		got, want := testkit.DecodePNG(t, data).(*image.RGBA), testkit.DecodePNG(t, stored).(*image.RGBA)
		if !slices.EqualFunc(got.Pix, want.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }) {
			t.Errorf("%s has changed; if that is meant, run the tests with FLEETSHEET_UPDATE=1 and look at %s", name, path)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<b>a|b</b> & "=1+1"`
	fleet := checked(t, "game: megacarrier\nname: '"+name+"'\nships: [{design: escort, name: '"+name+"'}]")
	drawing := encoded(t, laidOut(t, options{Paper: "a4", Parts: only(fleetsheet.PartMarkers)}, fleet), "svg")
	testkit.Contains(t, string(drawing), `width="210.000mm"`, `viewBox="0 0 210 297"`, `<g id="cut"`)
	var text strings.Builder
	for decoder := xml.NewDecoder(bytes.NewReader(drawing)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		testkit.Must(t, err)
		if element, ok := token.(xml.StartElement); ok && (element.Name.Local == "b" || element.Name.Local == "text") {
			t.Errorf("the SVG has a <%s> element", element.Name.Local)
		} else if characters, ok := token.(xml.CharData); ok {
			text.Write(characters)
		}
	}
	testkit.Contains(t, text.String(), name)

	testkit.Contains(t, listed(t, fleet, "md"), ` &lt;b&gt;a\|b&lt;/b&gt; &amp; "=1+1" |  |`)
	testkit.Contains(t, listed(t, fleet, "text"), name)
	var parsed struct{ Ships []struct{ Name string } }
	if testkit.Must(t, json.Unmarshal([]byte(listed(t, fleet, "json")), &parsed)); parsed.Ships[0].Name != name {
		t.Errorf("JSON has %q", parsed.Ships[0].Name)
	}
}

type spoiltGame struct {
	gametest.Regatta
	format fleets.GameFormat
}

func (g *spoiltGame) Format() *fleets.GameFormat { return &g.format }

func TestAMistakeInAGameIsNotBlamedOnTheFile(t *testing.T) {
	for want, format := range map[string]fleets.GameFormat{
		`two games have the ID "rcr"`:     {ID: "rcr"},
		`wind has the unknown Kind "int"`: {ID: "x", FleetKeys: []*fleets.Field{{Key: "wind", Kind: "int"}}},
		"wind has no Max":                 {ID: "x", FleetKeys: []*fleets.Field{{Key: "wind", Kind: fleets.Whole}}},
		"the key name is taken":           {ID: "x", ShipKeys: []*fleets.Field{fleets.NameField("name", "", "")}},
	} {
		_, problems := fleetsheet.Read("f.yaml", []byte("game: x"), nil, fleetsheet.LoadOptions{Games: append(fleetsheet.Games(), &spoiltGame{format: format})})
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestOptionsThatMeanNothingAreRefused(t *testing.T) {
	_, problems := fleetsheet.Read("f.yaml", []byte("include: navy.yaml"), nil, fleetsheet.LoadOptions{})
	testkit.Contains(t, problems.Error(), "cannot read navy.yaml")
	for want, options := range map[string]markers.Options{"size is": {Size: 1}, "bleed is": {Bleed: -9}, `shape "circle"`: {Shape: "circle"}, `sides "double"`: {Sides: "double"}} {
		_, err := fleetsheet.LayOutSupply(fleetsheet.PrintOptions{Markers: fleetsheet.MarkerOptions{Options: options}})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestADocumentCanBeShared(t *testing.T) {
	document, err := fleetsheet.LayOutBlank(1, fleetsheet.PrintOptions{})
	testkit.Must(t, err)
	var results [4][][]byte
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = document.Encode(fleetsheet.EncodeOptions{Format: "SVG"}) })
	}
	group.Wait()
	for _, files := range results {
		if len(files) != 1 || !bytes.Equal(files[0], results[0][0]) {
			t.Error("the same page came out differently")
		}
	}
}

func TestAFleetThatNamesAFontCanBeShared(t *testing.T) {
	text := strings.Replace(gametest.ExampleText(t, "starter"), "print:\n", "print:\n  font: Go.ttf\n", 1)
	fleet, err := fleetsheet.Load(fstest.MapFS{"f.yaml": {Data: []byte(text)}, "Go.ttf": {Data: goregular.TTF}}, "f.yaml", fleetsheet.LoadOptions{})
	testkit.Must(t, err)
	var packs [4]bytes.Buffer
	var group sync.WaitGroup
	for i := range packs {
		group.Go(func() {
			if err := fleetsheet.Print(&packs[i], []*fleetsheet.Fleet{fleet}, fleetsheet.PrintOptions{}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for i := range packs {
		if packs[i].Len() == 0 || !bytes.Equal(packs[i].Bytes(), packs[0].Bytes()) {
			t.Error("the same pack came out differently")
		}
	}
}

func TestAFleetNamesItsOwnTemplateFontAndCounters(t *testing.T) {
	form, err := templates.Source(fleetsheet.Games()[0], "card")
	testkit.Must(t, err)
	starter := gametest.ExampleText(t, "starter")
	files := fstest.MapFS{"club/form.yaml": {Data: form}, "club/Go.ttf": {Data: goregular.TTF}, "club/plain.yaml": {Data: []byte(starter)},
		"club/own.yaml":  {Data: []byte(strings.Replace(starter, "print:\n", "print:\n  template: form.yaml\n  font: Go.ttf\n  counters: yes\n", 1))},
		"club/mega.yaml": {Data: []byte("game: megacarrier\nprint: {template: form.yaml, font: form.yaml}")}}
	pack := func(path string, options fleetsheet.PrintOptions) string {
		fleet, err := fleetsheet.Load(files, path, fleetsheet.LoadOptions{Fonts: options.Fonts})
		testkit.Must(t, err)
		var out strings.Builder
		testkit.Must(t, fleetsheet.Print(&out, []*fleetsheet.Fleet{fleet}, options))
		return out.String()
	}
	own, err := fleetsheet.LoadFonts(goregular.TTF)
	testkit.Must(t, err)
	asked := fleetsheet.PrintOptions{Form: "card", Fonts: own, Markers: fleetsheet.MarkerOptions{Selection: markers.Selection{Kinds: []string{markers.All}}}}
	if pack("club/own.yaml", fleetsheet.PrintOptions{}) != pack("club/plain.yaml", asked) {
		t.Error("the print key gives other pages than the options do")
	}
	if asked.Form = "d"; pack("club/own.yaml", asked) != pack("club/plain.yaml", asked) {
		t.Error("an option does not win over the print key")
	}
	testkit.Contains(t, fleetsheet.Check(files, "club/mega.yaml", fleetsheet.LoadOptions{}).Error(), "template: it is for Red Chicken Rising", "font: name a TrueType file")
}
