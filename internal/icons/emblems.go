package icons

import (
	"slices"

	"fleetsheet/internal/draw"
)

// emblems mark tracks. They are drawn at about 3 mm, so they are bold and plain.
func emblems() map[string]icon {
	crosshairs := slices.Concat(
		polyline(0, -45, 0, -24), polyline(0, 45, 0, 24),
		polyline(-45, 0, -24, 0), polyline(45, 0, 24, 0),
	)
	return map[string]icon{
		"crew": {{outline: circle(0, -24, 22)}, {outline: arc(0, 46, 40, 270, 180).Close()}},
		"drive": {
			{outline: polygon(-48, -40, -22, -40, 8, 0, -22, 40, -48, 40, -18, 0)},
			{outline: polygon(-6, -40, 20, -40, 50, 0, 20, 40, -6, 40, 24, 0)},
		},
		"sight": {
			{outline: circle(0, 0, 32), width: 11},
			{outline: circle(0, 0, 8)},
			{outline: crosshairs, width: 10},
		},
		"hull": {{outline: symmetric(0, -46, 40, -32, 38, 8, 22, 32, 0, 48)}},
		"fuel": {{outline: arc(0, 14, 32, 60, 240).Line(draw.XY(0, -48)).Close()}},
	}
}
