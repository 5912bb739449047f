//go:build browser

package browsertest

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"fleetsheet/designer/site"
	"fleetsheet/fonts"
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
	hosted := 0
	for name, data := range built.Files {
		if name != site.SingleFile {
			hosted += len(data)
		}
	}
	single := len(built.Files[site.SingleFile])
	t.Logf("the site has %d bytes, of which %d come first, and the single file has %d", hosted, built.FirstBytes, single)
	if hosted > mostHosted {
		t.Errorf("the site has %d bytes, want at most %d", hosted, mostHosted)
	}
	if single > mostSingle {
		t.Errorf("%s has %d bytes, want at most %d", site.SingleFile, single, mostSingle)
	}
}

// holdBackTheFonts keeps the page's request for the large fonts from the service worker until fetchTheFonts is called.
const holdBackTheFonts = `const send = ServiceWorker.prototype.postMessage;
	ServiceWorker.prototype.postMessage = function (message) {
		globalThis.fetchTheFonts = () => send.call(this, message);
	}`

// visitUntilTheFirstPage opens an example on a new host. No large font has been fetched when it returns.
func visitUntilTheFirstPage(t *testing.T) (*tab, *webHost) {
	host := newWebHost(t)
	p := open(t, host.address(), holdBackTheFonts)
	p.click("#example-starter")
	p.until(`document.querySelector("#page-0") && globalThis.fetchTheFonts`)
	return p, host
}

// untilTheFontsAreKept waits until the browser's cache holds every large font.
func (p *tab) untilTheFontsAreKept() {
	p.t.Helper()
	p.until(`(await (await caches.open((await caches.keys())[0])).keys())
		.filter(request => request.url.includes(".ttf-")).length === %d`, len(fonts.LargeFiles()))
}

func TestTheSiteWorksOfflineOnceTheFirstPageHasShown(t *testing.T) {
	t.Parallel()
	p, host := visitUntilTheFirstPage(t)
	host.Close()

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
	p.wantPack("hull.png", hull())

	for _, game := range evaluate[[]string](p, `fleetsheet.setup.games.map(game => game.id)`) {
		p.click("#home", "#new-"+game, ".types .tile")
		p.shows("#total", "1 unit")
		p.find("#page-0")
	}
}

func TestTheSiteReloadsOfflineAfterTheBriefestVisitToASlowHost(t *testing.T) {
	t.Parallel()
	host := newWebHost(t)
	host.delay = 300 * time.Millisecond
	p := open(t, host.address())
	p.find("#example-starter")
	host.Close()

	p.reload()
	p.click("#example-starter")
	p.shows("#total", "6 units")
}

func TestTheSiteFetchesTheLargeFontsLastAndKeepsThem(t *testing.T) {
	t.Parallel()
	p, host := visitUntilTheFirstPage(t)
	built, err := builtSite()
	testkit.Must(t, err)
	// The page is fetched twice, since the service worker keeps a copy of its own. The margin is for that and the icons.
	most := built.FirstBytes + 2*len(built.Files["index.html"])
	if sent := int(host.sent.Load()); sent > most {
		t.Errorf("%d bytes came before the first page, want at most %d", sent, most)
	}
	manifest, err := chromedp.Call(p.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	testkit.Must(t, err)
	if len(manifest.Errors) > 0 || !strings.HasSuffix(manifest.URL, "/club/tools/app.webmanifest") {
		t.Errorf("the manifest at %s has %v", manifest.URL, manifest.Errors)
	}
	p.run("fetchTheFonts()")
	p.untilTheFontsAreKept()
	host.Close()

	p.reload()
	p.click("#tab-fleet")
	p.fill(field("name"), "旗艦")
	p.wantPack()
}
