package packs

import (
	"cmp"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// usualColors tell apart the sides that name no colour.
var usualColors = []draw.Color{
	typeset.Ink, draw.RGB(0x9c2a2a), draw.RGB(0x2b6a3f), draw.RGB(0x6a3d8f), draw.RGB(0x9a5b12), draw.RGB(0x16707a),
}

func usualColor(side int) draw.Color { return usualColors[side%len(usualColors)] }

// LiveryOf gives a fleet the colour and marks that it has in the whole battle, however little of that is printed.
func LiveryOf(battle *battles.Battle, member *battles.Member) markers.Livery {
	whole := battle.Whole()
	if whole.File == nil {
		color := cmp.Or(sideColor(member.Force), draw.Hex(member.Fleet.Values.Str("color")), usualColor(member.Place))
		return markers.LiveryOf(color, member.Place, 0, len(whole.Members))
	}
	force := whole.Entire(member).Force
	sides := rules.Sides(whole.Forces())
	side := slices.IndexFunc(sides, func(side []*rules.Force) bool { return slices.Contains(side, force) })
	return markers.LiveryOf(colorsOf(sides)[side], side, slices.Index(sides[side], force), len(sides))
}

// colorsOf gives each side of a battle file the colour that it names. One that names none takes its first
// fleet's, or else one of the usual ones, passing over any that is much like another side's.
func colorsOf(sides [][]*rules.Force) []draw.Color {
	colors := make([]draw.Color, len(sides))
	for i, side := range sides {
		colors[i] = sideColor(side[0])
	}
	isFree := func(color draw.Color) bool {
		isLike := func(taken draw.Color) bool { return taken != 0 && taken.IsLike(color) }
		return color != 0 && !slices.ContainsFunc(colors, isLike)
	}
	for i, side := range sides {
		if colors[i] != 0 {
			continue
		}
		candidates := append([]draw.Color{draw.Hex(side[0].Fleet.Values.Str("color"))}, usualColors...)
		if free := slices.IndexFunc(candidates, isFree); free >= 0 {
			colors[i] = candidates[free]
		} else {
			colors[i] = usualColor(i)
		}
	}
	return colors
}

// sideColor is the colour that a battle file gives a force's side, or 0.
func sideColor(force *rules.Force) draw.Color {
	if force.Fleet.Side == nil {
		return 0
	}
	return draw.Hex(force.Fleet.Side.Values.Str("color"))
}
