package press_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/api"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/press"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

func run(t *testing.T, input []byte, tool string, args ...string) []byte {
	t.Helper()
	command := exec.Command(testkit.Tool(t, tool), args...)
	command.Stdin = bytes.NewReader(input)
	out, err := command.Output()
	testkit.Must(t, err)
	return out
}

func TestAPackReadsBack(t *testing.T) {
	p := newPress(t, press.Options{Paper: "a4"}, testkit.Example(t, "outpost"), testkit.Example(t, "starter"))
	document := printed(t, p, press.Parts...)
	data := encoded(t, p, document, "pdf")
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
	for _, bookmark := range slices.Concat(bookmarks, bookmarks[0].Kids, bookmarks[0].Kids[1].Kids[4:5]) {
		titles = append(titles, bookmark.Title)
	}
	if got := strings.Join(titles, ", "); got != "Défense de Łódź, First Patrol, Quick reference, Comparison, Roster, Record sheets, Markers, 大和" {
		t.Errorf("bookmarks: %s", got)
	}
	if bookmarks[2].PageFrom != len(sizes)-1 {
		t.Errorf("the quick reference starts on page %d of %d, and must take one", bookmarks[2].PageFrom, len(sizes))
	}

	testkit.Contains(t, string(run(t, data, "pdftotext", "-", "-")), "Вольный флот", "大和", "6,869 pts", "Repairs one box between battles.")
	testkit.Contains(t, string(run(t, data, "pdfinfo", "-")), "Défense de Łódź vs First Patrol: game pack")
	for _, line := range strings.Split(strings.TrimSpace(string(run(t, data, "pdffonts", "-"))), "\n")[2:] {
		testkit.Contains(t, line, "Identity-H       yes") // embedded
	}
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	pack := func(format string, date time.Time) []byte {
		p := newPress(t, press.Options{}, testkit.Example(t, "outpost"))
		files, err := p.Encode(printed(t, p, press.Parts...), press.Encoding{Format: format, Date: date})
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

func samplePages(t *testing.T) (*press.Press, map[string]draw.Page) {
	outpost := newPress(t, press.Options{}, testkit.Example(t, "outpost"))
	megaCarrier := newPress(t, press.Options{}, testkit.Example(t, "megacarrier"))
	return outpost, map[string]draw.Page{
		"form-e":      printed(t, outpost, press.Sheets).Pages[0],
		"form-c-mono": printed(t, newPress(t, press.Options{Form: "c", Mono: new(true)}, testkit.Example(t, "standard")), press.Sheets).Pages[0],
		"megacarrier": printed(t, megaCarrier, press.Sheets).Pages[1],
		"markers":     markerPages(t, outpost, func(o *press.MarkerOptions) { o.Kinds, o.Sides = markers.Kinds(outpost.Game), markers.Fold })[0],
	}
}

func decodePNG(t *testing.T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	testkit.Must(t, err)
	return picture
}

func greys(picture image.Image) *image.Gray {
	grey := image.NewGray(picture.Bounds())
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			grey.SetGray(x, y, color.GrayModel.Convert(picture.At(x, y)).(color.Gray))
		}
	}
	return grey
}

// strayInk counts the inked pixels of a that have no ink near them in b.
func strayInk(a, b *image.Gray) (count int) {
	const reach = 2
	for y := reach; y < min(a.Rect.Dy(), b.Rect.Dy())-reach; y++ {
		for x := reach; x < min(a.Rect.Dx(), b.Rect.Dx())-reach; x++ {
			matched := a.GrayAt(x, y).Y > 170
			for n := 0; !matched && n < (2*reach+1)*(2*reach+1); n++ {
				matched = b.GrayAt(x+n%(2*reach+1)-reach, y+n/(2*reach+1)-reach).Y < 225
			}
			if !matched {
				count++
			}
		}
	}
	return count
}

func TestOtherProgramsDrawWhatWeDo(t *testing.T) {
	const allowed = 10
	p, pages := samplePages(t)
	for _, name := range []string{"form-e", "markers"} {
		document := draw.Document{Pages: []draw.Page{pages[name]}}
		ours := greys(raster.Render(pages[name], set, 150, draw.White))
		lacking := pages[name]
		lacking.Shapes = append([]draw.Shape{draw.Line(draw.XY(5, 5), draw.XY(15, 5), draw.Black, 0.15)}, lacking.Shapes...)
		for tool, data := range map[string][]byte{
			"pdftoppm":     run(t, encoded(t, p, document, "pdf"), "pdftoppm", "-r", "150", "-png", "-singlefile", "-"),
			"rsvg-convert": run(t, encoded(t, p, document, "svg"), "rsvg-convert", "-d", "150", "-p", "150", "-b", "white"),
		} {
			theirs := greys(decodePNG(t, data))
			if missing, extra := strayInk(ours, theirs), strayInk(theirs, ours); missing+extra > allowed {
				t.Errorf("%s by %s: %d pixels missing, %d extra", name, tool, missing, extra)
			}
			if strayInk(greys(raster.Render(lacking, set, 150, draw.White)), theirs) <= allowed {
				t.Error("the comparison does not notice a missing line")
			}
		}
	}
}

func TestGoldenPages(t *testing.T) {
	_, pages := samplePages(t)
	for name, page := range pages {
		path := filepath.Join("testdata", name+".png")
		data, err := raster.Encode(page, set, 80, draw.White)
		testkit.Must(t, err)
		if testkit.Updating() {
			testkit.Must(t, os.WriteFile(path, data, 0o644))
		}
		stored, err := os.ReadFile(path)
		testkit.Must(t, err)
		got, want := decodePNG(t, data).(*image.RGBA), decodePNG(t, stored).(*image.RGBA)
		if !slices.EqualFunc(got.Pix, want.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }) {
			t.Errorf("%s has changed; if that is meant, run the tests with FLEETSHEET_UPDATE=1 and look at %s", name, path)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<b>a|b</b> & "=1+1"`
	force := testkit.Force(t, "game: megacarrier\nname: '"+name+"'\nships: [{design: escort, name: '"+name+"'}]")
	p := newPress(t, press.Options{Paper: "a4"}, force)
	drawing := encoded(t, p, printed(t, p, press.Markers), "svg")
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

	roster := func(format string) []byte {
		data, err := press.EncodeRoster([]*rules.Force{force}, format)
		testkit.Must(t, err)
		return data
	}
	testkit.Contains(t, string(roster("md")), `| &lt;b&gt;a\|b&lt;/b&gt; &amp; "=1+1" | escort |`)
	testkit.Contains(t, string(roster("text")), name)
	var parsed struct{ Ships []struct{ Name string } }
	if testkit.Must(t, json.Unmarshal(roster("json"), &parsed)); parsed.Ships[0].Name != name {
		t.Errorf("JSON has %q", parsed.Ships[0].Name)
	}
}
