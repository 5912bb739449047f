package scene

import (
	"hash/maphash"
	"slices"
	"strconv"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Piece is a part of a page, such as one record. After an edit, only the pieces that have changed are sent and painted.
type Piece struct {
	Key    string // changes with the drawing and its place
	Bounds draw.Rect
	Shapes []draw.Shape
}

// Studio makes scenes in one set of fonts. What it keeps only saves time.
type Studio struct {
	fonts       *fonts.Set
	seed        maphash.Seed
	glyphs      map[glyphKey]string
	art         map[*draw.Art]int
	now, before map[*draw.Group]summary
}

type summary struct {
	hash      uint64
	low, high draw.Point
	hasInk    bool
}

// For returns the studio if it suits the fonts, or else a new one. It may be nil.
func (s *Studio) For(set *fonts.Set) *Studio {
	const mostArt = 500
	if s != nil && s.fonts == set && len(s.art) <= mostArt {
		return s
	}
	return &Studio{fonts: set, seed: maphash.MakeSeed(), glyphs: map[glyphKey]string{}, art: map[*draw.Art]int{}, now: map[*draw.Group]summary{}}
}

// Pieces cuts a page at each group that it places. Their keys change with salt too.
func (s *Studio) Pieces(page draw.Page, salt string) []Piece {
	const generation = 5000
	if len(s.now) > generation {
		s.now, s.before = map[*draw.Group]summary{}, s.now
	}
	isUse := func(shape draw.Shape) bool { _, ok := shape.(draw.Use); return ok }
	var pieces []Piece
	salted := maphash.String(s.seed, salt)
	for shapes := slices.Concat(page.Shapes, page.Cuts); len(shapes) > 0; {
		end := slices.IndexFunc(shapes, isUse)
		if end < 0 {
			end = len(shapes)
		}
		end = max(1, end)
		sum := s.summarise(shapes[:end])
		key := strconv.FormatUint(sum.hash^salted, 36)
		pieces, shapes = append(pieces, Piece{key, draw.XYWH(sum.low.X, sum.low.Y, sum.high.X-sum.low.X, sum.high.Y-sum.low.Y), shapes[:end]}), shapes[end:]
	}
	return pieces
}

func (sum *summary) cover(r draw.Rect) {
	low, high := r.Min(), draw.XY(r.Right(), r.Bottom())
	if sum.hasInk {
		low, high = draw.XY(min(low.X, sum.low.X), min(low.Y, sum.low.Y)), draw.XY(max(high.X, sum.high.X), max(high.Y, sum.high.Y))
	}
	sum.low, sum.high, sum.hasInk = low, high, true
}

func (s *Studio) summarise(shapes []draw.Shape) (sum summary) {
	var h maphash.Hash
	h.SetSeed(s.seed)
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
			reach := shape.Size // marks may be stacked, and a player's font may have flourishes
			if !fonts.NeedsShaping(shape.Text) && s.fonts.Usual()[0].IsCut {
				reach /= 3
			}
			sum.cover(draw.XYWH(shape.At.X, shape.At.Y-shape.Size, draw.Length(s.fonts.Width(shape.Text, shape.Bold))*shape.Size, shape.Size).Inset(-reach))
		case draw.Picture:
			if s.art[shape.Art] == 0 { // by number, since another might be given its address
				s.art[shape.Art] = len(s.art) + 1
			}
			maphash.WriteComparable(&h, shape.Rect)
			maphash.WriteComparable(&h, s.art[shape.Art])
			sum.cover(shape.Rect)
		case draw.Use:
			inner := s.group(shape.Group)
			shape.Group = nil
			maphash.WriteComparable(&h, shape)
			maphash.WriteComparable(&h, inner.hash)
			corner := inner.low
			if shape.Flip {
				corner = inner.high.Scale(-1)
			}
			if inner.hasInk {
				sum.cover(draw.XYWH(shape.At.X+corner.X, shape.At.Y+corner.Y, inner.high.X-inner.low.X, inner.high.Y-inner.low.Y))
			}
		}
	}
	sum.hash = h.Sum64()
	return sum
}

func (s *Studio) group(group *draw.Group) summary {
	sum, known := s.now[group]
	if !known {
		if sum, known = s.before[group]; !known {
			sum = s.summarise(group.Shapes)
		}
		s.now[group] = sum
	}
	return sum
}

// KeyOf shortens a text to a key.
func (s *Studio) KeyOf(text string) string {
	return strconv.FormatUint(maphash.String(s.seed, text), 36)
}

func (s *Studio) glyph(key glyphKey) string {
	if _, known := s.glyphs[key]; !known {
		s.glyphs[key] = draw.GlyphData(key.face, key.id)
	}
	return s.glyphs[key]
}
