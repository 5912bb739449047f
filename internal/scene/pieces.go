package scene

import (
	"hash/maphash"
	"slices"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Piece is a part of a page, such as one record. After an edit, only the pieces that have changed are sent and painted.
type Piece struct {
	// Key changes with the drawing and with its place.
	Key string
	// Bounds holds all its ink.
	Bounds draw.Rect
	Shapes []draw.Shape
}

// Pieces cuts a page up. Each group that the page places is a piece, and so is each run of other shapes between those.
// The pieces' keys change with salt too.
func (b *Builder) Pieces(page draw.Page, salt string) []Piece {
	s := summariser{builder: b, groups: map[*draw.Group]summary{}}
	salted := maphash.String(b.seed, salt)
	var pieces []Piece
	for rest := slices.Concat(page.Shapes, page.Cuts); len(rest) > 0; {
		shapes := firstPiece(rest)
		rest = rest[len(shapes):]
		sum := s.summarise(shapes)
		pieces = append(pieces, Piece{Key: formatKey(sum.hash ^ salted), Bounds: sum.bounds(), Shapes: shapes})
	}
	return pieces
}

// firstPiece returns the first shape if that is a Use, and otherwise all the shapes before the first Use.
func firstPiece(shapes []draw.Shape) []draw.Shape {
	for i, shape := range shapes {
		if _, isUse := shape.(draw.Use); isUse {
			return shapes[:max(1, i)]
		}
	}
	return shapes
}

// summary is a hash of some shapes, and the corners of the rectangle round their ink.
type summary struct {
	hash      uint64
	low, high draw.Point
	hasInk    bool
}

func (sum *summary) bounds() draw.Rect {
	return draw.XYWH(sum.low.X, sum.low.Y, sum.high.X-sum.low.X, sum.high.Y-sum.low.Y)
}

// cover widens the bounds to hold a rectangle.
func (sum *summary) cover(r draw.Rect) {
	if !sum.hasInk {
		sum.low = r.Min()
		sum.high = draw.XY(r.Right(), r.Bottom())
		sum.hasInk = true
		return
	}
	sum.low = draw.XY(min(r.X, sum.low.X), min(r.Y, sum.low.Y))
	sum.high = draw.XY(max(r.Right(), sum.high.X), max(r.Bottom(), sum.high.Y))
}

// summariser summarises the shapes of one page.
type summariser struct {
	builder *Builder
	// groups spares going through a shared group again at each use. It lasts for only the one page.
	groups map[*draw.Group]summary
}

func (s summariser) summarise(shapes []draw.Shape) summary {
	var sum summary
	var h maphash.Hash
	h.SetSeed(s.builder.seed)
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case draw.Box:
			maphash.WriteComparable(&h, shape)
			sum.cover(shape.Inset(-shape.Width))
		case draw.Path:
			for _, segment := range shape.Outline {
				maphash.WriteComparable(&h, segment)
			}
			maphash.WriteComparable(&h, shape.Style)
			sum.cover(shape.Bounds().Inset(-shape.Width))
		case draw.Text:
			maphash.WriteComparable(&h, shape)
			sum.cover(textBounds(shape, s.builder.fonts))
		case draw.Picture:
			maphash.WriteComparable(&h, shape.Rect)
			maphash.WriteComparable(&h, s.builder.numberOf(shape.Art))
			sum.cover(shape.Rect)
		case draw.Use:
			// A group counts by what it holds, since an equal one may have another address after an edit.
			inner := s.summariseGroup(shape.Group)
			shape.Group = nil
			maphash.WriteComparable(&h, shape)
			maphash.WriteComparable(&h, inner.hash)
			if inner.hasInk {
				sum.cover(inner.boundsAt(shape))
			}
		}
	}
	sum.hash = h.Sum64()
	return sum
}

func (s summariser) summariseGroup(group *draw.Group) summary {
	sum, known := s.groups[group]
	if !known {
		sum = s.summarise(group.Shapes)
		s.groups[group] = sum
	}
	return sum
}

// boundsAt is where a group's ink falls when it is used.
func (sum *summary) boundsAt(use draw.Use) draw.Rect {
	corner := use.At.Add(sum.low)
	if use.Flip {
		corner = use.At.Sub(sum.high)
	}
	size := sum.high.Sub(sum.low)
	return draw.XYWH(corner.X, corner.Y, size.X, size.Y)
}

// textBounds allows for ink that reaches past the line's own rectangle. It allows more where marks may be stacked,
// and for a player's font, which may have flourishes.
func textBounds(text draw.Text, set *fonts.Set) draw.Rect {
	isOwnFont := !set.Usual()[0].IsCut
	reach := text.Size / 3
	if isOwnFont || fonts.NeedsShaping(text.Text) {
		reach = text.Size
	}
	width := draw.Length(set.Width(text.Text, text.Bold)) * text.Size
	return draw.XYWH(text.At.X, text.At.Y-text.Size, width, text.Size).Inset(-reach)
}
