package pdf

import (
	"fmt"
	goimage "image"
	"slices"

	"fleetsheet/internal/draw"
)

// image is a bitmap, or the mask that says where one is clear.
type image struct {
	stream
	index int
	// format holds the entries of its dictionary that say how to read its data.
	format string
	// mask is nil if the image is opaque.
	mask *image
}

func (w *writer) newImage(art *draw.Art, colorSpace string) *image {
	width := int(art.Size.W)
	height := int(art.Size.H)
	made := &image{
		index:  len(w.images),
		format: fmt.Sprintf("/Width %d/Height %d/BitsPerComponent 8/ColorSpace/%s", width, height, colorSpace),
	}
	w.images = append(w.images, made)
	return made
}

// imageOf stores a photo as a JPEG, and any other bitmap without loss.
func (w *writer) imageOf(art *draw.Art) *image {
	width := int(art.Size.W)
	colors := w.newImage(art, "DeviceRGB")
	if art.Bitmap.IsPhoto() {
		colors.data, _ = art.Bitmap.File(width)
		colors.format += "/Filter/DCTDecode"
		return colors
	}
	pixels := art.Bitmap.Scaled(width)
	// Only a compressed stream can say that it holds differences, so this one is compressed however short it is.
	colors.format += fmt.Sprintf("/DecodeParms<</Predictor 2/Colors 3/Columns %d>>", width)
	w.compressor.compress(&colors.stream, appendDifferences(w.compressor.buffer(), pixels))
	if !pixels.Opaque() {
		colors.mask = w.newImage(art, "DeviceGray")
		w.compressor.store(&colors.mask.stream, alphasOf(pixels))
	}
	return colors
}

// appendDifferences writes each pixel's colour as its difference from the one on its left, which compresses better.
func appendDifferences(out []byte, pixels *goimage.NRGBA) []byte {
	for row := range slices.Chunk(pixels.Pix, pixels.Stride) {
		var left [3]byte
		for pixel := range slices.Chunk(row, 4) {
			out = append(out, pixel[0]-left[0], pixel[1]-left[1], pixel[2]-left[2])
			left = [3]byte(pixel)
		}
	}
	return out
}

func alphasOf(pixels *goimage.NRGBA) []byte {
	alphas := make([]byte, len(pixels.Pix)/4)
	for i := range alphas {
		alphas[i] = pixels.Pix[4*i+3]
	}
	return alphas
}
