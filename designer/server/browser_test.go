package server

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fleetsheet"
	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/rulestest"
)

func TestFromAnEmptyPageToAPack(t *testing.T) {
	d := open(t, "")
	d.photograph("start")
	d.click("empty-rcr")
	d.set("new-type", "CL")
	d.click("add-design")
	d.shows("design-cost", "1,006")
	d.until(firstPage + ` !== "0"`)

	d.fill("design/shields", "5")
	d.shows("design-cost", "1,046")
	d.shows("design/shields:problems", "high for a light cruiser")
	d.fill("design/shields", "3")
	d.fill("fit-cost", "1000"+kb.Enter)
	d.click("offer-0")
	d.shows("design/beams/0/range", "35.5")
	d.shows("total", "1,000 points")

	for _, designType := range []string{"CV", "Ftr"} {
		d.set("new-type", designType)
		d.click("add-design")
	}
	d.click("tab-units")
	d.set("unit-2-aboard", "Carrier 1")
	const hostile = `<img src=x onerror=alert(1)>`
	d.fill("unit-1-name", hostile+kb.Enter)
	d.shows("unit-2-aboard", hostile)
	d.until(`!document.querySelector("img[src=x]")`)
	d.click("unit-0-copy")
	d.click("unit-0-down")
	d.shows("unit-0-name", "Light cruiser 2")
	d.click("unit-1-remove")
	d.shows("total", "3 units")
	d.click("undo")
	d.shows("total", "4 units")
	d.click("redo")
	d.shows("total", "3 units")

	d.click("pack")
	if pack := d.downloaded("new-fleet-pack.pdf"); !strings.HasPrefix(pack, "%PDF") {
		t.Errorf("the pack starts %.10q", pack)
	}
	d.click("download-menu")
	d.click("download-roster.csv")
	testkit.Contains(t, d.downloaded("new-fleet-roster.csv"), hostile, "35.5")
	d.click("save")
	if force := rulestest.Force(t, d.downloaded("fleet.yaml")); force.Units[2].Aboard != hostile {
		t.Errorf("the squadron is aboard %q", force.Units[2].Aboard)
	}
}

// clickBox clicks the middle of a check box on the first page, with the mouse.
func (d *session) clickBox(unit int, track string, index int) {
	at := evaluate[[]float64](d, fmt.Sprintf(`import("/state.js").then(({state}) => {
		const page = state.shown.pages[0], sheet = document.querySelector(".sheet").getBoundingClientRect();
		const [x, y, w, h] = page.boxes.find(b => b.unit === %d && b.track === %q && b.index === %d).rect;
		return [sheet.left + (x + w/2) / 100 / page.width * sheet.width, sheet.top + (y + h/2) / 100 / page.height * sheet.height];
	})`, unit, track, index))
	d.repaints(func() { d.do(chromedp.MouseClickXY(at[0], at[1])) })
}

func TestEditingAServedFile(t *testing.T) {
	original := rulestest.ExampleText(t, "starter")
	d := open(t, original)
	d.clickBox(0, "crew", 1)
	testkit.Contains(t, d.text(), "{design: Pathfinder, name: Early Start, damage: {crew: 2}, notes: Flagship}")
	d.click("unit-0-details")
	d.shows("unit/damage/crew", "2")
	d.photograph("units")
	d.click("tab-designs")
	d.fill("design/shields", "5")
	d.photograph("designer")
	d.fill("design/shields", "4")
	d.clickBox(0, "crew", 0)
	if d.text() != original {
		t.Errorf("clearing the damage left:\n%s", d.text())
	}

	d.set("form", "d")
	d.click("save")
	d.until(byID("file-state") + `.lastChild.textContent === "saved"`)
	if want := strings.Replace(original, "form: e  #", "form: d  #", 1); d.file() != want {
		t.Errorf("saving one change wrote:\n%s", d.file())
	}

	d.repaints(func() { d.writeFile(strings.Replace(d.file(), "First Patrol", "Second Patrol", 1)) })
	d.click("tab-fleet")
	d.shows("name", "Second Patrol")
	d.photograph("fleet")

	d.fill("name", "Mine")
	d.writeFile(strings.Replace(d.file(), "Second Patrol", "Theirs", 1))
	d.shows("changed", "changed on disk")
	d.click("save")
	d.shows("confirm-save", "Replace it?")
	testkit.Contains(t, d.file(), "name: Theirs")
	d.click("replace")
	d.until("!" + byID("confirm-save"))
	testkit.Contains(t, d.file(), "name: Mine", "# Each design is written once.")
}

func TestTypingKeepsTheMarkAndLineEnds(t *testing.T) {
	d := open(t, "\uFEFFname: A\r\nnavy: B\nplayer: C\r\n")
	d.click("tab-fleet")
	d.fill("navy", "D")
	d.click("tab-yaml")
	d.set("yaml", "name: A\n# new\nnavy: D\nplayer: C\n")
	d.click("save")
	d.until(byID("file-state") + `.lastChild.textContent === "saved"`)
	if want := "\uFEFFname: A\r\n# new\nnavy: D\nplayer: C\r\n"; d.file() != want {
		t.Errorf("saved %q, want %q", d.file(), want)
	}
}

func TestAWorkbookOfTwoSheetsAsksWhich(t *testing.T) {
	d := open(t, "")
	workbook := filepath.Join(t.TempDir(), "ships.xlsx")
	testkit.Must(t, os.WriteFile(workbook, []byte(testkit.Case(t, "second-sheet.xlsx")), 0o644))
	d.until(byID("open"))
	d.do(chromedp.SetUploadFiles(chromedp.CSS("#open"), []string{workbook}))
	d.shows("notice", "each list units")
	d.photograph("choice")
	d.do(chromedp.Click(chromedp.CSS(".answer + .answer")))
	d.shows("unit-0-name", "Tern")
}

func TestTheScreenShowsWhatTheRasterDoes(t *testing.T) {
	text := rulestest.ExampleText(t, "megacarrier")
	fleet, _ := fleetsheet.Read("f.yaml", []byte(text), nil, fleetsheet.LoadOptions{})
	d := open(t, text)
	for _, part := range []fleetsheet.Part{fleetsheet.PartMarkers, fleetsheet.PartSheets} { // the markers have flipped backs
		d.repaints(func() { d.click("show-" + string(part)) })
		const dpi = 100
		evaluate[bool](d, `document.querySelector(".sheet").style.width = "850px", dispatchEvent(new Event("resize"))`)
		address := evaluate[string](d, `(canvas => (Object.assign(canvas.getContext("2d"), {globalCompositeOperation: "destination-over", fillStyle: "white"}),
			canvas.getContext("2d").resetTransform(), canvas.getContext("2d").fillRect(0, 0, 9999, 9999), canvas.toDataURL()))(document.querySelector(".sheet canvas"))`)
		data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, "data:image/png;base64,"))
		testkit.Must(t, err)
		document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{fleet}, fleetsheet.PrintOptions{Parts: []fleetsheet.Part{part}})
		testkit.Must(t, err)
		if stray := testkit.StrayInk(raster.Render(document.Pages[0], fonts.New(nil), dpi, draw.White), testkit.DecodePNG(t, data)); stray > 10 {
			t.Errorf("%s: %d pixels differ", part, stray)
		}
	}
}

func TestNothingIsLost(t *testing.T) {
	original := rulestest.ExampleText(t, "starter")
	d := open(t, original)
	good := evaluate[string](d, firstPage)
	d.click("tab-yaml")
	d.set("yaml", strings.Replace(original, "crew: 8", "crew: lots", 1))
	d.shows("yaml-problems", `Line 19 crew: "lots" is not a number`)
	d.shows("stale", "last good")
	d.photograph("yaml")
	if evaluate[string](d, firstPage) != good {
		t.Error("an error replaced the preview")
	}
	d.do(chromedp.Reload())
	d.click("tab-designs")
	d.shows("design/crew", "lots")

	d.stopServer()
	d.shows("offline", "Your work is kept")
	// An edit that was on its way as the server stopped.
	evaluate[bool](d, `import("/document.js").then(m => m.edit({op: "set", path: ["designs", "Pathfinder", "crew"], value: "9"})).then(() => true)`)
	d.shows("offline", "Your last change is waiting")
	d.startServer()
	d.do(chromedp.Reload())
	d.click("tab-yaml")
	d.shows("yaml", "crew: 9\n")
	if d.file() != original {
		t.Error("the file changed without Save")
	}
}

func TestOpeningASpreadsheetAndTheOtherGame(t *testing.T) {
	d := open(t, "")
	sheet := filepath.Join(t.TempDir(), "ships.csv")
	testkit.Must(t, os.WriteFile(sheet, []byte("Ship;Type;Crew;Prop;Targeting;Move;Paint\nOar;DD;4;2;4;12;red\n"), 0o644))
	d.until(byID("open"))
	d.do(chromedp.SetUploadFiles(chromedp.CSS("#open"), []string{sheet}))
	d.shows("unit-0-name", "Oar")
	d.shows("notice", `ignored columns: "Paint"`)

	d.click("new")
	d.click("example-megacarrier")
	d.shows("total", "33 units")
	d.do(chromedp.Reload())
	d.click("undo")
	d.shows("unit-0-name", "Oar")
	d.click("redo")
	d.click("show-markers")
	d.do(chromedp.EmulateViewport(768, 1024))
	d.photograph("tablet")
	for _, tab := range []string{"fleet", "designs", "units", "yaml"} {
		d.click("tab-" + tab)
		if evaluate[bool](d, `[document.documentElement, document.querySelector(".panel")].some(e => e.scrollWidth > e.clientWidth)`) {
			t.Errorf("the %s tab scrolls sideways at tablet width", tab)
		}
		if bare := evaluate[[]string](d, `[...document.querySelectorAll("input, select, textarea, button")]
			.filter(e => !e.labels?.length && !e.ariaLabel && !(e.tagName === "BUTTON" && e.textContent)).map(e => e.outerHTML)`); len(bare) > 0 {
			t.Errorf("controls with no label in the %s tab: %v", tab, bare)
		}
	}
	d.do(chromedp.Focus(chromedp.CSS("#tab-yaml")), chromedp.KeyEvent(kb.ArrowLeft))
	d.until(`document.activeElement.id === "tab-units" && ` + byID("panel-units"))
}

// BenchmarkPreviewFollowsAnEdit times, in the browser, from a keystroke in a design of the 30-unit fleet
// until the first frame in which the page in view is repainted.
func BenchmarkPreviewFollowsAnEdit(b *testing.B) {
	d := open(b, rulestest.ExampleText(b, "standard"))
	d.click("tab-designs")
	var times []float64
	for b.Loop() {
		times = append(times, evaluate[float64](d, fmt.Sprintf(`(async () => {
			const {state} = await import("/state.js"), before = state.shown, start = performance.now();
			const field = document.getElementById("design/crew");
			field.value = %d;
			field.dispatchEvent(new Event("input"));
			while (state.shown === before) await new Promise(requestAnimationFrame);
			document.querySelector(".sheet canvas").getContext("2d").getImageData(0, 0, 1, 1); // finishes the painting
			return performance.now() - start;
		})()`, 10+len(times)%9)))
		evaluate[bool](d, `new Promise(done => setTimeout(() => done(true), 300))`)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*9/10], "p90-ms")
}
