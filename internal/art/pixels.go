package art

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"slices"
	"sync"

	xdraw "golang.org/x/image/draw"
)

// This file resizes and recolours pixels. Every picture here has its top left corner at 0, 0, as decoders give it.

// mostPrintPixels is enough each way for the largest counter.
const mostPrintPixels = 900

// shrunkSize returns the size at which a picture with more than mostPrintPixels one way is kept.
func shrunkSize(size image.Point) image.Point {
	longest := max(size.X, size.Y)
	return image.Pt(max(1, size.X*mostPrintPixels/longest), max(1, size.Y*mostPrintPixels/longest))
}

// sizedForPrint keeps at most mostPrintPixels each way. A tiny picture is enlarged with hard edges, as pixel art
// should be.
func sizedForPrint(decoded image.Image) *image.NRGBA {
	const least = 240
	size := decoded.Bounds().Size()
	longest := max(size.X, size.Y)
	if longest > mostPrintPixels {
		printed := shrunkSize(size)
		return shrunk(decoded, printed.X, printed.Y)
	}
	pixels := toNRGBA(decoded)
	if longest >= least {
		return pixels
	}
	times := (least + longest - 1) / longest
	return rearranged(pixels, times*size.X, times*size.Y, func(x, y int) (int, int) { return x / times, y / times })
}

// toNRGBA gives a decoded PNG or JPEG a byte for each channel. Drawing it onto an NRGBA would be slow, and would round
// the colours of pixels that are partly clear, since it multiplies them by their alpha on the way.
func toNRGBA(decoded image.Image) *image.NRGBA {
	switch from := decoded.(type) {
	case *image.NRGBA:
		return from
	case *image.NRGBA64:
		pixels := image.NewNRGBA(from.Rect)
		for i := range pixels.Pix {
			pixels.Pix[i] = from.Pix[2*i]
		}
		return pixels
	case *image.Paletted:
		pixels := image.NewNRGBA(from.Rect)
		for y := range from.Rect.Dy() {
			for x := range from.Rect.Dx() {
				pixels.SetNRGBA(x, y, color.NRGBAModel.Convert(from.At(x, y)).(color.NRGBA))
			}
		}
		return pixels
	}
	// The decoders' other types are opaque, and an opaque RGBA has the same bytes as an NRGBA.
	solid := image.NewRGBA(decoded.Bounds())
	xdraw.Draw(solid, solid.Rect, decoded, image.Point{}, xdraw.Src)
	return &image.NRGBA{Pix: solid.Pix, Stride: solid.Stride, Rect: solid.Rect}
}

// rearranged makes a picture each of whose pixels is a copy of the one that source names.
func rearranged(from *image.NRGBA, width, height int, source func(x, y int) (int, int)) *image.NRGBA {
	to := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			to.SetNRGBA(x, y, from.NRGBAAt(source(x, y)))
		}
	}
	return to
}

// shrunk makes a smaller picture, each of whose pixels is the mean of a block of the larger one's.
//
// It reads a row at a time. The scalers of x/image/draw would hold 32 bytes for each new column of each old row,
// which for a camera's photo is several times the decoded photo itself.
func shrunk(from image.Image, width, height int) *image.NRGBA {
	to := image.NewNRGBA(image.Rect(0, 0, width, height))
	columns := blockEdges(from.Bounds().Dx(), width)
	rows := blockEdges(from.Bounds().Dy(), height)
	workers := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			line := image.NewRGBA(image.Rect(0, 0, from.Bounds().Dx(), 1))
			sums := make([]pixelSum, width)
			for y := worker; y < height; y += workers {
				clear(sums)
				for row := rows[y]; row < rows[y+1]; row++ {
					xdraw.Draw(line, line.Rect, from, image.Pt(0, row), xdraw.Src)
					for x := range sums {
						sums[x].add(line.Pix[4*columns[x] : 4*columns[x+1]])
					}
				}
				for x, sum := range sums {
					to.SetNRGBA(x, y, sum.mean())
				}
			}
		})
	}
	group.Wait()
	return to
}

// blockEdges divides a length into blocks that are as even as whole pixels allow. Ten into three gives 0, 3, 7, 10.
func blockEdges(length, blocks int) []int {
	edges := make([]int, blocks+1)
	for i := range edges {
		edges[i] = int(math.Round(float64(i) * float64(length) / float64(blocks)))
	}
	return edges
}

// pixelSum adds up pixels whose colours are multiplied by their alpha, so that a clear pixel's colour does not count.
type pixelSum struct{ red, green, blue, alpha, count uint64 }

// add takes pixels as an RGBA holds them.
func (s *pixelSum) add(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		s.red += uint64(pixels[0])
		s.green += uint64(pixels[1])
		s.blue += uint64(pixels[2])
		s.alpha += uint64(pixels[3])
		s.count++
	}
}

func (s pixelSum) mean() color.NRGBA {
	if s.alpha == 0 {
		return color.NRGBA{}
	}
	nearest := func(sum, by uint64) uint8 { return uint8((sum + by/2) / by) }
	return color.NRGBA{
		R: nearest(0xff*s.red, s.alpha),
		G: nearest(0xff*s.green, s.alpha),
		B: nearest(0xff*s.blue, s.alpha),
		A: nearest(s.alpha, s.count),
	}
}

// resampled scales a picture smoothly to a width, in proportion.
func resampled(from *image.NRGBA, width int) *image.NRGBA {
	height := math.Round(float64(width) * float64(from.Rect.Dy()) / float64(from.Rect.Dx()))
	to := image.NewNRGBA(image.Rect(0, 0, width, max(1, int(height))))
	xdraw.BiLinear.Scale(to, to.Rect, from, from.Rect, xdraw.Src, nil)
	return to
}

// greyed returns a picture as a black-and-white printer would show it. It is as clear as before.
func greyed(from *image.NRGBA) *image.NRGBA {
	to := &image.NRGBA{Pix: slices.Clone(from.Pix), Stride: from.Stride, Rect: from.Rect}
	for pixel := range slices.Chunk(to.Pix, 4) {
		lightness := 0.299*float64(pixel[0]) + 0.587*float64(pixel[1]) + 0.114*float64(pixel[2])
		grey := uint8(lightness + 0.5)
		pixel[0] = grey
		pixel[1] = grey
		pixel[2] = grey
	}
	return to
}
