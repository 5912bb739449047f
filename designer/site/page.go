package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"fleetsheet/designer"
	"fleetsheet/designer/web"
	"fleetsheet/games"
)

// page holds the parts that index.html and the single file share.
type page struct {
	html     string
	icon     []byte
	style    string
	script   string
	licences string
	// worker is the script that runs the core.
	worker string
	// browserCheck is the script that tells an old browser so. It is not bundled, which would give it newer syntax.
	browserCheck string
	// setup is the core's reply to the call of that name.
	setup json.RawMessage
}

// buildFacts is what the page's script is told of its build. web/engine/assets.js reads it.
type buildFacts struct {
	Assets   map[string]asset `json:"assets"`
	IsSite   bool             `json:"isSite"`
	Licences string           `json:"licences"`
	Worker   string           `json:"worker"`
	Setup    json.RawMessage  `json:"setup"`
}

const browserCheckFile = "engine/browser-check.js"

func newPage() (*page, error) {
	html, err := fs.ReadFile(web.Files, "index.html")
	if err != nil {
		return nil, err
	}
	icon, err := fs.ReadFile(web.Files, "icon.svg")
	if err != nil {
		return nil, err
	}
	style, err := bundle("styles/all.css", nil)
	if err != nil {
		return nil, err
	}
	script, err := bundle("main.js", nil)
	if err != nil {
		return nil, err
	}
	worker, err := bundle("workers/core.js", nil)
	if err != nil {
		return nil, err
	}
	runtime, err := goRuntime()
	if err != nil {
		return nil, err
	}
	terms, err := licences()
	if err != nil {
		return nil, err
	}
	browserCheck, err := fs.ReadFile(web.Files, browserCheckFile)
	if err != nil {
		return nil, err
	}
	core := designer.Designer{Games: games.All()}
	setup, err := core.Call("setup", []byte("{}"))
	if err != nil {
		return nil, err
	}
	return &page{
		html:     string(html),
		icon:     icon,
		style:    style,
		script:   script,
		licences: terms,
		worker:   runtime + worker,
		// A browser hashes a script with plain line ends, whatever a checkout on Windows has given it.
		browserCheck: strings.ReplaceAll(string(browserCheck), "\r\n", "\n"),
		setup:        setup,
	}, nil
}

// render puts the icon, the styles and the script in the page, with the assets that have no URL.
func (p *page) render(assets map[string]asset, isSite bool) ([]byte, error) {
	scripts, err := p.scripts(assets, isSite)
	if err != nil {
		return nil, err
	}
	icon := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(p.icon)
	changes := []struct{ from, to string }{
		{`<link rel="stylesheet" href="styles/all.css">`, p.head(isSite)},
		{`href="icon.svg"`, `href="` + icon + `"`},
		{`<script src="` + browserCheckFile + `"></script>`, ""},
		{`<script type="module" src="main.js"></script>`, scripts},
	}
	var pairs []string
	for _, change := range changes {
		if !strings.Contains(p.html, change.from) {
			return nil, fmt.Errorf("index.html lacks %s", change.from)
		}
		pairs = append(pairs, change.from, change.to)
	}
	return []byte(strings.NewReplacer(pairs...).Replace(p.html)), nil
}

// head returns the elements that take the place of the link to the style sheet.
func (p *page) head(isSite bool) string {
	head := `<meta http-equiv="Content-Security-Policy" content="` + p.policy(isSite) + `">`
	if isSite {
		head += `<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">`
	}
	return head + "<style>" + p.style + "</style>"
}

// policy lets the page run only its own scripts, and reach no other site.
func (p *page) policy(isSite bool) string {
	self := ""
	if isSite {
		self = "'self' "
	}
	return strings.Join([]string{
		"default-src " + self + "data: blob:",
		"script-src " + hashSource(p.browserCheck) + " " + hashSource(p.script) + " 'wasm-unsafe-eval'",
		"worker-src " + self + "blob:",
		"style-src " + hashSource(p.style),
		"object-src 'none'",
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}

// hashSource is how a policy allows one script or style sheet that is written in the page.
func hashSource(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// scripts returns the elements that end the page: the facts of the build, the scripts, and the assets that it holds.
// Those come last, so that the start screen does not wait for the browser to read them.
func (p *page) scripts(assets map[string]asset, isSite bool) (string, error) {
	facts, err := json.Marshal(buildFacts{
		Assets: assets, IsSite: isSite, Licences: p.licences, Worker: p.worker, Setup: p.setup,
	})
	if err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "<script type=\"application/json\" id=\"build\">%s</script>\n", facts)
	fmt.Fprintf(&out, "<script>%s</script>\n", p.browserCheck)
	fmt.Fprintf(&out, "<script>%s</script>\n", p.script)
	for _, name := range slices.Sorted(maps.Keys(assets)) {
		if assets[name].URL == "" {
			writeInPieces(&out, name, assets[name].data)
		}
	}
	return out.String(), nil
}

// writeInPieces puts an asset in the page as many small elements. To read one large one, WebKit takes twenty times its
// size in memory.
func writeInPieces(out *strings.Builder, name string, data []byte) {
	const bytesInAPiece = 48 << 10
	for piece := range slices.Chunk(data, bytesInAPiece) {
		encoded := base64.StdEncoding.EncodeToString(piece)
		fmt.Fprintf(out, "<script type=\"text/plain\" data-asset=\"%s\">%s</script>\n", name, encoded)
	}
}
