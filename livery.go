package fleetsheet

import (
	"cmp"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// sideColors tell apart the sides that name no colour.
var sideColors = []draw.Color{typeset.Ink, draw.RGB(0x9c2a2a), draw.RGB(0x2b6a3f), draw.RGB(0x6a3d8f), draw.RGB(0x9a5b12), draw.RGB(0x16707a)}

// liveryOf gives one of some fleets the look that it has in the whole battle.
func liveryOf(battle []*Fleet, index int) markers.Livery {
	fleet := battle[index]
	if fleet.battle != nil {
		sides := rules.Sides(forcesOf(fleet.battle.Fleets))
		side := slices.IndexFunc(sides, func(side []*rules.Force) bool { return side[0].Fleet.Side == fleet.Fleet.Side })
		ally := slices.IndexFunc(sides[side], func(f *rules.Force) bool { return f.Fleet.Letter == fleet.Fleet.Letter })
		return markers.LiveryOf(colorsOf(sides)[side], side, ally, len(sides))
	} else if fleet.among != nil {
		battle, index = fleet.among.all, fleet.among.index
	}
	return markers.LiveryOf(cmp.Or(draw.Hex(fleet.Fleet.Values.Str("color")), sideColors[index%len(sideColors)]), index, 0, len(battle))
}

// colorsOf gives each side of a battle file the colour that it names. One that names none takes its first
// fleet's, or else one of ours, passing over any that is much like another side's.
func colorsOf(sides [][]*rules.Force) []draw.Color {
	colors := make([]draw.Color, len(sides))
	for i, side := range sides {
		colors[i] = draw.Hex(side[0].Fleet.Side.Values.Str("color"))
	}
	for i, side := range sides {
		for _, color := range append([]draw.Color{draw.Hex(side[0].Fleet.Values.Str("color"))}, sideColors...) {
			if colors[i] == 0 && color != 0 && !slices.ContainsFunc(colors, func(other draw.Color) bool { return other != 0 && other.IsLike(color) }) {
				colors[i] = color
			}
		}
		colors[i] = cmp.Or(colors[i], sideColors[i%len(sideColors)])
	}
	return colors
}
