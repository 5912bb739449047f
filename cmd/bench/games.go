//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"

	"fleetsheet/games"
)

// exampleUnits is the size of the fleets by which the example games are compared with Red Chicken Rising.
const exampleUnits = 1000

// exampleDesigns make a random design of each example game.
var exampleDesigns = []struct {
	game   string
	design func(roll func(least, most int) int) string
}{
	{"picket-line", func(roll func(int, int) int) string {
		return fmt.Sprintf("{type: Halberd, hull: %d, speed: %d, remove: [torpedoes], add: [{part: lance, range: %d}]}",
			roll(6, 16), roll(6, 12), roll(12, 36))
	}},
	{"keelbreaker", func(roll func(int, int) int) string {
		return fmt.Sprintf("{type: ironclad, plating: %d-%d-%d, core: %d, bridge: %d, drives: %d, "+
			"parts: [{part: long gun, count: 2}, carronade, {part: harpoon, shots: %d}]}",
			roll(6, 16), roll(4, 12), roll(3, 8), roll(4, 12), roll(1, 4), roll(2, 6), roll(1, 8))
	}},
	{"full-thrust", func(roll func(int, int) int) string {
		mass := roll(60, 160)
		return fmt.Sprintf("{type: cruiser, mass: %d, hull: %d, armour: %d, parts: [{part: drive, thrust: %d}, ftl, "+
			"{part: fire control, count: %d}, {part: pds, count: %d}, {part: beam, class: %d, count: 2}, "+
			"{part: beam, class: 1}]}",
			mass, mass*roll(20, 30)/100, roll(0, 6), roll(2, 4), roll(1, 3), roll(1, 4), roll(2, 3))
	}},
}

// againstRedChicken times the sheets of each example game beside those of as many units of Red Chicken Rising.
func (b *bench) againstRedChicken() {
	const line = "sheets f.yaml -o o.pdf"
	b.report("| 1,000 units | Red Chicken Rising | The example | Time | Memory |\n| --- | --- | --- | --- | --- |")
	for _, example := range exampleDesigns {
		for _, designs := range []int{50, exampleUnits} {
			inputs := b.exampleFiles(example.game)
			random := rand.New(rand.NewPCG(1, 1))
			roll := func(least, most int) int { return least + random.IntN(most-least+1) }
			inputs["f.yaml"] = "game: .\ndesigns:\n"
			if example.game == games.FullThrustID {
				inputs = files{"f.yaml": "game: full-thrust\ndesigns:\n"}
			}
			for design := range designs {
				inputs["f.yaml"] += fmt.Sprintf("  Mark %d: %s\n", design, example.design(roll))
			}
			inputs["f.yaml"] += "ships:\n"
			for unit := range exampleUnits {
				inputs["f.yaml"] += fmt.Sprintf("  - {design: Mark %d, name: Ship %d}\n", unit%designs, unit)
			}
			usual := b.write(fleetFile(makeFleet(exampleUnits, designs)))
			name := fmt.Sprintf("`%s`, %d designs", example.game, designs)
			b.compare(name, *runs, b.command(line, usual), b.command(line, b.write(inputs)))
		}
	}
}

func (b *bench) exampleFiles(id string) files {
	start, err := games.StartNamed(id)
	b.note(err)
	contents, err := start.Files()
	b.note(err)
	inputs := files{}
	for name, data := range contents {
		inputs[name] = string(data)
	}
	return inputs
}
