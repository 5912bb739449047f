package icons

import (
	"slices"

	"fleetsheet/internal/draw"
)

// signs are the art of status markers. Each differs from the rest in outline, not only in colour.
func signs() map[string]icon {
	turnRight := icon{
		{outline: polyline(-20, 42, -20, 8).Arc(draw.XY(4, 8), 24, 270, 90).Line(draw.XY(14, -16)), width: 16},
		{outline: polygon(10, -42, 46, -16, 10, 10)},
	}
	noRight := forbidden(turnRight.placed(-3, -1, 0.68))
	eitherWay := icon{
		{outline: slices.Concat(polyline(0, 30, 0, -6), polyline(-16, -6, 16, -6)), width: 11},
		{outline: slices.Concat(polygon(14, -24, 37, -6, 14, 12), polygon(-14, -24, -37, -6, -14, 12))},
	}
	padlock := icon{
		{outline: arc(30, 26, 9, 270, 180), tone: alert, width: 5.5},
		{outline: polygon(15, 26, 45, 26, 45, 49, 15, 49), tone: alert},
		{outline: circle(30, 37, 4), tone: paper},
	}
	jammedRight := slices.Concat(turnRight.placed(-10, -4, 1).placed(0, -2, 0.95), padlock)
	deckLines := slices.Concat(polyline(0, 38, 0, 29), polyline(-27, 38, -21, 12), polyline(27, 38, 21, 12))
	debris := slices.Concat(polygon(28, -14, 37, -10, 30, -3), polygon(-36, 8, -28, 14, -37, 18), circle(27, -28, 3))
	return map[string]icon{
		"shield-front":  shield(270, 180),
		"shield-rear":   shield(90, 180),
		"shield-none":   shield(0, 0),
		"no-right-turn": noRight,
		"no-left-turn":  noRight.mirrored(),
		"no-turns":      forbidden(eitherWay),
		"jammed-right":  jammedRight,
		"jammed-left":   jammedRight.mirrored(),
		"repeat": {
			{outline: arc(0, 4, 39, 50, 295), width: 11},
			{outline: polygon(-12, -50, 20, -36, -6, -14)},
			{outline: burst(0, 6, 24, 11), tone: alert},
		},
		"deck-hit": {
			{outline: polygon(-26, -30, 26, -30, 48, 46, -48, 46)},
			{outline: deckLines, tone: paper, width: 4},
			{outline: burst(0, -14, 33, 16), tone: paper, width: 7},
			{outline: burst(0, -14, 33, 16), tone: alert},
		},
		"hulk": {
			{outline: polygon(-8, -48, 10, -22, 14, -2, 3, -10, -3, 2, -12, -6, -20, 4, -21, -22)},
			{outline: polygon(-12, 18, -2, 8, 5, 16, 13, 5, 22, 13, 36, 34, 20, 36, 16, 47, -4, 46, -10, 38, -24, 40)},
			{outline: debris, tone: alert},
		},
	}
}

// shield shows a ship's heading in a ring, with a sector of the ring in the alert colour.
func shield(start, sweep float64) icon {
	layers := icon{{outline: circle(0, 0, 48), width: 3}}
	if sweep > 0 {
		layers = append(layers, layer{outline: draw.Outline{}.Sector(draw.Point{}, 49.5, start, sweep), tone: alert})
	}
	heading := symmetric(0, -40, 21, -9, 7.5, -9, 7.5, 38)
	return append(layers, layer{outline: heading, tone: paper, width: 8}, layer{outline: heading})
}

// forbidden puts a sign over a ring with a slash through it.
func forbidden(sign icon) icon {
	slash := layer{outline: polyline(-31, -31, 31, 31), tone: alert, width: 9}
	ring := layer{outline: circle(0, 0, 45), tone: alert, width: 10}
	return append(icon{slash, ring}, sign...)
}
