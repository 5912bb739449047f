package gametest

// This file generates fleets for property tests. A seed stands for a fleet only while the draws keep their order, and
// Go evaluates a call's arguments from left to right.

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// Fleet generates a valid fleet file of a game, with awkward names and sizes.
func Fleet(t *rapid.T, game string) string {
	design := RCRDesign
	damagedTrack := "targeting"
	switch game {
	case "megacarrier":
		design = megaCarrierDesign
		damagedTrack = "hull"
	case "full-thrust":
		design = fullThrustDesign
		damagedTrack = oneOf(t, "track", "hull", "part_1")
	}
	head := fmt.Sprintf("game: %s\nname: %s\nnavy: %s\nnotes: %s\n", game, name(t, 0), name(t, 0), notes(t))

	designs := "designs:\n"
	designNames := make([]string, between(t, "designs", 1, 3))
	for i := range designNames {
		designNames[i] = name(t, i)
		designs += "  " + designNames[i] + ": " + design(t) + "\n"
	}
	var more formations
	if game == "rcr" {
		more = rcrFormations(t)
	}

	ships := "ships:\n"
	for i := range between(t, "ships", 1, 7) {
		ships += fmt.Sprintf("  - {design: %s, name: %s, notes: %s, damage: {%s: %d}}\n",
			oneOf(t, "design", designNames...), name(t, i), notes(t), damagedTrack, between(t, "damage", 0, 1))
	}
	return head + designs + more.designs + ships + more.ships + ownTable(t)
}

// ownTable generates no table, a short one, or one that is longer than a page.
func ownTable(t *rapid.T) string {
	rows := oneOf(t, "table rows", 0, 0, 3, 70)
	if rows == 0 {
		return ""
	}
	row := fmt.Sprintf("      - [1, %s, Roll again]\n", name(t, 0))
	return "tables:\n  - title: Own table\n    columns: [Roll, Result, Then]\n    rows:\n" + strings.Repeat(row, rows)
}

// RCRDesign generates a valid design of any type, as a flow mapping.
func RCRDesign(t *rapid.T) string {
	kind := oneOf(t, "type", "SBB", "BB", "CV", "CA", "CL", "DD", "Stn", "made-up", "Ftr", "Ftr", "Missile", "Boarding")
	switch kind {
	case "Ftr":
		return rcrSquadron(t)
	case "Missile":
		return fmt.Sprintf("{type: Missile, missiles: %d, warheads: %d, targeting: 3, movement: 24}",
			between(t, "missiles", 1, 4), between(t, "warheads", 1, 2))
	case "Boarding":
		return fmt.Sprintf("{type: Boarding, pods: %d, cag: %d, targeting: 5, movement: 20}",
			between(t, "pods", 1, 3), between(t, "cag", 1, 9))
	case "made-up":
		return rcrShip(t, name(t, 0)+", like: CA")
	}
	return rcrShip(t, kind)
}

func rcrSquadron(t *rapid.T) string {
	fighters := between(t, "fighters", 3, 5)
	evenlyShared := func() int { return fighters * between(t, "share", 1, 7) }
	return fmt.Sprintf("{type: Ftr, fighters: %d, targeting: 4, shields: 2, movement: 16, cag: %d, %s}",
		fighters, between(t, "cag", 0, 5), weapons(t, evenlyShared))
}

func rcrShip(t *rapid.T, kind string) string {
	crew := boxes(t, 1)
	propulsion := boxes(t, 1)
	targeting := between(t, "targeting", 1, 12)
	shields := between(t, "shields", 0, 10)
	movement := between(t, "movement", 0, 24)
	cag := boxes(t, 0)
	return fmt.Sprintf("{type: %s, crew: %d, propulsion: %d, targeting: %d, shields: %d, movement: %d, cag: %d, %s}",
		kind, crew, propulsion, targeting, shields, movement, cag, weaponsOfAnySize(t))
}

func weaponsOfAnySize(t *rapid.T) string { return weapons(t, func() int { return boxes(t, 1) }) }

// weapons generates up to four beams, and perhaps torpedoes. It calls amount for each battery's dice or torpedoes.
func weapons(t *rapid.T, amount func() int) string {
	beams := make([]string, between(t, "beams", 0, 4))
	for i := range beams {
		beams[i] = battery(t, "dice", amount())
	}
	text := "beams: [" + strings.Join(beams, ", ") + "]"
	if maybe(t, "torpedoes") {
		text += ", torpedoes: " + battery(t, "count", amount())
	}
	return text
}

func battery(t *rapid.T, amountKey string, amount int) string {
	bearing := oneOf(t, "bearing", "front", "left", "right", "rear", "360")
	quarterInches := between(t, "range", 4, 400)
	toHit := between(t, "to-hit", 1, 10)
	return fmt.Sprintf("{bearing: %s, range: %g, to_hit: %d, %s: %d}",
		bearing, float64(quarterInches)/4, toHit, amountKey, amount)
}

// formations holds the lines of a fleet file's designs and ships for units that print together.
type formations struct{ designs, ships string }

func rcrFormations(t *rapid.T) (f formations) {
	if maybe(t, "flotilla") {
		f.addFlotilla(t)
	}
	if maybe(t, "carrier") {
		f.addLoadedCarrier(t)
	}
	if maybe(t, "monster") {
		f.addMonster(t)
	}
	return f
}

func (f *formations) addFlotilla(t *rapid.T) {
	crew := between(t, "crew", 1, 6)
	shields := between(t, "shields", 1, 3) - 1
	movement := between(t, "movement", 1, 16)
	fewDice := func() int { return between(t, "dice", 1, 3) }
	f.designs += fmt.Sprintf(
		"  Sloop: {type: FF, crew: %d, propulsion: 2, targeting: 3, shields: %d, movement: %d, %s}\n",
		crew, shields, movement, weapons(t, fewDice))
	f.ships += fmt.Sprintf("  - {design: Sloop, name: %s, count: %d}\n", name(t, 100), 1+between(t, "sloops", 1, 20))
}

func (f *formations) addLoadedCarrier(t *rapid.T) {
	f.designs += "  Deck: {type: CV, size: super, crew: 12, propulsion: 6, targeting: 5, movement: 6}\n"
	f.designs += "  Wing: {type: Ftr, fighters: 4, targeting: 4, movement: 16}\n"
	carrier := name(t, 101)
	f.ships += fmt.Sprintf("  - {design: Deck, name: %s}\n", carrier)
	f.ships += fmt.Sprintf("  - {design: Wing, name: %s, count: %d, aboard: %s}\n",
		name(t, 102), 1+between(t, "wings", 1, 11), carrier)
}

func (f *formations) addMonster(t *rapid.T) {
	f.designs += fmt.Sprintf("  Spine: {type: Stn, crew: %d, propulsion: 2, targeting: 3, %s}\n",
		boxes(t, 1), weaponsOfAnySize(t))
	f.ships += fmt.Sprintf("  - {design: Spine, count: %d, group: %s}\n", 1+between(t, "parts", 1, 9), name(t, 103))
}

func megaCarrierDesign(t *rapid.T) string {
	kind := oneOf(t, "type", "mecha", "fighter", "destroid", "carrier", "battleship", "cruiser", "escort")
	return fmt.Sprintf("{type: %s, def: %d, off: %d, fuel: %d, hull: %d}",
		kind, boxes(t, 0), boxes(t, 0), boxes(t, 0), boxes(t, 1))
}

var fullThrustParts = []string{
	"screen",
	"fire control, count: 3",
	"area defence",
	"point defence, count: 7",
	"submunition",
	"beam, class: 1",
	"beam, class: 2, arcs: all",
	"beam, class: 4, arcs: [AP, FP, F]",
	"pulse torpedo",
	"salvo launcher, magazine: 2",
	"magazine, capacity: 7, magazine: 2",
	"salvo rack, arcs: [A]",
	"hangar",
	"fighters, role: interceptor, fast: true, long_range: true",
	"hold, holds: passengers, capacity: 40",
}

// fullThrustDesign has mass to spare for any parts, and hull that one hit does not end.
func fullThrustDesign(t *rapid.T) string {
	const mostScreens = 2
	parts := rapid.SliceOfN(rapid.SampledFrom(fullThrustParts), 0, 24).Draw(t, "parts")
	mass := oneOf(t, "mass", 8, 12, 40, 300, 500) + 20*len(parts)
	parts = append(parts, "drive, thrust: 1")
	if strings.Count(strings.Join(parts, " "), "screen") > mostScreens {
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "screen" })
	}
	kind := name(t, 0)
	hull := 2 + mass*between(t, "hull", 10, 20)/100
	armour := mass * between(t, "armour", 0, 5) / 100
	return fmt.Sprintf("{type: %s, mass: %d, hull: %d, armour: %d, civilian: %t, parts: [{part: %s}]}",
		kind, mass, hull, armour, maybe(t, "civilian"), strings.Join(parts, "}, {part: "))
}

// awkwardNames are hard on YAML, spreadsheets, Markdown, fonts or layout.
var awkwardNames = []string{
	"Alder", "No", "007", "=1+1", "<b>", "a|b",
	"Ωμέγα Πρώτος", "Вольный флот", "大和", "Ọ̀ṣun Ẹ́", "宇宙戦艦ヤマト二号",
	"Wasp #2", "Ready, Aim", `"Q" ship's`,
	"His Imperial Majesty's Rather Long and Entirely Unnecessary Ship of the Line XIV",
	strings.Repeat("W", 80),
}

// name generates a name in quotes. It ends in the number, which keeps it apart from the others.
func name(t *rapid.T, number int) string {
	return fmt.Sprintf("%q", fmt.Sprint(oneOf(t, "name", awkwardNames...), " ", number))
}

// notes generates notes in quotes, which are most often empty.
func notes(t *rapid.T) string {
	repeats := oneOf(t, "notes", 0, 0, 0, 0, 1, 3, 150)
	return fmt.Sprintf("%q", strings.Repeat("Holds the line until relieved, then withdraws. ", repeats))
}

// boxes generates the length of a track. Some are far longer than a line.
func boxes(t *rapid.T, least int) int {
	short := rapid.IntRange(least, 6)
	usual := rapid.IntRange(least, 20)
	long := rapid.SampledFrom([]int{47, 173})
	return rapid.OneOf(short, usual, usual, long).Draw(t, "boxes")
}

func between(t *rapid.T, label string, least, most int) int {
	return rapid.IntRange(least, most).Draw(t, label)
}

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func maybe(t *rapid.T, label string) bool { return rapid.Bool().Draw(t, label) }
