package typeset

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
)

// ErrTooManyPages refuses a job that passes the limit on pages.
var ErrTooManyPages = fmt.Errorf("this would be over the limit of %s pages", diag.Thousands(limits.Pages))

// ErrRowTooTall refuses a table that cannot be split to fit a page.
var ErrRowTooTall = errors.New("a table's heading and one row are taller than a page; shorten them")

// Section is a run of pages with one head, numbered together.
type Section struct {
	// Body is the room that the head leaves on each page.
	Body draw.Rect

	setter *Setter
	paper  draw.Size
	head   Head
	// headTop is where the head starts, and drawnHead is the part of it that every page shares.
	headTop   draw.Length
	drawnHead *draw.Group
	pages     []draw.Page
}

// NewSection lays out a head on the paper, upright or on its side. The section has no pages yet.
func (s *Setter) NewSection(head Head, landscape bool) *Section {
	paper := s.Paper
	if landscape {
		paper = draw.Size{W: paper.H, H: paper.W}
		head.Under = 0
	}
	area := headArea(paper, head.Title)
	if s.Width(pageNumberFont, head.Kind+head.Figure) > area.W/3 {
		// These would crowd the title, so they go in the subtitle, which can wrap.
		head.Subtitle = Joined(head.Figure, head.Kind, head.Subtitle)
		head.Kind = ""
		head.Figure = ""
	}
	shapes, height := s.drawHead(head, area)
	return &Section{
		Body:      draw.XYWH(area.X, area.Y+height, area.W, area.H-height),
		setter:    s,
		paper:     paper,
		head:      head,
		headTop:   area.Y,
		drawnHead: &draw.Group{Shapes: shapes},
	}
}

// AddPage starts a page.
func (s *Section) AddPage() error {
	if len(s.pages) == limits.Pages {
		return ErrTooManyPages
	}
	s.pages = append(s.pages, draw.Page{Size: s.paper, Shapes: []draw.Shape{draw.Use{Group: s.drawnHead}}})
	return nil
}

// Foot is the room that the section may start in on the page before. It has no height if there is none.
func (s *Section) Foot() draw.Rect {
	if s.head.Under == 0 || len(s.pages) > 0 {
		return draw.Rect{}
	}
	top := s.head.Under + ShortHeadHeight
	isTitleTooWide := s.setter.Width(figureFont, s.head.shortTitle()) > s.Body.W-headIndent
	if top > s.Body.Bottom() || isTitleTooWide {
		return draw.Rect{}
	}
	return draw.XYWH(s.Body.X, top, s.Body.W, s.Body.Bottom()-top)
}

// LineOverFoot is a height between what is on the page before and the head over the Foot.
func (s *Section) LineOverFoot() draw.Length { return s.head.Under + 1.8*draw.MM }

// Blank returns a section like this one with no pages, to try something out on.
func (s *Section) Blank() *Section {
	blank := *s
	blank.pages = nil
	return &blank
}

// Start goes on in the Foot if that holds a height, or else on a new page, and returns the room there.
func (s *Section) Start(height draw.Length) (draw.Rect, error) {
	foot := s.Foot()
	if foot.H == 0 || height > foot.H {
		return s.Body, s.AddPage()
	}
	s.pages = append(s.pages, draw.Page{Size: s.paper, Shapes: s.setter.drawShortHead(s.head, foot), Continues: true})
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

// Bookmark marks a height on the page being filled. An empty title marks nothing.
func (s *Section) Bookmark(title string, y draw.Length) {
	if title != "" {
		s.Page().Bookmarks = append(s.Page().Bookmarks, draw.Bookmark{Title: title, Y: y})
	}
}

// blockGap is the space between the blocks of a column.
const blockGap = 3 * draw.MM

// Flow sets blocks in one column, in the Foot if that holds them all, and otherwise on new pages.
func (s *Section) Flow(blocks []Block) error {
	whole := -blockGap
	for _, block := range blocks {
		whole += block.Height() + blockGap
	}
	// Starting at the bottom makes the first block ask for a new page.
	y := s.Body.Bottom()
	if len(blocks) > 0 && whole <= s.Foot().H {
		foot, err := s.Start(whole)
		if err != nil {
			return err
		}
		y = foot.Y
	}
	for _, block := range blocks {
		next, err := s.flowBlock(block, y)
		if err != nil {
			return err
		}
		y = next
	}
	return nil
}

// flowBlock sets a block from y downward, and returns where the next may start. A block that does not fit is split
// only if a quarter of the page is left, so a short one moves whole to the next page.
func (s *Section) flowBlock(block Block, y draw.Length) (draw.Length, error) {
	for !block.Done() {
		room := s.Body.Bottom() - y
		if block.Height() > room && room < s.Body.H/4 {
			if err := s.AddPage(); err != nil {
				return 0, err
			}
			y = s.Body.Y
			room = s.Body.H
		}
		// The bookmark is read first, since Take clears it.
		bookmark := block.Bookmark
		part, ok := block.Take(room)
		if !ok && y == s.Body.Y {
			return 0, ErrRowTooTall
		}
		if ok {
			s.Bookmark(bookmark, y)
			s.Add(part.At(s.Body.X, y))
			s.Page().Filled = y + part.Height
		}
		if block.Done() {
			y += part.Height + blockGap
		} else {
			y = s.Body.Bottom()
		}
	}
	return y, nil
}

// Pages numbers the pages and returns them. It is called once, when they are full.
func (s *Section) Pages() []draw.Page {
	// Only the last page can be followed by another part.
	for i := range len(s.pages) - 1 {
		s.pages[i].Filled = 0
	}
	numbered := s.pages
	if len(numbered) > 0 && numbered[0].Continues {
		// The start of the section stands under another part's head and number.
		numbered = numbered[1:]
	}
	corner := draw.XY(s.Body.Right(), s.headTop)
	for i := range numbered {
		number := strconv.Itoa(i+1) + " / " + strconv.Itoa(len(numbered))
		numbered[i].Shapes = append(numbered[i].Shapes, s.setter.drawPageNumber(s.head, corner, number)...)
	}
	return s.pages
}

// NestBookmarks puts the pages' bookmarks under a new one at the top of the first page.
func NestBookmarks(title string, pages []draw.Page) []draw.Page {
	if len(pages) == 0 {
		return nil
	}
	for _, page := range pages {
		for i := range page.Bookmarks {
			page.Bookmarks[i].Level++
		}
	}
	first := &pages[0]
	mark := draw.Bookmark{Title: title}
	if first.Continues {
		barOfShortHead := first.Shapes[0].(draw.Box)
		mark.Y = barOfShortHead.Y
	}
	first.Bookmarks = slices.Insert(first.Bookmarks, 0, mark)
	return pages
}
