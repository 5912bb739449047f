// Package pdf replays a document as a PDF, with fpdf.
package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Options are what a PDF records besides its pages.
type Options struct {
	Date     time.Time       // zero for none
	Progress func(pages int) // may be nil
}

type writer struct {
	pdf         *fpdf.Fpdf
	fonts       *fonts.Set
	loaded      map[embedded]bool
	ideographs  map[rune]bool // the first few that are used
	uses        map[*draw.Group]int
	templates   map[*draw.Group]fpdf.Template
	pictures    map[*draw.Art]fpdf.Template
	imageWidths map[int]bool
	reach       draw.Size // covers every page
	scratch     []byte
	runs        []fonts.Run
}

// Encoder writes one PDF.
type Encoder struct {
	writer
	packed repacker
	ready  chan error
}

// NewEncoder starts loading the usual fonts in the background. That takes as long as reading and laying out
// a fleet does, so a caller in a hurry makes its encoder first.
func NewEncoder(set *fonts.Set) *Encoder {
	e := &Encoder{ready: make(chan error, 1), writer: writer{
		fonts: set, loaded: map[embedded]bool{}, ideographs: map[rune]bool{}, uses: map[*draw.Group]int{}, templates: map[*draw.Group]fpdf.Template{},
		pictures: map[*draw.Art]fpdf.Template{}, imageWidths: map[int]bool{},
	}}
	usual := set.Usual()
	go func() {
		e.ready <- guarded(func() error {
			e.pdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: size(draw.Papers["letter"])})
			for _, face := range usual {
				if face.Unembeddable != nil {
					return face.Unembeddable
				}
				e.load(embedded{Face: face})
			}
			return e.packed.start()
		})
	}()
	return e
}

// guarded is needed because fpdf indexes a font's tables unchecked: a player's font that sfnt accepts can make it panic.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot embed the fonts in the PDF (%v); if you gave --font, try another", cause)
		}
	}()
	return work()
}

// Encode returns the document as a PDF. The same input gives the same bytes.
func (e *Encoder) Encode(document draw.Document, options Options) ([]byte, error) {
	if err := <-e.ready; err != nil {
		return nil, err
	}
	e.packed.keepDates, e.packed.duplex = !options.Date.IsZero(), document.Duplex
	err := guarded(func() error {
		e.draw(document, options)
		return e.pdf.Output(&e.packed)
	})
	return e.packed.out, err
}

func (w *writer) draw(document draw.Document, options Options) {
	for _, page := range document.Pages {
		draw.CountUses(page.Shapes, w.uses)
		w.reach = draw.Size{W: max(w.reach.W, page.Size.W), H: max(w.reach.H, page.Size.H)}
	}
	w.pdf.SetCompression(false)
	w.pdf.SetCatalogSort(true)
	w.pdf.SetCreationDate(options.Date)
	w.pdf.SetModificationDate(options.Date)
	w.pdf.SetTitle(fonts.Plain(document.Title), true)
	w.pdf.SetCreator("fleetsheet", false)
	w.pdf.SetAutoPageBreak(false, 0)
	w.pdf.SetLineCapStyle("round")
	w.pdf.SetLineJoinStyle("round")

	last := document.Pages[len(document.Pages)-1].Size
	for i, page := range document.Pages {
		w.pdf.AddPageFormat("P", size(page.Size))
		c := canvas{writer: w, target: w.pdf}
		c.shapes(page.Shapes, draw.Point{})
		c.shapes(page.Cuts, draw.Point{})
		for _, mark := range page.Bookmarks {
			// fpdf measures every bookmark from the foot of the last page.
			w.pdf.Bookmark(fonts.Plain(mark.Title), mark.Level, float64(mark.Y+last.H-page.Size.H))
		}
		if options.Progress != nil {
			options.Progress(i + 1)
		}
	}
}

func size(s draw.Size) fpdf.SizeType { return fpdf.SizeType{Wd: float64(s.W), Ht: float64(s.H)} }

func (w *writer) load(face embedded) {
	if !w.loaded[face] {
		w.loaded[face] = true
		w.pdf.AddUTF8FontFromBytes(face.name(), "", slices.Clone(face.Data)) // fpdf writes into the bytes it is given
	}
}

// overhang is how far a group may reach above and left of its origin.
const overhang = 150 * draw.MM

// namedTemplate saves fpdf from hashing a template's contents at each use, and from listing every image in each.
type namedTemplate struct {
	fpdf.Template
	id     string
	images map[string]*fpdf.ImageInfoType
}

func (t *namedTemplate) Images() map[string]*fpdf.ImageInfoType { return t.images }

func (t *namedTemplate) ID() string { return t.id }

func (w *writer) template(group *draw.Group) fpdf.Template {
	if w.templates[group] == nil {
		bounds := size(draw.Size{W: w.reach.W + overhang, H: w.reach.H + overhang})
		template := w.pdf.CreateTemplateCustom(fpdf.PointType{}, bounds, func(t *fpdf.Tpl) {
			c := canvas{writer: w, target: &t.Fpdf}
			c.shapes(group.Shapes, draw.XY(overhang, overhang))
			w.pdf.SetError(t.Error()) // fpdf drops a template's errors
		})
		w.templates[group] = &namedTemplate{Template: template, id: strconv.Itoa(len(w.templates))}
	}
	return w.templates[group]
}
