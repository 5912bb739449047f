//go:build browser

package browsertest

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"fleetsheet/internal/testkit"
)

// webKitTab drives a window of WebKitGTK, which has Safari's engine.
type webKitTab struct {
	*webDriver
	handle string
	// script is run once in each page.
	script string
	touch  bool
}

// openWebKit starts WebKit with nothing stored. Each of scripts runs once a page has loaded, since WebKit's driver
// can run nothing sooner.
func openWebKit(t testing.TB, address string, scripts ...string) *tab {
	t.Helper()
	d := startWebKit(t)
	first := newWebKitTab(t, d, d.window, scriptOf(scripts))
	return (&tab{t: t, downloads: t.TempDir()}).visit(first, address)
}

func (p *tab) inWebKit() bool {
	_, is := p.driver.(*webKitTab)
	return is
}

// webProcesses returns the ids of WebKit's processes that run pages and their workers.
func (p *tab) webProcesses() []int {
	return descendants(p.driver.(*webKitTab).process, "WebKitWebProcess")
}

// pageProcess returns the id of WebKit's largest process that runs a page. A small one may stand by for the next page.
func (p *tab) pageProcess() int {
	p.t.Helper()
	ids := p.webProcesses()
	if len(ids) == 0 {
		p.t.Fatal("no process of WebKit's runs a page")
	}
	return slices.MaxFunc(ids, func(a, b int) int { return residentBytes(a) - residentBytes(b) })
}

// residentBytes returns how much memory a process holds, or 0 if it has ended.
func residentBytes(process int) int {
	sizes, _ := os.ReadFile("/proc/" + strconv.Itoa(process) + "/statm")
	var mapped, resident int
	_, _ = fmt.Sscan(string(sizes), &mapped, &resident)
	return resident * os.Getpagesize()
}

// watchPage notes what a page throws and downloads, and gives real clicks the time and the count that a test chose.
const watchPage = `
	globalThis.watched = {downloads: [], click: null};
	const noteFault = words => { sessionStorage.thrown ??= words };
	addEventListener("error", event => noteFault(event.message));
	addEventListener("unhandledrejection", event => noteFault(event.reason + " " + event.reason?.stack));
	addEventListener("securitypolicyviolation", event => noteFault("a breach of " + event.violatedDirective));

	const blobs = new Map();
	const createURL = URL.createObjectURL;
	URL.createObjectURL = blob => {
		const url = createURL(blob);
		blobs.set(url, blob);
		return url;
	};
	const follow = HTMLAnchorElement.prototype.click;
	HTMLAnchorElement.prototype.click = function () {
		if (this.download) watched.downloads.push({name: this.download, blob: blobs.get(this.href)});
		else follow.call(this);
	};

	const realCount = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
	Object.defineProperties(MouseEvent.prototype, {
		timeStamp: {get: () => watched.click?.time ?? 0},
		detail: {get() { return realCount.call(this) && (watched.click?.count ?? 1) }},
	});`

// styleForFingers applies the styles for a touch screen, which WebKitGTK cannot pretend to have.
const styleForFingers = `const restyle = sheet => {
		for (const rule of sheet.cssRules) {
			if (rule.styleSheet) restyle(rule.styleSheet);
			if (!(rule instanceof CSSMediaRule)) continue;
			rule.media.mediaText = rule.media.mediaText
				.replace(/\((pointer: coarse|hover: none)\)/g, "(min-width: 0px)")
				.replace(/\((pointer: fine|hover: hover)\)/g, "(max-width: 0px)");
		}
	};
	[...document.styleSheets].forEach(restyle);`

func newWebKitTab(t testing.TB, d *webDriver, handle, script string) *webKitTab {
	w := &webKitTab{webDriver: d, handle: handle, script: watchPage + script}
	t.Cleanup(func() {
		// A page with no storage cannot answer, and has noted nothing.
		thrown, err := w.evaluate(`sessionStorage.thrown ?? ""`)
		if err == nil && string(thrown) != `""` {
			t.Errorf("the page threw: %s", thrown)
		}
	})
	return w
}

// newTab opens a window, since a tab behind another would be hidden, and slowed.
func (w *webKitTab) newTab(t testing.TB, script string) driver {
	var window struct{ Handle string }
	testkit.Must(t, w.command("/window/new", object{"type": "window"}, &window))
	return newWebKitTab(t, w.webDriver, window.Handle, script)
}

// command gives a command to this tab.
func (w *webKitTab) command(path string, parameters object, result any) error {
	if w.window != w.handle {
		if err := w.post("/window", object{"handle": w.handle}, nil); err != nil {
			return err
		}
		w.window = w.handle
	}
	return w.post(path, parameters, result)
}

func (w *webKitTab) navigate(address string) error {
	return w.load("/url", object{"url": address})
}

func (w *webKitTab) reload() error { return w.load("/refresh", object{}) }

// load gives a command that loads a page, and readies that page for the test.
func (w *webKitTab) load(path string, parameters object) error {
	if err := w.command(path, parameters, nil); err != nil {
		return err
	}
	script := w.script
	if w.touch {
		script += ";" + styleForFingers
	}
	return w.execute(script, nil)
}

func (w *webKitTab) back() error { return w.execute("history.back()", nil) }

// execute runs the body of a function, and waits for what it returns.
func (w *webKitTab) execute(body string, result any) error {
	return w.command("/execute/sync", object{"script": body, "args": []any{}}, result)
}

func (w *webKitTab) evaluate(expression string) ([]byte, error) {
	var encoded string
	err := w.execute("return Promise.resolve(("+expression+"\n)).then(value => JSON.stringify(value ?? null))", &encoded)
	return []byte(encoded), err
}

func (w *webKitTab) press(click click) error {
	count := click.nth
	if click.touch {
		// iOS counts every tap as a first.
		count = 1
	}
	chosen := fmt.Sprintf("watched.click = {time: %d, count: %d}", click.time.UnixMilli(), count)
	if err := w.execute(chosen, nil); err != nil {
		return err
	}
	return w.act("pointer",
		object{"type": "pointerMove", "x": int(click.at.X), "y": int(click.at.Y), "duration": 0},
		object{"type": "pointerDown", "button": 0},
		object{"type": "pointerUp", "button": 0},
	)
}

// act works the pointer or the keys.
func (w *webKitTab) act(device string, actions ...object) error {
	return w.command("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

// webDriverKeys gives WebDriver's codes for the keys that have no character.
var webDriverKeys = strings.NewReplacer(
	kb.Backspace, "\uE003", kb.Tab, "\uE004", kb.Enter, "\uE006", kb.Escape, "\uE00C", kb.End, "\uE010",
	kb.Home, "\uE011", kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015",
	kb.Delete, "\uE017",
)

func keyDown(key string) object { return object{"type": "keyDown", "value": key} }

func keyUp(key string) object { return object{"type": "keyUp", "value": key} }

func (w *webKitTab) keys(keys string) error {
	var actions []object
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, keyDown(string(key)), keyUp(string(key)))
	}
	return w.act("key", actions...)
}

func (w *webKitTab) control(key string) error {
	const controlKey = "\uE009"
	return w.act("key", keyDown(controlKey), keyDown(key), keyUp(key), keyUp(controlKey))
}

// show sizes the window so that the page in it has the screen's size.
func (w *webKitTab) show(device screen) error {
	// The browser's toolbar keeps the window from being as narrow as a small phone.
	const narrowest = 480
	device.width = max(device.width, narrowest)
	var size struct{ Width, Height int }
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var frame struct{ Width, Height int }
		err := w.execute("return {Width: outerWidth - innerWidth, Height: outerHeight - innerHeight}", &frame)
		if err != nil {
			return err
		}
		wanted := object{"width": device.width + frame.Width, "height": device.height + frame.Height}
		if err := w.command("/window/rect", wanted, nil); err != nil {
			return err
		}
		if err := w.execute("return {Width: innerWidth, Height: innerHeight}", &size); err != nil {
			return err
		}
		if size.Width == device.width && size.Height == device.height {
			return w.useFingers(device.touch)
		}
	}
	return fmt.Errorf("WebKit's page is %d by %d, not %d by %d", size.Width, size.Height, device.width, device.height)
}

// useFingers styles the page for a touch screen. The styles for a mouse come back only with a reload.
func (w *webKitTab) useFingers(touch bool) error {
	w.touch = touch
	if !touch {
		return nil
	}
	return w.execute(styleForFingers, nil)
}

// screenshot copies the page from the display, since the driver often hangs when it is asked for a picture. Where
// there are several windows, it shows the newest.
func (w *webKitTab) screenshot() ([]byte, error) {
	var page image.Rectangle
	err := w.execute(`return new Promise(done => requestAnimationFrame(() => setTimeout(done, 500))).then(() => ({
		Min: {X: screenX, Y: screenY + outerHeight - innerHeight},
		Max: {X: screenX + innerWidth, Y: screenY + outerHeight},
	}))`, &page)
	if err != nil {
		return nil, err
	}
	return w.display.photograph(page)
}

func (w *webKitTab) collectDownloads(folder string) error {
	encoded, err := w.evaluate(`Promise.all(watched.downloads.splice(0).map(({name, blob}) => new Promise(done => {
		const reader = new FileReader();
		reader.onload = () => done({name, data: reader.result.split(",")[1]});
		reader.readAsDataURL(blob);
	})))`)
	if err != nil {
		return err
	}
	var files []struct {
		Name string
		Data []byte
	}
	if err := json.Unmarshal(encoded, &files); err != nil {
		return err
	}
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(folder, file.Name), file.Data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func TestWebKitsPageProcessIsTheOneThatGrows(t *testing.T) {
	t.Parallel()
	t.Run("webkit", func(t *testing.T) {
		p := openWebKit(t, hosts["serve"](t))
		id := p.pageProcess()
		before := residentBytes(id)
		p.run("globalThis.ballast = new Uint8Array(200e6).fill(1)")
		if grown := residentBytes(id) - before; grown < 100e6 {
			t.Errorf("the process grew by %d bytes when the page took 200 MB", grown)
		}
	})
}
