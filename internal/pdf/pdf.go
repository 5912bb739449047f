// Package pdf replays a document as a PDF. fpdf makes the file, with its pages, fonts and outline. The
// drawings are written here and compressed as they come, since fpdf would format each number with
// fmt, hold every page uncompressed three times over, and build a compressor for each.
package pdf

import (
	"fmt"
	"time"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Options are what a PDF records besides its pages.
type Options struct {
	Date     time.Time       // zero for none
	Progress func(pages int) // may be nil
}

// stream is the drawing of a page or a form.
type stream struct {
	data     []byte
	isPacked bool
	forms    []*form // that it places
	image    *image  // that it shows
}

// form is a drawing that is stored once.
type form struct {
	stream
	index    int
	bounds   draw.Rect
	lastUser *stream
}

type writer struct {
	fonts  *fonts.Set
	packer *packer
	err    error

	pages    []stream
	forms    []*form
	embedded []*embedded
	images   []*image

	uses       map[*draw.Group]int
	groups     map[*draw.Group]*form
	pictures   map[*draw.Art]*form
	ideographs map[rune]bool // the first few that are used
	reach      draw.Size     // covers every page
	runs       []fonts.Run
	outline    draw.Outline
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
	w := &writer{fonts: set, packer: newPacker(), pages: make([]stream, len(document.Pages)), uses: map[*draw.Group]int{},
		groups: map[*draw.Group]*form{}, pictures: map[*draw.Art]*form{}, ideographs: map[rune]bool{}}
	defer w.packer.finish()
	for _, page := range document.Pages {
		draw.CountUses(page.Shapes, w.uses)
		w.reach = draw.Size{W: max(w.reach.W, page.Size.W), H: max(w.reach.H, page.Size.H)}
	}
	for i, page := range document.Pages {
		w.draw(&w.pages[i], func(c *canvas) {
			const roundCapsAndJoins = "1 J 1 j\n"
			c.write(roundCapsAndJoins)
			c.shapes(page.Shapes, draw.XY(0, -page.Size.H))
			c.shapes(page.Cuts, draw.XY(0, -page.Size.H))
		})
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
	w.packer.finish()
	return w.assemble(alter(frame), document.Duplex, !options.Date.IsZero())
}

func (w *writer) draw(s *stream, paint func(*canvas)) {
	c := canvas{writer: w, stream: s, out: w.packer.buffer()}
	paint(&c)
	w.packer.pack(s, c.out)
}

func (w *writer) newForm(bounds draw.Rect, paint func(*canvas)) *form {
	f := &form{index: len(w.forms), bounds: bounds}
	w.forms = append(w.forms, f)
	w.draw(&f.stream, paint)
	return f
}

// overhang is how far a group may reach above and left of its origin.
const overhang = 150 * draw.MM

func (w *writer) groupForm(group *draw.Group) *form {
	f := w.groups[group]
	if f == nil {
		f = w.newForm(draw.XYWH(-overhang, -overhang, w.reach.W+overhang, w.reach.H+overhang), func(c *canvas) { c.shapes(group.Shapes, draw.Point{}) })
		w.groups[group] = f
	}
	return f
}

// pictureForm holds the art once for every size that it prints at. It is drawn large, since its points are rounded.
func (w *writer) pictureForm(art *draw.Art) *form {
	if w.pictures[art] == nil {
		const side = 100 * draw.MM
		whole := art.In(draw.XYWH(0, 0, side, side))
		w.pictures[art] = w.newForm(draw.XYWH(0, 0, whole.W, whole.H), func(c *canvas) {
			for _, path := range art.Paths {
				c.path(path.Map(func(p draw.Point) draw.Point { return p.Scale(whole.Scale()) }), path.Style, draw.Point{})
			}
			if art.Bitmap != nil {
				c.stream.image = w.imageOf(art)
				c.out = fmt.Appendf(c.out, "%.2f 0 0 %.2f 0 -%.2[2]f cm/I Do", whole.W/draw.Pt, whole.H/draw.Pt)
			}
		})
	}
	return w.pictures[art]
}
