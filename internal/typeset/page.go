package typeset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/words"
)

// edge leaves room inside the margin for half of the heaviest line.
const edge = draw.Margin + 0.3*draw.MM

// Head is the text at the top of every page of a section.
type Head struct {
	Title    string
	Subtitle string
	Kind     string // what the pages are, before the page number
	Figure   string // a total, in bold
	Legend   string // a reminder, printed if there is room
	Color    draw.Color
	Hollow   bool // its units' codes are in outline, so that two sides differ in black and white
	Emblem   *draw.Art

	Under draw.Length // how far down the page before is filled, if the section may start there
	Short string      // what heads it there, in place of Title and Subtitle
}

// Section is a run of pages with one head, numbered together.
type Section struct {
	Body draw.Rect // what the head leaves

	setter *Setter
	size   draw.Size
	top    draw.Length
	head   *draw.Group
	words  Head
	pages  []draw.Page
}

var (
	titleFont    = Bold(14)
	subtitleFont = Colored(Regular(7.5), draw.Slate)
	figureFont   = Bold(11)
	legendFont   = Colored(Regular(6.5), draw.Slate)
	folioFont    = Regular(8.5)
)

const (
	titleHeight = 5.6 * draw.MM
	headIndent  = 3.2 * draw.MM
	footHead    = 7.5 * draw.MM // with the space above it
)

// Joined joins the parts that are not empty with a middle dot.
func Joined(parts ...string) string {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	for i := 0; len(parts) > 1 && i < len(parts); i++ {
		parts[i] = words.Isolate(parts[i])
	}
	return strings.Join(parts, "  ·  ")
}

// NewSection lays out a head on the paper, upright or on its side.
func (s *Setter) NewSection(head Head, landscape bool) *Section {
	size := s.Paper
	if landscape {
		size, head.Under = draw.Size{W: size.H, H: size.W}, 0
	}
	area := draw.XYWH(0, 0, size.W, size.H).Inset(edge)
	if s.Width(folioFont, head.Kind+head.Figure) > area.W/3 {
		head.Subtitle, head.Kind, head.Figure = Joined(head.Figure, head.Kind, head.Subtitle), "", ""
	}
	if fonts.NeedsShaping(head.Title) { // stacked marks stand well above capitals
		area.Y, area.H = area.Y+1.5, area.H-1.5
	}
	indent := headIndent
	var emblem []draw.Shape
	if head.Emblem != nil {
		height := titleHeight + Leading(subtitleFont) - 0.4
		picture := s.Picture(head.Emblem, draw.XYWH(0, area.Y, 3*height, height))
		picture.X = area.X + indent
		emblem, indent = []draw.Shape{picture}, indent+picture.W+1.7
	}
	folioWidth := s.Width(folioFont, Joined(head.Kind, "9999 / 9999"))
	x, width := area.X+indent, area.W-indent

	font, lines := s.Fit(titleFont, 9*draw.Pt, head.Title, width-folioWidth-s.Width(figureFont, head.Figure)-7)
	height := max(titleHeight, draw.Length(len(lines))*Leading(font))
	shapes := s.Lines(x, area.Y+(height-draw.Length(len(lines))*Leading(font))/2, Left, font, lines)
	shapes = append(shapes, emblem...)
	subtitle := s.Wrap(subtitleFont, head.Subtitle, width)
	shapes = append(shapes, s.Lines(x, area.Y+height, Left, subtitleFont, subtitle)...)
	if head.Legend != "" && s.Width(subtitleFont, subtitle[0])+s.Width(legendFont, head.Legend)+4 < width {
		shapes = append(shapes, s.Text(area.Right(), area.Y+height+Leading(subtitleFont)/2, Right, legendFont, head.Legend))
	}
	height += draw.Length(len(subtitle)) * Leading(subtitleFont)
	shapes = append(shapes, draw.Box{Rect: draw.XYWH(area.X, area.Y+0.5, 1.5, height-0.9), Style: draw.Filled(s.Accent(head.Color))})

	height += 1.4 * draw.MM
	return &Section{Body: draw.XYWH(area.X, area.Y+height, area.W, area.H-height), setter: s, size: size, top: area.Y, head: &draw.Group{Shapes: shapes}, words: head}
}

// FitsSubtitle reports whether text takes one line of an upright page's head.
func (s *Setter) FitsSubtitle(text string) bool {
	return !strings.Contains(text, "\n") && s.Width(subtitleFont, text) < s.Paper.W-2*edge-4
}

// ErrTooManyPages refuses a job that passes the limit on pages.
var ErrTooManyPages = fmt.Errorf("this would be over the limit of %s pages", diag.Thousands(limits.Pages))

// ErrRowTooTall refuses a table that cannot be split to fit a page.
var ErrRowTooTall = errors.New("a table's heading and one row are taller than a page; shorten them")

// AddPage starts a page.
func (s *Section) AddPage() error {
	if len(s.pages) == limits.Pages {
		return ErrTooManyPages
	}
	s.pages = append(s.pages, draw.Page{Size: s.size, Shapes: []draw.Shape{draw.Use{Group: s.head}}})
	return nil
}

// Foot is the room that the section may start in on the page before. It has no height if there is none.
func (s *Section) Foot() draw.Rect {
	top := s.words.Under + footHead
	if s.words.Under == 0 || len(s.pages) > 0 || top > s.Body.Bottom() || s.setter.Width(figureFont, cmp.Or(s.words.Short, s.words.Title)) > s.Body.W-headIndent {
		return draw.Rect{}
	}
	return draw.XYWH(s.Body.X, top, s.Body.W, s.Body.Bottom()-top)
}

// Start goes on in the Foot if that holds a height, or else on a new page, and returns the room there.
func (s *Section) Start(height draw.Length) (draw.Rect, error) {
	foot := s.Foot()
	if foot.H == 0 || height > foot.H {
		return s.Body, s.AddPage()
	}
	middle, title := foot.Y-3, cmp.Or(s.words.Short, s.words.Title)
	shapes := []draw.Shape{
		draw.Box{Rect: draw.XYWH(foot.X, middle-2, 1.5, 4), Style: draw.Filled(s.setter.Accent(s.words.Color))},
		s.setter.Text(foot.X+headIndent, middle, Left, figureFont, title),
	}
	if aside := cmp.Or(s.words.Legend, s.words.Subtitle); aside != "" && s.setter.Width(figureFont, title)+s.setter.Width(legendFont, aside)+2*headIndent < foot.W {
		shapes = append(shapes, s.setter.Text(foot.Right(), middle+0.5, Right, legendFont, aside))
	}
	s.pages = append(s.pages, draw.Page{Size: s.size, Shapes: shapes, Continues: true})
	return foot, nil
}

// Page is the page being filled.
func (s *Section) Page() *draw.Page { return s.PageAt(s.Count() - 1) }

// PageAt is a page by its index.
func (s *Section) PageAt(index int) *draw.Page { return &s.pages[index] }

// Count is how many pages there are so far.
func (s *Section) Count() int { return len(s.pages) }

// Add draws on the page being filled.
func (s *Section) Add(shapes ...draw.Shape) { s.Page().Shapes = append(s.Page().Shapes, shapes...) }

// Bookmark marks a height on the page being filled.
func (s *Section) Bookmark(title string, y draw.Length) {
	if title != "" {
		s.Page().Bookmarks = append(s.Page().Bookmarks, draw.Bookmark{Title: title, Y: y})
	}
}

// Flow fills pages with blocks in one column, or the Foot if that holds them all. A short block moves whole to the next page.
func (s *Section) Flow(blocks []Block) error {
	const gap = 3 * draw.MM
	y, whole := s.Body.Bottom(), -gap
	for _, block := range blocks {
		whole += block.Height() + gap
	}
	if len(blocks) > 0 && whole <= s.Foot().H {
		foot, _ := s.Start(whole) // it adds no page
		y = foot.Y
	}
	for _, block := range blocks {
		for !block.Done() {
			bookmark, room := block.Bookmark, s.Body.Bottom()-y
			if height := block.Height(); height > room && min(height, s.Body.H/4) > room {
				if err := s.AddPage(); err != nil {
					return err
				}
				y, room = s.Body.Y, s.Body.H
			}
			part, ok := block.Take(room)
			if !ok && y == s.Body.Y {
				return ErrRowTooTall
			}
			if ok {
				s.Bookmark(bookmark, y)
				s.Add(part.At(s.Body.X, y))
				s.Page().Filled = y + part.Height
			}
			if y += part.Height + gap; !block.Done() {
				y = s.Body.Bottom()
			}
		}
	}
	return nil
}

// Pages numbers the pages and returns them.
func (s *Section) Pages() []draw.Page {
	unnumbered := 0
	for i, page := range s.pages {
		if i < len(s.pages)-1 {
			s.pages[i].Filled = 0
		}
		if page.Continues { // it stands under another part's head and number
			unnumbered++
			continue
		}
		number := strconv.Itoa(i+1-unnumbered) + " / " + strconv.Itoa(len(s.pages)-unnumbered)
		folio := s.setter.Text(s.Body.Right(), s.top+titleHeight/2+0.7, Right, folioFont, Joined(s.words.Kind, number))
		s.pages[i].Shapes = append(s.pages[i].Shapes, folio)
		if figure := s.words.Figure; figure != "" {
			at := draw.XY(folio.At.X-4-s.setter.Width(figureFont, figure), folio.At.Y)
			s.pages[i].Shapes = append(s.pages[i].Shapes, draw.Text{At: at, Font: Colored(figureFont, s.setter.Accent(s.words.Color)), Text: figure})
		}
	}
	return s.pages
}

// NestBookmarks puts the pages' bookmarks under a new one at the top of the first page.
func NestBookmarks(title string, pages []draw.Page) []draw.Page {
	for _, page := range pages {
		for i := range page.Bookmarks {
			page.Bookmarks[i].Level++
		}
	}
	if len(pages) == 0 {
		return nil
	}
	mark := draw.Bookmark{Title: title}
	if pages[0].Continues {
		mark.Y = pages[0].Shapes[0].(draw.Box).Y // the bar beside its heading
	}
	pages[0].Bookmarks = slices.Insert(pages[0].Bookmarks, 0, mark)
	return pages
}
