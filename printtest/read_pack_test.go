package printtest

import (
	"math"
	"slices"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

// printedPack is laid-out pages, sorted into what a player would take each thing for.
type printedPack struct {
	frames []*frame
	// faces holds each marker's face, and how often it is printed.
	faces map[*draw.Group]int
	// looseTexts holds the texts that are outside any record or marker, and loose is what they say.
	looseTexts []testkit.Mark
	loose      passage
	// text is every text in the order of drawing, with a line for each, and all is what they say.
	text string
	all  passage
}

// frame is one record's outline, with all that stands in it.
type frame struct {
	draw.Rect
	marks []testkit.Mark
	// parts holds all the frames of a record that runs on, or else just this one.
	parts []*frame
}

// readPack reads pages. continued is the words that follow the name on each later part of a record.
func readPack(set *fonts.Set, pages []draw.Page, continued string) *printedPack {
	p := &printedPack{faces: map[*draw.Group]int{}, text: testkit.Words(pages...)}
	for _, page := range pages {
		p.readPage(set, page)
	}
	p.linkParts(continued)
	p.loose = newPassage(textsOf(p.looseTexts))
	p.all = newPassage(strings.Split(p.text, "\n"))
	return p
}

func (p *printedPack) readPage(set *fonts.Set, page draw.Page) {
	var others []draw.Shape
	for _, shape := range page.Shapes {
		if isFace(shape) {
			p.faces[shape.(draw.Use).Group]++
		} else {
			others = append(others, shape)
		}
	}

	marks := testkit.Marks(set, others)
	var frames []*frame
	for _, mark := range marks {
		if mark.Role() == draw.Frame {
			frames = append(frames, &frame{Rect: mark.Rect})
		}
	}
	for _, mark := range marks {
		holdsMark := func(f *frame) bool { return holdsPoint(f.Rect, mark.Center()) }
		if i := slices.IndexFunc(frames, holdsMark); i >= 0 {
			frames[i].marks = append(frames[i].marks, mark)
		} else if textOf(mark) != "" {
			p.looseTexts = append(p.looseTexts, mark)
		}
	}
	p.frames = append(p.frames, frames...)
}

// linkParts takes each frame that says that it is continued for a part of the record before it.
func (p *printedPack) linkParts(continued string) {
	var records [][]*frame
	for i, f := range p.frames {
		if i == 0 || !newPassage(textsOf(f.marks)).has(continued) {
			records = append(records, nil)
		}
		last := len(records) - 1
		records[last] = append(records[last], f)
	}
	for _, parts := range records {
		for _, f := range parts {
			f.parts = parts
		}
	}
}

// isFace knows a marker by its ground. A face starts with a blank, which starts with a filled outline round the
// point that the face is placed at.
func isFace(shape draw.Shape) bool {
	ground, isPath := firstShapeIn(firstShapeIn(shape)).(draw.Path)
	if !isPath || ground.Fill == 0 {
		return false
	}
	const smallestMarker = 8
	bounds := ground.Bounds()
	return bounds.W > smallestMarker && distance(bounds.Center(), draw.Point{}) < 0.01
}

// firstShapeIn returns the first shape of the group that a shape places, or nil if there is none.
func firstShapeIn(shape draw.Shape) draw.Shape {
	use, ok := shape.(draw.Use)
	if !ok || len(use.Group.Shapes) == 0 {
		return nil
	}
	return use.Group.Shapes[0]
}

func distance(a, b draw.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func holdsPoint(r draw.Rect, p draw.Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

func isPicture(mark testkit.Mark) bool {
	_, ok := mark.Shape.(draw.Picture)
	return ok
}

// textOf returns what a mark says, which is nothing unless it is a text.
func textOf(mark testkit.Mark) string {
	text, _ := mark.Shape.(draw.Text)
	return text.Text
}

func textsOf(marks []testkit.Mark) []string {
	var texts []string
	for _, mark := range marks {
		if text := textOf(mark); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
