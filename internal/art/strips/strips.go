// Package strips decodes a PNG a few rows at a time, so that the whole of a large one is never in memory.
//
// It unpacks the rows and undoes their filters. It then gives image/png each strip as a small file of its own, so all
// that concerns colours, palettes and depths is that package's work.
package strips

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"io"
	"slices"
)

// Strip is some of a picture's pixels. The one at x, y belongs at Origin + (x × Step.X, y × Step.Y).
type Strip struct {
	Pixels       image.Image
	Origin, Step image.Point
}

var errDamaged = errors.New("the PNG is damaged")

// bytesInAStrip is about how much is unpacked at once.
const bytesInAStrip = 1 << 18

// pass is a grid of pixels that are stored together. A plain file has one, and an interlaced file seven.
type pass struct{ origin, step image.Point }

var (
	plainPasses      = []pass{{image.Pt(0, 0), image.Pt(1, 1)}}
	interlacedPasses = []pass{
		{image.Pt(0, 0), image.Pt(8, 8)},
		{image.Pt(4, 0), image.Pt(8, 8)},
		{image.Pt(0, 4), image.Pt(4, 8)},
		{image.Pt(2, 0), image.Pt(4, 4)},
		{image.Pt(0, 2), image.Pt(2, 4)},
		{image.Pt(1, 0), image.Pt(2, 2)},
		{image.Pt(0, 1), image.Pt(1, 2)},
	}
)

// header is the contents of the chunk IHDR.
type header struct {
	Width, Height                                     uint32
	Depth, ColourType, Compression, Filter, Interlace uint8
}

func (h header) bitsInAPixel() int {
	const grey, colour, palette, greyAndAlpha, colourAndAlpha = 0, 2, 3, 4, 6
	channels := map[uint8]int{grey: 1, colour: 3, palette: 1, greyAndAlpha: 2, colourAndAlpha: 4}
	return int(h.Depth) * channels[h.ColourType]
}

type decoder struct {
	header header
	// colours holds the chunks that give the palette and what is clear, which every strip needs.
	colours bytes.Buffer
	rows    io.Reader
	// These are used again for each strip.
	file, packed bytes.Buffer
	packer       *zlib.Writer
}

// Read calls take with every pixel of a PNG, once. The file must have passed png.DecodeConfig.
func Read(r io.Reader, take func(Strip)) error {
	file := &chunkReader{source: bufio.NewReader(r)}
	d := &decoder{}
	if err := d.readUpToPixels(file); err != nil {
		return err
	}
	var err error
	d.rows, err = zlib.NewReader(file)
	if err != nil {
		return err
	}
	d.packer, err = zlib.NewWriterLevel(&d.packed, zlib.NoCompression)
	if err != nil {
		return err
	}
	passes := plainPasses
	if d.header.Interlace != 0 {
		passes = interlacedPasses
	}
	for _, pass := range passes {
		if err := d.readPass(pass, take); err != nil {
			return err
		}
	}
	// Only a read that meets the end checks the pixels against their checksum.
	if _, err := io.ReadFull(d.rows, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return errDamaged
	}
	return nil
}

func (d *decoder) readUpToPixels(file *chunkReader) error {
	if _, err := file.source.Discard(len(signature)); err != nil {
		return err
	}
	for {
		if err := file.nextChunk(); err != nil {
			return err
		}
		if file.name == pixelsChunk {
			return nil
		}
		if !slices.Contains([]string{"IHDR", "PLTE", "tRNS"}, file.name) {
			continue
		}
		contents, err := file.smallContents()
		if err != nil {
			return err
		}
		if file.name != "IHDR" {
			writeChunk(&d.colours, file.name, contents)
			continue
		}
		isSecond := d.header != header{}
		if _, err := binary.Decode(contents, binary.BigEndian, &d.header); err != nil || isSecond {
			return errDamaged
		}
	}
}

func (d *decoder) readPass(pass pass, take func(Strip)) error {
	width := (int(d.header.Width) - pass.origin.X + pass.step.X - 1) / pass.step.X
	height := (int(d.header.Height) - pass.origin.Y + pass.step.Y - 1) / pass.step.Y
	if width == 0 || height == 0 {
		return nil
	}
	// A row starts with a byte that names its filter.
	bitsInAPixel := d.header.bitsInAPixel()
	rowBytes := 1 + (width*bitsInAPixel+7)/8
	rowsInAStrip := max(1, bytesInAStrip/rowBytes)
	buffer := make([]byte, rowsInAStrip*rowBytes)
	above := make([]byte, rowBytes)
	for top := 0; top < height; top += rowsInAStrip {
		count := min(rowsInAStrip, height-top)
		rows := buffer[:count*rowBytes]
		if _, err := io.ReadFull(d.rows, rows); err != nil {
			return err
		}
		for row := range slices.Chunk(rows, rowBytes) {
			if err := unfilter(row, above, max(1, bitsInAPixel/8)); err != nil {
				return err
			}
			copy(above, row)
		}
		pixels, err := d.decode(rows, width, count)
		if err != nil {
			return err
		}
		take(Strip{Pixels: pixels, Origin: pass.origin.Add(image.Pt(0, top*pass.step.Y)), Step: pass.step})
	}
	return nil
}

// decode has image/png read some rows that have no filters.
func (d *decoder) decode(rows []byte, width, height int) (image.Image, error) {
	small := header{Width: uint32(width), Height: uint32(height), Depth: d.header.Depth, ColourType: d.header.ColourType}
	smallBytes, err := binary.Append(nil, binary.BigEndian, small)
	if err != nil {
		return nil, err
	}
	d.packed.Reset()
	d.packer.Reset(&d.packed)
	if _, err := d.packer.Write(rows); err != nil {
		return nil, err
	}
	if err := d.packer.Close(); err != nil {
		return nil, err
	}
	d.file.Reset()
	d.file.WriteString(signature)
	writeChunk(&d.file, "IHDR", smallBytes)
	d.file.Write(d.colours.Bytes())
	writeChunk(&d.file, pixelsChunk, d.packed.Bytes())
	writeChunk(&d.file, "IEND", nil)
	return png.Decode(&d.file)
}
