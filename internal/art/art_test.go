package art_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/raster"
	"fleetsheet/internal/testkit"
)

func svg(body string) []byte {
	return []byte(`<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:x="urn:editor" viewBox="-10 -10 100 100">` + body + `</svg>`)
}

func TestSVGsAreDrawnAsAnotherProgramDrawsThem(t *testing.T) {
	for _, body := range []string{
		`<rect x="-50" y="20" width="500" height="30" rx="8"/><x:layer><rect width="90" height="90"/></x:layer><metadata>me</metadata>`,
		`<path fill-rule="evenodd" d="M40 0 64 80 0 28h80L16 80z"/>`,
		`<path d="M0 0h50v50H0zM20 20v60h60V20z"/>`,
		`<g transform="scale(4) rotate(20)" fill="none" stroke="#000"><circle cx="12" cy="5" r="6"/><path d="M2 15h15" stroke-width="2" stroke-dasharray="3 2"/></g>`,
		`<g transform="matrix(2 0 1 .5 0 10)"><polyline points="0,0 10,60 20,0" fill="none" stroke="navy" stroke-width="6pt" stroke-linejoin="round" stroke-linecap="round"/></g>`,
		`<style>/* a */ .a, .b{fill:white} .c {fill: #111} #d{display:none}</style><rect class="c a" width="30" height="70"/><rect id="d" x="40" width="9" height="70"/><rect class="b" style="fill:currentColor" x="60" width="20" height="40"/>`,
		`<defs><g id="g"><circle r="8"/></g><linearGradient id="unused"/></defs><use xlink:href="#g" x="20" y="20"/><use href="#g" transform="translate(60 60) scale(2)"/>`,
		`<path d="M10 40a15 15 0 0130 0 8 8 0 1016 0zL10 80h40a0 0 0 0 0 5-9zm5-30h2E1v9z"/>`,
		`<clipPath id="c"><rect x="-10" y="-10" width="100" height="100"/></clipPath><g clip-path="url(#c)" opacity="1"><circle cx="40" cy="40" r="30" fill="#fff" stroke="#000" stroke-width="20" paint-order="stroke"/></g>`,
		`<clipPath id="c"><rect x="10" y="10" width="50" height="30"/></clipPath><path clip-path="url(#c)" fill-rule="evenodd" d="M0 20h80v60H0zM20 30h10v40H20zM40 0h10v25H40z"/>`,
		`<defs><rect id="r" width="40" height="40" transform="rotate(30)"/></defs><clipPath id="c"><use xlink:href="#r" x="30"/></clipPath><g transform="translate(5 9)" style="clip-path:url(#c)"><circle cx="30" cy="30" r="22" fill="none" stroke="#000" stroke-width="9"/></g>`,
		`<clipPath id="c"><circle cx="40" cy="40" r="30"/></clipPath><clipPath id="d"><path d="M0 0v50h90V0z"/></clipPath><g clip-path="url(#c)"><path clip-path="url(#d)" d="M0 0h30v90H0zM45 0h40v90H45z"/></g>`,
		`<linearGradient id="s"><stop stop-color="#000"/><stop offset="1" style="stop-color:black"/></linearGradient><linearGradient id="g" xlink:href="#s"/><circle cx="40" cy="40" r="30" fill="url(#g) red"/>`,
		`<polygon points="0,0,80,80" stroke="#000f" stroke-width="3%"/><circle cx="60%" cy="10%" r="10%" fill="rgba(0, 0, 0, 1)"/><rect width="80" height="80" fill="#ff000000"/>`,
		`<flowRoot><flowRegion><rect width="80" height="80"/></flowRegion><flowPara/></flowRoot><rect width="20" height="20" transform="translate( 30-5 ) , scale(2,1)"/>`,
	} {
		drawsAsAnotherProgram(t, svg(body))
	}
	saved, err := filepath.Glob("testdata/*.svg")
	if testkit.Must(t, err); len(saved) < 7 {
		t.Errorf("only %v were found", saved)
	}
	for _, path := range saved {
		data, err := os.ReadFile(path)
		testkit.Must(t, err)
		drawsAsAnotherProgram(t, data)
	}
}

func rendered(picture *draw.Art) image.Image {
	const side = 50.8
	return raster.Render(draw.Page{Size: draw.Size{W: side, H: side}, Shapes: []draw.Shape{picture.In(draw.XYWH(0, 0, side, side))}}, fonts.New(nil), 150, draw.White)
}

func drawsAsAnotherProgram(t *testing.T, data []byte) {
	t.Helper()
	picture, err := art.Read(data)
	if err != nil {
		t.Errorf("%v: %s", err, data)
		return
	}
	theirs := testkit.DecodePNG(t, testkit.Run(t, data, "rsvg-convert", "-w", "300", "-b", "white"))
	if stray := testkit.StrayInk(rendered(picture), theirs); stray > 5 || picture.Bitmap != nil {
		t.Errorf("%d pixels differ: %s", stray, data)
	}
}

func TestAHairlineIsThinAndCanBeSeen(t *testing.T) {
	for _, line := range []string{
		`<path transform="scale(1 40)" d="M0 1H80" style="stroke:#000;stroke-width:0.26;vector-effect:non-scaling-stroke;-inkscape-stroke:hairline"/>`,
		`<path d="M0 40H80" stroke="#000" stroke-width="0.0001"/>`,
	} {
		picture, err := art.Read(svg(line))
		testkit.Must(t, err)
		if bounds := picture.Paths[len(picture.Paths)-1].Bounds(); bounds.H < 0.3 || bounds.H > 0.5 || bounds.W < 79 || bounds.Center().Y < 49.9 || bounds.Center().Y > 50.1 {
			t.Errorf("%s covers %v", line, bounds)
		}
	}
}

func TestAPhotoIsUprightWhateverNotesComeFirst(t *testing.T) {
	data, err := os.ReadFile("testdata/xmp-first.jpg")
	testkit.Must(t, err)
	stored, err := jpeg.DecodeConfig(bytes.NewReader(data))
	testkit.Must(t, err)
	picture, err := art.Read(data)
	testkit.Must(t, err)
	if (picture.Size.W > picture.Size.H) == (stored.Width > stored.Height) {
		t.Errorf("it is stored as %d × %d, and shown as %v", stored.Width, stored.Height, picture.Size)
	}
}

func TestAFiftyMegapixelPhotoIsTaken(t *testing.T) {
	var out bytes.Buffer
	testkit.Must(t, jpeg.Encode(&out, image.NewGray(image.Rect(0, 0, 8160, 6144)), nil))
	picture, err := art.Read(out.Bytes())
	if testkit.Must(t, err); picture.Size != (draw.Size{W: 900, H: 677}) {
		t.Errorf("it is kept at %v", picture.Size)
	}
}

func TestWhatCannotBeDrawnIsRefusedByName(t *testing.T) {
	const square = `<rect width="9" height="9" `
	bomb := `<rect id="a0" width="1" height="1"/>`
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf(`<g id="a%d">%s</g>`, i, strings.Repeat(fmt.Sprintf(`<use href="#a%d"/>`, i-1), 9))
	}
	for body, want := range map[string]string{
		`<text>Hi</text>`: "<text>", `<image href="other.png"/>`: "<image>", `<script>x</script>`: "<script>", `<use href="other.svg#a"/>`: "another file",
		`<radialGradient id="g"/>` + square + `fill="url(#g)"/>`: "<radialGradient>", square + `style="opacity:.5"/>`: "opacity", square + `fill="rgba(0,0,0,.5)"/>`: "opacity",
		square + `filter="url(#f)"/>`: "filter", square + `clip-path="url(#f)"/>`: "clip-path", `<rect width="5em" height="9"/>`: `"5em"`, `<style>g > rect {fill: red}</style>`: "g > rect",
		`<linearGradient id="g"><stop/><stop stop-color="red"/></linearGradient>` + square + `fill="url(#g)"/>`: "<linearGradient>", square + `fill="#00000080"/>`: "opacity",
		`<clipPath id="c"><path d="M0 0h9L2 2 0 9z"/></clipPath>` + square + `clip-path="url(#c)"/>`: "not one plain shape",
		``: "draws nothing", `<g`: "damaged", `<path d="M0 0 L"/>`: "cannot be read", square + `fill="hsl(-400,,)"/>`: "cannot be read",
		bomb: "limit of 20,000 shapes", `<g id="a"><use href="#a"/></g>`: "64 deep",
		`<path d="M0 0H9000" stroke="red" stroke-dasharray="0.001"/>`: "limit of 500,000 points", strings.Repeat(" ", 2<<20): "2 MiB",
	} {
		_, err := art.Read(svg(body))
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestAPhotoIsTurnedUprightAndLosesItsOtherData(t *testing.T) {
	var out bytes.Buffer
	testkit.Must(t, jpeg.Encode(&out, image.NewGray(image.Rect(0, 0, 3000, 1000)), nil))
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00my home"
	picture, err := art.Read(slices.Concat(out.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), out.Bytes()[2:]))
	testkit.Must(t, err)
	if stored, kind := picture.Bitmap.File(300); picture.Size != (draw.Size{W: 300, H: 900}) || kind != "jpeg" || bytes.Contains(stored, []byte("home")) {
		t.Errorf("it is a %s of %v", kind, picture.Size)
	}
}

func TestAHugeOrDamagedPictureIsRefused(t *testing.T) {
	var out bytes.Buffer
	testkit.Must(t, png.Encode(&out, image.NewGray(image.Rect(0, 0, 9, 9))))
	huge := slices.Clone(out.Bytes())
	binary.BigEndian.PutUint64(huge[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, data := range map[string][]byte{"limit of 65 million": huge, "cut short": out.Bytes()[:45], "not a PNG": []byte("GIF89a"), "32 MiB": make([]byte, 32<<20+1)} {
		_, err := art.Read(data)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}
