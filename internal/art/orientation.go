package art

import (
	"bytes"
	"encoding/binary"
	"image"
)

// exifOf returns the notes that a camera keeps in a picture, wherever they stand among its other notes, or nil.
func exifOf(data []byte, kind string) []byte {
	if kind == "png" {
		return pngChunk(data, "eXIf")
	}
	return jpegExif(data)
}

// jpegExif walks the segments that come before a JPEG's pixels. Each is 0xff, a marker, two bytes of length that
// count themselves, and its contents. More bytes of 0xff may stand before it.
func jpegExif(data []byte) []byte {
	const signature, head = 2, 4
	const application1, startOfScan, padding = 0xe1, 0xda, 0xff
	rest := data[signature:]
	for len(rest) >= head && rest[0] == padding && rest[1] != startOfScan {
		marker := rest[1]
		if marker == padding {
			rest = rest[1:]
			continue
		}
		length := int(binary.BigEndian.Uint16(rest[2:]))
		end := min(len(rest), max(head, 2+length))
		exif, found := bytes.CutPrefix(rest[head:end], []byte("Exif\x00\x00"))
		if found && marker == application1 {
			return exif
		}
		rest = rest[end:]
	}
	return nil
}

// pngChunk walks a PNG's chunks. Each is four bytes of length, a name of four letters, its contents and a checksum.
func pngChunk(data []byte, name string) []byte {
	const signature, head, checksum = 8, 8, 4
	for rest := data[signature:]; len(rest) >= head+checksum; {
		length := int(min(binary.BigEndian.Uint32(rest), uint32(len(rest)-head-checksum)))
		if string(rest[4:head]) == name {
			return rest[head : head+length]
		}
		rest = rest[head+length+checksum:]
	}
	return nil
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
