//go:build browser

package browsertest

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fleetsheet/internal/testkit"
)

// mostOwnMegabytes limits the memory that the page's process has to itself. That leaves out the pages of WebKit's
// program and libraries, which are shared, can be dropped at any time, and differ from machine to machine.
const mostOwnMegabytes = 350

// wantLittleMemory checks the most that the page's process has ever held. Linux keeps that figure, so no peak is
// missed, however short.
func (p *tab) wantLittleMemory() {
	p.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.pageProcess()))
	testkit.Must(p.t, err)
	megabytes := func(field string) int {
		_, rest, _ := strings.Cut(string(status), field+":")
		var kibibytes int
		_, err := fmt.Sscan(rest, &kibibytes)
		testkit.Must(p.t, err)
		return kibibytes * 1024 / 1e6
	}
	peak := megabytes("VmHWM")
	own := peak - megabytes("RssFile")
	p.t.Logf("the page's process peaked at %d MB, of which %d MB were its own", peak, own)
	if own > mostOwnMegabytes {
		p.t.Errorf("want at most %d MB of its own", mostOwnMegabytes)
	}
}

// largeFleet has 200 named units of 50 designs.
func largeFleet() string {
	var text strings.Builder
	text.WriteString("game: rcr\nname: Grand Fleet\ndesigns:\n")
	for design := range 50 {
		fmt.Fprintf(&text, `  Mark %d:
    type: BB
    crew: %d
    propulsion: %d
    targeting: %d
    shields: 5
    movement: 6
    cag: 4
    beams:
      - {bearing: front, range: 36, to_hit: 4, dice: 6}
      - {bearing: rear, range: 24, to_hit: 4, dice: 3}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 4}
`, design+1, 8+design%9, 6+design%7, 4+design%5)
	}
	text.WriteString("ships:\n")
	for unit := range 200 {
		fmt.Fprintf(&text, "  - {design: Mark %d, name: Hull %d}\n", unit%50+1, unit+1)
	}
	return text.String()
}

func TestWebKitEditsAndPrintsTwoHundredUnitsInLittleMemory(t *testing.T) {
	t.Parallel()
	for name, host := range hosts {
		t.Run(name, func(t *testing.T) {
			p := openWebKit(t, host(t))
			p.drop("fleet.yaml", largeFleet())
			p.shows("#total", "200 units")
			p.click(p.chip("Mark 1"))
			for edit := range 30 {
				p.fill(field("crew"), strconv.Itoa(5+edit%10))
			}
			p.wantPack()
			p.wantLittleMemory()
		})
	}
}

// quadrants are the colours of a photo's four quarters when it is upright, from the top left to the bottom right.
var quadrants = [4]color.RGBA{{200, 40, 40, 255}, {40, 200, 40, 255}, {40, 40, 200, 255}, {200, 200, 40, 255}}

// sidewaysPhoto is a photo of 50 megapixels, as a camera that is held upright stores it: it must be turned clockwise.
// Its grain makes its file as large as a real one.
func sidewaysPhoto() *image.RGBA {
	const width, height = 8160, 6144
	photo := image.NewRGBA(image.Rect(0, 0, width, height))
	random := rand.New(rand.NewPCG(1, 2))
	for y := range height {
		for x := range width {
			pixel := quadrants[2*(2*x/width)+1-2*y/height]
			grain := uint8(random.Uint32() % 16)
			photo.SetRGBA(x, y, color.RGBA{R: pixel.R + grain, G: pixel.G + grain, B: pixel.B + grain, A: 255})
		}
	}
	return photo
}

// turnClockwise is a camera's notes, with one entry: an orientation of 6.
const turnClockwise = "MM\x00\x2a\x00\x00\x00\x08" +
	"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"

func photoAsJPEG(t *testing.T) []byte {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, sidewaysPhoto(), &jpeg.Options{Quality: 95}))
	const notes, signatureBytes = "Exif\x00\x00" + turnClockwise, 2
	segment := append([]byte{0xff, 0xe1, 0, byte(len(notes) + 2)}, notes...)
	return slices.Insert(file.Bytes(), signatureBytes, segment...)
}

func photoAsPNG(t *testing.T) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	testkit.Must(t, encoder.Encode(&file, sidewaysPhoto()))
	const endOfHeader = 33
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(turnClockwise))), "eXIf"+turnClockwise...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Insert(file.Bytes(), endOfHeader, chunk...)
}

// chooseInWebKit opens a file from the disk, as the browser's own dialog does. A drop that a test makes up would hold
// the whole file in the page.
func (p *tab) chooseInWebKit(path string) {
	p.t.Helper()
	webKit := p.driver.(*webKitTab)
	var picker map[string]string
	testkit.Must(p.t, webKit.command("/element", object{"using": "css selector", "value": "#picker"}, &picker))
	for _, id := range picker {
		testkit.Must(p.t, webKit.command("/element/"+id+"/value", object{"text": path}, nil))
	}
}

func wantUprightPhoto(t *testing.T, data []byte) {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(data))
	testkit.Must(t, err)
	if picture.Bounds() != image.Rect(0, 0, 677, 900) {
		t.Fatalf("the photo is kept at %v", picture.Bounds())
	}
	for i, want := range quadrants {
		got := color.RGBAModel.Convert(picture.At(170+340*(i%2), 225+450*(i/2))).(color.RGBA)
		// The grain adds up to 15 to each.
		if got.R-want.R > 15 || got.G-want.G > 15 || got.B-want.B > 15 {
			t.Errorf("quarter %d of the photo is %v, want about %v", i, got, want)
		}
	}
}

func TestWebKitTakesInAndPrintsAFiftyMegapixelPhotoInLittleMemory(t *testing.T) {
	t.Parallel()
	for name, encode := range map[string]func(*testing.T) []byte{"photo.jpg": photoAsJPEG, "photo.png": photoAsPNG} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), name)
			data := encode(t)
			testkit.Must(t, os.WriteFile(path, data, 0o644))
			p := openWebKit(t, hosts["site"](t))
			p.drop("fleet.yaml", largeFleet())
			start := time.Now()
			p.chooseInWebKit(path)
			// On a busy machine this takes longer than the tab would wait.
			isUnderWay := func() bool { return evaluate[bool](p, `fleetsheet.working !== ""`) }
			for isUnderWay() && time.Since(start) < 5*time.Minute {
				time.Sleep(100 * time.Millisecond)
			}
			p.shows(".notices", "Added "+name)
			t.Logf("a file of %d MB was taken in after %.1f s", len(data)/1e6, time.Since(start).Seconds())
			p.click("#tab-fleet", "#choose-emblem", "#candidate-0")
			testkit.Contains(t, p.text(), "emblem: "+name)
			p.click("#pack")
			pack := p.downloaded("*-pack.pdf")
			p.wantLittleMemory()

			p.click("#home", "#back-up")
			files := p.backedUpFiles()
			fleet, err := fs.ReadFile(files, "fleet.yaml")
			testkit.Must(t, err)
			photo, err := fs.ReadFile(files, name)
			testkit.Must(t, err)
			wantUprightPhoto(t, photo)
			if pack != packOf(t, string(fleet), name, string(photo)) {
				t.Error("the pack is not the one that the command makes of the backup")
			}
		})
	}
}

func TestALargePictureIsReducedOrRefusedAndTheFilesWithItAreStillTaken(t *testing.T) {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 4000, 2000)), nil))
	photo := file.String()
	everywhere(t, func(t *testing.T, p *tab) {
		p.drop("whole.jpg", photo, "half.jpg", photo[:len(photo)/2], "hull.png", hull())
		p.shows(".notices", "the picture is damaged or cut short")
		p.click("#back-up")
		files := p.backedUpFiles()
		small, err := fs.ReadFile(files, "hull.png")
		testkit.Must(t, err)
		p.want("a small picture", string(small), hull())
		reduced, err := fs.ReadFile(files, "whole.jpg")
		testkit.Must(t, err)
		kept, err := jpeg.DecodeConfig(bytes.NewReader(reduced))
		testkit.Must(t, err)
		if kept.Width != 900 || kept.Height != 450 {
			t.Errorf("the photo is kept at %d × %d", kept.Width, kept.Height)
		}
		p.want("the library", p.library(), "hull, whole")
	})
}

// backedUpFiles takes the backup that has been downloaded.
func (p *tab) backedUpFiles() fs.FS {
	p.t.Helper()
	backup := p.downloaded("*.zip")
	files, err := zip.NewReader(strings.NewReader(backup), int64(len(backup)))
	testkit.Must(p.t, err)
	return files
}
