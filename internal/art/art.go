// Package art reads a player's PNG, JPEG or SVG.
package art

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"image/jpeg"
	"image/png"
	"sync"

	"github.com/disintegration/imaging"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

// Read tells the format by the contents, since pictures are often saved under the wrong ending.
func Read(data []byte) (*draw.Art, error) {
	if len(data) > limits.PictureBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", limits.PictureBytes>>20)
	}
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case kind == "" && bytes.Contains(data, []byte("svg")) && bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("<")):
		return readSVG(data)
	case kind != "png" && kind != "jpeg":
		return nil, errors.New("it is not a PNG, JPEG or SVG; save it as one")
	case err != nil || config.Width == 0 || config.Height == 0:
		return nil, errDamaged
	case int64(config.Width)*int64(config.Height) > limits.PicturePixels:
		return nil, fmt.Errorf("%d × %d pixels is over the limit of %d million; save it smaller", config.Width, config.Height, limits.PicturePixels/1_000_000)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, errDamaged
	}
	return ofPixels(upright(forPrint(decoded), orientationOf(exifOf(data, kind))), kind), nil
}

var errDamaged = errors.New("the picture is damaged or cut short; save it again")

// forPrint keeps enough pixels for the largest counter. A tiny picture is enlarged with hard edges, as pixel art should be.
func forPrint(decoded image.Image) *image.NRGBA {
	const least, most = 240, 900
	size := decoded.Bounds().Size()
	if longest := max(size.X, size.Y); longest < least {
		times := (least + longest - 1) / longest
		return imaging.Resize(decoded, times*size.X, times*size.Y, imaging.NearestNeighbor)
	} else if longest > most {
		return imaging.Resize(decoded, max(1, size.X*most/longest), max(1, size.Y*most/longest), imaging.Box)
	}
	return imaging.Clone(decoded)
}

func ofPixels(pixels *image.NRGBA, kind string) *draw.Art {
	size := pixels.Bounds().Size()
	return &draw.Art{
		Size: draw.Size{W: draw.Length(size.X), H: draw.Length(size.Y)}, Bitmap: &bitmap{pixels: pixels, kind: kind},
		Grey: sync.OnceValue(func() *draw.Art { return ofPixels(imaging.Grayscale(pixels), kind) }),
	}
}

// bitmap is always written anew, which leaves out whatever else the file held, such as where a photo was taken.
type bitmap struct {
	pixels *image.NRGBA
	kind   string
	files  sync.Map // by width
}

// Scaled implements draw.Bitmap.
func (b *bitmap) Scaled(width int) *image.NRGBA {
	return imaging.Resize(b.pixels, width, 0, imaging.Linear)
}

// IsPhoto implements draw.Bitmap.
func (b *bitmap) IsPhoto() bool { return b.kind == "jpeg" }

// File implements draw.Bitmap.
func (b *bitmap) File(width int) ([]byte, string) {
	if known, ok := b.files.Load(width); ok {
		return known.([]byte), b.kind
	}
	var out bytes.Buffer // which cannot fail, nor can the encoders at these sizes
	if b.IsPhoto() {
		_ = jpeg.Encode(&out, b.Scaled(width), &jpeg.Options{Quality: 90})
	} else {
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, b.Scaled(width))
	}
	b.files.Store(width, out.Bytes())
	return out.Bytes(), b.kind
}

// Cache gives the same Art for the same bytes, under whatever names, so that a document stores it once.
// The zero value is ready.
type Cache struct {
	seed maphash.Seed
	art  map[uint64]*draw.Art
}

// Read is the package's Read.
func (c *Cache) Read(data []byte) (*draw.Art, error) {
	if c.art == nil || len(c.art) > 2*limits.Pictures {
		c.seed, c.art = maphash.MakeSeed(), map[uint64]*draw.Art{}
	}
	key := maphash.Bytes(c.seed, data)
	if c.art[key] != nil {
		return c.art[key], nil
	}
	art, err := Read(data)
	c.art[key] = art
	return art, err
}
