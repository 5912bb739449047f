//go:build browser

package browsertest

import (
	"context"
	"encoding/json"
	"os"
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

// chromiumTab drives a tab of headless Chromium.
type chromiumTab struct{ ctx context.Context }

func needChromium(t testing.TB) string {
	return testkit.Tool(t, "chromium", "chromium-browser", "google-chrome")
}

// open starts Chromium with nothing stored. Each of scripts runs before the page's own.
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
	p := (&tab{t: t, driver: &chromiumTab{allocator}, downloads: t.TempDir()}).another(address, scripts...)
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads})
	testkit.Must(t, err)
	return p
}

// do takes steps that only Chromium can.
func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if p.inWebKit() {
		p.t.Fatal("WebKit cannot take Chromium's steps")
	}
	testkit.Must(p.t, chromedp.Do(p.ctx, steps...))
}

func (c *chromiumTab) newTab(t testing.TB, script string) driver {
	ctx, cancel := chromedp.NewContext(c.ctx)
	t.Cleanup(cancel)
	next := &chromiumTab{ctx}
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	testkit.Must(t, err)
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled,
		emulation.SetFocusEmulationEnabledParams{Enabled: true})
	testkit.Must(t, err)
	next.failIfThePageThrows(t)
	return next
}

// failIfThePageThrows makes the test fail at its end if a script has thrown, or broken the page's policy.
func (c *chromiumTab) failIfThePageThrows(t testing.TB) {
	messages := chromedp.Console(c.ctx)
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
	t.Cleanup(func() {
		if len(thrown) > 0 {
			t.Errorf("the page threw: %s", <-thrown)
		}
	})
}

func (c *chromiumTab) navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c *chromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c *chromiumTab) back() error { return chromedp.Do(c.ctx, chromedp.NavigateBack()) }

func (c *chromiumTab) evaluate(expression string) ([]byte, error) {
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func (c *chromiumTab) press(click click) error {
	stamp := input.TimeSinceEpoch(float64(click.time.UnixMilli()) / 1000)
	if click.touch {
		return c.tap(click.at, stamp)
	}
	for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		_, err := chromedp.Call(c.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: click.at.X, Y: click.at.Y, Button: "left", ClickCount: int64(click.nth), Timestamp: stamp,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *chromiumTab) tap(at point, stamp input.TimeSinceEpoch) error {
	events := []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}, Timestamp: stamp},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}, Timestamp: stamp},
	}
	for _, event := range events {
		if _, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, event); err != nil {
			return err
		}
	}
	return nil
}

// keys sends each character with its key. chromedp sends them apart, so a character would arrive though the page
// cancelled its key.
func (c *chromiumTab) keys(keys string) error {
	for _, key := range keys {
		events := kb.Encode(key)
		if len(events) == 3 {
			events[0].Text = events[1].Text
			events = slices.Delete(events, 1, 2)
		}
		for _, event := range events {
			if _, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, *event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *chromiumTab) control(key string) error {
	return chromedp.Do(c.ctx, chromedp.KeyEvent(key, chromedp.KeyModifiers(kb.ModifierCtrl)))
}

func (c *chromiumTab) show(device screen) error {
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(device.scale)}
	if device.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(device.width), int64(device.height), options...))
}

func (c *chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}

// collectDownloads has nothing to do, since Chromium writes them to the folder itself.
func (c *chromiumTab) collectDownloads(string) error { return nil }
