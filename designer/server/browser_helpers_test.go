package server

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules/rulestest"
)

// session is a server and a browser tab on it.
type session struct {
	t         testing.TB
	ctx       context.Context
	path      string
	address   string
	downloads string
	server    *http.Server
}

// serve starts a server on a fleet file with the given text, or on no file if that is empty.
func serve(t testing.TB, text string) *session {
	d := &session{t: t, address: "127.0.0.1:0"}
	if text != "" {
		d.path = filepath.Join(t.TempDir(), "fleet.yaml")
		d.writeFile(text)
	}
	d.startServer()
	t.Cleanup(d.stopServer)
	return d
}

func (d *session) startServer() {
	listener, err := net.Listen("tcp", d.address)
	testkit.Must(d.t, err)
	d.address = listener.Addr().String()
	handler, err := Handler(rulestest.Games, d.path, listener.Addr().(*net.TCPAddr).Port)
	testkit.Must(d.t, err)
	server := &http.Server{Handler: handler}
	d.server = server
	go func() { _ = server.Serve(listener) }()
}

func (d *session) stopServer() { testkit.Must(d.t, d.server.Close()) }

func (d *session) writeFile(text string) {
	testkit.Must(d.t, os.WriteFile(d.path+".new", []byte(text), 0o644))
	testkit.Must(d.t, os.Rename(d.path+".new", d.path))
}

func (d *session) file() string {
	data, err := os.ReadFile(d.path)
	testkit.Must(d.t, err)
	return string(data)
}

func open(t testing.TB, text string) *session {
	chromium := testkit.Tool(t, "chromium", "chromium-browser", "google-chrome")
	d := serve(t, text)
	d.downloads = t.TempDir()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-background-networking", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	limit, cancelLimit := context.WithTimeout(context.Background(), 3*time.Minute)
	allocator, cancelAllocator := chromedp.NewExecAllocator(limit, options...)
	ctx, cancel := chromedp.NewContext(allocator)
	d.ctx = ctx
	t.Cleanup(func() { cancel(); cancelAllocator(); cancelLimit() })
	d.do(chromedp.EmulateViewport(1440, 960))
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: d.downloads})
	testkit.Must(t, err)

	messages, thrown := chromedp.Console(ctx), make(chan string, 100)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			} else if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				thrown <- message.Text
			}
		}
	}()
	t.Cleanup(func() {
		if len(thrown) > 0 {
			t.Errorf("the page threw: %s", <-thrown)
		}
	})
	d.do(chromedp.Navigate("http://" + d.address + "/"))
	d.until(`document.querySelector("main")`)
	return d
}

func (d *session) do(steps ...chromedp.Action[chromedp.Void]) {
	d.t.Helper()
	testkit.Must(d.t, chromedp.Do(d.ctx, steps...))
}

func evaluate[T any](d *session, script string) T {
	d.t.Helper()
	value, err := chromedp.Run(d.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	testkit.Must(d.t, err)
	return value
}

// until waits for a script to be true with no request in flight.
func (d *session) until(script string) {
	d.t.Helper()
	_, err := chromedp.Run(d.ctx, chromedp.Poll[bool](`!document.body.ariaBusy && Boolean(`+script+`)`,
		chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(20*time.Second)))
	if err != nil {
		d.t.Fatalf("waiting for %s: %v\nthe page says:\n%s", script, err, evaluate[string](d, "document.body.innerText"))
	}
}

func byID(id string) string { return fmt.Sprintf("document.getElementById(%q)", id) }

// shows waits for an element's text or value to hold some words.
func (d *session) shows(id, words string) {
	d.t.Helper()
	d.until(fmt.Sprintf("(%s?.value || %[1]s?.textContent)?.includes(%q)", byID(id), words))
}

func (d *session) click(id string) {
	d.t.Helper()
	d.until(byID(id))
	d.do(chromedp.Click(chromedp.CSS(fmt.Sprintf("[id=%q]", id))))
	d.until("true")
}

// fill types over a field's text, key by key.
func (d *session) fill(id, keys string) {
	d.t.Helper()
	d.until(byID(id))
	evaluate[bool](d, fmt.Sprintf("%s.focus(), %[1]s.select(), true", byID(id)))
	d.do(chromedp.KeyEvent(keys))
	d.until("true")
}

// set gives a select or a text area a value at once.
func (d *session) set(id, value string) {
	d.t.Helper()
	d.until(byID(id))
	evaluate[bool](d, fmt.Sprintf(`%s.value = %q, ["input", "change"].every(type => %[1]s.dispatchEvent(new Event(type, {bubbles: true})))`, byID(id), value))
	d.until("true")
}

func (d *session) text() string {
	return evaluate[string](d, `import("/state.js").then(m => m.state.text)`)
}

// firstPage is a script that sums up the pixels of the preview's first page.
const firstPage = `(canvas => String(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)
	.reduce((sum, pixel) => Math.imul(sum, 31) + pixel | 0)))(document.querySelector(".sheet canvas"))`

// repaints waits for an action to change the first page.
func (d *session) repaints(action func()) {
	d.t.Helper()
	before := evaluate[string](d, firstPage)
	action()
	d.until(fmt.Sprintf("%s !== %q", firstPage, before))
}

func (d *session) downloaded(name string) string {
	d.t.Helper()
	for range 1000 {
		if data, err := os.ReadFile(filepath.Join(d.downloads, name)); err == nil && len(data) > 0 {
			return string(data)
		}
		time.Sleep(20 * time.Millisecond)
	}
	d.t.Fatalf("%s was not downloaded", name)
	return ""
}

// photograph saves a screenshot if FLEETSHEET_SCREENSHOTS names a folder.
func (d *session) photograph(name string) {
	if folder := os.Getenv("FLEETSHEET_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(d.ctx, chromedp.CaptureScreenshot())
		testkit.Must(d.t, err)
		testkit.Must(d.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
	}
}
