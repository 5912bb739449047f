//go:build linux

package main

import (
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"time"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// tooMuch makes inputs that are each past one limit, and are otherwise as costly as they may be.
var tooMuch = map[string]func() files{
	"a fleet's bytes":  func() files { return fleetFile(longerThan(limits.FileBytes)) },
	"a fleet's values": func() files { return fleetFile("ships: " + listOf(limits.Values+1, "a")) },
	"aliases": func() files {
		return fleetFile("a: &a " + listOf(1000, "x") + "\nb: &b " + listOf(1000, "*a") + "\nc: " + listOf(1000, "*b"))
	},
	"nesting": func() files { return fleetFile("a: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000)) },
	"units":   func() files { return fleetFile(distinctFleet(fleets.MaxUnits) + "  - design: M1\n") },
	"designs": func() files { return fleetFile(makeFleet(1, fleets.MaxDesigns+1)) },
	"notes": func() files {
		return fleetFile(oneDesign + "ships: [{design: D, count: 20000, notes: " + strings.Repeat("n", 20_000) + "}]")
	},

	"a battle's fleets":  func() files { return battle(fleets.MaxBattleFleets+2, 2, smallFleet) },
	"a battle's units":   func() files { return battle(fleets.MaxBattleFleets, 2, makeFleet(fleets.MaxUnits, 50)) },
	"a battle's designs": func() files { return battle(fleets.MaxBattleFleets, 2, makeFleet(1, fleets.MaxDesigns)) },

	"a language's phrases": func() files { return withPhrases(100_000) },
	"a font's bytes": func() files {
		return files{"f.yaml": smallFleet + "print: {font: f.ttf}", "f.ttf": longerThan(limits.FontBytes)}
	},

	"a picture's bytes":  func() files { return withEmblem("e.png", longerThan(limits.PictureBytes)) },
	"a picture's pixels": func() files { return withEmblem("e.png", blackPNG(8100)) },
	"pictures":           func() files { return withVariants(limits.Pictures+1, blackPNG(3000)) },
	"pictures' bytes":    func() files { return withVariants(10, noisePNG(1, 3900)) },
	"an SVG's shapes": func() files {
		return withSVG(strings.Repeat(`<rect width="1" height="1"/>`, limits.DrawingShapes+1))
	},
	"an SVG's points": func() files {
		return withSVG(`<path d="M0 0` + strings.Repeat("h1", limits.DrawingPoints+1) + `"/>`)
	},
	"an SVG's copies": func() files { return withCopiesOf(`<path id="p" d="M0 0h1v1z"/>`) },

	"a game's values":  func() files { return gameOfValues(100_000) },
	"a formula's list": func() files { return gameThatCosts("len(1..999999999)", 1) },
	"a design's steps": func() files { return gameThatCosts("sum(1..2000, sum(1..2000, it))", 10_000) },
	"a fleet's steps":  func() files { return gameThatCosts("sum(1..200, sum(1..200, hull))", 10_000) },
	"an army list's units": func() files {
		return ownGame("fleet: {errors: [{when: len(units) < 1, say: Few}]}\n", fleets.MaxDesigns)
	},
	"a shape's points": func() files {
		game := ownGame("", 1)
		game["game.yaml"] = strings.Replace(game["game.yaml"], "[{", "[{track: body, diagram: d.svg}, {", 1)
		game["d.svg"] = `<svg viewBox="0 0 9 9"><path id="hull" d="M0 0` + strings.Repeat("h1v1", 20_000) + `z"/></svg>`
		return game
	},

	"ship JSON's bytes": func() files { return files{"f.json": longerThan(limits.ShipsBytes)} },
	"ship JSON's ships": func() files { return shipsJSON(limits.ShipsObjects - 9) },

	"a CSV's rows":    func() files { return files{"f.csv": sheetHead + numbered(300_000, sheetRow)} },
	"a CSV's cells":   func() files { return files{"f.csv": strings.Repeat("a,b,c,d,e,f,g,h\n", 5_000_000)} },
	"a CSV's columns": func() files { return files{"f.csv": strings.Repeat("a,", 40_000_000)} },

	"a workbook, unpacked": func() files { return workbook(longerThan(limits.SheetBytes)) },
	"a workbook's rows":    func() files { return workbookOfUnits(300_000) },
	"a workbook's cells":   func() files { return workbookOfCells(6_000_000) },
}

func longerThan(bytes int) string { return strings.Repeat("x", bytes+1) }

// listOf is a YAML list that repeats one item.
func listOf(count int, item string) string { return "[" + strings.Repeat(item+",", count) + "]" }

func withPhrases(count int) files {
	return files{
		"f.yaml": smallFleet + "print: {lang: l.yaml}",
		"l.yaml": "phrases:\n" + numbered(count, "  - {english: e#, local: l#}\n"),
	}
}

func withEmblem(name, contents string) files {
	return files{"f.yaml": smallFleet + "emblem: " + name, name: contents}
}

// withVariants is a fleet with so many copies of a picture. A number after the end of each makes them all differ.
func withVariants(count int, picture string) files {
	return illustrated(count, func(i int) string { return fmt.Sprint(picture, i) })
}

func withSVG(shapes string) files {
	return withEmblem("e.svg", `<svg viewBox="0 0 9 9">`+shapes+"</svg>")
}

// withCopiesOf has an emblem that uses an element, whose id is p, a thousand million times.
func withCopiesOf(element string) files {
	uses := func(id string) string { return strings.Repeat(`<use href="#`+id+`"/>`, 1000) }
	groups := `<g id="a">` + uses("p") + `</g><g id="b">` + uses("a") + `</g>`
	return withSVG(`<defs>` + element + groups + `</defs>` + uses("b"))
}

func gameOfValues(count int) files {
	return ownGame("values:\n"+numbered(count, "  v#: hull + #\n"), 1)
}

func gameThatCosts(formula string, designs int) files {
	return ownGame("values: {v: '"+formula+"'}\ncost: {All: v}\n", designs)
}

func shipsJSON(ships int) files {
	return files{"f.json": `{"ships": [` + strings.Repeat(`{"mass":1},`, ships-1) + "{}]}"}
}

// commandLine is the command that reads these files.
func (f files) commandLine() string {
	for _, name := range []string{"f.json", "f.csv", "f.xlsx"} {
		if f[name] != "" {
			return "import " + name + " -o o.yaml"
		}
	}
	return "check f.yaml"
}

// measureRefusals times the refusal of each input of tooMuch, under a cap on memory.
func (b *bench) measureRefusals() {
	const mostMemory = 512 << 20
	b.report("| Past the limit | Seconds | Message |\n| --- | --- | --- |")
	for _, name := range slices.Sorted(maps.Keys(tooMuch)) {
		inputs := tooMuch[name]()
		folder := b.write(inputs)
		arguments := append([]string{fmt.Sprint("--data=", mostMemory)}, b.command(inputs.commandLine(), folder)...)
		start := time.Now()
		// The command should fail, and is judged by what it says.
		out, _ := exec.Command("prlimit", arguments...).CombinedOutput()
		took := time.Since(start).Seconds()
		said := strings.ReplaceAll(refusalIn(string(out)), folder+"/", "")
		b.report("| %s | %.2f | %.150s |", name, took, strings.Join(strings.Fields(said), " "))
	}
}

// refusalIn finds the line of a command's output that names a limit.
func refusalIn(out string) string {
	hasCrashed := strings.Contains(out, "goroutine ")
	for line := range strings.Lines(out) {
		if !hasCrashed && strings.Contains(line, "limit") {
			return line
		}
	}
	return "NOT REFUSED: " + out
}
