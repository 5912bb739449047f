package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/draw"
)

// These are the changes that are made to fpdf's own objects. Each fails if what it changes is not there, as it
// might not be after an upgrade.

var errUnexpectedPDF = errors.New("the PDF library's output is not laid out as expected")

// unpatched reports a change to fpdf's file that could not be made. Without it the file would be wrong in silence.
func unpatched(what string) error { return fmt.Errorf("%w: cannot find %s", errUnexpectedPDF, what) }

// patch makes every change but those to the pages, which writePage makes.
func (a *assembly) patch(fonts []*embeddedFont, duplex draw.Edge, keepDates bool) error {
	if err := a.listFonts(len(fonts)); err != nil {
		return err
	}
	if err := a.addToUnicode(fonts); err != nil {
		return err
	}
	if err := a.addPreferences(duplex); err != nil {
		return err
	}
	return a.settleDates(keepDates)
}

// listFonts puts one list of fonts, which every stream shares, in place of fpdf's resources.
func (a *assembly) listFonts(count int) error {
	used := a.usedOnFirstPage()
	if len(used) != count {
		return unpatched("each font on the first page")
	}
	list := []byte("<<")
	for i, reference := range used {
		list = fmt.Appendf(list, "/F%d%s", i, reference)
	}
	a.objects[resourcesObject] = append(list, ">>\n"...)
	return nil
}

// addToUnicode gives each one-byte font the table by which its text is copied and searched.
func (a *assembly) addToUnicode(fonts []*embeddedFont) error {
	left := 0
	for _, font := range fonts {
		if font.IsCut {
			left++
		}
	}
	for number, object := range a.objects {
		rest, isFont := bytes.CutPrefix(object, []byte("<</Type /Font\n"))
		if isFont && bytes.Contains(rest, []byte("/FirstChar")) {
			a.objects[number] = append(fmt.Appendf(nil, "<</Type /Font/ToUnicode %d 0 R", a.toUnicode), rest...)
			left--
		}
	}
	if left != 0 {
		return unpatched("each one-byte font")
	}
	return nil
}

func (a *assembly) addPreferences(duplex draw.Edge) error {
	const mark = "/Type /Catalog\n"
	before, after, found := bytes.Cut(a.objects[a.catalogue], []byte(mark))
	if !found {
		return unpatched("the catalogue")
	}
	a.objects[a.catalogue] = slices.Concat(before, []byte(mark+preferences(duplex)), after)
	return nil
}

// settleDates takes out the dates unless they are wanted. fpdf always writes them, and last.
func (a *assembly) settleDates(keep bool) error {
	object := a.objects[a.information]
	start := bytes.LastIndex(object, []byte("/CreationDate"))
	if start < 0 || !holdsOnlyDates(object[start:]) {
		return unpatched("the dates at the end of its information")
	}
	if !keep {
		a.objects[a.information] = append(slices.Clip(object[:start]), ">>\n"...)
	}
	return nil
}

// holdsOnlyDates reports whether the date of making is followed by the date of changing, and by no other entry.
func holdsOnlyDates(entries []byte) bool {
	return bytes.Count(entries, []byte("/")) == 2 && bytes.Contains(entries, []byte("/ModDate"))
}

// writePage writes a page's object with the resources of its drawing. Its contents must be the next object, since
// that is the one that is replaced.
func (a *assembly) writePage(number int, drawing *stream) error {
	before, after, found := bytes.Cut(a.objects[number], []byte("/Resources 2 0 R"))
	if !found || !bytes.Contains(after, []byte("/Contents "+strconv.Itoa(number+1)+" 0 R")) {
		return unpatched("a page's resources and contents")
	}
	a.beginObject()
	a.out = append(a.out, before...)
	a.writeResources(drawing)
	a.out = append(a.out, after...)
	a.endObject()
	return nil
}

// usedOnFirstPage returns a reference, such as " 7 0 R", to each font that fpdf's first page uses.
func (a *assembly) usedOnFirstPage() (references [][]byte) {
	// The resources have a line such as "/Fabc 7 0 R" for each font, and the page's contents use the names.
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
