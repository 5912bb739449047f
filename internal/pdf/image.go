package pdf

import (
	"fmt"

	"fleetsheet/internal/draw"
)

// image is a bitmap, or the mask that says where one is clear.
type image struct {
	stream
	index  int
	format string
	mask   *image
}

func (w *writer) newImage(art *draw.Art, colorSpace string) *image {
	made := &image{index: len(w.images), format: fmt.Sprintf("/Width %d/Height %d/BitsPerComponent 8/ColorSpace/%s", int(art.Size.W), int(art.Size.H), colorSpace)}
	w.images = append(w.images, made)
	return made
}

func (w *writer) imageOf(art *draw.Art) *image {
	colors := w.newImage(art, "DeviceRGB")
	if art.Bitmap.IsPhoto() {
		colors.data, _ = art.Bitmap.File(int(art.Size.W))
		colors.format += "/Filter/DCTDecode"
		return colors
	}
	pixels := art.Bitmap.Scaled(int(art.Size.W))
	rgb, alpha := w.packer.buffer(), []byte(nil)
	hasClear := !pixels.Opaque()
	for i := 0; i < len(pixels.Pix); i += 4 {
		left := [3]byte{}
		if i%pixels.Stride > 0 {
			left = [3]byte(pixels.Pix[i-4:])
		}
		if rgb = append(rgb, pixels.Pix[i]-left[0], pixels.Pix[i+1]-left[1], pixels.Pix[i+2]-left[2]); hasClear {
			alpha = append(alpha, pixels.Pix[i+3])
		}
	}
	// Each pixel is given as its difference from the last, which packs better. Only a packed stream can say so.
	colors.format += fmt.Sprintf("/DecodeParms<</Predictor 2/Colors 3/Columns %d>>", pixels.Rect.Dx())
	if w.packer.compress(&colors.stream, rgb); hasClear {
		colors.mask = w.newImage(art, "DeviceGray")
		w.packer.pack(&colors.mask.stream, alpha)
	}
	return colors
}
