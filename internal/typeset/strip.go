package typeset

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/words"
)

// Strip is a slice of a column that is never split. Its origin is its top left.
type Strip struct {
	Height draw.Length
	Shapes []draw.Shape
}

// Height adds up strips.
func Height(strips []Strip) draw.Length {
	var height draw.Length
	for _, strip := range strips {
		height += strip.Height
	}
	return height
}

// Stack joins strips into one.
func Stack(strips []Strip) Strip {
	stack := Strip{Shapes: make([]draw.Shape, 0, len(strips))}
	for _, strip := range strips {
		if len(strip.Shapes) > 0 {
			stack.Shapes = append(stack.Shapes, draw.Place(0, stack.Height, strip.Shapes...))
		}
		stack.Height += strip.Height
	}
	return stack
}

// At places the strip.
func (s Strip) At(x, y draw.Length) draw.Use { return draw.Place(x, y, s.Shapes...) }

// Paragraph wraps text into a strip for each line, indented by x.
func (s *Setter) Paragraph(x draw.Length, font draw.Font, text string, width draw.Length) []Strip {
	lines := s.Wrap(font, text, width-x)
	anchor, align := x, Left
	if words.StartsAtRight(text) {
		anchor, align = width, Right
	}
	strips := make([]Strip, len(lines))
	for i := range lines {
		strips[i] = Strip{Height: Leading(font), Shapes: s.Lines(anchor, 0, align, font, lines[i:i+1])}
	}
	return strips
}

// Block is a run of strips that can be split, with a heading that is repeated on each part.
type Block struct {
	// Head stands over the first part, and ContinuedHead over each of the others.
	Head, ContinuedHead []Strip
	Body                []Strip
	// Bookmark is the title of a bookmark at the first part, or empty.
	Bookmark string
}

// Height is the block's height when it is whole.
func (b Block) Height() draw.Length { return Height(b.Head) + Height(b.Body) }

// Take returns the heading and as much of the body as fits a height, and leaves the rest in the block.
// It takes nothing, and reports false, if no more than the heading fits.
func (b *Block) Take(height draw.Length) (Strip, bool) {
	used := Height(b.Head)
	count := 0
	for count < len(b.Body) && used+b.Body[count].Height <= height+draw.Slack {
		used += b.Body[count].Height
		count++
	}
	isOnlyHead := count == 0 && len(b.Body) > 0
	if isOnlyHead || used > height+draw.Slack {
		return Strip{}, false
	}
	part := Stack(slices.Concat(b.Head, b.Body[:count]))
	b.Head = b.ContinuedHead
	b.Body = b.Body[count:]
	b.Bookmark = ""
	if len(b.Body) == 0 {
		b.Head = nil
	}
	return part, true
}

// Done reports whether everything has been taken.
func (b Block) Done() bool { return len(b.Head) == 0 && len(b.Body) == 0 }
