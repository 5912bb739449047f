package art

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"sync"

	"fleetsheet/internal/draw"
)

// bitmap is a PNG's or a JPEG's pixels, which never change. Its file is always written anew, which leaves out
// whatever else the player's file held, such as where a photo was taken.
type bitmap struct {
	pixels *image.NRGBA
	// kind is "png" or "jpeg".
	kind string

	mutex sync.Mutex
	// filesByWidth spares encoding the picture again for each SVG page that shows it, and for each edit in the designer.
	filesByWidth map[int][]byte
}

func ofPixels(pixels *image.NRGBA, kind string) *draw.Art {
	return &draw.Art{
		Size:   draw.Size{W: draw.Length(pixels.Rect.Dx()), H: draw.Length(pixels.Rect.Dy())},
		Bitmap: &bitmap{pixels: pixels, kind: kind, filesByWidth: map[int][]byte{}},
		Grey:   sync.OnceValue(func() *draw.Art { return ofPixels(greyed(pixels), kind) }),
	}
}

// Scaled implements draw.Bitmap.
func (b *bitmap) Scaled(width int) *image.NRGBA {
	if width == b.pixels.Rect.Dx() {
		return b.pixels
	}
	return resampled(b.pixels, width)
}

// IsPhoto implements draw.Bitmap.
func (b *bitmap) IsPhoto() bool { return b.kind == "jpeg" }

// File implements draw.Bitmap.
func (b *bitmap) File(width int) ([]byte, string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.filesByWidth[width] == nil {
		b.filesByWidth[width] = b.encode(width)
	}
	return b.filesByWidth[width], b.kind
}

// encode ignores errors, since a buffer cannot fail, nor can the encoders at these sizes.
func (b *bitmap) encode(width int) []byte {
	var out bytes.Buffer
	if b.IsPhoto() {
		_ = jpeg.Encode(&out, b.Scaled(width), &jpeg.Options{Quality: 90})
	} else {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		_ = encoder.Encode(&out, b.Scaled(width))
	}
	return out.Bytes()
}
