package pdf

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
)

// repacker takes fpdf's uncompressed output and compresses its streams. fpdf would build a megabyte of
// compressor for each page and template, which is most of a run's time and memory; here one serves all.
type repacker struct {
	out       []byte
	keepDates bool
	duplex    draw.Edge

	compressor *zlib.Writer
	packed     bytes.Buffer
}

var errUnexpectedPDF = errors.New("the PDF library's output is not laid out as expected")

// start builds the compressor, whose tables are made at its first write.
func (r *repacker) start() (err error) {
	if r.compressor, err = zlib.NewWriterLevel(&r.packed, zlib.BestSpeed); err != nil {
		return err
	}
	return r.compressor.Flush()
}

// Write implements io.Writer for the whole file at once, which is how fpdf delivers it.
func (r *repacker) Write(file []byte) (int, error) {
	table, trailer := bytes.LastIndex(file, []byte("\nxref\n"))+1, bytes.LastIndex(file, []byte("trailer\n"))
	end := bytes.LastIndex(file, []byte("startxref\n"))
	if r.out != nil || table == 0 || trailer < table || end < trailer {
		return 0, errUnexpectedPDF
	}
	var offsets []int
	for line := range bytes.Lines(file[table:trailer]) {
		if digits, inUse := bytes.CutSuffix(line, []byte(" 00000 n \n")); inUse {
			offset, err := strconv.Atoi(string(digits))
			if err != nil {
				return 0, errUnexpectedPDF
			}
			offsets = append(offsets, offset)
		}
	}
	bounds := append(slices.Sorted(slices.Values(offsets)), table)

	r.out = append(make([]byte, 0, len(file)/4), "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"...)
	entries := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(offsets)+1)
	for number, offset := range offsets {
		next, _ := slices.BinarySearch(bounds, offset+1)
		entries = fmt.Appendf(entries, "%010d 00000 n \n", len(r.out))
		object := file[offset:bounds[next]]
		switch len(offsets) - number { // fpdf writes the information and the catalogue last
		case 2:
			object = r.information(object)
		case 1:
			object = bytes.Replace(object, []byte("/Type /Catalog\n"), []byte("/Type /Catalog\n"+r.preferences()), 1)
		}
		if err := r.add(object); err != nil {
			return 0, err
		}
	}
	start := len(r.out)
	r.out = fmt.Appendf(append(append(r.out, entries...), file[trailer:end]...), "startxref\n%d\n%%%%EOF\n", start)
	return len(file), nil
}

// preferences sets up the print dialogue. Markers and maps are to scale, so it should not offer to shrink them.
func (r *repacker) preferences() string {
	sides := ""
	if r.duplex != "" {
		sides = " /Duplex /DuplexFlip" + string(r.duplex) + "Edge"
	}
	return "/ViewerPreferences <</PrintScaling /None" + sides + ">>\n"
}

// information drops the dates, which fpdf writes last and always.
func (r *repacker) information(object []byte) []byte {
	if dates := bytes.LastIndex(object, []byte("/CreationDate")); dates >= 0 && !r.keepDates {
		return append(slices.Clip(object[:dates]), ">>\nendobj\n"...)
	}
	return object
}

func (r *repacker) add(object []byte) error {
	const shortestWorthPacking = 400
	head, stream, _ := bytes.Cut(object, []byte(">>\nstream\n"))
	stream, isStream := bytes.CutSuffix(stream, []byte("\nendstream\nendobj\n"))
	length := bytes.LastIndex(head, []byte("/Length "))
	if !isStream || length < 0 || len(stream) < shortestWorthPacking || bytes.Contains(head, []byte("/Filter")) {
		r.out = append(r.out, object...)
		return nil
	}
	r.packed.Reset()
	r.compressor.Reset(&r.packed)
	_, err := r.compressor.Write(stream)
	err = errors.Join(err, r.compressor.Close())
	r.out = fmt.Appendf(r.out, "%s/Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream\nendobj\n", head[:length], r.packed.Len(), r.packed.Bytes())
	return err
}
