package sheets

import (
	"math"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// This file finds room for a player's picture on a form that keeps no place for one.

// A picture among the tracks has a height in this range, in whole millimetres.
const (
	largestPicture  = 24
	smallestPicture = 7
)

// pictureStripHeight is the height of a picture that stands under the tracks.
const pictureStripHeight = 14 * draw.MM

// loosePicture returns a record's picture, unless the form has a place for it.
func (f *form) loosePicture(body *rules.Body) *draw.Art {
	for column := range f.allColumns {
		if column.Picture > 0 {
			return nil
		}
	}
	return body.Picture
}

// pictureStrip gives a picture, if there is one, a strip of its own, where it stands on the right.
func (f *form) pictureStrip(art *draw.Art, width draw.Length) []typeset.Strip {
	if art == nil {
		return nil
	}
	picture := f.Picture(art, draw.XYWH(0, 0.3, min(width, 3*pictureStripHeight), pictureStripHeight))
	picture.X = width - picture.W
	return []typeset.Strip{{Height: pictureStripHeight + 1, Shapes: []draw.Shape{picture}}}
}

// pictureInFreeRoom places a picture, as large and as far right as it goes, where some shapes leave an area empty.
func (f *form) pictureInFreeRoom(art *draw.Art, shapes []draw.Shape, area draw.Size) (draw.Picture, bool) {
	columns, rows := int(area.W), int(area.H)
	ink := f.mapInk(shapes, columns, rows)
	for side := largestPicture; side >= smallestPicture; side-- {
		fitted := art.In(draw.XYWH(0, 0, 1.5*draw.Length(side), draw.Length(side)))
		w, h := roundUp(fitted.W), roundUp(fitted.H)
		for x := columns - w; x >= 0; x-- {
			for y := 0; y+h <= rows; y++ {
				if ink.isClear(x, y, w, h) {
					room := draw.XYWH(draw.Length(x), draw.Length(y), draw.Length(w), draw.Length(h))
					return f.Picture(art, room), true
				}
			}
		}
	}
	return draw.Picture{}, false
}

func roundUp(length draw.Length) int { return int(math.Ceil(float64(length))) }

// inkMap is a summed-area table. Its item [y][x] counts the square millimetres, above and to the left of that point,
// that have ink in or near them. The ink in any rectangle then follows from the items at its four corners.
type inkMap [][]int

func (f *form) mapInk(shapes []draw.Shape, columns, rows int) inkMap {
	const clearance = 0.6 * draw.MM
	ink := make(inkMap, rows+1)
	for y := range ink {
		ink[y] = make([]int, columns+1)
	}
	draw.Flatten(shapes, func(shape draw.Shape, _ draw.Tag) {
		bounds := f.Bounds(shape).Inset(-clearance)
		right := min(columns, roundUp(bounds.Right()))
		bottom := min(rows, roundUp(bounds.Bottom()))
		for y := max(0, int(bounds.Y)); y < bottom; y++ {
			for x := max(0, int(bounds.X)); x < right; x++ {
				ink[y+1][x+1] = 1
			}
		}
	})
	for y := 1; y <= rows; y++ {
		for x := 1; x <= columns; x++ {
			ink[y][x] += ink[y-1][x] + ink[y][x-1] - ink[y-1][x-1]
		}
	}
	return ink
}

func (m inkMap) isClear(x, y, w, h int) bool {
	return m[y+h][x+w]-m[y][x+w]-m[y+h][x]+m[y][x] == 0
}
