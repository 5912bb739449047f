package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"

	"fleetsheet/internal/draw"
)

// PNG returns the sheet as a file that prints at its true size. image/png would need the whole page at once, records
// no resolution, and spends most of its time choosing filters, which flat colour has no use for.
func (s *Sheet) PNG() ([]byte, error) {
	rows, err := s.compressedRows()
	if err != nil {
		return nil, err
	}
	file := []byte("\x89PNG\r\n\x1a\n")
	file = appendChunk(file, "IHDR", s.header())
	file = appendChunk(file, "pHYs", s.resolution())
	file = appendChunk(file, "IDAT", rows)
	return appendChunk(file, "IEND", nil), nil
}

func (s *Sheet) hasAlpha() bool { return s.ground == 0 }

func (s *Sheet) header() []byte {
	const bitsPerChannel = 8
	const rgb, rgbAndAlpha = 2, 6
	colorType := byte(rgb)
	if s.hasAlpha() {
		colorType = rgbAndAlpha
	}
	// The zeros ask for the usual compression and filters, and for no interlacing.
	return slices.Concat(fourBytes(s.size.X), fourBytes(s.size.Y), []byte{bitsPerChannel, colorType, 0, 0, 0})
}

func (s *Sheet) resolution() []byte {
	const unitIsMetre = 1
	perMetre := fourBytes(int(math.Round(float64(s.dpi) * 1000 / float64(draw.Inch))))
	return slices.Concat(perMetre, perMetre, []byte{unitIsMetre})
}

// compressedRows paints the sheet and compresses it, a band at a time.
func (s *Sheet) compressedRows() ([]byte, error) {
	const bandHeight = 32
	var out bytes.Buffer
	// Flat colour packs almost as small at this level as at any.
	compressor, err := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	if err != nil {
		return nil, err
	}
	channels := 3
	if s.hasAlpha() {
		channels = 4
	}
	// Each row starts with a byte that names its filter. That stays 0, for none.
	stride := 1 + channels*s.size.X
	rows := make([]byte, bandHeight*stride)
	for top := 0; top < s.size.Y; top += bandHeight {
		area := image.Rect(0, top, s.size.X, min(s.size.Y, top+bandHeight))
		b := band{pixels: rows[1:], stride: stride, channels: channels, Rectangle: area}
		s.paint(b)
		if s.hasAlpha() {
			b.unmultiply()
		}
		if _, err := compressor.Write(rows[:area.Dy()*stride]); err != nil {
			return nil, err
		}
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// appendChunk writes a chunk's length, its name and contents, and then the checksum of those two.
func appendChunk(file []byte, name string, contents []byte) []byte {
	file = append(file, fourBytes(len(contents))...)
	start := len(file)
	file = append(file, name...)
	file = append(file, contents...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func fourBytes(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
