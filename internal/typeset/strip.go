package typeset

import (
	"slices"

	"fleetsheet/internal/draw"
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
	strips := make([]Strip, len(lines))
	for i := range lines {
		strips[i] = Strip{Leading(font), s.Lines(x, 0, Left, font, lines[i:i+1])}
	}
	return strips
}

// Block is a run of strips that can be split, with a heading that is repeated on each part.
type Block struct {
	Head, ContinuedHead []Strip
	Body                []Strip
	Bookmark            string
}

// Height is the block's height when it is whole.
func (b Block) Height() draw.Length { return Height(b.Head) + Height(b.Body) }

// Take returns the heading and as much of the body as fits a height, and leaves the rest in the block.
// It takes nothing, and reports false, if no more than the heading fits.
func (b *Block) Take(height draw.Length) (Strip, bool) {
	used, count := Height(b.Head), 0
	for count < len(b.Body) && used+b.Body[count].Height <= height+draw.Slack {
		used += b.Body[count].Height
		count++
	}
	if count == 0 && len(b.Body) > 0 || used > height+draw.Slack {
		return Strip{}, false
	}
	part := Stack(slices.Concat(b.Head, b.Body[:count]))
	b.Head, b.Body, b.Bookmark = b.ContinuedHead, b.Body[count:], ""
	if len(b.Body) == 0 {
		b.Head = nil
	}
	return part, true
}

// Done reports whether everything has been taken.
func (b Block) Done() bool { return len(b.Head) == 0 && len(b.Body) == 0 }

// Share divides total among columns that want a natural width, narrowing the widest first and none below
// its least. If even the least widths are too much, the widest of those are narrowed too.
func Share(natural, least []draw.Length, total draw.Length) []draw.Length {
	widths := make([]draw.Length, len(natural))
	capped := func(ceiling draw.Length) (sum draw.Length) {
		for i := range widths {
			widths[i] = max(least[i], min(natural[i], ceiling))
			sum += widths[i]
		}
		return sum
	}
	if capped(0) > total {
		return Share(least, make([]draw.Length, len(least)), total)
	}
	low, high := draw.Length(0), total
	if capped(high) <= total {
		return widths
	}
	for high-low > 0.01 {
		if middle := (low + high) / 2; capped(middle) <= total {
			low = middle
		} else {
			high = middle
		}
	}
	capped(low)
	return widths
}
