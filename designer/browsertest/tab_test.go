//go:build browser

package browsertest

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fleetsheet/internal/testkit"
)

// tab is a browser's tab on the designer. Its methods find things by CSS selector.
type tab struct {
	t         testing.TB
	ctx       context.Context
	address   string
	downloads string
	touch     bool
	// clock is the time of the last click, as its event reports, so that clicks are spaced with no real waiting.
	clock time.Time
}

func needChromium(t testing.TB) string {
	return testkit.Tool(t, "chromium", "chromium-browser", "google-chrome")
}

// slowly holds back each call to Go by globalThis.delay milliseconds.
const slowly = `{
	const send = fetch;
	globalThis.fetch = async (url, options) => {
		if (globalThis.delay && String(url).startsWith("call/")) await new Promise(done => setTimeout(done, delay));
		return send(url, options);
	};
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (...all) {
		if (globalThis.delay) setTimeout(() => post.apply(this, all), delay);
		else post.apply(this, all);
	};
}`

// middleOf gives the tests' scripts the point on the screen at the middle of a check box. The box is measured in
// hundredths of a millimetre, and the paper that the element shows in millimetres.
const middleOf = `globalThis.middleOf = ([x, y, width, height], element, paper) => {
	const bounds = element.getBoundingClientRect();
	return {
		X: bounds.x + (x + width / 2) / 100 / paper.width * bounds.width,
		Y: bounds.y + (y + height / 2) / 100 / paper.height * bounds.height,
	};
};`

// open starts a browser with nothing stored. Each of scripts runs before the page's own.
func open(t testing.TB, address string, scripts ...string) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needChromium(t)),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("lang", "en-US"),
		// This tells the page that there is a mouse.
		chromedp.Flag("blink-settings", "primaryPointerType=4,availablePointerTypes=4"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	limit, cancelLimit := context.WithTimeout(context.Background(), 8*time.Minute)
	allocator, cancelAllocator := chromedp.NewExecAllocator(limit, options...)
	t.Cleanup(cancelLimit)
	t.Cleanup(cancelAllocator)
	p := (&tab{t: t, ctx: allocator, downloads: t.TempDir()}).another(address, scripts...)
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads})
	testkit.Must(t, err)
	return p
}

// another opens a tab in the same browser.
func (p *tab) another(address string, scripts ...string) *tab {
	ctx, cancel := chromedp.NewContext(p.ctx)
	next := &tab{t: p.t, ctx: ctx, address: address, downloads: p.downloads}
	p.t.Cleanup(cancel)
	next.do(chromedp.EmulateViewport(1440, 960))
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: slowly + middleOf + strings.Join(scripts, ";")}
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, script)
	testkit.Must(p.t, err)
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled,
		emulation.SetFocusEmulationEnabledParams{Enabled: true})
	testkit.Must(p.t, err)
	next.failIfThePageThrows()
	next.do(chromedp.Navigate(address))
	next.settle()
	return next
}

// failIfThePageThrows makes the test fail at its end if a script has thrown, or broken the page's policy.
func (p *tab) failIfThePageThrows() {
	messages := chromedp.Console(p.ctx)
	thrown := make(chan string, 100)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				thrown <- message.Text
			}
		}
	}()
	p.t.Cleanup(func() {
		if len(thrown) > 0 {
			p.t.Errorf("the page threw: %s", <-thrown)
		}
	})
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	testkit.Must(p.t, chromedp.Do(p.ctx, steps...))
}

func evaluate[T any](p *tab, script string, args ...any) T {
	p.t.Helper()
	if len(args) > 0 {
		script = fmt.Sprintf(script, args...)
	}
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	testkit.Must(p.t, err)
	return value
}

func (p *tab) run(script string, args ...any) {
	p.t.Helper()
	evaluate[bool](p, "(async () => {"+script+"; return true})()", args...)
}

// until waits for a script to be true.
func (p *tab) until(script string, args ...any) {
	p.t.Helper()
	if len(args) > 0 {
		script = fmt.Sprintf(script, args...)
	}
	check := chromedp.Evaluate[bool]("(async () => Boolean("+script+"))()", chromedp.EvalAwaitPromise)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		// It may be asked while the page is loading.
		if holds, _ := chromedp.Run(p.ctx, check); holds {
			return
		}
	}
	p.t.Fatalf("waiting for %s\nthe page says:\n%.3000s", script, evaluate[string](p, "document.body.innerText"))
}

// settle waits until nothing is under way.
func (p *tab) settle() {
	p.t.Helper()
	p.until(`await new Promise(done => setTimeout(done, 5, true)) && (fleetsheet.setup || fleetsheet.failure) &&
		!fleetsheet.busy`)
}

func (p *tab) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// shows waits for something's text or value to hold some words.
func (p *tab) shows(selector, words string) {
	p.t.Helper()
	p.until(`[...document.querySelectorAll(%q)].some(e => (e.value || e.textContent).includes(%q))`, selector, words)
}

func (p *tab) lacks(selector string) {
	p.t.Helper()
	p.until(`!document.querySelector(%q)`, selector)
}

func named(label string) string { return fmt.Sprintf("[aria-label=%q]", label) }

// field is the chosen design's, or else the fleet's, by its key.
func field(key string) string { return fmt.Sprintf(`[id^=of-][id$="-%s"]`, key) }

func (p *tab) chip(name string) string {
	p.t.Helper()
	p.shows(".chip", name)
	return "#" + evaluate[string](p, `[...document.querySelectorAll(".chip")].find(e => e.querySelector("span")
		.textContent === %q).id`, name)
}

// point is a place on the screen, in CSS pixels.
type point struct{ X, Y float64 }

// find waits until an element is enabled, scrolls to it, and returns its middle.
func (p *tab) find(selector string) point {
	p.t.Helper()
	p.until(`document.querySelector(%q)?.matches(":not(:disabled)")`, selector)
	return evaluate[point](p, `(element => {
		element.scrollIntoView({block: "center"});
		const {x, y, width, height} = element.getBoundingClientRect();
		return {X: x + width / 2, Y: y + height / 2};
	})(document.querySelector(%q))`, selector)
}

// box finds a check box on the first page.
func (p *tab) box(unit, track string, index int) point {
	p.t.Helper()
	p.until(`document.querySelector("#page-0")`)
	return evaluate[point](p, `(({view, preview}, name, track, index) => {
		const {id} = view.model.units.rows.find(unit => unit.name === name);
		const {boxes} = preview.pages[0].drawing;
		const box = boxes.find(box => box.unit === id && box.track === track && box.index === index);
		return middleOf(box.rect, document.querySelector("#page-0"), preview);
	})(fleetsheet.openFile, %q, %q, %d)`, unit, track, index)
}

// press clicks or taps, and does not wait. The nth of a run comes hard on the one before, and a first one long after.
func (p *tab) press(at point, nth int) {
	p.t.Helper()
	gap := time.Second
	if nth > 1 {
		gap = 120 * time.Millisecond
	}
	if p.clock.IsZero() {
		p.clock = time.Now()
	}
	p.clock = p.clock.Add(gap)
	stamp := input.TimeSinceEpoch(float64(p.clock.UnixMilli()) / 1000)
	if p.touch {
		events := []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		}
		for _, event := range events {
			event.Timestamp = stamp
			_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
			testkit.Must(p.t, err)
		}
		return
	}
	for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: int64(nth), Timestamp: stamp,
		})
		testkit.Must(p.t, err)
	}
}

func (p *tab) click(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.press(p.find(selector), 1)
		p.settle()
	}
}

// doubleClick lets the page answer the first click before the second lands, which is the worst case.
func (p *tab) doubleClick(at point) {
	p.t.Helper()
	for nth := 1; nth <= 2; nth++ {
		p.press(at, nth)
		p.settle()
	}
}

// typeOver types over a field's text, key by key, and does not wait.
func (p *tab) typeOver(selector, keys string) {
	p.t.Helper()
	p.find(selector)
	p.run(`const e = document.querySelector(%q); e.focus(); e.select()`, selector)
	p.keys(keys)
}

// keys types as a keyboard does. chromedp sends each character apart from its key, so it would arrive though the page
// cancelled that.
func (p *tab) keys(keys string) {
	p.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 {
			events[0].Text = events[1].Text
			events = slices.Delete(events, 1, 2)
		}
		for _, event := range events {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event)
			testkit.Must(p.t, err)
		}
	}
}

func (p *tab) fill(selector, keys string) {
	p.t.Helper()
	p.typeOver(selector, keys)
	p.settle()
}

// set gives a select or a text area a value at once.
func (p *tab) set(selector, value string) {
	p.t.Helper()
	p.find(selector)
	p.run(`const e = document.querySelector(%q); e.value = %q;
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value)
	p.settle()
}

// drop drops files on the page. Names and contents come in pairs.
func (p *tab) drop(files ...string) {
	p.t.Helper()
	var added strings.Builder
	for i := 0; i < len(files); i += 2 {
		fmt.Fprintf(&added, `dataTransfer.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], %q));`,
			base64.StdEncoding.EncodeToString([]byte(files[i+1])), files[i])
	}
	p.run(`const dataTransfer = new DataTransfer();
		%s document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`,
		added.String())
	p.settle()
}

func (p *tab) text() string { return evaluate[string](p, `fleetsheet.openFile.text`) }

func (p *tab) units() string {
	return evaluate[string](p, `fleetsheet.openFile.view.model.units.rows.map(unit => unit.name).join(", ")`)
}

func (p *tab) library() string {
	return evaluate[string](p, `[...document.querySelectorAll("#library .entry b")].map(e => e.textContent).sort()
		.join(", ")`)
}

func (p *tab) want(what, got, want string) {
	p.t.Helper()
	if got != want {
		p.t.Errorf("%s: got %.2000q, want %.2000q", what, got, want)
	}
}

// downloaded takes the file that matches a pattern.
func (p *tab) downloaded(pattern string) string {
	p.t.Helper()
	for range 3000 {
		paths, _ := filepath.Glob(filepath.Join(p.downloads, pattern))
		if data, err := os.ReadFile(cmp.Or(paths...)); err == nil && len(data) > 0 {
			testkit.Must(p.t, os.Remove(paths[0]))
			return string(data)
		}
		time.Sleep(20 * time.Millisecond)
	}
	p.t.Fatalf("%s was not downloaded; the page says:\n%.2000s", pattern, evaluate[string](p, "document.body.innerText"))
	return ""
}

func (p *tab) onAPhone() {
	p.touch = true
	p.do(chromedp.EmulateViewport(375, 700, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	p.until("fleetsheet.narrow")
}

// photograph saves a screenshot if FLEETSHEET_SCREENSHOTS names a folder.
func (p *tab) photograph(name string) {
	if folder := os.Getenv("FLEETSHEET_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		testkit.Must(p.t, err)
		testkit.Must(p.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
	}
}
