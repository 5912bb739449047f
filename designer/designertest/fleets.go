package designertest

import (
	"fmt"
	"strings"

	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// These are small files for tests to change.
const (
	// Commented has comments to keep, two beams that look alike, and two units in one entry.
	Commented = `designs:
  A:
    type: DD
    crew: 4 # four
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: front, range: 30, to_hit: 4, dice: 2} # main gun
      - {bearing: front, range: 30, to_hit: 4, dice: 2}
ships:
  - design: A
    names:
      - One # painted
      - Two # bare
    damage: {beam_1: 2, beam_2: 1}
`
	// Navy has one design, which costs 22 points.
	Navy = "designs: {Pike: {type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12}}\n"
	// Patrol includes the Navy, by a path that has folders.
	Patrol = "name: Patrol\ninclude: ../navies/Navy.yaml # shared\nships: [{design: Pike}]\n"
)

// StarterWith returns the starter fleet, with so many Whippets in place of its two. It has four other units.
func StarterWith(t testkit.T, whippets int) string {
	return strings.Replace(gametest.ExampleText(t, "starter"), "count: 2}", fmt.Sprintf("count: %d}", whippets), 1)
}
