package typeset

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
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
}

// Section is a run of pages with one head, numbered together.
type Section struct {
	Body draw.Rect // what the head leaves

	setter *Setter
	size   draw.Size
	head   *draw.Group
	words  Head
	pages  []draw.Page
}

var (
	titleFont    = Bold(14)
	subtitleFont = Colored(Regular(7.5), draw.Slate)
	figureFont   = Bold(11)
	folioFont    = Regular(8.5)
)

const titleHeight = 5.6 * draw.MM

// Joined joins the parts that are not empty with a middle dot.
func Joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), "  ·  ")
}

// NewSection lays out a head on the paper, upright or on its side.
func (s *Setter) NewSection(head Head, landscape bool) *Section {
	size := s.Paper
	if landscape {
		size = draw.Size{W: size.H, H: size.W}
	}
	area := draw.XYWH(0, 0, size.W, size.H).Inset(edge)
	if s.Width(folioFont, head.Kind+head.Figure) > area.W/3 {
		head.Subtitle, head.Kind, head.Figure = Joined(head.Figure, head.Kind, head.Subtitle), "", ""
	}
	const indent = 3.2 * draw.MM
	folioWidth := s.Width(folioFont, Joined(head.Kind, "9999 / 9999"))
	x, width := area.X+indent, area.W-indent

	font, lines := s.Fit(titleFont, 9*draw.Pt, head.Title, width-folioWidth-s.Width(figureFont, head.Figure)-7)
	height := max(titleHeight, draw.Length(len(lines))*Leading(font))
	shapes := s.Lines(x, area.Y+(height-draw.Length(len(lines))*Leading(font))/2, Left, font, lines)
	subtitle := s.Wrap(subtitleFont, head.Subtitle, width)
	shapes = append(shapes, s.Lines(x, area.Y+height, Left, subtitleFont, subtitle)...)
	if legend := Colored(Regular(6.5), draw.Slate); head.Legend != "" && s.Width(subtitleFont, subtitle[0])+s.Width(legend, head.Legend)+4 < width {
		shapes = append(shapes, s.Text(area.Right(), area.Y+height+Leading(subtitleFont)/2, Right, legend, head.Legend))
	}
	height += draw.Length(len(subtitle)) * Leading(subtitleFont)
	shapes = append(shapes, draw.Box{Rect: draw.XYWH(area.X, area.Y+0.5, 1.5, height-0.9), Style: draw.Filled(s.Accent(head.Color))})

	height += 1.4 * draw.MM
	return &Section{Body: draw.XYWH(area.X, area.Y+height, area.W, area.H-height), setter: s, size: size, head: &draw.Group{Shapes: shapes}, words: head}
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

// Flow fills pages with blocks in one column. A short block moves whole to the next page.
func (s *Section) Flow(blocks []Block) error {
	const gap = 5 * draw.MM
	y := s.Body.Bottom()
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
	for i := range s.pages {
		number := strconv.Itoa(i+1) + " / " + strconv.Itoa(len(s.pages))
		folio := s.setter.Text(s.Body.Right(), edge+titleHeight/2+0.7, Right, folioFont, Joined(s.words.Kind, number))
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
	if len(pages) > 0 {
		pages[0].Bookmarks = slices.Insert(pages[0].Bookmarks, 0, draw.Bookmark{Title: title})
	}
	return pages
}
