// Package quarter decodes a JPEG at a quarter of its width and height.
//
// A JPEG stores each block of 8 × 8 samples as 64 frequencies. The lowest four are enough to give the block as 2 × 2,
// so the others are read past. That takes about a sixth of the memory that image/jpeg needs for a camera's photo, and
// far less for a progressive file. The names here are those of the standard, ITU-T T.81.
package quarter

import (
	"bufio"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// ErrUnusual means that the file may be sound, but is of a rare kind such as CMYK. Try image/jpeg.
var ErrUnusual = errors.New("the JPEG is of an unusual kind")

var errDamaged = errors.New("the JPEG is damaged")

// A marker is the byte after 0xff that starts a segment.
const (
	markerStart        = 0xff
	baselineFrame      = 0xc0
	extendedFrame      = 0xc1
	progressiveFrame   = 0xc2
	huffmanTables      = 0xc4
	firstRestart       = 0xd0
	lastRestart        = 0xd7
	startOfImage       = 0xd8
	endOfImage         = 0xd9
	startOfScan        = 0xda
	quantisationTables = 0xdb
	restartInterval    = 0xdd
	adobeNotes         = 0xee
)

const (
	blockSide         = 8
	frequenciesInFull = 64
	mostTables        = 4
)

type decoder struct {
	in bitReader
	frame
	// steps holds, for each quantisation table, what a unit of each frequency is worth.
	steps              [mostTables][frequenciesInFull]int32
	dcTables, acTables [mostTables]*huffmanTable
	// unitsBetweenRestarts is 0 if there are no restarts.
	unitsBetweenRestarts int
	// isRGB is set if the notes say that three components are not brightness and colour.
	isRGB bool
}

// Decode returns the picture, with its width and height divided by four and rounded up. The memory that it takes
// follows from the size that the file states, so check that first.
func Decode(r io.Reader) (image.Image, error) {
	d := &decoder{in: bitReader{source: bufio.NewReader(r)}}
	for {
		marker, err := d.in.nextMarker()
		if err != nil {
			return nil, err
		}
		if marker == endOfImage {
			return d.picture()
		}
		standsAlone := marker == startOfImage || isRestart(marker)
		if standsAlone {
			continue
		}
		segment, err := d.readSegment()
		if err != nil {
			return nil, err
		}
		if err := d.takeSegment(marker, segment); err != nil {
			return nil, err
		}
	}
}

func isRestart(marker byte) bool { return marker >= firstRestart && marker <= lastRestart }

// readSegment returns what follows a marker, after two bytes of length that count themselves.
func (d *decoder) readSegment() ([]byte, error) {
	var length uint16
	if err := binary.Read(d.in.source, binary.BigEndian, &length); err != nil || length < 2 {
		return nil, errDamaged
	}
	segment := make([]byte, length-2)
	_, err := io.ReadFull(d.in.source, segment)
	return segment, err
}

func (d *decoder) takeSegment(marker byte, segment []byte) error {
	switch marker {
	case baselineFrame, extendedFrame, progressiveFrame:
		return d.readFrame(segment, marker == progressiveFrame)
	case huffmanTables:
		return d.readHuffmanTables(segment)
	case quantisationTables:
		return d.readQuantisationTables(segment)
	case restartInterval:
		if len(segment) != 2 {
			return errDamaged
		}
		d.unitsBetweenRestarts = int(binary.BigEndian.Uint16(segment))
	case adobeNotes:
		const transformAt = 11
		d.isRGB = len(segment) > transformAt && string(segment[:5]) == "Adobe" && segment[transformAt] == 0
	case startOfScan:
		return d.readScan(segment)
	}
	return nil
}

// halves splits a byte that holds two numbers.
func halves(both byte) (high, low int) { return int(both >> 4), int(both & 0x0f) }

func (d *decoder) readQuantisationTables(segment []byte) error {
	for len(segment) > 0 {
		precision, id := halves(segment[0])
		stepBytes := 1 + precision
		end := 1 + stepBytes*frequenciesInFull
		if precision > 1 || id >= mostTables || len(segment) < end {
			return errDamaged
		}
		for frequency := range frequenciesInFull {
			var step int32
			for _, part := range segment[1+stepBytes*frequency:][:stepBytes] {
				step = step<<8 | int32(part)
			}
			d.steps[id][frequency] = step
		}
		segment = segment[end:]
	}
	return nil
}

func (d *decoder) readHuffmanTables(segment []byte) error {
	const head = 1 + longestCode
	for len(segment) > 0 {
		class, id := halves(segment[0])
		if class > 1 || id >= mostTables || len(segment) < head {
			return errDamaged
		}
		table, used, err := newHuffmanTable(segment[1:head], segment[head:])
		if err != nil {
			return err
		}
		if class == 0 {
			d.dcTables[id] = table
		} else {
			d.acTables[id] = table
		}
		segment = segment[head+used:]
	}
	return nil
}
