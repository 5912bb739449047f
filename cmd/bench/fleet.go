//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
)

// makeFleet returns a seeded fleet of named battleships, shared evenly among random designs.
func makeFleet(ships, designs int) []byte {
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(least, most int) int { return least + random.IntN(most-least+1) }
	text := []byte("game: rcr\nname: Benchmark Fleet\ndesigns:\n")
	for design := range designs {
		text = fmt.Appendf(text, "  Mark %d:\n    type: BB\n    crew: %d\n    propulsion: %d\n    targeting: %d\n    shields: %d\n    movement: 6\n    cag: %d\n    beams:\n",
			design+1, roll(8, 16), roll(6, 12), roll(4, 8), roll(3, 7), roll(4, 8))
		for _, bearing := range []string{"front", "rear"} {
			text = fmt.Appendf(text, "      - {bearing: %s, range: %d, to_hit: 4, dice: %d}\n", bearing, roll(24, 42), roll(2, 8))
		}
		text = fmt.Appendf(text, "    torpedoes: {bearing: front, range: 12, to_hit: 4, count: %d}\n", roll(2, 8))
	}
	text = append(text, "ships:\n"...)
	for ship := range ships {
		text = fmt.Appendf(text, "  - {design: Mark %d, name: Hull %d}\n", ship%designs+1, ship+1)
	}
	return text
}
