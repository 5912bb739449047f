package quarter

import "bufio"

const (
	longestCode = 16
	// Nearly all codes have at most quickBits, and are found in one look.
	quickBits = 9
)

// huffmanTable turns codes into symbols. The codes of each length are consecutive numbers.
type huffmanTable struct {
	symbols []byte
	// For each length, end is one more than the last code, and offset leads from a code to its place in symbols.
	end, offset [longestCode + 1]int
	// quick is indexed by the next quickBits. A length of 0 means that the code is longer.
	quick [1 << quickBits]struct{ symbol, length byte }
}

// newHuffmanTable takes the number of codes of each length, and returns how many of the symbols those use.
func newHuffmanTable(counts, symbols []byte) (table *huffmanTable, used int, err error) {
	table = &huffmanTable{symbols: symbols}
	code := 0
	for length := 1; length <= longestCode; length++ {
		count := int(counts[length-1])
		if used+count > len(symbols) || code+count > 1<<length {
			return nil, 0, errDamaged
		}
		table.offset[length] = used - code
		for _, symbol := range symbols[used : used+count] {
			table.addQuick(code, length, symbol)
			code++
		}
		table.end[length] = code
		used += count
		code <<= 1
	}
	return table, used, nil
}

func (t *huffmanTable) addQuick(code, length int, symbol byte) {
	if length > quickBits {
		return
	}
	spare := quickBits - length
	for following := range 1 << spare {
		entry := &t.quick[code<<spare|following]
		entry.symbol = symbol
		entry.length = byte(length)
	}
}

// bitReader reads the bits of a scan, which last until the next marker.
type bitReader struct {
	source *bufio.Reader
	// The highest count bits of buffer are the next ones. The rest are 0.
	buffer uint64
	count  int
	// marker is the one that ended the bits, or 0.
	marker byte
	// hasFailed is set by a code that is not in its table, or by a read past the end of the bits.
	hasFailed bool
}

// fill reads as many bytes as the buffer has room for.
func (r *bitReader) fill() {
	for r.count <= 56 && r.marker == 0 && !r.hasFailed {
		next, err := r.source.ReadByte()
		if next == markerStart {
			// A 0 after this byte means that it is data.
			r.marker, err = r.skipPadding()
		}
		if err != nil {
			r.hasFailed = true
		} else if r.marker == 0 {
			r.buffer |= uint64(next) << (56 - r.count)
			r.count += 8
		}
	}
}

// skipPadding returns the next byte that is not markerStart.
func (r *bitReader) skipPadding() (byte, error) {
	for {
		next, err := r.source.ReadByte()
		if err != nil || next != markerStart {
			return next, err
		}
	}
}

// nextMarker drops whatever bits are left, and reads on to a marker.
func (r *bitReader) nextMarker() (byte, error) {
	for r.marker == 0 {
		r.count = 0
		r.fill()
		if r.hasFailed {
			return 0, errDamaged
		}
	}
	marker := r.marker
	*r = bitReader{source: r.source}
	return marker, nil
}

// bits reads a number of at most longestCode bits.
func (r *bitReader) bits(count int) int {
	if r.count < count {
		r.fill()
		if r.count < count {
			r.hasFailed = true
			return 0
		}
	}
	value := int(r.buffer >> (64 - uint(count)))
	r.buffer <<= uint(count)
	r.count -= count
	return value
}

// signed reads a number whose first bit is 0 if it is negative.
func (r *bitReader) signed(count int) int {
	value := r.bits(count)
	if count > 0 && value < 1<<(count-1) {
		return value - 1<<count + 1
	}
	return value
}

// symbol reads one code.
func (r *bitReader) symbol(table *huffmanTable) byte {
	if r.count < longestCode {
		r.fill()
	}
	if quick := table.quick[r.buffer>>(64-quickBits)]; quick.length > 0 {
		r.bits(int(quick.length))
		return quick.symbol
	}
	for length := quickBits + 1; length <= longestCode; length++ {
		code := int(r.buffer >> (64 - length))
		if code < table.end[length] {
			r.bits(length)
			return table.symbols[code+table.offset[length]]
		}
	}
	r.hasFailed = true
	return 0
}
