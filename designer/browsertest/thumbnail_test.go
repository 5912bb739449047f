//go:build browser

package browsertest

import (
	"os"
	"path/filepath"
	"testing"

	"fleetsheet/battles/battletest"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// countThumbnails counts the thumbnails that Go has painted for the page under serve.
const countThumbnails = `{
	const send = fetch;
	globalThis.painted = 0;
	globalThis.fetch = async (url, options) => {
		const response = await send(url, options);
		if (String(url) === "call/thumbnail" && (await response.clone().json()).png) painted++;
		return response;
	};
}`

// wantThumbnails waits until the thumbnails within something have some sizes, in any order.
func (p *tab) wantThumbnails(within, sizes string) {
	p.t.Helper()
	p.until(`[...document.querySelectorAll(%q)].map(e => e.naturalWidth + "x" + e.naturalHeight).sort().join(" ") === %q`,
		within+" .thumbnail img", sizes)
}

func TestPicturesHaveThumbnails(t *testing.T) {
	inBothBrowsers(t, func(t *testing.T, p *tab) {
		p.drop("photo.jpg", battletest.JPEG(t, 1200, 600), "flag.svg", battletest.Emblem)
		p.wantThumbnails("#library", "144x144 144x72")
		p.photograph("thumbnails-library")
		p.click("#example-starter", "#choose-picture")
		p.wantThumbnails("dialog", "144x144 144x72")
		p.photograph("thumbnails-chooser")
		p.run(`[...document.querySelectorAll("dialog .offer")].find(e => e.textContent.includes("photo")).click()`)
		p.wantThumbnails("#panel", "144x72")
		p.find("#choose-picture")
		p.photograph("thumbnails-design")
	})
}

func TestAThumbnailIsPaintedOnceAndGoesWithItsPicture(t *testing.T) {
	t.Parallel()
	p := open(t, hosts["serve"](t), countThumbnails)
	p.drop("photo.jpg", battletest.JPEG(t, 1200, 600))
	p.wantThumbnails("#library", "144x72")
	p.click("#example-starter", "#choose-picture", "#candidate-0")
	p.wantThumbnails("#panel", "144x72")
	p.want("painted", evaluate[string](p, "String(painted)"), "1")
	p.click("#clear-picture", "#home")
	p.reload()
	p.wantThumbnails("#library", "144x72")
	p.want("painted on the next visit", evaluate[string](p, "String(painted)"), "0")

	const stored = `await new Promise(done => indexedDB.open("fleetsheet thumbnails").onsuccess = ({target}) =>
		target.result.transaction("thumbnails").objectStore("thumbnails").count().onsuccess = e => done(e.target.result))`
	p.until(stored + " === 1")
	p.click(named("Delete photo"), "#deleted", "#clear-deleted", "#clear-for-good")
	p.until(stored + " === 0")
}

func TestAThumbnailFollowsAPictureOnDisk(t *testing.T) {
	t.Parallel()
	s := serve(t, gametest.ExampleText(t, "starter")+"emblem: flag.png\n")
	write := func(name, contents string) {
		path := filepath.Join(filepath.Dir(s.Fleet), name)
		testkit.Must(t, os.WriteFile(path+".new", []byte(contents), 0o644))
		testkit.Must(t, os.Rename(path+".new", path))
	}
	write("flag.png", battletest.PNG(t, 600, 300))
	write("crest.svg", battletest.Emblem)
	p := open(t, s.Address(), countThumbnails)
	p.click("#tab-fleet")
	p.wantThumbnails("#panel", "144x72")
	p.click("#choose-emblem")
	p.wantThumbnails("dialog", "144x144 144x72")
	write("flag.png", battletest.PNG(t, 300, 600))
	p.wantThumbnails("dialog", "144x144 72x144")
	p.settle()
	p.want("painted", evaluate[string](p, "String(painted)"), "3")
}
