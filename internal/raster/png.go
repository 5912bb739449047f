package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"

	"fleetsheet/internal/draw"
)

// PNG returns the sheet as a file that prints at its true size. image/png would need the whole page at once, records
// no resolution, and spends most of its time choosing filters, which flat colour has no use for.
func (s *Sheet) PNG() ([]byte, error) {
	const bandHeight, level = 32, 5
	const opaque, withAlpha = 2, 6
	channels, colorType := 3, byte(opaque)
	if s.ground == 0 {
		channels, colorType = 4, withAlpha
	}
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevel(&packed, level)
	stride := 1 + channels*s.size.X // each row starts with its filter, which is none
	rows := make([]byte, bandHeight*stride)
	for top := 0; err == nil && top < s.size.Y; top += bandHeight {
		b := band{rows[1:], stride, channels, image.Rect(0, top, s.size.X, min(s.size.Y, top+bandHeight))}
		if s.paint(b); colorType == withAlpha {
			b.unmultiply()
		}
		_, err = packer.Write(rows[:b.Dy()*stride])
	}
	if err != nil {
		return nil, err
	}
	err = packer.Close()
	number := func(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
	chunk := func(kind string, parts ...[]byte) []byte {
		body := slices.Concat(append([][]byte{[]byte(kind)}, parts...)...)
		return binary.BigEndian.AppendUint32(append(number(len(body)-len(kind)), body...), crc32.ChecksumIEEE(body))
	}
	perMetre := number(int(math.Round(float64(s.dpi) * 1000 / float64(draw.Inch))))
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", number(s.size.X), number(s.size.Y), []byte{8, colorType, 0, 0, 0}),
		chunk("pHYs", perMetre, perMetre, []byte{1}), chunk("IDAT", packed.Bytes()), chunk("IEND")), err
}

func (b band) unmultiply() {
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for pixel := range slices.Chunk(b.run(0, y, b.Dx()), 4) {
			if pixel[3] > 0 && pixel[3] < 0xff {
				plain := color.NRGBAModel.Convert(color.RGBA{min(pixel[0], pixel[3]), min(pixel[1], pixel[3]), min(pixel[2], pixel[3]), pixel[3]}).(color.NRGBA)
				pixel[0], pixel[1], pixel[2] = plain.R, plain.G, plain.B
			}
		}
	}
}
