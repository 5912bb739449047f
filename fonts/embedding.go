package fonts

import (
	"encoding/binary"
	"errors"
	"slices"
)

// table is part of a font file. Reading past its end gives 0.
type table []byte

func (t table) from(offset int) table { return t[min(offset, len(t)):] }

func (t table) short(offset int) int {
	if len(t.from(offset)) < 2 {
		return 0
	}
	return int(binary.BigEndian.Uint16(t[offset:]))
}

func (t table) long(offset int) int { return t.short(offset)<<16 | t.short(offset+2) }

// named finds a table in a whole file.
func (t table) named(tag string) table {
	const directory, entrySize = 12, 16
	for i := range t.short(4) {
		if entry := t.from(directory + i*entrySize); len(entry) >= entrySize && string(entry[:4]) == tag {
			return t.from(max(0, entry.long(8)))
		}
	}
	return nil
}

// asEmbedded returns a font with only the table of characters that the PDF library reads, so that text is
// measured with the glyphs that will print. It refuses the fonts on which that library would carry on
// wrongly, with only a remark on standard output.
func asEmbedded(data []byte) ([]byte, error) {
	const restricted, wholeOrBitmapsOnly = 0x0002, 0x0300
	file := table(slices.Clone(data))
	if rights := file.named("OS/2").short(8); rights&0xF == restricted || rights&wholeOrBitmapsOnly != 0 {
		return nil, errors.New("its licence flags forbid embedding it")
	}
	names := file.named("name")
	unusual := names.short(0) != 0 || file.named("head").short(52) != 0 || file.named("hhea").short(32) != 0
	for i := range names.short(2) {
		const windows, recordSize = 3, 12
		record := names.from(6 + i*recordSize)
		unusual = unusual || record.short(0) == windows && record.short(8)%2 != 0
	}
	if unusual {
		return nil, errors.New("its tables are in a rare format")
	}
	characters := file.named("cmap")
	for i := range characters.short(2) {
		const recordSize = 8
		record := characters.from(4 + i*recordSize)
		isUnicode := record.short(0) == 0 || record.short(0) == 3 && record.short(2) == 1
		if len(record) >= recordSize && isUnicode && characters.short(max(0, record.long(4))) == 4 {
			// One record, marked as Windows Unicode.
			copy(characters[2:], slices.Concat([]byte{0, 1, 0, 3, 0, 1}, record[4:recordSize]))
			return file, nil
		}
	}
	return nil, errors.New("it lacks the usual table of characters (a format 4 cmap)")
}
