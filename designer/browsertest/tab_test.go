//go:build browser

package browsertest

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fleetsheet/internal/testkit"
)

// driver is what differs between browsers. Each works one tab.
type driver interface {
	// newTab opens an empty tab in the same browser, where script is run in each page.
	newTab(t testing.TB, script string) driver
	navigate(address string) error
	reload() error
	back() error
	// evaluate returns an expression's value as JSON, once it has resolved.
	evaluate(expression string) ([]byte, error)
	press(click click) error
	keys(keys string) error
	control(key string) error
	show(screen screen) error
	screenshot() ([]byte, error)
	// collectDownloads puts what the page has downloaded in the tab's folder for that.
	collectDownloads(folder string) error
}

// click is one press and release of the mouse or a finger.
type click struct {
	at point
	// nth is its place in a run of clicks.
	nth   int
	time  time.Time
	touch bool
}

// screen is a device's size in CSS pixels.
type screen struct {
	width, height int
	// scale is how many of the device's pixels make a CSS pixel. Only Chromium follows it.
	scale float64
	touch bool
}

var (
	desk          = screen{width: 1440, height: 960, scale: 1}
	phone         = screen{width: 375, height: 700, scale: 2, touch: true}
	tablet        = screen{width: 1180, height: 820, scale: 1, touch: true}
	uprightTablet = screen{width: 820, height: 1180, scale: 1, touch: true}
)

// tab is a browser's tab on the designer. Its methods find things by CSS selector.
type tab struct {
	t      testing.TB
	driver driver
	// ctx is for what only Chromium can do. It is nil in WebKit.
	ctx       context.Context
	address   string
	downloads string
	touch     bool
	// clock is the time of the last click, as its event reports, so that clicks are spaced with no real waiting.
	clock time.Time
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

// another opens a tab in the same browser.
func (p *tab) another(address string, scripts ...string) *tab {
	p.t.Helper()
	return p.visit(p.driver.newTab(p.t, scriptOf(scripts)), address)
}

// elsewhere starts another browser of the same kind, with nothing stored.
func (p *tab) elsewhere(address string, scripts ...string) *tab {
	p.t.Helper()
	if p.inWebKit() {
		return openWebKit(p.t, address, scripts...)
	}
	return open(p.t, address, scripts...)
}

// scriptOf joins a test's scripts to those that every test has.
func scriptOf(scripts []string) string { return slowly + middleOf + strings.Join(scripts, ";") }

// visit loads the designer in an empty tab of the same browser.
func (p *tab) visit(empty driver, address string) *tab {
	p.t.Helper()
	next := &tab{t: p.t, driver: empty, address: address, downloads: p.downloads}
	if chromium, ok := empty.(*chromiumTab); ok {
		next.ctx = chromium.ctx
	}
	testkit.Must(p.t, empty.show(desk))
	testkit.Must(p.t, empty.navigate(address))
	next.settle()
	return next
}

func evaluate[T any](p *tab, script string, args ...any) T {
	p.t.Helper()
	if len(args) > 0 {
		script = fmt.Sprintf(script, args...)
	}
	encoded, err := p.driver.evaluate(script)
	testkit.Must(p.t, err)
	var value T
	testkit.Must(p.t, json.Unmarshal(encoded, &value))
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
	check := "(async () => Boolean(" + script + "))()"
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		// It may be asked while the page is loading.
		if holds, _ := p.driver.evaluate(check); string(holds) == "true" {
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
	testkit.Must(p.t, p.driver.reload())
	p.settle()
}

// back presses the browser's Back.
func (p *tab) back() {
	p.t.Helper()
	testkit.Must(p.t, p.driver.back())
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
	testkit.Must(p.t, p.driver.press(click{at: at, nth: nth, time: p.clock, touch: p.touch}))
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

// keys types as a keyboard does. Package kb names the keys that give no character.
func (p *tab) keys(keys string) {
	p.t.Helper()
	testkit.Must(p.t, p.driver.keys(keys))
}

// control presses a key with Ctrl held.
func (p *tab) control(key string) {
	p.t.Helper()
	testkit.Must(p.t, p.driver.control(key))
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
		testkit.Must(p.t, p.driver.collectDownloads(p.downloads))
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

// on changes to another device's screen.
func (p *tab) on(device screen) {
	p.t.Helper()
	p.touch = device.touch
	testkit.Must(p.t, p.driver.show(device))
	p.until("fleetsheet.narrow === (%d < 900)", device.width)
}

func (p *tab) onAPhone() { p.on(phone) }

func (p *tab) onATablet() { p.on(tablet) }

// photograph saves a screenshot if FLEETSHEET_SCREENSHOTS names a folder.
func (p *tab) photograph(name string) {
	folder := os.Getenv("FLEETSHEET_SCREENSHOTS")
	if folder == "" {
		return
	}
	if p.inWebKit() {
		name = "webkit-" + name
	}
	picture, err := p.driver.screenshot()
	testkit.Must(p.t, err)
	testkit.Must(p.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
}
