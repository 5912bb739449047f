package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"fleetsheet"
	"fleetsheet/designer"

	"fleetsheet/designer/web"
)

// page is the parts of index.html that both kinds of build share.
type page struct{ frame, icon, style, script, worker, licences string }

func newPage() (p page, err error) {
	frame, noFrame := fs.ReadFile(web.Files, "index.html")
	icon, noIcon := fs.ReadFile(web.Files, "icon.svg")
	style, noStyle := bundle("styles/all.css", nil)
	script, noScript := bundle("main.js", nil)
	worker, noWorker := bundle("workers/core.js", nil)
	runtime, noRuntime := goRuntime()
	terms, noTerms := licences()
	return page{string(frame), string(icon), style, script, runtime + worker, terms}, errors.Join(noFrame, noIcon, noStyle, noScript, noWorker, noRuntime, noTerms)
}

func allow(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// render puts the script and styles in the page, with the assets that have no URL. web/engine/assets.js reads
// the result. The policy lets the page run only its own script, and reach no other site.
func (p page) render(assets map[string]asset, isSite bool) ([]byte, error) {
	// The slim core could not list the games that need formulas.
	setup, err := (&designer.Designer{Games: fleetsheet.Games()}).Call("setup", []byte("{}"))
	if err != nil {
		return nil, err
	}
	build, err := json.Marshal(map[string]any{"setup": json.RawMessage(setup), "assets": assets, "worker": p.worker, "licences": p.licences, "isSite": isSite})
	reach, install := "data: blob:", ""
	if isSite {
		reach, install = "'self' data: blob:", `<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">`
	}
	policy := fmt.Sprintf("default-src %s; script-src %s 'wasm-unsafe-eval'; worker-src %s; style-src %s; object-src 'none'; base-uri 'none'; form-action 'none'",
		reach, allow(p.script), strings.Replace(reach, "data: ", "", 1), allow(p.style))
	var end strings.Builder
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		if assets[name].URL == "" {
			fmt.Fprintf(&end, "<script type=\"text/plain\" id=\"asset-%s\">%s</script>\n", name, base64.StdEncoding.EncodeToString(assets[name].data))
		}
	}
	fmt.Fprintf(&end, "<script type=\"application/json\" id=\"build\">%s</script>\n<script>%s</script>", build, p.script)
	changes := []string{
		`<link rel="stylesheet" href="styles/all.css">`, `<meta http-equiv="Content-Security-Policy" content="` + policy + `">` + install + "<style>" + p.style + "</style>",
		`href="icon.svg"`, `href="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString([]byte(p.icon)) + `"`,
		`<script type="module" src="main.js"></script>`, end.String(),
	}
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(p.frame, changes[i]) {
			return nil, fmt.Errorf("index.html no longer has %s", changes[i])
		}
	}
	return []byte(strings.NewReplacer(changes...).Replace(p.frame)), err
}
