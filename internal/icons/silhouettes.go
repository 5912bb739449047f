package icons

import (
	"slices"

	"fleetsheet/internal/draw"
)

// silhouettes show each type of unit from above, bow up.
func silhouettes() map[string]icon {
	fighter := hull(
		symmetric(0, -50, 8, -22, 10, -4, 44, 24, 44, 38, 14, 30, 12, 44, 0, 38),
		symmetric(0, -22, 3.5, -10, 0, 0),
	)
	missile := hull(
		symmetric(0, -50, 7, -34, 7, 22, 17, 38, 17, 48, 5, 41),
		slot(0, -28, -23, 7.5),
	)
	return map[string]icon{
		"dreadnought": hull(
			symmetric(
				5, -50, 15, -40, 20, -18, 29, -22, 33, -34, 38, -18, 40, 8, 48, 20, 48, 42,
				34, 38, 30, 49, 17, 49, 14, 41, 9, 49,
			),
			circle(0, -28, 5), circle(0, -11, 5), circle(-27, 8, 4.5), circle(27, 8, 4.5),
			symmetric(0, 2, 9, 14, 9, 30),
		),
		"battleship": hull(
			symmetric(0, -50, 13, -36, 17, -10, 29, -2, 33, 36, 24, 48, 17, 38, 11, 49),
			circle(0, -25, 5), circle(0, -8, 5), slot(0, 8, 30, 5), slot(-23, 8, 28, 1.8),
			slot(23, 8, 28, 1.8),
		),
		"battle-cruiser": hull(
			symmetric(0, -50, 9, -24, 13, 2, 38, 30, 38, 46, 16, 33, 10, 48),
			circle(0, -12, 4), slot(0, 4, 28, 3.5),
		),
		"carrier": hull(
			symmetric(15, -49, 25, -38, 25, -12, 34, -6, 34, 22, 25, 28, 25, 42, 18, 49),
			slot(0, -40, -27, 2), slot(0, -19, -6, 2), slot(0, 2, 15, 2), slot(0, 23, 36, 2),
			slot(-15, -34, 38, 1.3), slot(15, -34, 38, 1.3),
		),
		"heavy-cruiser": hull(
			symmetric(0, -48, 20, -34, 20, -20, 9, -13, 9, 10, 19, 14, 19, 2, 30, 2, 30, 46, 19, 46, 19, 30, 8, 38),
			circle(0, -29, 5),
		),
		"cruiser": hull(
			symmetric(0, -48, 12, -26, 7, -8, 8, 14, 16, 19, 19, 6, 24, 19, 24, 45, 15, 45, 15, 34, 6, 40),
			circle(0, -25, 3.5),
		),
		"destroyer": hull(
			symmetric(0, -46, 9, -16, 9, 18, 22, 30, 22, 43, 8, 37, 5, 44),
			slot(0, -12, 10, 2.5),
		),
		"frigate": hull(
			symmetric(0, -38, 8, -14, 8, 2, 15, 6, 19, -10, 22, 22, 9, 26, 6, 37),
			circle(0, -6, 3),
		),
		"corvette": hull(
			symmetric(0, -32, 21, 28, 8, 20, 0, 30),
			symmetric(0, -8, 4, 6),
		),
		"squadron": slices.Concat(
			fighter.placed(0, -22, 0.55), fighter.placed(-26, 25, 0.53), fighter.placed(26, 25, 0.53),
		),
		"fighter": fighter,
		"missile": slices.Concat(
			missile.placed(0, -10, 0.8), missile.placed(-30, 11, 0.8), missile.placed(30, 11, 0.8),
		),
		"pod": hull(
			symmetric(0, -48, 9, -30, 17, -30, 22, -44, 27, -22, 17, -12, 17, 28, 26, 46, 9, 38),
			circle(0, -6, 5), circle(0, 14, 5),
		),
		"station": {
			{outline: circle(0, 0, 35), width: 11},
			{outline: slices.Concat(polyline(0, -45, 0, 45), polyline(-45, 0, 45, 0)), width: 8},
			{outline: circle(0, 0, 16)},
			{outline: circle(0, 0, 6), tone: paper},
		},
		"mecha": hull(
			symmetric(
				6, -47, 8, -33, 16, -33, 30, -41, 36, -24, 33, 8, 23, 8, 23, -16, 15, -14,
				10, 2, 19, 20, 19, 40, 26, 48, 7, 48, 7, 22, 0, 12,
			),
			slot(0, -42, -38, 4), symmetric(7, -26, 0, -14),
		),
		"destroid": hull(
			symmetric(
				12, -22, 22, -14, 24, -47, 31, -47, 33, -16, 42, -14, 42, 8, 22, 8, 18, 14,
				30, 28, 27, 40, 36, 48, 13, 48, 16, 32, 6, 20,
			),
			slot(0, -11, -4, 10),
		),
	}
}

// hull is a filled outline with white ports in it.
func hull(outline draw.Outline, ports ...draw.Outline) icon {
	if len(ports) == 0 {
		return icon{{outline: outline}}
	}
	return icon{{outline: outline}, {outline: slices.Concat(ports...), tone: paper}}
}
