package testkit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Mark is a shape's place on a page.
type Mark struct {
	draw.Rect
	Tag   draw.Tag
	Shape draw.Shape
}

func (m Mark) String() string {
	what := fmt.Sprintf("%T", m.Shape)
	if text, ok := m.Shape.(draw.Text); ok {
		what = fmt.Sprintf("%.40q", text.Text)
	}
	return fmt.Sprintf("%s at %.2f", what, m.Rect)
}

// Role is the role of a box, and Ornament for any other shape.
func (m Mark) Role() draw.Role {
	box, _ := m.Shape.(draw.Box)
	return box.Role
}

// Marks measures every shape. Text is measured with the real font, from the tops of capitals to the tails.
func Marks(set *fonts.Set, shapes []draw.Shape) []Mark {
	var marks []Mark
	draw.Flatten(shapes, func(shape draw.Shape, tag draw.Tag) {
		mark := Mark{Tag: tag, Shape: shape}
		switch s := shape.(type) {
		case draw.Box:
			mark.Rect = s.Rect
		case draw.Picture:
			mark.Rect = s.Rect
		case draw.Path:
			points := slices.Concat(s.Polylines(6)...)
			if len(points) == 0 {
				return
			}
			low, high := points[0], points[0]
			for _, p := range points {
				low, high = draw.XY(min(low.X, p.X), min(low.Y, p.Y)), draw.XY(max(high.X, p.X), max(high.Y, p.Y))
			}
			mark.Rect = draw.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
		case draw.Text:
			const above, below = 0.75, 0.2
			mark.Rect = draw.XYWH(s.At.X, s.At.Y-above*s.Size, draw.Length(set.Width(s.Text, s.Bold))*s.Size, (above+below)*s.Size)
			if s.Flipped {
				mark.X, mark.Y = s.At.X-mark.W, s.At.Y-below*s.Size
			}
		}
		marks = append(marks, mark)
	})
	return marks
}

const tolerance = 0.01 * draw.MM

// Overlap reports whether two rectangles share more than an edge.
func Overlap(a, b draw.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > tolerance && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > tolerance
}

// Within reports whether inner lies inside outer.
func Within(inner, outer draw.Rect) bool {
	outer = outer.Inset(-tolerance)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// Faults lists the ways in which a page misses the print standard.
func Faults(set *fonts.Set, page draw.Page, paper draw.Size) []string {
	var faults []string
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	if page.Size != paper && page.Size != (draw.Size{W: paper.H, H: paper.W}) {
		fault("the page is %v, not %v", page.Size, paper)
	}
	if len(page.Shapes) < 3 { // the head and the page number are two
		fault("the page is empty")
	}
	printable := draw.XYWH(0, 0, page.Size.W, page.Size.H).Inset(draw.Margin)
	var solid []Mark
	for _, m := range Marks(set, slices.Concat(page.Shapes, page.Cuts)) {
		ink := m.Rect
		switch s := m.Shape.(type) {
		case draw.Text:
			solid = append(solid, m)
			if _, complete := set.AppendRuns(nil, s.Text, s.Bold); !complete || s.Size < draw.SmallestText-draw.Slack {
				fault("%v is under 6pt or lacks a glyph", m)
			}
		case draw.Box:
			if ink = ink.Inset(-s.Width / 2); s.Role != draw.Ornament {
				solid = append(solid, m)
			}
			if s.Role == draw.CheckBox && (min(s.W, s.H) < draw.SmallestBox-draw.Slack || s.Fill != 0) {
				fault("%v is under 3mm or filled", m)
			}
		case draw.Picture:
			solid = append(solid, m)
		case draw.Path:
			ink = ink.Inset(-s.Width / 2)
		}
		if !Within(ink, printable) {
			fault("%v is in the margin", m)
		}
	}
	slices.SortFunc(solid, func(a, b Mark) int { return cmp.Compare(a.Y, b.Y) })
	for i, a := range solid {
		for _, b := range solid[i+1:] {
			if b.Y >= a.Bottom() {
				break
			}
			if Overlap(a.Rect, b.Rect) && !holds(a, b) && !holds(b, a) {
				fault("%v overlaps %v", a, b)
			}
		}
	}
	return faults
}

// holds allows text inside any box, and boxes inside a frame.
func holds(outer, inner Mark) bool {
	allowed := outer.Role() != draw.Ornament && inner.Role() == draw.Ornament || outer.Role() == draw.Frame && inner.Role() != draw.Frame
	return allowed && Within(inner.Rect, outer.Rect)
}

// CheckPages fails a test at the first page that misses the print standard.
func CheckPages(t T, set *fonts.Set, pages []draw.Page, paper string) {
	t.Helper()
	for i, page := range pages {
		if faults := Faults(set, page, draw.Papers[paper]); len(faults) > 0 {
			t.Fatalf("page %d of %d:\n%s", i+1, len(pages), strings.Join(faults[:min(len(faults), 5)], "\n"))
		}
	}
}

// Words returns the text of pages in drawing order, a line to each piece.
func Words(pages ...draw.Page) string {
	var words strings.Builder
	for _, page := range pages {
		draw.Flatten(page.Shapes, func(shape draw.Shape, _ draw.Tag) {
			if text, ok := shape.(draw.Text); ok {
				words.WriteString(text.Text + "\n")
			}
		})
	}
	return words.String()
}

// WithRole returns the boxes of a page that have a role.
func WithRole(set *fonts.Set, page draw.Page, role draw.Role) []Mark {
	return slices.DeleteFunc(Marks(set, page.Shapes), func(m Mark) bool { return m.Role() != role })
}

// Squeezed removes white space, so that text can be found however it was wrapped.
func Squeezed(text string) string { return strings.Join(strings.Fields(text), "") }
