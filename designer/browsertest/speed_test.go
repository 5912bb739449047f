//go:build browser

package browsertest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

func report(b *testing.B, timeOnce func(n int) float64) {
	var times []float64
	for b.Loop() {
		times = append(times, timeOnce(len(times)))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*9/10], "p90-ms")
}

// eachHostAndSize reports the times of an action in the browser, on a fleet of 30 units and one of 200.
func eachHostAndSize(b *testing.B, prepare func(*tab) (timeOnce func(n int) float64)) {
	standard := gametest.ExampleText(b, "standard")
	large := strings.Replace(standard, "ships:\n", "ships:\n  - {design: Warden, count: 170}\n", 1)
	for _, host := range []string{"serve", "site"} {
		for units, text := range map[string]string{"30": standard, "200": large} {
			b.Run(host+"/"+units, func(b *testing.B) {
				p := open(b, hosts[host](b))
				p.drop("fleet.yaml", text)
				timeOnce := prepare(p)
				report(b, timeOnce)
			})
		}
	}
}

// BenchmarkPreviewFollowsAnEdit times, in the browser, from a keystroke in a design until the page in view is
// repainted.
func BenchmarkPreviewFollowsAnEdit(b *testing.B) {
	eachHostAndSize(b, func(p *tab) func(int) float64 {
		p.click(p.chip("Warden"))
		return func(n int) float64 {
			return evaluate[float64](p, `(async () => {
				await new Promise(done => setTimeout(done, 200));
				const before = fleetsheet.openFile.preview, start = performance.now(), field = document.querySelector(%q);
				field.value = %d;
				field.dispatchEvent(new Event("input"));
				await fleetsheet.openFile.running;
				if (fleetsheet.openFile.preview.pages[0].key === before.pages[0].key)
					throw new Error("the page did not change");
				// This finishes the painting.
				document.querySelector(".sheet canvas").getContext("2d").getImageData(0, 0, 1, 1);
				return performance.now() - start;
			})()`, field("crew"), 5+n%7)
		}
	})
}

// BenchmarkATapInPlay times, in the browser, from a tap until it shows, on a side of 30 units and one of 200.
func BenchmarkATapInPlay(b *testing.B) {
	eachHostAndSize(b, func(p *tab) func(int) float64 {
		p.onATablet()
		p.click("#play")
		return func(int) float64 {
			return evaluate[float64](p, `(async () => {
				await new Promise(done => setTimeout(done, 200));
				const before = fleetsheet.openFile.view;
				const card = before.play.cards.rows[0];
				const face = document.querySelector(".face");
				const {X, Y} = middleOf(card.drawing.boxes[1].rect, face, card);
				const start = performance.now();
				face.dispatchEvent(new MouseEvent("click", {clientX: X, clientY: Y}));
				await fleetsheet.openFile.running;
				if (fleetsheet.openFile.view.text === before.text) throw new Error("the tap missed");
				// This finishes the layout.
				face.getBoundingClientRect();
				return performance.now() - start;
			})()`)
		}
	})
}

// BenchmarkADownload times from a press until the browser is handed the file.
func BenchmarkADownload(b *testing.B) {
	for _, file := range []string{"pack.pdf", "roster.xlsx"} {
		b.Run(file, func(b *testing.B) {
			eachHostAndSize(b, func(p *tab) func(int) float64 {
				p.run(`HTMLAnchorElement.prototype.click = () => globalThis.offered()`)
				return func(int) float64 {
					p.click("#downloads")
					return evaluate[float64](p, `(start => new Promise(done => {
						globalThis.offered = () => done(performance.now() - start);
						document.getElementById("download-%s").click();
					}))(performance.now())`, file)
				}
			})
		})
	}
}

// watchTheStart notes when the start screen and the first page are painted.
const watchTheStart = `new MutationObserver(() => {
	if (document.querySelector(".tile")) requestAnimationFrame(() => (globalThis.startScreenAt ??= performance.now()));
	const canvas = document.querySelector(".sheet canvas");
	if (!canvas || globalThis.shownAt) return;
	// This finishes the painting.
	canvas.getContext("2d").getImageData(0, 0, 1, 1);
	globalThis.shownAt = performance.now();
}).observe(document, {childList: true, subtree: true})`

// BenchmarkAFirstVisit times, in a new browser at 20 Mbit/s, from asking for the site until the start screen is
// painted, and until the first page is if an example is pressed at once.
func BenchmarkAFirstVisit(b *testing.B) {
	const pressAtOnce = `const pressing = setInterval(() => {
		if (!globalThis.startScreenAt) return;
		clearInterval(pressing);
		document.querySelector("#example-standard").click();
	}, 50)`
	var startScreens []float64
	report(b, func(int) float64 {
		n := newNetwork(b)
		n.bitsPerSecond = 20_000_000
		n.latency = 20 * time.Millisecond
		p := open(b, n.URL, watchTheStart, pressAtOnce)
		p.until("globalThis.shownAt")
		startScreens = append(startScreens, evaluate[float64](p, "startScreenAt"))
		firstPage := evaluate[float64](p, "shownAt")
		testkit.Must(b, chromedp.Cancel(p.ctx))
		return firstPage
	})
	slices.Sort(startScreens)
	b.ReportMetric(startScreens[len(startScreens)/2], "start-screen-ms")
}

// BenchmarkTheFirstPageOnceCached times from a reload until a page is painted.
func BenchmarkTheFirstPageOnceCached(b *testing.B) {
	for _, example := range []string{"standard", "full-thrust"} {
		b.Run(example, func(b *testing.B) {
			p := open(b, hosts["site"](b), watchTheStart)
			p.wantReadiness("Ready offline")
			p.click("#example-" + example)
			report(b, func(int) float64 {
				p.reload()
				p.until("globalThis.shownAt")
				return evaluate[float64](p, "shownAt")
			})
		})
	}
}
