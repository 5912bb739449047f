package sheets

import (
	"math"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// The sizes of a player's picture on a form that keeps no place for one, in millimetres.
const (
	largestPicture  = 24
	smallestPicture = 7
	linePicture     = 14 * draw.MM
)

// loosePicture returns a record's picture, unless the form has a place for it.
func (f *form) loosePicture(body *rules.Body) *draw.Art {
	if body.Picture == nil || slices.ContainsFunc(f.Bands, func(band templates.Band) bool {
		return slices.ContainsFunc(band.Columns, func(column templates.Column) bool { return column.Picture > 0 })
	}) {
		return nil
	}
	return body.Picture
}

// pictureLine gives a picture a strip of its own.
func (f *form) pictureLine(art *draw.Art, width draw.Length) []typeset.Strip {
	if art == nil {
		return nil
	}
	picture := f.Picture(art, draw.XYWH(0, 0.3, min(width, 3*linePicture), linePicture))
	picture.X = width - picture.W
	return []typeset.Strip{{Height: linePicture + 1, Shapes: []draw.Shape{picture}}}
}

// inFreeRoom places a picture, as large and as far right as it goes, where shapes leave an area empty.
func (f *form) inFreeRoom(art *draw.Art, shapes []draw.Shape, area draw.Size) (draw.Picture, bool) {
	const clearance = 0.6 * draw.MM
	columns, rows := int(area.W), int(area.H)
	inked := make([][]int, rows+1) // how many square millimetres above and left of each point have ink
	for y := range inked {
		inked[y] = make([]int, columns+1)
	}
	draw.Flatten(shapes, func(shape draw.Shape, _ draw.Tag) {
		r := f.Bounds(shape).Inset(-clearance)
		for y := max(0, int(r.Y)); y < min(rows, int(math.Ceil(float64(r.Bottom())))); y++ {
			for x := max(0, int(r.X)); x < min(columns, int(math.Ceil(float64(r.Right())))); x++ {
				inked[y+1][x+1] = 1
			}
		}
	})
	for y := 1; y <= rows; y++ {
		for x := 1; x <= columns; x++ {
			inked[y][x] += inked[y-1][x] + inked[y][x-1] - inked[y-1][x-1]
		}
	}
	for side := largestPicture; side >= smallestPicture; side-- {
		fitted := art.In(draw.XYWH(0, 0, 1.5*draw.Length(side), draw.Length(side)))
		w, h := int(math.Ceil(float64(fitted.W))), int(math.Ceil(float64(fitted.H)))
		for x := columns - w; x >= 0; x-- {
			for y := 0; y+h <= rows; y++ {
				if inked[y+h][x+w]-inked[y][x+w]-inked[y+h][x]+inked[y][x] == 0 {
					return f.Picture(art, draw.XYWH(draw.Length(x), draw.Length(y), draw.Length(w), draw.Length(h))), true
				}
			}
		}
	}
	return draw.Picture{}, false
}
