// Package art reads a player's PNG, JPEG or SVG as a draw.Art, which every back end can show.
//
// A PNG or a JPEG becomes upright pixels of a size that suits print. An SVG becomes filled paths and nothing else:
// its strokes are outlined and its clips are applied as it is read.
package art

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"io"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

var (
	errNotAPicture = errors.New("it is not a PNG, JPEG or SVG; save it as one")
	errDamaged     = errors.New("the picture is damaged or cut short; save it again")
)

// Read decodes a picture. It tells the format by the contents, since pictures are often saved under the wrong ending.
func Read(data []byte) (*draw.Art, error) {
	if len(data) > limits.PictureBytes {
		return nil, fmt.Errorf("it is over the limit of %d MiB", limits.PictureBytes>>20)
	}
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if kind == "" && looksLikeSVG(data) {
		return readSVG(data)
	}
	if err != nil {
		// A picture of no size is damaged.
		config = image.Config{}
	}
	return readPixels(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), config, kind)
}

// readPixels reads a file whose header has been read, if it is a PNG or a JPEG.
func readPixels(file *io.SectionReader, config image.Config, kind string) (*draw.Art, error) {
	switch {
	case kind != "png" && kind != "jpeg":
		return nil, errNotAPicture
	case config.Width == 0 || config.Height == 0:
		return nil, errDamaged
	case int64(config.Width)*int64(config.Height) > limits.PicturePixels:
		return nil, fmt.Errorf("%d × %d pixels is over the limit of %d million; save it smaller",
			config.Width, config.Height, limits.PicturePixels/1_000_000)
	}
	pixels, err := decodeForPrint(file, config, kind)
	if err != nil {
		return nil, errDamaged
	}
	orientation := orientationOf(exifOf(file, kind))
	return ofPixels(upright(pixels, orientation), kind), nil
}

func looksLikeSVG(data []byte) bool {
	start := bytes.TrimLeft(data, "\ufeff \t\r\n")
	return bytes.HasPrefix(start, []byte("<")) && bytes.Contains(data, []byte("svg"))
}

// Cache gives the same Art for the same bytes, under whatever names. So a document stores a picture once, and the
// designer does not decode it again at each edit. The zero value is ready to use.
type Cache struct {
	seed maphash.Seed
	art  map[fingerprint]*draw.Art
	// diagrams is keyed by the names that were looked for too.
	diagrams map[diagramKey]*Diagram
}

type diagramKey struct {
	file  fingerprint
	names string
}

// fingerprint stands for a file's bytes, which are too many to keep. Its hash is seeded at random, so a file cannot
// be made to match another.
type fingerprint struct {
	length int
	hash   uint64
}

// fingerprintOf also empties a cache that has grown too large.
func (c *Cache) fingerprintOf(data []byte) fingerprint {
	if c.art == nil || len(c.art)+len(c.diagrams) > 2*limits.Pictures {
		*c = Cache{seed: maphash.MakeSeed(), art: map[fingerprint]*draw.Art{}, diagrams: map[diagramKey]*Diagram{}}
	}
	return fingerprint{length: len(data), hash: maphash.Bytes(c.seed, data)}
}

// ReadDiagram is the package's ReadDiagram, but for bytes that it has decoded before.
func (c *Cache) ReadDiagram(data []byte, names []string) (*Diagram, error) {
	key := diagramKey{file: c.fingerprintOf(data), names: strings.Join(names, " ")}
	if known := c.diagrams[key]; known != nil {
		return known, nil
	}
	diagram, err := ReadDiagram(data, names)
	if err == nil {
		c.diagrams[key] = diagram
	}
	return diagram, err
}

// Read is the package's Read, but for bytes that it has decoded before.
func (c *Cache) Read(data []byte) (*draw.Art, error) {
	key := c.fingerprintOf(data)
	if known := c.art[key]; known != nil {
		return known, nil
	}
	art, err := Read(data)
	if err != nil {
		return nil, err
	}
	c.art[key] = art
	return art, nil
}
