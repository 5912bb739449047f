//go:build browser

package browsertest

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	imagedraw "image/draw"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// packOf is the PDF that the command writes. The fleet's text comes first, then other files' names and contents.
func packOf(t testing.TB, text string, others ...string) string {
	files := fstest.MapFS{"fleet.yaml": {Data: []byte(text)}}
	for i := 0; i < len(others); i += 2 {
		files[others[i]] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	fleet, err := fleetsheet.Load(files, "fleet.yaml", fleetsheet.LoadOptions{})
	testkit.Must(t, err)
	var out bytes.Buffer
	testkit.Must(t, fleetsheet.Print(&out, []*fleetsheet.Fleet{fleet}, fleetsheet.PrintOptions{}))
	return out.String()
}

func (p *tab) wantPack(others ...string) {
	p.t.Helper()
	p.click("#pack")
	if p.downloaded("*-pack.pdf") != packOf(p.t, p.text(), others...) {
		p.t.Errorf("the pack is not the command's, for:\n%s", p.text())
	}
}

func TestFromNothingToAPack(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.click("#new-rcr")
		// The fleet's name is asked for first.
		p.keys("Night Watch")
		p.settle()
		p.click("#type-CV")
		// The design's name is ready to type over.
		p.keys("Roost\r")
		p.click("#add-design", "#type-Ftr", "[id^=add-unit-]", "#tab-units")
		p.set("li:last-child select", "Roost 1")
		// This name needs both of the large fonts.
		p.fill(named("Name of Roost 1"), "Łódź 旗艦\r")
		p.shows("li:last-child select", "Łódź 旗艦")
		p.shows("#total", "3 units, 1,418 points")
		p.wantPack()

		p.click("#home", "#example-megacarrier")
		p.wantPack()
		p.back()
		p.shows("#library", "Night Watch3 units, 1,418 points")
	})
}

const (
	navy   = "designs: {Pike: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}}\n"
	patrol = "name: Patrol\ninclude: [navy.yaml]\nships: [{design: Pike, count: 2}]\n"
)

func TestIncludesTemplatesFontsAndTables(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		font := string(goregular.TTF)
		p.drop("patrol.yaml", patrol, "navy.yaml", navy, "Go.ttf", font)
		p.shows("#total", "2 units, 44 points")
		p.click("#tab-extras", "#choose-font", "#candidate-0", "#add-table")
		p.fill(named("Row 2, column 2"), "Bridge, twice")
		p.click("#add-of-0-markers", "#choose-template", "#new-template")
		p.shows("#yaml", "record:")
		template := strings.Replace(p.text(), "name: Form E", "name: Club form", 1)
		p.set("#yaml", template)
		p.shows("h1", "Club form")
		p.back()
		p.shows(field("template"), "my-form-e.yaml")
		testkit.Contains(p.t, p.text(), `"Bridge, twice"`, "label: Objective", "font: Go.ttf")
		p.wantPack("navy.yaml", navy, "Go.ttf", font, "my-form-e.yaml", template)
	})
}

const crest = `<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="none" stroke="navy"/>` +
	`<path d="M5 2 8 8H2z" fill="#c00"/></svg>`

// hull is a PNG with a dark top left quarter.
func hull() string {
	picture := image.NewNRGBA(image.Rect(0, 0, 200, 200))
	imagedraw.Draw(picture, image.Rect(0, 0, 100, 100), image.Black, image.Point{}, imagedraw.Src)
	var out strings.Builder
	_ = png.Encode(&out, picture)
	return out.String()
}

func TestPicturesAndLanguages(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.drop("patrol.yaml", navy+"ships: [{design: Pike, count: 2}]\nname: Patrol\n", "flag.svg", crest, "hull.png",
			hull())
		p.click("#tab-fleet", "#choose-emblem", "#candidate-0", "#tab-designs", "#choose-picture", "#candidate-1")
		p.set(field("lang"), "de")
		testkit.Contains(t, p.text(), "emblem: flag.svg", "picture: hull.png", "lang: de")
		p.photograph("pictures")
		p.wantPack("flag.svg", crest, "hull.png", hull())

		p.click("#tab-extras", "#choose-lang", "#new-lang")
		p.shows("#yaml", "Besatzung")
		language := strings.Replace(p.text(), "Besatzung", "Mannschaft", 1)
		p.set("#yaml", language)
		p.back()
		const name = "my-language-de.yaml"
		p.shows("#language-file", name)
		p.wantPack("flag.svg", crest, "hull.png", hull(), name, language)

		p.click("#share")
		p.shows("dialog", "A link cannot carry your pictures")
		reader := p.elsewhere(hosts["serve"](t))
		reader.run(`location.hash = %q`, evaluate[string](p, `document.querySelector("#link").value.split("#")[1]`))
		reader.shows("#total", "2 units, 44 points")
		reader.wantPack(name, language)
	})
}

func TestTheDesignWorkbookGoesOutAndComesBack(t *testing.T) {
	everywhere(t, func(_ *testing.T, p *tab) {
		p.drop("patrol.yaml", patrol, "navy.yaml", navy)
		p.click("#downloads", `[id="download-workbook.xlsx"]`)
		p.drop("filled.xlsx", p.downloaded("*workbook.xlsx"))
		p.click("#take-sheet")
		p.shows("#total", "2 units, 44 points")
		testkit.Contains(p.t, p.text(), "Pike:")
	})
}

func TestFittingOutAFullThrustShip(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.click("#new-full-thrust", "#type-corvette")
		p.click(".parts > button", "#part-pulsetorpedo")
		p.shows(".cost", "Mass used20 of 16")
		p.fill(field("mass"), "24")
		p.click(named("Pulse torpedo")+" "+named("Arc FS")+" span", named("Remove Point defence"))
		p.shows(".cost", "Mass used22 of 24")
		testkit.Contains(t, p.text(), "{part: pulse torpedo, arcs: [F, FS]}")
		p.wantPack()

		p.drop("wren.json", `{"name": "Wren", "mass": 10, "hull": {"points": 3}}`)
		p.click("#take-sheet")
		p.shows("#total", "1 unit, 16 points")
	})
}

func TestShipsComeFromFtLibShipAndGoBack(t *testing.T) {
	const fleets = `[{"name": "Red", "ships": [{"name": "Snipe", "mass": 10, "hull": {"points": 3}}]},
		{"name": "Blue", "ships": [{"name": "Odd", "mass": 10, "hull": {"points": 3}, "weapons": [{"name": "death ray"}]},
			{"name": "Stint", "class": "Sloop", "mass": 10, "hull": {"points": 3},
			"silhouette": "<symbol viewBox='0 0 10 10'><path d='M0 0 L10 5 L0 10 Z'/></symbol>"}]}]`
	everywhere(t, func(t *testing.T, p *tab) {
		p.drop("fleets.json", fleets)
		p.set("#fleet", "Blue")
		p.shows("#sheet-faults", "Odd: it has the system")
		p.shows("#take-sheet", "Make a fleet of the rest")
		p.photograph("ships-left-out")
		p.click("#take-sheet")
		p.shows("#total", "1 unit, 16 points")
		p.click("#downloads", `[id="download-ftlibship.json"]`)
		testkit.Contains(t, p.downloaded("*ftlibship.json"), `"name": "Stint"`, `"class": "Sloop"`, "M0 0 L10 5 L0 10 Z")
	})
}

func TestAGameOfOnesOwn(t *testing.T) {
	const folder = "../../cmd/fleetsheet/testdata/stored/sunjammer-1"
	rules, err := os.ReadFile(folder + "/game.yaml")
	testkit.Must(t, err)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	testkit.Must(t, errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close()))
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.drop("broken/game.yaml", "title: A\ntracks: [{track: a, boxes: b}]")
		p.shows("body", "game.yaml:2:28: boxes: nothing here is called")
		p.drop("sun.zip", packed.String())
		p.click(`[id^="new-of-"]`)
		p.want("a new fleet", p.text(), "game: ./sun\nname: New Fleet\n")
		p.click("#home", `[id^="example-of-"]`)
		p.shows("#total", "4 units, 134 points")
		p.wantPack("sun/game.yaml", string(rules))

		p.click("#share")
		reader := p.elsewhere(hosts["serve"](t))
		reader.run(`location.hash = %q`, evaluate[string](p, `document.querySelector("#link").value.split("#")[1]`))
		reader.shows("#total", "4 units, 134 points")
		reader.click("#play")
		reader.hit("Long Light", "part_2", 1)
		reader.until(`fleetsheet.openFile.text.includes('"pending":{"part_2#1x":2}')`)
	})
}

func TestSpreadsheets(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.drop("ships.csv", "Ship;Type;Crew;Prop;Targeting;Move;Paint\n\xc2\xe5\xf1\xeb\xee;DD;4;2;4;12;red\n")
		p.shows("#sheet-notices", `"Paint"`)
		p.set("#encoding", "windows-1251")
		p.click("#take-sheet")
		p.want("the units", p.units(), "Весло")

		two, err := spreadsheet.Export([]*rules.Force{gametest.Example(t, "ember"), gametest.Example(t, "starter")}, "xlsx")
		testkit.Must(t, err)
		p.drop("two.xlsx", string(two))
		p.shows("#sheet-faults", "several fleets")
		p.set("#fleet", "First Patrol")
		p.click("#take-sheet", "#downloads", `[id="download-roster.csv"]`)
		want, err := spreadsheet.Export([]*rules.Force{gametest.Force(t, p.text())}, "csv")
		testkit.Must(t, err)
		p.want("the roster", p.downloaded("first-patrol-roster.csv"), string(want))
	})
}

func TestTheLibrary(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.drop("patrol.yaml", patrol, "navy.yaml", navy)
		p.click("#home", named("Copy Patrol"), named("Rename Patrol copy"))
		p.fill("#answer", "Picket\r")
		p.shows("#library", "picket.yaml")
		p.doubleClick(p.find(named("Delete navy")))
		p.want("after deleting", p.library(), "Patrol, Picket")
		p.shows("#notice", "It is kept for 2 files")
		p.shows("#library", "Picket2 units, 44 points")
		p.click("#notice-action")
		p.reload()
		p.want("after undoing that", p.library(), "Patrol, Picket, navy")
		p.click("#back-up")
		backup := p.downloaded("fleetsheet-library-*.zip")

		elsewhere := p.elsewhere(hosts["serve"](t))
		elsewhere.drop("backup.zip", backup)
		elsewhere.want("the restored library", elsewhere.library(), "Patrol, Picket, navy")
		elsewhere.shows("#library", "Picket2 units, 44 points")
	})
}

func TestALinkAddsACopy(t *testing.T) {
	inBothBrowsers(t, func(_ *testing.T, p *tab) {
		p.drop("patrol.yaml", patrol, "navy.yaml", navy)
		p.click("#share")
		p.find("#code")
		link := evaluate[string](p, `document.querySelector("#link").value`)
		if strings.HasPrefix(link, "file:") || strings.Contains(link, "key=") {
			p.t.Errorf("the link gives something away: %.80s", link)
		}
		_, fragment, _ := strings.Cut(link, "#")
		start, _, _ := strings.Cut(p.address, "#")
		other := p.another(start + "#" + fragment)
		other.shows("#total", "2 units, 44 points")
		other.reload()
		other.click("#home", "#open-link")
		other.fill("#answer", link[:len(link)-9]+"\r")
		other.shows("dialog", "cut short")
		other.want("the library", other.library(), "Patrol, Patrol, navy")
	})
}

func TestFleetsFollowANavysNewName(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.drop("patrol.yaml", patrol, "navy.yaml", navy)
	p.click("#open-source")
	p.fill(".naming input", "Halberd\r")
	p.shows("#notice", "Patrol has units of Pike")
	p.click("#notice-action", "#home")
	p.shows("#total", "2 units, 44 points")
}
