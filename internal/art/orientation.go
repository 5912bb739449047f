package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
)

// exifOf returns the notes that a camera keeps in a picture, wherever they stand among its other notes, or nil.
func exifOf(file io.ReaderAt, kind string) []byte {
	if kind == "png" {
		return pngChunk(file, "eXIf")
	}
	return jpegExif(file)
}

// bytesAt returns some of a file, or less if it ends sooner.
func bytesAt(file io.ReaderAt, offset, length int64) []byte {
	data := make([]byte, length)
	// The count says all that matters of an error.
	count, _ := file.ReadAt(data, offset)
	return data[:count]
}

// jpegExif walks the segments that come before a JPEG's pixels. Each is 0xff, a marker, two bytes of length that
// count themselves, and its contents. More bytes of 0xff may stand before it.
func jpegExif(file io.ReaderAt) []byte {
	const signature, headBytes = 2, 4
	const application1, startOfScan, padding = 0xe1, 0xda, 0xff
	for offset := int64(signature); ; {
		head := bytesAt(file, offset, headBytes)
		if len(head) < headBytes || head[0] != padding || head[1] == startOfScan {
			return nil
		}
		if head[1] == padding {
			offset++
			continue
		}
		length := max(0, int64(binary.BigEndian.Uint16(head[2:]))-2)
		if head[1] == application1 {
			exif, found := bytes.CutPrefix(bytesAt(file, offset+headBytes, length), []byte("Exif\x00\x00"))
			if found {
				return exif
			}
		}
		offset += headBytes + length
	}
}

// pngChunk walks a PNG's chunks. Each is four bytes of length, a name of four letters, its contents and a checksum.
// It returns only the start of a very long one.
func pngChunk(file io.ReaderAt, name string) []byte {
	const signature, headBytes, checksum, longest = 8, 8, 4, 1 << 20
	for offset := int64(signature); ; {
		head := bytesAt(file, offset, headBytes)
		if len(head) < headBytes {
			return nil
		}
		length := int64(binary.BigEndian.Uint32(head))
		if string(head[4:]) == name {
			return bytesAt(file, offset+headBytes, min(length, longest))
		}
		offset += headBytes + length + checksum
	}
}

// orientationOf reads how the camera was held, from 1 to 8. It is 0 if the notes do not say.
func orientationOf(exif []byte) int {
	const header, directoryOffsetAt = 8, 4
	const entrySize, valueAt, orientationTag = 12, 8, 0x0112
	if len(exif) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	// The directory is two bytes that count its entries, and then the entries.
	directory := exif[min(order.Uint32(exif[directoryOffsetAt:]), uint32(len(exif)-2)):]
	entries := directory[2:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entrySize; count-- {
		if order.Uint16(entries) == orientationTag {
			return int(order.Uint16(entries[valueAt:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}

// These are EXIF's orientations, named for what must be done to the stored pixels. Number 1 needs nothing done.
const (
	mirrorAcross = iota + 2
	turnHalf
	mirrorDown
	transpose
	turnClockwise
	transposeAndTurnHalf
	turnAnticlockwise
)

// upright turns or mirrors a picture as its orientation asks.
func upright(pixels *image.NRGBA, orientation int) *image.NRGBA {
	width := pixels.Rect.Dx()
	height := pixels.Rect.Dy()
	right := width - 1
	bottom := height - 1
	switch orientation {
	case mirrorAcross:
		return rearranged(pixels, width, height, func(x, y int) (int, int) { return right - x, y })
	case turnHalf:
		return rearranged(pixels, width, height, func(x, y int) (int, int) { return right - x, bottom - y })
	case mirrorDown:
		return rearranged(pixels, width, height, func(x, y int) (int, int) { return x, bottom - y })
	case transpose:
		return rearranged(pixels, height, width, func(x, y int) (int, int) { return y, x })
	case turnClockwise:
		return rearranged(pixels, height, width, func(x, y int) (int, int) { return y, bottom - x })
	case transposeAndTurnHalf:
		return rearranged(pixels, height, width, func(x, y int) (int, int) { return right - y, bottom - x })
	case turnAnticlockwise:
		return rearranged(pixels, height, width, func(x, y int) (int, int) { return right - y, x })
	}
	return pixels
}
