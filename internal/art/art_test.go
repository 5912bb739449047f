package art_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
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
	} {
		picture, err := art.Read(svg(body))
		testkit.Must(t, err)
		ours := raster.Render(draw.Page{Size: draw.Size{W: 50.8, H: 50.8}, Shapes: []draw.Shape{picture.In(draw.XYWH(0, 0, 50.8, 50.8))}}, fonts.New(nil), 150, draw.White)
		if stray := testkit.StrayInk(ours, testkit.DecodePNG(t, testkit.Run(t, svg(body), "rsvg-convert", "-w", "300", "-b", "white"))); stray > 5 || picture.Bitmap != nil {
			t.Errorf("%d pixels differ: %s", stray, body)
		}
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
		square + `filter="url(#f)"/>`: "filter", square + `clip-path="url(#f)"/>`: "clip-path", `<rect width="50%" height="9"/>`: `"50%"`, `<style>g > rect {fill: red}</style>`: "g > rect",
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
	for want, data := range map[string][]byte{"limit of 50 million": huge, "cut short": out.Bytes()[:45], "not a PNG": []byte("GIF89a"), "16 MiB": make([]byte, 16<<20+1)} {
		_, err := art.Read(data)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}
