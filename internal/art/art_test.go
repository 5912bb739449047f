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
	"slices"
	"testing"

	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

func blackJPEG(t *testing.T, width, height int) []byte {
	var out bytes.Buffer
	testkit.Must(t, jpeg.Encode(&out, image.NewGray(image.Rect(0, 0, width, height)), nil))
	return out.Bytes()
}

func blackPNG(t *testing.T, side int) []byte {
	var out bytes.Buffer
	testkit.Must(t, png.Encode(&out, image.NewGray(image.Rect(0, 0, side, side))))
	return out.Bytes()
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
	picture, err := art.Read(blackJPEG(t, 8160, 6144))
	testkit.Must(t, err)
	if picture.Size != (draw.Size{W: 900, H: 677}) {
		t.Errorf("it is kept at %v", picture.Size)
	}
}

func TestAPhotoIsTurnedUprightAndLosesItsOtherData(t *testing.T) {
	// The directory has one entry, an orientation of 6.
	const exif = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00" +
		"my home"
	segment := append([]byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif...)
	picture, err := art.Read(slices.Insert(blackJPEG(t, 3000, 1000), 2, segment...))
	testkit.Must(t, err)
	stored, kind := picture.Bitmap.File(300)
	if picture.Size != (draw.Size{W: 300, H: 900}) || kind != "jpeg" {
		t.Errorf("it is a %s of %v", kind, picture.Size)
	}
	if bytes.Contains(stored, []byte("home")) {
		t.Error("the camera's notes were kept")
	}
}

func TestAHugeOrDamagedPictureIsRefused(t *testing.T) {
	// This one's header claims 30,000 pixels each way, and has the checksum for that.
	huge := blackPNG(t, 9)
	binary.BigEndian.PutUint32(huge[16:], 30_000)
	binary.BigEndian.PutUint32(huge[20:], 30_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, data := range map[string][]byte{
		"limit of 65 million": huge,
		"cut short":           blackPNG(t, 9)[:45],
		"not a PNG":           []byte("GIF89a"),
		"32 MiB":              make([]byte, 32<<20+1),
	} {
		_, err := art.Read(data)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestACacheGivesTheSameArtOnlyForTheSameBytes(t *testing.T) {
	var cache art.Cache
	read := func(side int) *draw.Art {
		picture, err := cache.Read(blackPNG(t, side))
		testkit.Must(t, err)
		return picture
	}
	first := read(9)
	if read(10) == first {
		t.Error("two pictures were taken for one")
	}
	if read(9) != first {
		t.Error("one picture was read twice")
	}
}
