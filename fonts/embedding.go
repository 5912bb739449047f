package fonts

import (
	"encoding/binary"
	"errors"
	"slices"
)

// table is a font file, or the rest of one from the start of some table or record. Reading past its end gives 0.
// The offsets in this file are those of the OpenType specification.
type table []byte

func (t table) from(offset int) table { return t[min(offset, len(t)):] }

// short reads a number of two bytes.
func (t table) short(offset int) int {
	if len(t.from(offset)) < 2 {
		return 0
	}
	return int(binary.BigEndian.Uint16(t[offset:]))
}

// long reads a number of four bytes.
func (t table) long(offset int) int { return t.short(offset)<<16 | t.short(offset+2) }

// named finds a table in a whole file.
func (t table) named(tag string) table {
	const countAt, directoryAt = 4, 12
	const entrySize, offsetAt = 16, 8
	for i := range t.short(countAt) {
		entry := t.from(directoryAt + i*entrySize)
		if len(entry) >= entrySize && string(entry[:4]) == tag {
			return t.from(max(0, entry.long(offsetAt)))
		}
	}
	return nil
}

// A record of the name table or the cmap table starts with a platform and an encoding.
const (
	unicodePlatform = 0
	windowsPlatform = 3
	unicodeEncoding = 1
)

// asEmbedded returns a font with only the table of characters that the PDF library reads, so that text is
// measured with the glyphs that will print. It refuses the fonts on which that library would carry on
// wrongly, with only a remark on standard output.
func asEmbedded(data []byte) ([]byte, error) {
	file := table(slices.Clone(data))
	if forbidsEmbedding(file) {
		return nil, errors.New("its licence flags forbid embedding it")
	}
	if hasRareFormat(file) {
		return nil, errors.New("its tables are in a rare format")
	}
	if !keepOnlyFormat4(file.named("cmap")) {
		return nil, errors.New("it lacks the usual table of characters (a format 4 cmap)")
	}
	return file, nil
}

func forbidsEmbedding(file table) bool {
	const rightsAt = 8
	const restricted, wholeOrBitmapsOnly = 0x0002, 0x0300
	rights := file.named("OS/2").short(rightsAt)
	return rights&0xF == restricted || rights&wholeOrBitmapsOnly != 0
}

func hasRareFormat(file table) bool {
	const glyphFormatAt, metricFormatAt = 52, 32
	if file.named("head").short(glyphFormatAt) != 0 || file.named("hhea").short(metricFormatAt) != 0 {
		return true
	}
	const countAt, recordsAt = 2, 6
	const recordSize, lengthAt = 12, 8
	names := file.named("name")
	if version := names.short(0); version != 0 {
		return true
	}
	for i := range names.short(countAt) {
		// A name for Windows is in UTF-16, so its length should be even.
		record := names.from(recordsAt + i*recordSize)
		if record.short(0) == windowsPlatform && record.short(lengthAt)%2 != 0 {
			return true
		}
	}
	return false
}

// keepOnlyFormat4 rewrites a cmap to list only its first Unicode table of format 4, and reports whether it has one.
func keepOnlyFormat4(cmap table) bool {
	const countAt, recordsAt = 2, 4
	const recordSize, offsetAt = 8, 4
	for i := range cmap.short(countAt) {
		record := cmap.from(recordsAt + i*recordSize)
		platform := record.short(0)
		encoding := record.short(2)
		isUnicode := platform == unicodePlatform || platform == windowsPlatform && encoding == unicodeEncoding
		format := cmap.short(max(0, record.long(offsetAt)))
		if len(record) >= recordSize && isUnicode && format == 4 {
			countOfOne := []byte{0, 1}
			windowsUnicode := []byte{0, windowsPlatform, 0, unicodeEncoding}
			copy(cmap[countAt:], slices.Concat(countOfOne, windowsUnicode, record[offsetAt:recordSize]))
			return true
		}
	}
	return false
}
