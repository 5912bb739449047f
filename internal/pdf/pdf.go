// Package pdf replays a document as a PDF. fpdf, whose home is codeberg.org/go-pdf/fpdf, makes the file, with its
// pages, fonts and outline. The drawings are written here and compressed as they come, since fpdf would format each
// number with fmt, hold every page uncompressed three times over, and build a compressor for each.
//
// So there are three steps. A canvas writes each page and each shared drawing as a stream. Then fpdf writes the frame,
// which is a whole file whose pages are empty. Last, assemble puts the streams into the frame.
// That relies on how fpdf lays its file out, so each change to the frame fails loudly if it does not apply.
package pdf

import (
	"fmt"
	"time"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Options are what Encode takes besides the pages.
type Options struct {
	// Date is recorded in the file, unless it is zero.
	Date time.Time
	// Progress is told how many pages have been drawn. It may be nil.
	Progress func(pages int)
}

// stream is the data of a page, a form or an image.
type stream struct {
	data         []byte
	isCompressed bool
	// forms are those that the stream places, perhaps with repeats.
	forms []*form
	// image is the one that the stream shows, or nil.
	image *image
}

// form is a drawing that is stored once, and placed by other streams.
type form struct {
	stream
	index  int
	bounds draw.Rect
	// lastUser is the stream that placed it last.
	lastUser *stream
}

// writer gathers all that goes into one file.
type writer struct {
	fonts      *fonts.Set
	compressor *compressor
	// err is the first fault that was found while drawing.
	err error

	pages    []stream
	forms    []*form
	embedded []*embeddedFont
	images   []*image

	// uses counts how often each group is placed in the whole document.
	uses map[*draw.Group]int
	// groupForms and artForms make the file store each shared group and each picture once.
	groupForms map[*draw.Group]*form
	artForms   map[*draw.Art]*form
	// ideographs holds the first few that are used. See isInCopy.
	ideographs map[rune]bool
	// largest is as wide and as high as any page.
	largest draw.Size

	// These are buffers, which each text and each box empties and uses again.
	runs    []fonts.Run
	outline draw.Outline
}

// Encode returns the document as a PDF. The same input gives the same bytes.
func Encode(document draw.Document, set *fonts.Set, options Options) ([]byte, error) {
	return encode(document, set, options, func(frame []byte) []byte { return frame })
}

// encode hands fpdf's file to a function first, so that a test can change it as a new version of fpdf might.
func encode(document draw.Document, set *fonts.Set, options Options, alter func(frame []byte) []byte) ([]byte, error) {
	if err := set.Usual()[0].Unembeddable; err != nil {
		return nil, err
	}
	w := newWriter(document.Pages, set)
	defer w.compressor.finish()
	for i, page := range document.Pages {
		w.drawStream(&w.pages[i], func(c *canvas) { c.page(page) })
		if options.Progress != nil {
			options.Progress(i + 1)
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	frame, err := w.frame(document, options.Date)
	if err != nil {
		return nil, err
	}
	w.compressor.finish()
	return w.assemble(alter(frame), document.Duplex, !options.Date.IsZero())
}

func newWriter(pages []draw.Page, set *fonts.Set) *writer {
	w := &writer{
		fonts:      set,
		compressor: newCompressor(),
		pages:      make([]stream, len(pages)),
		uses:       map[*draw.Group]int{},
		groupForms: map[*draw.Group]*form{},
		artForms:   map[*draw.Art]*form{},
		ideographs: map[rune]bool{},
	}
	for _, page := range pages {
		draw.CountUses(page.Shapes, w.uses)
		w.largest = draw.Size{W: max(w.largest.W, page.Size.W), H: max(w.largest.H, page.Size.H)}
	}
	return w
}

// drawStream has a canvas painted for a stream. The stream's data is ready once the compressor has finished.
func (w *writer) drawStream(s *stream, paint func(*canvas)) {
	c := canvas{writer: w, stream: s, out: w.compressor.buffer()}
	paint(&c)
	w.compressor.store(s, c.out)
}

func (w *writer) newForm(bounds draw.Rect, paint func(*canvas)) *form {
	f := &form{index: len(w.forms), bounds: bounds}
	w.forms = append(w.forms, f)
	w.drawStream(&f.stream, paint)
	return f
}

// overhang is how far a group may reach above and left of its origin.
const overhang = 150 * draw.MM

func (w *writer) groupForm(group *draw.Group) *form {
	if f := w.groupForms[group]; f != nil {
		return f
	}
	bounds := draw.XYWH(-overhang, -overhang, w.largest.W+overhang, w.largest.H+overhang)
	f := w.newForm(bounds, func(c *canvas) { c.shapes(group.Shapes, draw.Point{}) })
	w.groupForms[group] = f
	return f
}

// artForm holds the art once, for all the sizes that it prints at. It is drawn large, since its points are rounded.
func (w *writer) artForm(art *draw.Art) *form {
	if f := w.artForms[art]; f != nil {
		return f
	}
	const side = 100 * draw.MM
	whole := art.In(draw.XYWH(0, 0, side, side))
	enlarge := func(p draw.Point) draw.Point { return p.Scale(whole.Scale()) }
	f := w.newForm(draw.XYWH(0, 0, whole.W, whole.H), func(c *canvas) {
		for _, path := range art.Paths {
			c.path(path.Map(enlarge), path.Style, draw.Point{})
		}
		if art.Bitmap != nil {
			// An image fills a square of one unit, which is stretched here and hung from the origin.
			c.stream.image = w.imageOf(art)
			height := whole.H / draw.Pt
			c.out = fmt.Appendf(c.out, "%.2f 0 0 %.2f 0 -%.2f cm/I Do", whole.W/draw.Pt, height, height)
		}
	})
	w.artForms[art] = f
	return f
}
