package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
)

// fpdf numbers its objects in this order: the resources, then each page followed by its contents, and last the
// information and the catalogue.
const (
	resourcesObject = 2
	firstPageObject = 3
)

// assembly writes the final file. That has the frame's objects under their own numbers, and after them the
// ToUnicode table of the Latin cuts, the forms and the images.
type assembly struct {
	// objects are the frame's, by number, each from after "obj" to before "endobj". There is no object 0.
	objects [][]byte
	// These are the numbers of objects.
	information, catalogue, toUnicode, firstForm, firstImage int

	out []byte
	// offsets says where in out each object starts.
	offsets []int
}

// assemble puts the drawings into the file that fpdf wrote.
func (w *writer) assemble(frame []byte, duplex draw.Edge, keepDates bool) ([]byte, error) {
	objects := objectsOf(frame)
	count := len(objects)
	if count < firstPageObject+2*len(w.pages)+2 {
		return nil, unpatched("all its objects")
	}
	const bytesPerTableEntry = 20
	a := &assembly{
		objects:     objects,
		information: count - 2,
		catalogue:   count - 1,
		toUnicode:   count,
		firstForm:   count + 1,
		firstImage:  count + 1 + len(w.forms),
		out:         make([]byte, 0, w.estimate()+len(frame)+bytesPerTableEntry*count),
	}
	if err := a.patch(w.embedded, duplex, keepDates); err != nil {
		return nil, err
	}

	// The second line marks the file as binary.
	a.write("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
	if err := a.writeFrame(w.pages); err != nil {
		return nil, err
	}
	a.writeStream(&stream{data: latinToUnicode()})
	for _, f := range w.forms {
		a.writeForm(f)
	}
	for _, image := range w.images {
		a.writeImage(image)
	}
	a.writeTrailer()
	return a.out, nil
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

func (a *assembly) write(text string) { a.out = append(a.out, text...) }

// writeNumber writes a number between two texts, more quickly than fmt would.
func (a *assembly) writeNumber(before string, n int, after string) {
	a.write(before)
	a.out = strconv.AppendInt(a.out, int64(n), 10)
	a.write(after)
}

// beginObject starts the object with the next number.
func (a *assembly) beginObject() {
	a.offsets = append(a.offsets, len(a.out))
	a.writeNumber("", len(a.offsets), " 0 obj\n")
}

func (a *assembly) endObject() { a.write("endobj\n") }

// writeFrame writes the frame's objects, with our drawings in place of its pages' empty contents.
func (a *assembly) writeFrame(pages []stream) error {
	a.copyObjects(a.objects[1:firstPageObject])
	for i := range pages {
		if err := a.writePage(firstPageObject+2*i, &pages[i]); err != nil {
			return err
		}
		a.writeStream(&pages[i])
	}
	a.copyObjects(a.objects[firstPageObject+2*len(pages):])
	return nil
}

func (a *assembly) copyObjects(objects [][]byte) {
	for _, object := range objects {
		a.beginObject()
		a.out = append(a.out, object...)
		a.endObject()
	}
}

// writeStream writes an object that is only a stream.
func (a *assembly) writeStream(s *stream) {
	a.beginObject()
	a.write("<<")
	a.endWithStream(s)
}

func (a *assembly) writeForm(f *form) {
	a.beginObject()
	a.write("<</Type/XObject/Subtype/Form/BBox[")
	for _, edge := range [...]draw.Length{f.bounds.X, -f.bounds.Bottom(), f.bounds.Right(), -f.bounds.Y} {
		a.out = appendPoints(a.out, edge)
	}
	a.write("]")
	a.writeResources(&f.stream)
	a.endWithStream(&f.stream)
}

func (a *assembly) writeImage(image *image) {
	a.beginObject()
	a.write("<</Type/XObject/Subtype/Image" + image.format)
	if image.mask != nil {
		a.writeNumber("/SMask ", a.firstImage+image.mask.index, " 0 R")
	}
	a.endWithStream(&image.stream)
}

// writeResources names the fonts, which every stream shares, and the forms and the image that this stream uses.
func (a *assembly) writeResources(s *stream) {
	a.writeNumber("/Resources<</Font ", resourcesObject, " 0 R/XObject<<")
	slices.SortFunc(s.forms, func(x, y *form) int { return x.index - y.index })
	for _, f := range slices.Compact(s.forms) {
		a.writeNumber("/G", f.index, " ")
		a.writeNumber("", a.firstForm+f.index, " 0 R")
	}
	if s.image != nil {
		a.writeNumber("/I ", a.firstImage+s.image.index, " 0 R")
	}
	a.write(">>>>")
}

// endWithStream ends a dictionary that has been begun, adds a stream's data, and ends the object.
func (a *assembly) endWithStream(s *stream) {
	if s.isCompressed {
		a.write("/Filter/FlateDecode")
	}
	a.writeNumber("/Length ", len(s.data), ">>\nstream\n")
	a.out = append(a.out, s.data...)
	a.write("\nendstream\n")
	a.endObject()
}

// writeTrailer ends the file with the table of where its objects start. Each offset there has ten digits.
func (a *assembly) writeTrailer() {
	const zeros = "0000000000"
	table := len(a.out)
	size := len(a.offsets) + 1
	a.writeNumber("xref\n0 ", size, "\n0000000000 65535 f \n")
	for _, offset := range a.offsets {
		digits := strconv.Itoa(offset)
		a.write(zeros[len(digits):])
		a.write(digits)
		a.write(entryInUse)
	}
	a.out = fmt.Appendf(a.out, "trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\n", size, a.catalogue, a.information)
	a.writeNumber("startxref\n", table, "\n%%EOF\n")
}
