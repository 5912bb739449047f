package printtest

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/testkit"
)

// pack is laid-out pages, sorted into what a player would take each thing for.
type pack struct {
	frames []*frame
	faces  map[*draw.Group]int // each marker's face, and how often it is printed
	loose  []testkit.Mark      // the texts outside any record or marker
	all    passage
}

// frame is one record's outline, with all that stands in it.
type frame struct {
	draw.Rect
	marks []testkit.Mark
	whole *[]*frame // all the parts of a record that runs on, or just this frame
}

// readPack takes continued, the words that follow the name on each later part of a record.
func readPack(set *fonts.Set, pages []draw.Page, continued string) *pack {
	p := &pack{faces: map[*draw.Group]int{}}
	for _, page := range pages {
		var others []draw.Shape
		for _, shape := range page.Shapes {
			if isFace(shape) {
				p.faces[shape.(draw.Use).Group]++
			} else {
				others = append(others, shape)
			}
		}
		marks := testkit.Marks(set, others)
		first := len(p.frames)
		for _, mark := range marks {
			if mark.Role() == draw.Frame {
				p.frames = append(p.frames, &frame{Rect: mark.Rect})
			}
		}
		for _, mark := range marks {
			if i := slices.IndexFunc(p.frames[first:], func(f *frame) bool { return holdsPoint(f.Rect, mark.Center()) }); i >= 0 {
				p.frames[first+i].marks = append(p.frames[first+i].marks, mark)
			} else if textOf(mark) != "" {
				p.loose = append(p.loose, mark)
			}
		}
	}
	for i, f := range p.frames {
		f.whole = new([]*frame)
		if i > 0 && newPassage(textsOf(f.marks)).has(continued) {
			f.whole = p.frames[i-1].whole
		}
		*f.whole = append(*f.whole, f)
	}
	p.all = newPassage(strings.Split(testkit.Words(pages...), "\n"))
	return p
}

// isFace knows a marker by its ground: a filled outline round the point that it is placed at.
func isFace(shape draw.Shape) bool {
	for depth := range 3 {
		use, isUse := shape.(draw.Use)
		if !isUse || len(use.Group.Shapes) == 0 {
			ground, isPath := shape.(draw.Path)
			return depth == 2 && isPath && ground.Fill != 0 && isAboutOrigin(ground.Bounds())
		}
		shape = use.Group.Shapes[0]
	}
	return false
}

func isAboutOrigin(r draw.Rect) bool {
	const smallestMarker = 8
	return r.W > smallestMarker && math.Hypot(float64(r.Center().X), float64(r.Center().Y)) < 0.01
}

func holdsPoint(r draw.Rect, p draw.Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

func textOf(mark testkit.Mark) string {
	text, _ := mark.Shape.(draw.Text)
	return text.Text
}

func textsOf(marks []testkit.Mark) (texts []string) {
	for _, mark := range marks {
		if text := textOf(mark); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func spaced(text string) string { return strings.Join(strings.Fields(fonts.Plain(text)), " ") }

func squeezed(text string) string { return testkit.Squeezed(fonts.Plain(text)) }

// passage is lines of print in the order that they were drawn.
type passage struct {
	lines            []string // without their spaces
	spaced, squeezed string
}

func newPassage(lines []string) passage {
	p := passage{spaced: spaced(strings.Join(lines, " "))}
	for _, line := range lines {
		p.lines = append(p.lines, squeezed(line))
	}
	p.squeezed = strings.Join(p.lines, "")
	return p
}

// has reports whether a text is in the passage. A short one must stand as whole words, or any 9 would pass for
// "Nerve 9". A longer one may be broken inside a word, and a long one may have a page's head in its middle.
func (p passage) has(text string) bool {
	const short, long = 6, 14
	tight := squeezed(text)
	switch {
	case tight == "" || p.hasWords(spaced(text)):
		return true
	case len(tight) >= short && strings.Contains(p.squeezed, tight):
		return true
	}
	return len(tight) >= long && p.hasInParts(tight)
}

func (p passage) hasWords(text string) bool {
	isInWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; ; from++ {
		at := strings.Index(p.spaced[from:], text)
		if at < 0 {
			return false
		}
		from += at
		if !isInWord(utf8.DecodeLastRuneInString(p.spaced[:from])) && !isInWord(utf8.DecodeRuneInString(p.spaced[from+len(text):])) {
			return true
		}
	}
}

// hasInParts takes whole lines that spell the text out, whatever lines come between them.
func (p passage) hasInParts(text string) bool {
	reached := map[int]bool{0: true}
	for _, line := range p.lines {
		for _, at := range slices.Collect(maps.Keys(reached)) {
			if strings.HasPrefix(text[at:], line) {
				reached[at+len(line)] = true
			}
		}
	}
	return reached[len(text)]
}
