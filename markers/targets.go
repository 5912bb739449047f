package markers

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// A sheet that is printed on both sides has two targets over its markers. Held to the light, the cross on the back
// shows through the rings on the front, which measure how far the printer has moved the back.

const (
	// The rings are a millimetre apart.
	targetRings  = 4
	targetRadius = targetRings * draw.MM
	// targetsHeight is the room for them, with some to spare above the markers.
	targetsHeight = 2*targetRadius + 2*draw.MM
)

func (s *Sheet) targetCenters() []draw.Point {
	y := s.area.Y - s.roomAroundArea() - targetsHeight/2
	const inset = targetRadius + 0.5*draw.MM
	return []draw.Point{draw.XY(s.area.X+inset, y), draw.XY(s.area.Right()-inset, y)}
}

func (s *Sheet) targetCrosses() draw.Path {
	var crosses draw.Outline
	for _, center := range s.targetCenters() {
		crosses = crosses.Move(center.Add(draw.XY(-targetRadius, 0))).Line(center.Add(draw.XY(targetRadius, 0)))
		crosses = crosses.Move(center.Add(draw.XY(0, -targetRadius))).Line(center.Add(draw.XY(0, targetRadius)))
	}
	return draw.Path{Outline: crosses, Style: draw.Stroked(draw.Black, 0.2)}
}

// frontTargets draws the rings and their crosses, with a note between them.
func (s *Sheet) frontTargets() []draw.Shape {
	centers := s.targetCenters()
	var rings draw.Outline
	for _, center := range centers {
		for ring := 1; ring <= targetRings; ring++ {
			rings = rings.Circle(center, draw.Length(ring)*draw.MM)
		}
	}
	shapes := []draw.Shape{draw.Path{Outline: rings, Style: draw.Stroked(draw.Slate, 0.1)}, s.targetCrosses()}

	font := greyFont(6)
	note := s.Language.Word("Hold to the light: the crosses on both sides should meet. Each ring is 1 mm.")
	lines := s.Wrap(font, note, s.area.W-6*targetRadius)
	top := centers[0].Y - linesHeight(font, lines)/2
	return append(shapes, s.Lines(s.area.Center().X, top, typeset.Center, font, lines)...)
}
