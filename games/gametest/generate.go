package gametest

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

var names = []string{
	"Alder", "No", "007", "=1+1", "<b>", "a|b", "Ωμέγα Πρώτος", "Вольный флот", "大和", "Ọ̀ṣun Ẹ́", "宇宙戦艦ヤマト二号", "Wasp #2", "Ready, Aim", `"Q" ship's`,
	"His Imperial Majesty's Rather Long and Entirely Unnecessary Ship of the Line XIV", strings.Repeat("W", 80),
}

func name(t *rapid.T, unique int) string {
	return fmt.Sprintf("%q", fmt.Sprint(rapid.SampledFrom(names).Draw(t, "name"), " ", unique))
}

func boxes(t *rapid.T, least int) int {
	return rapid.OneOf(rapid.IntRange(least, 6), rapid.IntRange(least, 20), rapid.IntRange(least, 20), rapid.SampledFrom([]int{47, 173})).Draw(t, "boxes")
}

func notes(t *rapid.T) string {
	repeats := rapid.SampledFrom([]int{0, 0, 0, 0, 1, 3, 150}).Draw(t, "notes")
	return fmt.Sprintf("%q", strings.Repeat("Holds the line until relieved, then withdraws. ", repeats))
}

func battery(t *rapid.T, amount string, count int) string {
	return fmt.Sprintf("{bearing: %s, range: %g, to_hit: %d, %s: %d}", rapid.SampledFrom([]string{"front", "left", "right", "rear", "360"}).Draw(t, "bearing"),
		float64(rapid.IntRange(4, 400).Draw(t, "range"))/4, rapid.IntRange(1, 10).Draw(t, "to-hit"), amount, count)
}

func weapons(t *rapid.T, count func() int) string {
	beams := make([]string, rapid.IntRange(0, 4).Draw(t, "beams"))
	for i := range beams {
		beams[i] = battery(t, "dice", count())
	}
	text := "beams: [" + strings.Join(beams, ", ") + "]"
	if rapid.Bool().Draw(t, "torpedoes") {
		text += ", torpedoes: " + battery(t, "count", count())
	}
	return text
}

// RCRDesign generates a valid design of any type, as a flow mapping.
func RCRDesign(t *rapid.T) string {
	small := func(label string, least, most int) int { return rapid.IntRange(least, most).Draw(t, label) }
	switch kind := rapid.SampledFrom([]string{"SBB", "BB", "CV", "CA", "CL", "DD", "Stn", "made-up", "Ftr", "Ftr", "Missile", "Boarding"}).Draw(t, "type"); kind {
	case "Ftr":
		fighters := small("fighters", 3, 5)
		return fmt.Sprintf("{type: Ftr, fighters: %d, targeting: 4, shields: 2, movement: 16, cag: %d, %s}", fighters, small("cag", 0, 5),
			weapons(t, func() int { return fighters * small("share", 1, 7) }))
	case "Missile":
		return fmt.Sprintf("{type: Missile, missiles: %d, warheads: %d, targeting: 3, movement: 24}", small("missiles", 1, 4), small("warheads", 1, 2))
	case "Boarding":
		return fmt.Sprintf("{type: Boarding, pods: %d, cag: %d, targeting: 5, movement: 20}", small("pods", 1, 3), small("cag", 1, 9))
	default:
		if kind == "made-up" {
			kind = name(t, 0) + ", like: CA"
		}
		return fmt.Sprintf("{type: %s, crew: %d, propulsion: %d, targeting: %d, shields: %d, movement: %d, cag: %d, %s}", kind,
			boxes(t, 1), boxes(t, 1), small("targeting", 1, 12), small("shields", 0, 10), small("movement", 0, 24), boxes(t, 0), weapons(t, func() int { return boxes(t, 1) }))
	}
}

func megaCarrierDesign(t *rapid.T) string {
	kind := rapid.SampledFrom([]string{"mecha", "fighter", "destroid", "carrier", "battleship", "cruiser", "escort"}).Draw(t, "type")
	return fmt.Sprintf("{type: %s, def: %d, off: %d, fuel: %d, hull: %d}", kind, boxes(t, 0), boxes(t, 0), boxes(t, 0), boxes(t, 1))
}

// fullThrustDesign has mass to spare for any parts, and hull that one hit does not end.
func fullThrustDesign(t *rapid.T) string {
	parts := rapid.SliceOfN(rapid.SampledFrom([]string{
		"screen", "fire control, count: 3", "area defence", "point defence, count: 7", "submunition", "beam, class: 1", "beam, class: 2, arcs: all",
		"beam, class: 4, arcs: [AP, FP, F]", "pulse torpedo", "salvo launcher, magazine: 2", "magazine, capacity: 7, magazine: 2", "salvo rack, arcs: [A]", "hangar",
		"fighters, role: interceptor, fast: true, long_range: true", "hold, holds: passengers, capacity: 40",
	}), 0, 24).Draw(t, "parts")
	mass := rapid.SampledFrom([]int{8, 12, 40, 300, 500}).Draw(t, "mass") + 20*len(parts)
	parts = append(parts, "drive, thrust: 1")
	if strings.Count(strings.Join(parts, " "), "screen") > 2 {
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "screen" })
	}
	return fmt.Sprintf("{type: %s, mass: %d, hull: %d, armour: %d, civilian: %t, parts: [{part: %s}]}", name(t, 0), mass, 2+mass*rapid.IntRange(10, 20).Draw(t, "hull")/100,
		mass*rapid.IntRange(0, 5).Draw(t, "armour")/100, rapid.Bool().Draw(t, "civilian"), strings.Join(parts, "}, {part: "))
}

// formations generates units that print together: a flotilla of small ships, a loaded carrier and a monster ship.
func formations(t *rapid.T, game string) (designs, ships string) {
	upTo := func(label string, most int) int { return rapid.IntRange(1, most).Draw(t, label) }
	if game != "rcr" {
		return "", ""
	}
	if rapid.Bool().Draw(t, "flotilla") {
		designs += fmt.Sprintf("  Sloop: {type: FF, crew: %d, propulsion: 2, targeting: 3, shields: %d, movement: %d, %s}\n",
			upTo("crew", 6), upTo("shields", 3)-1, upTo("movement", 16), weapons(t, func() int { return upTo("dice", 3) }))
		ships += fmt.Sprintf("  - {design: Sloop, name: %s, count: %d}\n", name(t, 100), 1+upTo("sloops", 20))
	}
	if rapid.Bool().Draw(t, "carrier") {
		designs += "  Deck: {type: CV, size: super, crew: 12, propulsion: 6, targeting: 5, movement: 6}\n  Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 16}\n"
		carrier := name(t, 101)
		ships += fmt.Sprintf("  - {design: Deck, name: %s}\n  - {design: Wing, name: %s, count: %d, aboard: %[1]s}\n", carrier, name(t, 102), 1+upTo("wings", 11))
	}
	if rapid.Bool().Draw(t, "monster") {
		designs += fmt.Sprintf("  Spine: {type: Stn, crew: %d, propulsion: 2, targeting: 3, %s}\n", boxes(t, 1), weapons(t, func() int { return boxes(t, 1) }))
		ships += fmt.Sprintf("  - {design: Spine, count: %d, group: %s}\n", 1+upTo("parts", 9), name(t, 103))
	}
	return designs, ships
}

// Fleet generates a valid fleet file of a game, with awkward names and sizes.
func Fleet(t *rapid.T, game string) string {
	design, damage := RCRDesign, "targeting"
	switch game {
	case "megacarrier":
		design, damage = megaCarrierDesign, "hull"
	case "full-thrust":
		design, damage = fullThrustDesign, rapid.SampledFrom([]string{"hull", "part_1"}).Draw(t, "track")
	}
	text := fmt.Sprintf("game: %s\nname: %s\nnavy: %s\nnotes: %s\ndesigns:\n", game, name(t, 0), name(t, 0), notes(t))
	designs := make([]string, rapid.IntRange(1, 3).Draw(t, "designs"))
	for i := range designs {
		designs[i] = name(t, i)
		text += "  " + designs[i] + ": " + design(t) + "\n"
	}
	moreDesigns, moreShips := formations(t, game)
	text += moreDesigns + "ships:\n"
	for i := range rapid.IntRange(1, 7).Draw(t, "ships") {
		text += fmt.Sprintf("  - {design: %s, name: %s, notes: %s, damage: {%s: %d}}\n", rapid.SampledFrom(designs).Draw(t, "design"),
			name(t, i), notes(t), damage, rapid.IntRange(0, 1).Draw(t, "damage"))
	}
	text += moreShips
	if rows := rapid.SampledFrom([]int{0, 0, 3, 70}).Draw(t, "table rows"); rows > 0 {
		row := fmt.Sprintf("      - [1, %s, Roll again]\n", name(t, 0))
		text += "tables:\n  - title: Own table\n    columns: [Roll, Result, Then]\n    rows:\n" + strings.Repeat(row, rows)
	}
	return text
}
