//go:build browser

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"fleetsheet/designer/site"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func TestTheSiteIsSmall(t *testing.T) {
	t.Parallel()
	const (
		mostHosted = 10_500_000
		mostSingle = 15_000_000
	)
	built, err := builtSite()
	testkit.Must(t, err)
	hosted := built.HostedBytes()
	single := len(built.Files[site.SingleFile])
	t.Logf("the site has %d bytes, and the single file has %d", hosted, single)
	if hosted > mostHosted {
		t.Errorf("the site has %d bytes, want at most %d", hosted, mostHosted)
	}
	if single > mostSingle {
		t.Errorf("%s has %d bytes, want at most %d", site.SingleFile, single, mostSingle)
	}
}

// These words are in the names of the site's large files.
const (
	theCore  = "core-"
	theFonts = ".ttf-"
)

// visitWithoutTheCore shows the start screen of a first visit, for which the core has yet to come.
func visitWithoutTheCore(t *testing.T) (*tab, *network) {
	n := newNetwork(t)
	n.holdBack(theCore)
	return open(t, n.URL), n
}

func (p *tab) wantReadiness(words string) {
	p.t.Helper()
	p.until(`document.querySelector("#readiness")?.textContent === %q`, words)
}

func TestTheLastTilePressedBeforeTheCoreHasComeWaitsInViewAndThenOpens(t *testing.T) {
	t.Parallel()
	p, n := visitWithoutTheCore(t)
	p.wantReadiness("Not yet ready offline")
	p.lacks("#starting")
	p.press(p.find("#example-starter"), 1)
	p.press(p.find("#new-full-thrust"), 1)
	p.find(`#new-full-thrust[aria-busy="true"]`)
	p.lacks("#example-starter[aria-busy]")
	p.until(`getComputedStyle(document.querySelector("#starting")).opacity === "1"`)
	p.photograph("waiting-for-the-core")
	p.onAPhone()
	p.photograph("waiting-for-the-core-on-a-phone")

	n.holdBack("")
	p.settle()
	testkit.Contains(t, p.text(), "game: full-thrust")
	p.lacks("#starting")
	p.click("#home")
	if got := p.library(); got == "" || strings.Contains(got, ",") {
		t.Errorf("the library has %q, want one fleet", got)
	}
}

func TestAFileDroppedBeforeTheCoreHasComeWaitsInViewAndThenOpens(t *testing.T) {
	t.Parallel()
	p, n := visitWithoutTheCore(t)
	p.run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], "fleet.yaml"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`,
		gametest.ExampleText(t, "starter"))
	p.shows("#starting", "Getting fleetsheet ready")
	n.holdBack("")
	p.shows("#total", "6 units")
}

func TestEverythingWorksOfflineOnceTheFirstPageHasShown(t *testing.T) {
	t.Parallel()
	n := newNetwork(t)
	// The wait for the fonts never runs out, however busy the machine is.
	const patient = `const wait = setTimeout;
		globalThis.setTimeout = (run, time, ...rest) => wait(run, time === 10_000 ? 1e8 : time, ...rest)`
	n.holdBack(theFonts)
	p := open(t, n.URL, patient)
	p.press(p.find("#example-starter"), 1)
	p.until(`fleetsheet.openFile && document.querySelector("#starting")`)
	p.photograph("waiting-for-the-fonts")
	p.lacks("#page-0")
	n.holdBack("")
	p.until(`document.querySelector("#page-0")`)
	n.goOffline()

	p.click("#home", "#new-full-thrust", "#type-corvette")
	p.fill(field("mass"), "24")
	p.shows(".cost", " of 24")
	p.wantPack()

	p.reload()
	p.click("#downloads", `[id="download-roster.xlsx"]`)
	testkit.Contains(t, p.downloaded("*.xlsx"), "PK")
	p.drop("hull.png", hull())
	p.click("#tab-fleet", "#choose-emblem", "#candidate-0")
	testkit.Contains(t, p.text(), "emblem: hull.png")
	p.fill(field("name"), "Łódź 旗艦")
	testkit.Contains(t, p.text(), "Łódź 旗艦")
	p.wantPack("hull.png", hull())

	for _, game := range evaluate[[]string](p, `fleetsheet.setup.games.map(game => game.id)`) {
		p.click("#home", "#new-"+game, ".types .tile")
		p.shows("#total", "1 unit")
		p.find("#page-0")
	}
	p.click("#home")
	p.wantReadiness("Ready offline")
}

func TestAStartScreenThatSaysReadyOfflineIsSo(t *testing.T) {
	t.Parallel()
	n := newNetwork(t)
	p := open(t, n.URL)
	p.wantReadiness("Ready offline")
	p.lacks("#offline-note")
	manifest, err := chromedp.Call(p.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	testkit.Must(t, err)
	if len(manifest.Errors) > 0 || manifest.URL != n.URL+"/app.webmanifest" {
		t.Errorf("the manifest at %s has %v", manifest.URL, manifest.Errors)
	}
	n.goOffline()
	asked := n.largeFilesAskedFor()
	if len(asked) != 2+len(fonts.LargeFiles()) || !strings.HasPrefix(asked[0], theCore) {
		t.Errorf("the browser asked for %v, want the core and then each font, once", asked)
	}

	p.reload()
	p.wantReadiness("Ready offline")
	p.find("#single-file")
	p.run(`Object.defineProperty(navigator, "onLine", {value: false}); dispatchEvent(new Event("offline"))`)
	p.lacks("#single-file")
	p.click("#example-starter", "#tab-fleet")
	p.fill(field("name"), "旗艦")
	testkit.Contains(t, p.text(), "旗艦")
	p.wantPack()
}

func TestAVisitThatIsCutOffSaysSoAndGoesOnWhenTheNetworkIsBack(t *testing.T) {
	t.Parallel()
	n := newNetwork(t)
	n.cut(theCore)
	p := open(t, n.URL)
	p.wantReadiness("Not ready offline")
	p.shows("#offline-note", "once more while you are online")
	p.click("#example-starter")
	p.shows(".notices", "could not finish loading; connect to the internet")
	p.lacks("#starting")

	n.cut("")
	p.run(`dispatchEvent(new Event("online"))`)
	p.wantReadiness("Ready offline")
	p.click("#example-starter")
	p.shows("#total", "6 units")
}

func TestAFontThatNeverCameIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	n := newNetwork(t)
	n.cut(theFonts)
	p := open(t, n.URL)
	p.wantReadiness("Partly ready offline")
	p.shows("#offline-note", "whose fonts are not on this device yet")
	p.find("#offline-note")
	p.photograph("partly-ready-offline")

	p.click("#example-starter", "#tab-fleet")
	p.fill(field("name"), "旗")
	p.shows("#app", "need a font for other alphabets, which this device does not have yet; connect to the internet")

	n.cut("")
	p.run(`dispatchEvent(new Event("online"))`)
	p.until(`fleetsheet.offline === "ready"`)
	n.goOffline()
	p.fill(field("name"), "旗艦")
	testkit.Contains(t, p.text(), "旗艦")
	p.wantPack()
}

func TestABrowserThatWillNotKeepTheSiteSaysSoAndWorksOnline(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"with no service worker": `delete Navigator.prototype.serviceWorker`,
		"with no room":           `Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"))`,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, newNetwork(t).URL, script)
			p.wantReadiness("Works only online")
			p.click("#example-starter")
			p.shows("#total", "6 units")
		})
	}
}

func TestACacheThatIsEmptiedOrDamagedIsFilledAgain(t *testing.T) {
	t.Parallel()
	n := newNetwork(t)
	p := open(t, n.URL)
	p.wantReadiness("Ready offline")
	p.run(`const cache = await caches.open((await caches.keys())[0]);
		const core = (await cache.keys()).find(request => request.url.includes(%q));
		await cache.put(core, new Response("damaged"))`, theCore)
	p.reload()
	p.wantReadiness("Not ready offline")
	p.click("#example-starter", "#home")
	p.wantReadiness("Ready offline")

	p.run(`await caches.delete((await caches.keys())[0])`)
	p.reload()
	p.wantReadiness("Ready offline")
	n.goOffline()
	p.reload()
	p.click("#example-starter")
	p.shows("#total", "6 units")
}

// visitWithout returns all that the page says in a browser that lacks a global.
func (p *tab) visitWithout(global, address string) string {
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete globalThis." + global}
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, script)
	testkit.Must(p.t, err)
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	return evaluate[string](p, "document.body.innerText")
}

func TestAnOldBrowserIsToldSoAndNothingElse(t *testing.T) {
	everywhere(t, func(t *testing.T, p *tab) {
		said := p.visitWithout("DecompressionStream", p.address)
		if !strings.HasPrefix(said, "fleetsheet\n\nThis browser is too old") || strings.Contains(said, "internet") {
			t.Errorf("the page says %q", said)
		}
		p.do(chromedp.EmulateViewport(375, 700))
		p.photograph("too-old")
	})
}

func TestABrowserWithWebAssemblySwitchedOffIsToldSoUnlessItNeedsNone(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t))
	p.visitWithout("WebAssembly", p.address)
	p.click("#example-starter")
	p.shows("#total", "6 units")
	testkit.Contains(t, p.visitWithout("WebAssembly", hosts["site"](t)), "WebAssembly, which is switched off")
}
