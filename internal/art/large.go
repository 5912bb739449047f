package art

import (
	"errors"
	"image"
	"io"

	xdraw "golang.org/x/image/draw"

	"fleetsheet/internal/art/quarter"
	"fleetsheet/internal/art/strips"
)

// This file decodes pictures at the size that print needs. A camera's photo is hundreds of megabytes when decoded
// whole, which is more than a tablet's browser allows a page.

// largePixels is the most pixels that a picture has if it is not large.
const largePixels = 4_000_000

func isLarge(config image.Config) bool { return int64(config.Width)*int64(config.Height) > largePixels }

// decodeForPrint returns a PNG's or a JPEG's pixels as they are stored, at the size that suits print.
func decodeForPrint(file *io.SectionReader, config image.Config, kind string) (*image.NRGBA, error) {
	size := image.Pt(config.Width, config.Height)
	if kind == "png" && isLarge(config) {
		return shrunkPNG(fromStart(file), size, shrunkSize(size))
	}
	if kind == "jpeg" && isLarge(config) && max(size.X, size.Y) >= 4*mostPrintPixels {
		quartered, err := quarter.Decode(fromStart(file))
		if err == nil {
			printed := shrunkSize(size)
			return shrunk(quartered, printed.X, printed.Y), nil
		}
		if !errors.Is(err, quarter.ErrUnusual) {
			return nil, err
		}
	}
	decoded, _, err := image.Decode(fromStart(file))
	if err != nil {
		return nil, err
	}
	return sizedForPrint(decoded), nil
}

func fromStart(file *io.SectionReader) io.Reader { return io.NewSectionReader(file, 0, file.Size()) }

// shrunkPNG gives the same pixels as shrunk would of the whole picture.
func shrunkPNG(file io.Reader, from, to image.Point) (*image.NRGBA, error) {
	s := newShrinker(from, to)
	if err := strips.Read(file, s.add); err != nil {
		return nil, err
	}
	return s.to, nil
}

// shrinker is shrunk for pixels that come in any order. It holds sums only for the rows that are not yet whole.
type shrinker struct {
	to *image.NRGBA
	// columnOf and rowOf say where each column and row of the large picture goes.
	columnOf, rowOf []uint16
	// sums and lacking are by the rows of the small picture. lacking counts the large one's pixels that are to come.
	sums    map[uint16][]pixelSum
	lacking []int
	line    *image.RGBA
}

func newShrinker(from, to image.Point) *shrinker {
	s := &shrinker{
		to:       image.NewNRGBA(image.Rectangle{Max: to}),
		columnOf: blockOfEach(from.X, to.X),
		rowOf:    blockOfEach(from.Y, to.Y),
		sums:     map[uint16][]pixelSum{},
		lacking:  make([]int, to.Y),
		line:     image.NewRGBA(image.Rect(0, 0, from.X, 1)),
	}
	for _, row := range s.rowOf {
		s.lacking[row] += from.X
	}
	return s
}

// blockOfEach says which of the blocks of blockEdges each pixel is in.
func blockOfEach(length, blocks int) []uint16 {
	blockOf := make([]uint16, length)
	edges := blockEdges(length, blocks)
	for block := range blocks {
		for pixel := edges[block]; pixel < edges[block+1]; pixel++ {
			blockOf[pixel] = uint16(block)
		}
	}
	return blockOf
}

func (s *shrinker) add(strip strips.Strip) {
	size := strip.Pixels.Bounds().Size()
	for y := range size.Y {
		row := s.rowOf[strip.Origin.Y+y*strip.Step.Y]
		if s.sums[row] == nil {
			s.sums[row] = make([]pixelSum, s.to.Rect.Dx())
		}
		sums := s.sums[row]
		xdraw.Draw(s.line, s.line.Rect, strip.Pixels, image.Pt(0, y), xdraw.Src)
		for x := range size.X {
			sums[s.columnOf[strip.Origin.X+x*strip.Step.X]].add(s.line.Pix[4*x : 4*x+4])
		}
		s.lacking[row] -= size.X
		if s.lacking[row] > 0 {
			continue
		}
		for x, sum := range sums {
			s.to.SetNRGBA(x, int(row), sum.mean())
		}
		delete(s.sums, row)
	}
}

// Reduce returns a large PNG or JPEG as a small file of the same kind, upright and with all the pixels that are ever
// printed. It returns nil for any other picture, and for what is no picture. The file is never all in memory, so its
// length has no limit.
func Reduce(file *io.SectionReader) ([]byte, error) {
	config, kind, _ := image.DecodeConfig(fromStart(file))
	if !isLarge(config) {
		return nil, nil
	}
	picture, err := readPixels(file, config, kind)
	if err != nil {
		return nil, err
	}
	reduced, _ := picture.Bitmap.File(int(picture.Size.W))
	return reduced, nil
}
