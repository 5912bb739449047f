package draw

import "image"

// Art is a player's picture. Back ends store it once, however often and at whatever sizes it is shown.
type Art struct {
	// Size is in the art's own units, which for a bitmap are pixels.
	Size Size
	// Paths are those of a drawing. They are only filled, and what lies outside Size is cut off.
	Paths []Path
	// Bitmap is nil for a drawing.
	Bitmap Bitmap
	// SVG is the file that a drawing was read from, for passing on to another program.
	SVG []byte
	// Grey returns the same art in black and white. It returns the same pointer each time.
	Grey func() *Art
}

// Bitmap is the pixels of a picture.
type Bitmap interface {
	// Scaled returns the picture at a width in pixels, in proportion. The caller must not change it.
	Scaled(width int) *image.NRGBA
	// File returns the scaled picture as a file, whose kind is "png" or "jpeg".
	File(width int) (data []byte, kind string)
	// IsPhoto reports whether the kind of its file is "jpeg".
	IsPhoto() bool
}

// Picture shows art in a rectangle of its proportions.
type Picture struct {
	Rect
	Art *Art
	// Flipped turns the picture upside down. Only Flatten sets it.
	Flipped bool
	// IsBackdrop means that boxes and text are meant to stand on it.
	IsBackdrop bool
}

func (Picture) isShape() {}

// In returns the art as large as fits a rectangle, in its middle.
func (a *Art) In(room Rect) Picture {
	scale := min(room.W/a.Size.W, room.H/a.Size.H)
	w := scale * a.Size.W
	h := scale * a.Size.H
	return Picture{Rect: XYWH(room.X+(room.W-w)/2, room.Y+(room.H-h)/2, w, h), Art: a}
}

// Scale is the millimetres that one of the art's units takes.
func (p Picture) Scale() Length { return p.W / p.Art.Size.W }
