package scene

import (
	"hash/maphash"
	"strconv"

	"fleetsheet/fonts"
	"fleetsheet/internal/draw"
)

// Builder cuts pages into pieces, and builds scenes of them, in one set of fonts. It gives equal pieces equal keys,
// so it is kept from one edit to the next. Another Builder's keys all differ, which only costs a whole repainting.
type Builder struct {
	fonts      *fonts.Set
	seed       maphash.Seed
	glyphPaths draw.GlyphPaths
	// artNumbers stand for pictures in keys. An address would not do, since a later picture might be given it.
	artNumbers map[*draw.Art]int
}

// NewBuilder takes the fonts that the pages were laid out with.
func NewBuilder(set *fonts.Set) *Builder {
	return &Builder{fonts: set, seed: maphash.MakeSeed(), artNumbers: map[*draw.Art]int{}}
}

// For returns the builder to go on with. That is a new one if b is nil, has other fonts, or holds too many pictures.
func (b *Builder) For(set *fonts.Set) *Builder {
	const mostArt = 500
	if b == nil || b.fonts != set || len(b.artNumbers) > mostArt {
		return NewBuilder(set)
	}
	return b
}

// KeyOf shortens a text to a key.
func (b *Builder) KeyOf(text string) string { return formatKey(maphash.String(b.seed, text)) }

func formatKey(hash uint64) string { return strconv.FormatUint(hash, 36) }

func (b *Builder) numberOf(art *draw.Art) int {
	if b.artNumbers[art] == 0 {
		b.artNumbers[art] = len(b.artNumbers) + 1
	}
	return b.artNumbers[art]
}
