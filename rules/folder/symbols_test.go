package folder_test

import (
	"fmt"
	"testing"

	"fleetsheet/internal/testkit"
)

const boatsInDavits = `title: Boats
keys: {part: {oars: {default: 2, for: [boat]}, painted: {kind: flag, prints: true}}}
each_part:
  values: {weight: 1}
  errors: [{when: oars < 2, key: oars, say: it needs two oars}]
parts:
  davit: {}
  boat: {badge: "{number}", values: {weight: oars}}
cost: {Weight: "sum(parts, .weight)"}
tracks:
  - {track: deck, parts: true, sort: 'number + IF(part == "boat", 0.5, 0)', tally: oars, damage: strokes}
`

func TestPartsAreSortedLinkedNumberedAndTallied(t *testing.T) {
	force := soundForce(t, boatsInDavits, `designs:
  A: {parts: [{part: boat, oars: 4}, {part: boat, painted: true}, {part: davit, count: 2}]}
ships: [{design: A, damage: {strokes: [5]}}]`)
	var got []string
	for _, shown := range force.Records()[0].Body.Tracks[0].Symbols {
		got = append(got, fmt.Sprintf("%s %q %d %t %v",
			shown.Damage, shown.Symbol.Badge, len(shown.Boxes), shown.JoinsLast, shown.IsCrossed(0)))
	}
	wantEqual(t, got, []string{
		`part_3 "" 1 false false`, `part_1 "1" 1 true false`, `strokes "" 4 true false`,
		`part_3 "" 1 false false`, `part_2 "2" 1 true false`, `strokes "" 2 true true`,
	})
	wantEqual(t, force.Points, 8)
	wantEqual(t, force.Designs[0].TrackName("part_2").String(), "Boat, Painted")
}

func TestACheckOfEachPartIsOnlyForThoseWithItsKey(t *testing.T) {
	wantEqual(t, fleetProblems(t, boatsInDavits, "designs: {A: {parts: [davit]}}"), "")
	testkit.Contains(t, fleetProblems(t, boatsInDavits, "designs: {A: {parts: [{part: boat, oars: 1}]}}"), "two oars")
}
