package art

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fleetsheet/internal/art/quarter"
	"fleetsheet/internal/testkit"
)

// samplesOfGo returns, by name, pictures from the tests of Go's own decoders. They have every kind that those read.
func samplesOfGo(t testing.TB, pattern string) map[string][]byte {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	testkit.Must(t, err)
	paths, err := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), "src", "image", pattern))
	testkit.Must(t, err)
	if len(paths) == 0 {
		testkit.Lacking(t, "Go's sample pictures")
	}
	samples := map[string][]byte{}
	for _, path := range paths {
		samples[filepath.Base(path)], err = os.ReadFile(path)
		testkit.Must(t, err)
	}
	return samples
}

func encodedPNG(t testing.TB, picture image.Image) []byte {
	var out bytes.Buffer
	testkit.Must(t, png.Encode(&out, picture))
	return out.Bytes()
}

// ripples is a picture with no two rows alike, for which an encoder uses all its filters.
func ripples(width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, color.NRGBA{R: uint8(x * y / 64), G: uint8(x + y), B: uint8(y / 8), A: uint8(255 - x/16)})
		}
	}
	return picture
}

func TestAPNGInStripsHasThePixelsOfOneDecodedWhole(t *testing.T) {
	samples := samplesOfGo(t, "png/testdata/pngsuite/*.png")
	for name, data := range samplesOfGo(t, "png/testdata/*interlace*.png") {
		samples[name] = data
	}
	samples["one of many strips"] = encodedPNG(t, ripples(1001, 803))
	for name, data := range samples {
		t.Run(name, func(t *testing.T) {
			whole, err := png.Decode(bytes.NewReader(data))
			testkit.Must(t, err)
			size := whole.Bounds().Size()
			for _, to := range []image.Point{size, {(size.X + 2) / 3, (size.Y + 2) / 3}} {
				got, err := shrunkPNG(bytes.NewReader(data), size, to)
				testkit.Must(t, err)
				if !bytes.Equal(got.Pix, shrunk(whole, to.X, to.Y).Pix) {
					t.Errorf("the pixels differ at a size of %v", to)
				}
			}
		})
	}
}

// meanDifference compares the brightness and the colour of two pictures, over the area of the second.
func meanDifference(got image.Image, want *image.NRGBA) (brightness, colour float64) {
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			a := color.YCbCrModel.Convert(got.At(x, y)).(color.YCbCr)
			b := color.YCbCrModel.Convert(want.At(x, y)).(color.YCbCr)
			brightness += math.Abs(float64(a.Y) - float64(b.Y))
			colour += (math.Abs(float64(a.Cb)-float64(b.Cb)) + math.Abs(float64(a.Cr)-float64(b.Cr))) / 2
		}
	}
	pixels := float64(want.Rect.Dx() * want.Rect.Dy())
	return brightness / pixels, colour / pixels
}

func TestAQuarteredJPEGLooksLikeOneDecodedWholeAndShrunk(t *testing.T) {
	samples := samplesOfGo(t, "testdata/video-*.jpeg")
	for name, data := range samples {
		t.Run(name, func(t *testing.T) {
			got, err := quarter.Decode(bytes.NewReader(data))
			if strings.Contains(name, "cmyk") || strings.Contains(name, "rgb") {
				if !errors.Is(err, quarter.ErrUnusual) {
					t.Errorf("got %v, want it left to image/jpeg", err)
				}
				return
			}
			testkit.Must(t, err)
			whole, err := jpeg.Decode(bytes.NewReader(data))
			testkit.Must(t, err)
			small := whole.Bounds().Size().Div(4)
			cropped := toNRGBA(whole).SubImage(image.Rectangle{Max: small.Mul(4)})
			brightness, colour := meanDifference(got, shrunk(cropped, small.X, small.Y))
			if brightness > 3.5 || colour > 5 {
				t.Errorf("of 255, it is off by %.1f in brightness and %.1f in colour", brightness, colour)
			}

			plain := samples[strings.Replace(name, ".progressive.jpeg", ".jpeg", 1)]
			twin, err := quarter.Decode(bytes.NewReader(plain))
			testkit.Must(t, err)
			if !bytes.Equal(toNRGBA(got).Pix, toNRGBA(twin).Pix) {
				t.Error("it differs from the same picture in a plain file")
			}
		})
	}
}

// largePictures returns a JPEG and a PNG of 12 megapixels.
func largePictures(t *testing.T) map[string][]byte {
	picture := ripples(4000, 3000)
	var photo bytes.Buffer
	testkit.Must(t, jpeg.Encode(&photo, (*image.RGBA)(picture), nil))
	return map[string][]byte{"jpeg": photo.Bytes(), "png": encodedPNG(t, picture)}
}

func sectionOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

func TestALargePictureIsReducedToWhatIsPrinted(t *testing.T) {
	for kind, data := range largePictures(t) {
		t.Run(kind, func(t *testing.T) {
			reduced, err := Reduce(sectionOf(data))
			testkit.Must(t, err)
			got, gotKind, err := image.Decode(bytes.NewReader(reduced))
			testkit.Must(t, err)
			if gotKind != kind || got.Bounds() != image.Rect(0, 0, 900, 675) {
				t.Fatalf("it is a %s of %v", gotKind, got.Bounds())
			}
			original, err := Read(data)
			testkit.Must(t, err)
			if kind == "png" {
				checkPixels(t, toNRGBA(got), original.Bitmap.Scaled(900))
			}
			if again, err := Reduce(sectionOf(reduced)); again != nil || err != nil {
				t.Errorf("a small picture became %d bytes, with %v", len(again), err)
			}
			if _, err := Reduce(sectionOf(data[:len(data)/2])); !errors.Is(err, errDamaged) {
				t.Errorf("half of the file gave %v", err)
			}
		})
	}
}

func TestAPhotoTakesLessMemoryThanItsPixelsWould(t *testing.T) {
	var photo bytes.Buffer
	testkit.Must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8160, 6120)), nil))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Read(photo.Bytes())
	testkit.Must(t, err)
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; taken > 15e6 {
		t.Errorf("50 million grey pixels took %d bytes", taken)
	}
}

// FuzzTheDecodersOfLargePictures gives them small files, which reach the same code far sooner.
func FuzzTheDecodersOfLargePictures(f *testing.F) {
	for _, pattern := range []string{"testdata/video-001.q50.4[12]0*.jpeg", "png/testdata/pngsuite/basn3*.png"} {
		for _, data := range samplesOfGo(f, pattern) {
			f.Add(data)
		}
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		config, kind, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || config.Width == 0 || config.Height == 0 || max(config.Width, config.Height) > 500 {
			return
		}
		// Any error will do. What must not come is a panic.
		if kind == "png" {
			_, _ = shrunkPNG(bytes.NewReader(data), image.Pt(config.Width, config.Height), image.Pt(1, 1))
		} else if picture, err := quarter.Decode(bytes.NewReader(data)); err == nil {
			shrunk(picture, 1, 1)
		}
	})
}
