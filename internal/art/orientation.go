package art

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// exifOf returns the notes that a camera keeps in a picture, wherever they stand among its other notes, or nil.
func exifOf(data []byte, kind string) []byte {
	if kind == "png" {
		return pngChunk(data, "eXIf")
	}
	const application1, startOfScan, padding = 0xe1, 0xda, 0xff
	for rest := data[2:]; len(rest) >= 4 && rest[0] == padding && rest[1] != startOfScan; {
		if rest[1] == padding {
			rest = rest[1:]
			continue
		}
		end := min(len(rest), 2+max(2, int(binary.BigEndian.Uint16(rest[2:]))))
		if exif, found := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); found && rest[1] == application1 {
			return exif
		}
		rest = rest[end:]
	}
	return nil
}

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
	const header, entrySize, orientationTag = 8, 12, 0x0112
	if len(exif) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-2)):]
	entries := directory[2:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entrySize; count-- {
		if order.Uint16(entries) == orientationTag {
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}

func upright(pixels *image.NRGBA, orientation int) *image.NRGBA {
	turns := map[int]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn := turns[orientation]; turn != nil {
		return turn(pixels)
	}
	return pixels
}
