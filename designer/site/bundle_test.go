package site

import (
	"io/fs"
	"os"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"fleetsheet/designer/web"
	"fleetsheet/internal/testkit"
)

// Under serve nothing is bundled, so the files themselves must have whatever esbuild would add for an old browser.
func TestTheOldestBrowsersUnderstandThePageAsItIsWritten(t *testing.T) {
	for _, entry := range []string{"styles/all.css", "main.js"} {
		written, err := bundleFor(nil, entry, nil)
		testkit.Must(t, err)
		lowered, err := bundle(entry, nil)
		testkit.Must(t, err)
		same := 0
		for same < min(len(written), len(lowered)) && written[same] == lowered[same] {
			same++
		}
		if written != lowered {
			from := max(0, same-60)
			t.Errorf("%s has\n%.160s\nwhere an old browser needs\n%.160s", entry, written[from:], lowered[from:])
		}
	}
}

func readBrowserCheck(t *testing.T) string {
	script, err := fs.ReadFile(web.Files, browserCheckFile)
	testkit.Must(t, err)
	return string(script)
}

func TestAnyBrowserCanParseTheBrowserCheck(t *testing.T) {
	asFor := func(target api.Target) string {
		result := api.Transform(readBrowserCheck(t), api.TransformOptions{Target: target})
		if len(result.Errors) > 0 {
			t.Fatal(result.Errors[0].Text)
		}
		return string(result.Code)
	}
	if asFor(api.ES5) != asFor(api.ESNext) {
		t.Errorf("%s has syntax that is newer than ES5", browserCheckFile)
	}
}

func TestTheManualAndTheBrowserCheckNameTheOldestBrowsers(t *testing.T) {
	manual, err := os.ReadFile("../../docs/limits.md")
	testkit.Must(t, err)
	names := map[api.EngineName]string{
		api.EngineSafari:  "Safari or iPadOS",
		api.EngineIOS:     "Safari or iPadOS",
		api.EngineChrome:  "Chrome or Edge",
		api.EngineEdge:    "Chrome or Edge",
		api.EngineFirefox: "Firefox",
	}
	for _, browser := range oldestBrowsers {
		testkit.Contains(t, string(manual), "| "+names[browser.Name]+" | "+browser.Version+" |")
		testkit.Contains(t, readBrowserCheck(t), names[browser.Name]+" "+browser.Version)
	}
}
