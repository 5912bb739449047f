package art_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
)

func svg(body string) []byte {
	const head = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" ` +
		`xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:x="urn:editor" viewBox="-10 -10 100 100">`
	return []byte(head + body + `</svg>`)
}

var drawable = []struct{ name, body string }{
	{
		"what is outside the view or foreign",
		`<rect x="-50" y="20" width="500" height="30" rx="8"/><x:layer><rect width="90" height="90"/></x:layer>` +
			`<metadata>me</metadata>`,
	},
	{
		"the even-odd rule",
		`<path fill-rule="evenodd" d="M40 0 64 80 0 28h80L16 80z"/>`,
	},
	{
		"figures that turn opposite ways",
		`<path d="M0 0h50v50H0zM20 20v60h60V20z"/>`,
	},
	{
		"turned and dashed strokes",
		`<g transform="scale(4) rotate(20)" fill="none" stroke="#000"><circle cx="12" cy="5" r="6"/>` +
			`<path d="M2 15h15" stroke-width="2" stroke-dasharray="3 2"/></g>`,
	},
	{
		"a skewed stroke with round joins",
		`<g transform="matrix(2 0 1 .5 0 10)"><polyline points="0,0 10,60 20,0" fill="none" stroke="navy" ` +
			`stroke-width="6pt" stroke-linejoin="round" stroke-linecap="round"/></g>`,
	},
	{
		"a style sheet",
		`<style>/* a */ .a, .b{fill:white} .c {fill: #111} #d{display:none}</style>` +
			`<rect class="c a" width="30" height="70"/><rect id="d" x="40" width="9" height="70"/>` +
			`<rect class="b" style="fill:currentColor" x="60" width="20" height="40"/>`,
	},
	{
		"uses",
		`<defs><g id="g"><circle r="8"/></g><linearGradient id="unused"/></defs>` +
			`<use xlink:href="#g" x="20" y="20"/><use href="#g" transform="translate(60 60) scale(2)"/>`,
	},
	{
		"short forms of path data",
		`<path d="M10 40a15 15 0 0130 0 8 8 0 1016 0zL10 80h40a0 0 0 0 0 5-9zm5-30h2E1v9z"/>`,
	},
	{
		"a stroke under its fill",
		`<clipPath id="c"><rect x="-10" y="-10" width="100" height="100"/></clipPath>` +
			`<g clip-path="url(#c)" opacity="1">` +
			`<circle cx="40" cy="40" r="30" fill="#fff" stroke="#000" stroke-width="20" paint-order="stroke"/></g>`,
	},
	{
		"a rectangular clip",
		`<clipPath id="c"><rect x="10" y="10" width="50" height="30"/></clipPath>` +
			`<path clip-path="url(#c)" fill-rule="evenodd" d="M0 20h80v60H0zM20 30h10v40H20zM40 0h10v25H40z"/>`,
	},
	{
		"a clip that is a use",
		`<defs><rect id="r" width="40" height="40" transform="rotate(30)"/></defs><clipPath id="c">` +
			`<use xlink:href="#r" x="30"/></clipPath><g transform="translate(5 9)" style="clip-path:url(#c)">` +
			`<circle cx="30" cy="30" r="22" fill="none" stroke="#000" stroke-width="9"/></g>`,
	},
	{
		"one clip inside another",
		`<clipPath id="c"><circle cx="40" cy="40" r="30"/></clipPath><clipPath id="d"><path d="M0 0v50h90V0z"/>` +
			`</clipPath><g clip-path="url(#c)"><path clip-path="url(#d)" d="M0 0h30v90H0zM45 0h40v90H45z"/></g>`,
	},
	{
		"a gradient of one colour",
		`<linearGradient id="s"><stop stop-color="#000"/><stop offset="1" style="stop-color:black"/>` +
			`</linearGradient><linearGradient id="g" xlink:href="#s"/>` +
			`<circle cx="40" cy="40" r="30" fill="url(#g) red"/>`,
	},
	{
		"percentages and alphas",
		`<polygon points="0,0,80,80" stroke="#000f" stroke-width="3%"/>` +
			`<circle cx="60%" cy="10%" r="10%" fill="rgba(0, 0, 0, 1)"/>` +
			`<rect width="80" height="80" fill="#ff000000"/>`,
	},
	{
		"empty text and odd punctuation",
		`<flowRoot><flowRegion><rect width="80" height="80"/></flowRegion><flowPara/></flowRoot>` +
			`<rect width="20" height="20" transform="translate( 30-5 ) , scale(2,1)"/>`,
	},
}

func TestSVGsAreDrawnAsAnotherProgramDrawsThem(t *testing.T) {
	for _, test := range drawable {
		t.Run(test.name, func(t *testing.T) { checkAgainstRSVG(t, svg(test.body)) })
	}
}

func TestSavedSVGsAreDrawnAsAnotherProgramDrawsThem(t *testing.T) {
	saved, err := filepath.Glob("testdata/*.svg")
	testkit.Must(t, err)
	if len(saved) < 7 {
		t.Errorf("only %v were found", saved)
	}
	for _, path := range saved {
		data, err := os.ReadFile(path)
		testkit.Must(t, err)
		t.Run(filepath.Base(path), func(t *testing.T) { checkAgainstRSVG(t, data) })
	}
}

func checkAgainstRSVG(t *testing.T, data []byte) {
	t.Helper()
	picture, err := art.Read(data)
	testkit.Must(t, err)
	if picture.Bitmap != nil {
		t.Error("it was read as a bitmap")
	}
	const side = 2 * draw.Inch
	page := draw.Page{Size: draw.Size{W: side, H: side}, Shapes: []draw.Shape{picture.In(draw.XYWH(0, 0, side, side))}}
	ours := raster.Render(page, fonts.New(nil), 150, draw.White)
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "rsvg-convert", "-w", "300", "-b", "white"))
	if stray := testkit.StrayInk(ours, theirs); stray > 5 {
		t.Errorf("%d pixels differ: %s", stray, data)
	}
}

func TestAHairlineIsThinAndCanBeSeen(t *testing.T) {
	for _, line := range []string{
		`<path transform="scale(1 40)" d="M0 1H80" ` +
			`style="stroke:#000;stroke-width:0.26;vector-effect:non-scaling-stroke;-inkscape-stroke:hairline"/>`,
		`<path d="M0 40H80" stroke="#000" stroke-width="0.0001"/>`,
	} {
		picture, err := art.Read(svg(line))
		testkit.Must(t, err)
		bounds := picture.Paths[len(picture.Paths)-1].Bounds()
		isThin := bounds.H >= 0.3 && bounds.H <= 0.5
		isInPlace := bounds.W >= 79 && math.Abs(float64(bounds.Center().Y-50)) <= 0.1
		if !isThin || !isInPlace {
			t.Errorf("%s covers %v", line, bounds)
		}
	}
}

// multiplyingGroups returns eleven groups, each of which uses the one before it nine times.
func multiplyingGroups() string {
	body := `<rect id="a0" width="1" height="1"/>`
	for i := 1; i < 12; i++ {
		use := fmt.Sprintf(`<use href="#a%d"/>`, i-1)
		body += fmt.Sprintf(`<g id="a%d">%s</g>`, i, strings.Repeat(use, 9))
	}
	return body
}

func TestWhatCannotBeDrawnIsRefusedByName(t *testing.T) {
	square := func(attribute string) string { return `<rect width="9" height="9" ` + attribute + `/>` }
	const twoColours = `<linearGradient id="g"><stop/><stop stop-color="red"/></linearGradient>`
	const dentedClip = `<clipPath id="c"><path d="M0 0h9L2 2 0 9z"/></clipPath>`
	for _, test := range []struct{ body, want string }{
		{`<text>Hi</text>`, "<text>"},
		{`<image href="other.png"/>`, "<image>"},
		{`<script>x</script>`, "<script>"},
		{`<use href="other.svg#a"/>`, "another file"},
		{`<radialGradient id="g"/>` + square(`fill="url(#g)"`), "<radialGradient>"},
		{twoColours + square(`fill="url(#g)"`), "<linearGradient>"},
		{square(`style="opacity:.5"`), "opacity"},
		{square(`fill="rgba(0,0,0,.5)"`), "opacity"},
		{square(`fill="#00000080"`), "opacity"},
		{square(`filter="url(#f)"`), "filter"},
		{square(`marker-end="url(#m)"`), "a marker"},
		{square(`clip-path="url(#f)"`), "clip-path"},
		{dentedClip + square(`clip-path="url(#c)"`), "not one plain shape"},
		{`<rect width="5em" height="9"/>`, `"5em"`},
		{`<style>g > rect {fill: red}</style>`, "g > rect"},
		{``, "draws nothing"},
		{`<g`, "damaged"},
		{`<path d="M0 0 L"/>`, "cannot be read"},
		{square(`fill="hsl(-400,,)"`), "cannot be read"},
		{multiplyingGroups(), "limit of 20,000 shapes"},
		{`<g id="a"><use href="#a"/></g>`, "64 deep"},
		{`<path d="M0 0H9000" stroke="red" stroke-dasharray="0.001"/>`, "limit of 500,000 points"},
		{strings.Repeat(" ", 2<<20), "2 MiB"},
	} {
		_, err := art.Read(svg(test.body))
		testkit.Contains(t, fmt.Sprint(err), test.want)
	}
}
