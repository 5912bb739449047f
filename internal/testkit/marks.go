package testkit

import (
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
			mark.Rect = rectAround(points)
		case draw.Text:
			mark.Rect = textRect(set, s)
		}
		marks = append(marks, mark)
	})
	return marks
}

func rectAround(points []draw.Point) draw.Rect {
	low := points[0]
	high := low
	for _, p := range points {
		low = draw.XY(min(low.X, p.X), min(low.Y, p.Y))
		high = draw.XY(max(high.X, p.X), max(high.Y, p.Y))
	}
	return draw.XYWH(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

func textRect(set *fonts.Set, text draw.Text) draw.Rect {
	// These are how far the text reaches from its baseline, in ems.
	const above, below = 0.75, 0.2
	width := draw.Length(set.Width(text.Text, text.Bold)) * text.Size
	height := (above + below) * text.Size
	if text.Flipped {
		return draw.XYWH(text.At.X-width, text.At.Y-below*text.Size, width, height)
	}
	return draw.XYWH(text.At.X, text.At.Y-above*text.Size, width, height)
}

// tolerance is how far a rectangle may cross an edge and still be taken to stop at it.
const tolerance = 0.01 * draw.MM

// Overlap reports whether two rectangles share more than an edge.
func Overlap(a, b draw.Rect) bool {
	across := min(a.Right(), b.Right()) - max(a.X, b.X)
	down := min(a.Bottom(), b.Bottom()) - max(a.Y, b.Y)
	return across > tolerance && down > tolerance
}

// Within reports whether inner lies inside outer.
func Within(inner, outer draw.Rect) bool {
	outer = outer.Inset(-tolerance)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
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
