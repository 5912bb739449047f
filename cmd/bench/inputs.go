//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// files holds the contents of inputs by name. The one that the command is given is called f, with some ending.
type files map[string]string

func (f files) writeTo(folder string) error {
	for name, contents := range f {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func fleetFile(text string) files { return files{"f.yaml": text} }

// numbered repeats a pattern, with # for a number that counts from 1.
func numbered(count int, pattern string) string {
	var text strings.Builder
	for n := range count {
		text.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(n+1)))
	}
	return text.String()
}

const (
	plainDesign = "type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12"
	oneDesign   = "designs: {D: {" + plainDesign + "}}\n"
	smallFleet  = oneDesign + "ships: [{design: D, name: S, count: 100}]\n"
)

const battleshipFormat = `  Mark %d:
    type: BB
    crew: %d
    propulsion: %d
    targeting: %d
    shields: %d
    movement: 6
    cag: %d
    beams:
      - {bearing: front, range: %d, to_hit: 4, dice: %d}
      - {bearing: rear, range: %d, to_hit: 4, dice: %d}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: %d}
`

// makeFleet returns a seeded fleet of named battleships, shared evenly among random designs.
func makeFleet(ships, designs int) string {
	random := rand.New(rand.NewPCG(1, 1))
	roll := func(least, most int) int { return least + random.IntN(most-least+1) }
	text := []byte("game: rcr\nname: Benchmark Fleet\ndesigns:\n")
	for design := range designs {
		text = fmt.Appendf(text, battleshipFormat, design+1,
			roll(8, 16), roll(6, 12), roll(4, 8), roll(3, 7), roll(4, 8),
			roll(24, 42), roll(2, 8),
			roll(24, 42), roll(2, 8),
			roll(2, 8))
	}
	text = append(text, "ships:\n"...)
	for ship := range ships {
		text = fmt.Appendf(text, "  - {design: Mark %d, name: Hull %d}\n", ship%designs+1, ship+1)
	}
	return string(text)
}

// distinctFleet has no two records alike: each design has a whole unit and a damaged one.
func distinctFleet(units int) string {
	designs := strings.ReplaceAll(makeFleet(0, units/2), "Mark ", "M")
	return designs + numbered(units/2, "  - {design: M#, name: A#}\n  - {design: M#, name: B#, damage: {crew: 1}}\n")
}

// battle has the same fleet in each of so many files, shared among sides.
func battle(count, sides int, fleet string) files {
	inputs := files{}
	text := []byte("battle: B\nsides:\n")
	for n := range count {
		if n%(count/sides) == 0 {
			text = fmt.Appendf(text, "  - name: Side %d\n    fleets:\n", n)
		}
		name := fmt.Sprintf("%d.yaml", n)
		text = fmt.Appendf(text, "      - %s\n", name)
		inputs[name] = fleet
	}
	inputs["f.yaml"] = string(text)
	return inputs
}

// chineseNames is a fleet whose units have names of two characters, no two alike.
func chineseNames(count int) string {
	const firstIdeograph = 0x4E00
	var ships strings.Builder
	for n := range rune(count) {
		fmt.Fprintf(&ships, "  - {design: D, name: %c%c}\n", firstIdeograph+n, firstIdeograph+n+1)
	}
	return oneDesign + "ships:\n" + ships.String()
}

// noisePNG is a square picture that does not compress.
func noisePNG(seed uint64, side int) string {
	random := rand.New(rand.NewPCG(seed, 1))
	picture := image.NewGray(image.Rect(0, 0, side, side))
	for i := range picture.Pix {
		picture.Pix[i] = byte(random.Uint32())
	}
	return encodePNG(picture)
}

func blackPNG(side int) string { return encodePNG(image.NewGray(image.Rect(0, 0, side, side))) }

func encodePNG(picture image.Image) string {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	// Writing to a buffer cannot fail.
	_ = encoder.Encode(&out, picture)
	return out.String()
}

// illustrated is a fleet with a design and a unit for each of so many pictures.
func illustrated(count int, picture func(i int) string) files {
	designs := numbered(count, "  D#: {"+plainDesign+", picture: #.png}\n")
	inputs := fleetFile("designs:\n" + designs + "ships:\n" + numbered(count, "  - design: D#\n"))
	for i := range count {
		inputs[fmt.Sprintf("%d.png", i+1)] = picture(i)
	}
	return inputs
}

// ownGame is a small game with more rules added to its file, and a fleet of it with a unit of each of so many designs.
func ownGame(rules string, designs int) files {
	const game = "title: G\nkeys: {design: {hull: {least: 1, most: 30}}}\ntracks: [{track: hull, boxes: hull}]\n"
	fleet := "game: .\n" +
		"designs:\n" + numbered(designs, "  D#: {hull: 9}\n") +
		"ships:\n" + numbered(designs, "  - design: D#\n")
	return files{"game.yaml": game + rules, "f.yaml": fleet}
}
