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
		return nil, errUnexpectedPDF
	}
	a := &assembly{objects: objects, firstForm: len(objects) + 1, firstImage: len(objects) + 1 + len(w.forms)}
	used := a.usedOnFirstPage()
	if len(used) != len(w.embedded) {
		return nil, errUnexpectedPDF
	}
	// Every stream shares one list of fonts, which takes the place of fpdf's resources.
	fontList := []byte("<<")
	for i := range w.embedded {
		fontList = fmt.Appendf(fontList, "/F%d%s", i, used[i])
	}
	information, catalogue, toUnicode := len(objects)-2, len(objects)-1, len(objects)
	objects[resourcesObject] = append(fontList, ">>\n"...)
	objects[catalogue] = bytes.Replace(objects[catalogue], []byte("/Type /Catalog\n"), []byte("/Type /Catalog\n"+preferences(duplex)), 1)
	if dates := bytes.LastIndex(objects[information], []byte("/CreationDate")); dates >= 0 && !keepDates { // fpdf writes them last, and always
		objects[information] = append(slices.Clip(objects[information][:dates]), ">>\n"...)
	}

	a.out = append(make([]byte, 0, w.estimate()+len(frame)+20*len(objects)), "%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"...)
	for number := 1; number < len(objects); number++ {
		object, page := objects[number], (number-firstPageObject)/2
		switch a.begin(); {
		case number < firstPageObject || page >= len(w.pages):
			if rest, isFont := bytes.CutPrefix(object, []byte("<</Type /Font\n")); isFont && bytes.Contains(rest, []byte("/FirstChar")) {
				a.out, object = fmt.Appendf(a.out, "<</Type /Font/ToUnicode %d 0 R", toUnicode), rest
			}
			a.out = append(a.out, object...)
		case (number-firstPageObject)%2 == 0:
			before, after, _ := bytes.Cut(object, []byte("/Resources 2 0 R"))
			a.out = append(a.out, before...)
			a.resources(&w.pages[page])
			a.out = append(a.out, after...)
		default:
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
		_, object, _ := bytes.Cut(file[offset:bounds[next]], []byte(" obj\n"))
		objects = append(objects, bytes.TrimSuffix(object, []byte("endobj\n")))
	}
	return objects
}

// usedOnFirstPage returns a reference, such as " 7 0 R", to each font that fpdf's first page uses.
func (a *assembly) usedOnFirstPage() (references [][]byte) {
	byName := map[string][]byte{}
	for line := range bytes.Lines(a.objects[resourcesObject]) {
		if end := bytes.IndexByte(line, ' '); end > 0 && bytes.HasSuffix(line, []byte(" 0 R\n")) {
			byName[string(line[:end])] = line[end : len(line)-1]
		}
	}
	for word := range bytes.FieldsSeq(a.objects[firstPageObject+1]) {
		if reference := byName[string(word)]; reference != nil {
			references = append(references, reference)
		}
	}
	return references
}

// preferences sets up the print dialogue. Markers and maps are to scale, so it should not offer to shrink them.
func preferences(duplex draw.Edge) string {
	sides := ""
	if duplex != "" {
		sides = " /Duplex /DuplexFlip" + string(duplex) + "Edge"
	}
	return "/ViewerPreferences <</PrintScaling /None" + sides + ">>\n"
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
