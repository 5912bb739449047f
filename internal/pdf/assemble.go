package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
)

var errUnexpectedPDF = errors.New("the PDF library's output is not laid out as expected")

// unpatched reports a change to fpdf's file that could not be made. Without it the file would be wrong in silence.
func unpatched(what string) error { return fmt.Errorf("%w: cannot find %s", errUnexpectedPDF, what) }

// fpdf's numbering: the resources, then each page and its contents, and last the information and the catalogue.
const (
	resourcesObject = 2
	firstPageObject = 3
)

// assembly puts the drawings into the file that fpdf wrote.
type assembly struct {
	objects               [][]byte // fpdf's, by number, from after "obj" to before "endobj"
	firstForm, firstImage int
	out                   []byte
	offsets               []int
}

func (w *writer) assemble(frame []byte, duplex draw.Edge, keepDates bool) ([]byte, error) {
	objects := split(frame)
	if len(objects) < firstPageObject+2*len(w.pages)+2 {
		return nil, unpatched("all its objects")
	}
	a := &assembly{objects: objects, firstForm: len(objects) + 1, firstImage: len(objects) + 1 + len(w.forms)}
	information, catalogue, toUnicode := len(objects)-2, len(objects)-1, len(objects)
	err := errors.Join(
		a.listFonts(len(w.embedded)),
		a.addToUnicode(w.embedded, toUnicode),
		a.addPreferences(catalogue, duplex),
		a.settleDates(information, keepDates),
	)
	if err != nil {
		return nil, err
	}

	a.out = append(make([]byte, 0, w.estimate()+len(frame)+20*len(objects)), "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"...)
	for number := 1; number < len(objects); number++ {
		a.begin()
		switch page := (number - firstPageObject) / 2; {
		case number < firstPageObject || page >= len(w.pages):
			a.out = append(a.out, objects[number]...)
		case (number-firstPageObject)%2 == 0:
			if err := a.page(number, &w.pages[page]); err != nil {
				return nil, err
			}
		default: // the page's contents
			a.out = append(a.out, "<<"...)
			a.stream(&w.pages[page])
		}
	}
	a.begin()
	a.out = append(a.out, "<<"...)
	a.stream(&stream{data: latinToUnicode()})
	for _, f := range w.forms {
		a.begin()
		a.out = append(a.out, "<</Type/XObject/Subtype/Form/BBox["...)
		for _, edge := range [...]draw.Length{f.bounds.X, -f.bounds.Bottom(), f.bounds.Right(), -f.bounds.Y} {
			a.out = appendPoints(a.out, edge)
		}
		a.out = append(a.out, ']')
		a.resources(&f.stream)
		a.stream(&f.stream)
	}
	for _, image := range w.images {
		a.begin()
		if a.out = append(a.out, "<</Type/XObject/Subtype/Image"+image.format...); image.mask != nil {
			a.number("/SMask ", a.firstImage+image.mask.index, " 0 R")
		}
		a.stream(&image.stream)
	}
	return a.end(information, catalogue), nil
}

// estimate is enough bytes for the drawings, so that a large file is not copied as it grows.
func (w *writer) estimate() int {
	const perStream, perName = 200, 24
	size := 1000
	for _, page := range w.pages {
		size += len(page.data) + perStream + perName*len(page.forms)
	}
	for _, f := range w.forms {
		size += len(f.data) + perStream + perName*len(f.forms)
	}
	for _, image := range w.images {
		size += len(image.data) + perStream
	}
	return size
}

// split returns a file's objects by number, or nil.
func split(file []byte) [][]byte {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	var offsets []int
	for line := range bytes.Lines(file[table:]) {
		if digits, inUse := bytes.CutSuffix(line, []byte(" 00000 n \n")); inUse {
			offset, err := strconv.Atoi(string(digits))
			if err != nil || offset >= table {
				return nil
			}
			offsets = append(offsets, offset)
		}
	}
	bounds, objects := append(slices.Sorted(slices.Values(offsets)), table), make([][]byte, 1, len(offsets)+1)
	for _, offset := range offsets {
		next, _ := slices.BinarySearch(bounds, offset+1)
		object, starts := bytes.CutPrefix(file[offset:bounds[next]], []byte(strconv.Itoa(len(objects))+" 0 obj\n"))
		object, ends := bytes.CutSuffix(object, []byte("endobj\n"))
		if !starts || !ends {
			return nil
		}
		objects = append(objects, object)
	}
	return objects
}

func (a *assembly) number(before string, n int, after string) {
	a.out = append(strconv.AppendInt(append(a.out, before...), int64(n), 10), after...)
}

// begin ends an object, and starts the next.
func (a *assembly) begin() {
	if len(a.offsets) > 0 {
		a.out = append(a.out, "endobj\n"...)
	}
	a.offsets = append(a.offsets, len(a.out))
	a.number("", len(a.offsets), " 0 obj\n")
}

func (a *assembly) resources(s *stream) {
	a.number("/Resources<</Font ", resourcesObject, " 0 R/XObject<<")
	slices.SortFunc(s.forms, func(x, y *form) int { return x.index - y.index })
	for _, f := range slices.Compact(s.forms) {
		a.number("/G", f.index, " ")
		a.number("", a.firstForm+f.index, " 0 R")
	}
	if s.image != nil {
		a.number("/I ", a.firstImage+s.image.index, " 0 R")
	}
	a.out = append(a.out, ">>>>"...)
}

// stream ends a dictionary that has been begun, and adds the data.
func (a *assembly) stream(s *stream) {
	if s.isPacked {
		a.out = append(a.out, "/Filter/FlateDecode"...)
	}
	a.number("/Length ", len(s.data), ">>\nstream\n")
	a.out = append(append(a.out, s.data...), "\nendstream\n"...)
}

func (a *assembly) end(information, catalogue int) []byte {
	a.out = append(a.out, "endobj\n"...)
	table := len(a.out)
	a.number("xref\n0 ", len(a.offsets)+1, "\n0000000000 65535 f \n")
	for _, offset := range a.offsets {
		digits := strconv.Itoa(offset)
		a.out = append(append(append(a.out, "0000000000"[len(digits):]...), digits...), " 00000 n \n"...)
	}
	return fmt.Appendf(a.out, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(a.offsets)+1, catalogue, information, table)
}
