package typeset

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Head is the text at the top of every page of a section.
type Head struct {
	Title    string
	Subtitle string
	// Kind says what the pages are. It stands before the page number.
	Kind string
	// Figure is a total, which is printed in bold.
	Figure string
	// Legend is a reminder, which is printed if there is room.
	Legend string
	Color  draw.Color
	// Hollow asks for the units' codes in outline, so that two sides differ in black and white.
	Hollow bool
	Emblem *draw.Art

	// Under is how far down the page before is filled, if the section may start on that page. Otherwise it is 0.
	Under draw.Length
	// Short heads the section if it starts there, in place of Title and Subtitle.
	Short string
}

func (h Head) shortTitle() string { return cmp.Or(h.Short, h.Title) }

var (
	titleFont      = Bold(14)
	subtitleFont   = Colored(Regular(7.5), draw.Slate)
	figureFont     = Bold(11)
	legendFont     = Colored(Regular(6.5), draw.Slate)
	pageNumberFont = Regular(8.5)
)

const (
	// edge leaves room inside the margin for half of the heaviest line.
	edge        = draw.Margin + 0.3*draw.MM
	titleHeight = 5.6 * draw.MM
	// barWidth is that of the coloured bar at the left of a head, which headIndent leaves room for.
	barWidth   = 1.5 * draw.MM
	headIndent = 3.2 * draw.MM
)

// ShortHeadHeight is the room for the head of a section that starts low on a page, with the space above it.
const ShortHeadHeight = 7.5 * draw.MM

// Joined joins the parts that are not empty with a middle dot.
func Joined(parts ...string) string {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
	if len(parts) > 1 {
		for i, part := range parts {
			parts[i] = words.Isolate(part)
		}
	}
	return strings.Join(parts, "  ·  ")
}

// FitsSubtitle reports whether text takes one line of an upright page's head.
func (s *Setter) FitsSubtitle(text string) bool {
	return !strings.Contains(text, "\n") && s.Width(subtitleFont, text) < s.Paper.W-2*edge-4
}

// headArea returns the part of a page that the head and the body share.
func headArea(paper draw.Size, title string) draw.Rect {
	area := draw.XYWH(0, 0, paper.W, paper.H).Inset(edge)
	if fonts.NeedsShaping(title) {
		// Stacked marks stand well above capitals.
		area.Y += 1.5
		area.H -= 1.5
	}
	return area
}

// drawHead draws what is the same on each page, at the top of an area, and returns its height. It leaves room at the
// right for the figure and the page number.
func (s *Setter) drawHead(head Head, area draw.Rect) (shapes []draw.Shape, height draw.Length) {
	indent := headIndent
	var emblem []draw.Shape
	if head.Emblem != nil {
		emblemHeight := titleHeight + Leading(subtitleFont) - 0.4
		picture := s.Picture(head.Emblem, draw.XYWH(0, area.Y, 3*emblemHeight, emblemHeight))
		picture.X = area.X + indent
		emblem = []draw.Shape{picture}
		indent = indent + picture.W + 1.7
	}
	x := area.X + indent
	width := area.W - indent

	widestNumber := s.Width(pageNumberFont, Joined(head.Kind, "9999 / 9999"))
	titleWidth := width - widestNumber - s.Width(figureFont, head.Figure) - 7
	font, title := s.Fit(titleFont, 9*draw.Pt, head.Title, titleWidth)
	linesHeight := draw.Length(len(title)) * Leading(font)
	height = max(titleHeight, linesHeight)
	shapes = s.Lines(x, area.Y+(height-linesHeight)/2, Left, font, title)
	shapes = append(shapes, emblem...)

	subtitleTop := area.Y + height
	subtitle := s.Wrap(subtitleFont, head.Subtitle, width)
	shapes = append(shapes, s.Lines(x, subtitleTop, Left, subtitleFont, subtitle)...)
	if head.Legend != "" && s.Width(subtitleFont, subtitle[0])+s.Width(legendFont, head.Legend)+4 < width {
		shapes = append(shapes, s.Text(area.Right(), subtitleTop+Leading(subtitleFont)/2, Right, legendFont, head.Legend))
	}
	height += draw.Length(len(subtitle)) * Leading(subtitleFont)

	shapes = append(shapes, s.bar(area.X, area.Y+0.5, height-0.9, head.Color))
	return shapes, height + 1.4*draw.MM
}

// drawShortHead draws a head of one line, just above the room at the foot of a page. Its bar is the first shape.
func (s *Setter) drawShortHead(head Head, foot draw.Rect) []draw.Shape {
	middle := foot.Y - 3
	title := head.shortTitle()
	shapes := []draw.Shape{
		s.bar(foot.X, middle-2, 4, head.Color),
		s.Text(foot.X+headIndent, middle, Left, figureFont, title),
	}
	aside := cmp.Or(head.Legend, head.Subtitle)
	if aside != "" && s.Width(figureFont, title)+s.Width(legendFont, aside)+2*headIndent < foot.W {
		shapes = append(shapes, s.Text(foot.Right(), middle+0.5, Right, legendFont, aside))
	}
	return shapes
}

func (s *Setter) bar(x, top, height draw.Length, color draw.Color) draw.Box {
	return draw.Box{Rect: draw.XYWH(x, top, barWidth, height), Style: draw.Filled(s.Accent(color))}
}

// drawPageNumber completes a head, given its top right corner, with a page's number and the figure.
func (s *Setter) drawPageNumber(head Head, corner draw.Point, number string) []draw.Shape {
	numbered := s.Text(corner.X, corner.Y+titleHeight/2+0.7, Right, pageNumberFont, Joined(head.Kind, number))
	if head.Figure == "" {
		return []draw.Shape{numbered}
	}
	figure := draw.Text{
		At:   draw.XY(numbered.At.X-4-s.Width(figureFont, head.Figure), numbered.At.Y),
		Font: Colored(figureFont, s.Accent(head.Color)),
		Text: head.Figure,
	}
	return []draw.Shape{numbered, figure}
}
