package draw

import "image"

// Art is a player's picture. Back ends store it once, however often and at whatever sizes it is shown.
type Art struct {
	Size   Size   // in its own units
	Paths  []Path // if it is a drawing; what lies outside Size is cut off
	Bitmap Bitmap // if it is not

	Grey func() *Art // the same in black and white
}

// Bitmap is the pixels of a picture.
type Bitmap interface {
	// Scaled returns it at a width in pixels, in proportion.
	Scaled(width int) *image.NRGBA
	// File returns the same as a file, whose kind is "png" or "jpeg".
	File(width int) (data []byte, kind string)
	// IsPhoto reports whether that kind is "jpeg".
	IsPhoto() bool
}

// Picture shows art in a rectangle of its proportions.
type Picture struct {
	Rect
	Art     *Art
	Flipped bool // upside down; only Flatten sets it
}

func (Picture) isShape() {}

// In returns the art as large as fits a rectangle, in its middle.
func (a *Art) In(room Rect) Picture {
	scale := min(room.W/a.Size.W, room.H/a.Size.H)
	w, h := scale*a.Size.W, scale*a.Size.H
	return Picture{Rect: XYWH(room.X+(room.W-w)/2, room.Y+(room.H-h)/2, w, h), Art: a}
}

// Scale is the millimetres that one of the art's units takes.
func (p Picture) Scale() Length { return p.W / p.Art.Size.W }
