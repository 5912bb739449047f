//go:build browser

package browsertest

import (
	"encoding/base64"
	"image"
	imagedraw "image/draw"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fleetsheet"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
)

func TestTheScreenShowsWhatTheRasterDoes(t *testing.T) {
	t.Parallel()
	text := "emblem: flag.svg\n" + strings.Replace(gametest.ExampleText(t, "megacarrier"), "Long Haul", "Ọ̀ṣun", 99)
	text = strings.Replace(text, "designs:\n", "designs:\n  Pictured: {type: destroid, picture: hull.png}\n", 1)
	text = strings.Replace(text, "ships:\n", "ships:\n  - {design: Pictured}\n", 1)
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), testkit.Files{"flag.svg": crest, "hull.png": hull()},
		fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	p := open(t, serve(t, "").Address())
	p.drop("f.yaml", text, "flag.svg", crest, "hull.png", hull())
	// The markers are compared too, since they have flipped backs.
	for _, part := range []fleetsheet.Part{fleetsheet.PartMarkers, fleetsheet.PartSheets} {
		const dpi = 100
		p.click("#show-" + string(part))
		address := evaluate[string](p, `(canvas => {
			canvas.style.width = "850px";
			visualViewport.dispatchEvent(new Event("resize"));
			return canvas.toDataURL();
		})(document.querySelector(".sheet canvas"))`)
		document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{fleet},
			fleetsheet.PrintOptions{Parts: []fleetsheet.Part{part}})
		testkit.Must(t, err)
		want := raster.Render(document.Pages[0], fonts.New(nil), dpi, draw.White)
		if stray := testkit.StrayInk(want, onWhite(t, address)); stray > 10 {
			t.Errorf("%s: %d pixels differ", part, stray)
		}
	}
}

// Only what an edit changes is painted again, which must leave no trace of what was there.
func TestAPageAfterEditsIsPaintedAsAFreshOneIs(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	const picture = `document.querySelector(".sheet canvas").toDataURL()`
	for _, edit := range []func(){
		func() { p.fill(field("crew"), "31") },
		func() { p.fill(field("crew"), "3") },
		func() { p.press(p.box("Early Start", "shields", 1), 1) },
		func() { p.click("#tab-units", named("Remove Early Start")) },
		func() { p.click("#undo") },
	} {
		before := evaluate[string](p, picture)
		edit()
		p.settle()
		patched := evaluate[string](p, picture)
		p.click("#show-roster", "#show-sheets")
		stray := testkit.StrayInk(onWhite(t, patched), onWhite(t, evaluate[string](p, picture)))
		if patched == before || stray > 0 {
			t.Errorf("unchanged: %v; %d pixels differ", patched == before, stray)
		}
	}
}

// onWhite decodes what a canvas gives as a data address.
func onWhite(t *testing.T, address string) *image.NRGBA {
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, "data:image/png;base64,"))
	testkit.Must(t, err)
	ink := testkit.DecodePNG(t, data)
	shown := image.NewNRGBA(ink.Bounds())
	imagedraw.Draw(shown, shown.Rect, image.White, image.Point{}, imagedraw.Src)
	imagedraw.Draw(shown, shown.Rect, ink, shown.Rect.Min, imagedraw.Over)
	return shown
}

// audit checks what shows against WCAG 2.2 AA, and that nothing is wider than the screen.
func (p *tab) audit(screen string) {
	p.t.Helper()
	faults := evaluate[[]string](p,
		`axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"], preload: false})
		.then(result => result.violations.flatMap(v => v.nodes.slice(0, 3)
			.map(node => v.id + " at " + node.target + ": " + node.failureSummary)))`)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", screen, fault)
	}
	const scrollsSideways = `[...document.querySelectorAll("html, .bar, .panel, .start, dialog")]
		.some(e => e.scrollWidth > e.clientWidth + 1)`
	if evaluate[bool](p, scrollsSideways) {
		p.t.Errorf("%s scrolls sideways", screen)
	}
	p.photograph(strings.ReplaceAll(p.t.Name(), "/", "-") + "-" + screen)
}

func TestEveryScreenIsAccessible(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		testkit.Lacking(t, "axe-core, which npm ci --prefix .ci installs,")
	}
	for _, look := range []string{"desk-light", "desk-dark", "phone-light", "phone-dark"} {
		t.Run(look, func(t *testing.T) {
			t.Parallel()
			device, scheme, _ := strings.Cut(look, "-")
			p := open(t, hosts["serve"](t), string(axe))
			features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
			_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
			testkit.Must(t, err)
			if device == "phone" {
				p.onAPhone()
			}
			see := func(screen string, clicks ...string) {
				p.click(clicks...)
				p.audit(screen)
			}
			see("start")
			see("help", "#help")
			see("empty", "#close-dialog", "#new-rcr")
			see("parts", "#home", "#example-full-thrust")
			see("new-game", "#home", "#new-game")
			see("game", "#start-from-keelbreaker")
			see("refit", "#home", "#example-game-picket-line")
			see("army-list", "#home", "[id^=new-of-]", ".picker .tile")
			see("designs", "#home", "#example-starter")
			see("types", "#add-design")
			see("units", "#close-dialog", "#tab-units", named("Details of Early Start"), named("Remove Spare Room"))
			see("extras", "#dismiss", "#tab-extras", "#add-table", "#add-of-0-markers")
			see("fleet", "#tab-fleet", "summary", "#add-of-0-planets")
			see("downloads", "#downloads")
			if device == "phone" {
				see("share", "#share")
				see("pages", "#close-dialog", "#tab-pages")
			} else {
				see("share", "#close-dialog", "#share")
				p.click("#close-dialog")
			}
			p.click("#tab-designs")
			p.fill(field("crew"), "lots")
			see("error")
			see("yaml", "#tab-yaml")
			p.drop("ships.csv", "Ship;Type;Crew;Prop;Targeting;Move;Paint\nOar;DD;4;2;4;12;red\n")
			see("spreadsheet")
			see("library", "#close-dialog", "#home", named("Delete Saltmarsh Squadron"), "#deleted")
			see("battle", "#example-battle")
			p.click("#play")
			p.hit("Seen From Afar", "targeting", 5)
			see("markers", named("Markers and hits of First Light"))
			p.click(`[id$="-bridge-hit"]`, "#end-turn", "#dismiss")
			p.hit("First Light", "propulsion", 3)
			see("play")
			if device == "phone" {
				see("ending", "#play-menu", "#end-battle")
			} else {
				see("ending", "#end")
			}
		})
	}
}

func TestAPhoneGivesTheFormItsScreenAndKeepsTheCostInView(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["site"](t))
	p.onAPhone()
	p.click("#example-starter")
	p.photograph("phone-designs")
	p.run(`document.querySelector("#panel").scrollTop = 500`)
	p.until(`document.querySelector("#panel").clientHeight > 520 && ["#total", "#design-cost"].every(selector => {
		const element = document.querySelector(selector);
		const {x, y} = element.getBoundingClientRect();
		return element.contains(document.elementFromPoint(x + 9, y + 9));
	})`)
	p.click("#tab-pages")
	p.photograph("phone-pages")
	p.press(p.box("Early Start", "shields", 0), 1)
	p.until(`fleetsheet.openFile.text.includes("damage: {shields: 1}")`)
}

func TestTheKeyboardReachesTabsAndKeepsItsPlace(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, gametest.ExampleText(t, "starter")).Address())
	p.do(chromedp.Focus(chromedp.CSS("#tab-designs")), chromedp.KeyEvent(kb.ArrowRight))
	p.until(`document.activeElement.id === "tab-units" && document.querySelector(".units")`)
	p.click(named("Details of Early Start"))
	p.do(chromedp.Focus(chromedp.CSS("[id^=down-]")))
	for range 2 {
		p.do(chromedp.KeyEvent(kb.Enter))
		p.settle()
	}
	p.do(chromedp.Focus(chromedp.CSS(named("Remove Red"))))
	for range 2 {
		p.do(chromedp.KeyEvent(kb.Enter))
		p.settle()
	}
	p.want("the units", p.units(), "Spare Room, Whippet 1, Early Start, Whippet 2, Gold")
	p.want("the focus", evaluate[string](p, "document.activeElement.id"), "panel")
}
