package site

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These are from the binary format of WebAssembly.
const (
	wasmHeaderBytes = 8
	dataSectionID   = 11
	// activeSegment starts a segment that is copied into memory when the program starts.
	activeSegment = 0
	// A segment's address is an expression: constantOpcode, a signed number, and endOpcode.
	constantOpcode = 0x41
	endOpcode      = 0x0b
)

var errUnknownWasm = errors.New("the core is not laid out as the site's builder expects")

// withOneDataSegment returns the same WebAssembly program, with all that its memory starts with in one segment.
//
// Go's linker leaves out runs of zeros by cutting the data into 100,000 segments. But gzip packs the zeros better than
// it does the segments' addresses, and a browser needs time and memory for each segment.
func withOneDataSegment(program []byte) ([]byte, error) {
	in := wasmReader{rest: program}
	out := bytes.Clone(in.take(wasmHeaderBytes))
	for len(in.rest) > 0 && !in.hasFailed {
		id := in.number()
		section := in.take(in.number())
		if id == dataSectionID {
			memory, err := startingMemory(section)
			if err != nil {
				return nil, err
			}
			section = dataSectionOf(memory)
		}
		out = append(out, byte(id))
		out = binary.AppendUvarint(out, uint64(len(section)))
		out = append(out, section...)
	}
	if in.hasFailed {
		return nil, errUnknownWasm
	}
	return out, nil
}

// startingMemory returns what a data section puts in memory, from address 0 to the end of its highest segment.
func startingMemory(section []byte) ([]byte, error) {
	in := wasmReader{rest: section}
	var memory []byte
	for range in.number() {
		in.expect(activeSegment)
		in.expect(constantOpcode)
		// A signed number that is not negative reads the same as an unsigned one.
		address := in.number()
		in.expect(endOpcode)
		data := in.take(in.number())
		if in.hasFailed {
			return nil, errUnknownWasm
		}
		lacking := max(0, address+len(data)-len(memory))
		memory = append(memory, make([]byte, lacking)...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// dataSectionOf returns a data section with one segment, at address 0.
func dataSectionOf(memory []byte) []byte {
	const segments, address = 1, 0
	section := []byte{segments, activeSegment, constantOpcode, address, endOpcode}
	section = binary.AppendUvarint(section, uint64(len(memory)))
	return append(section, memory...)
}

// wasmReader takes values from the front of some WebAssembly, and notes if one is not there.
type wasmReader struct {
	rest      []byte
	hasFailed bool
}

func (r *wasmReader) take(count int) []byte {
	if count > len(r.rest) {
		r.hasFailed = true
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.hasFailed = true
		return 0
	}
	r.take(length)
	return int(value)
}

func (r *wasmReader) expect(value int) {
	if r.number() != value {
		r.hasFailed = true
	}
}
