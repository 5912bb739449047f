//go:build linux

package main

import (
	"fmt"
	"image"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"time"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
)

// tooMuch makes inputs that are each just past one limit, but are otherwise as costly as they may be.
func tooMuch() map[string]func() files {
	fleet := func(text string) func() files { return func() files { return files{"f.yaml": text} } }
	naming := func(key, name string, contents func() string) func() files {
		return func() files {
			return files{"f.yaml": smallFleet + key + ": " + name + strings.Repeat("}", strings.Count(key, "{")), name: contents()}
		}
	}
	filler := func(bytes int) func() string { return func() string { return strings.Repeat("x", bytes+1) } }
	drawing := func(shapes string) func() files {
		return naming("emblem", "e.svg", func() string { return `<svg viewBox="0 0 9 9">` + shapes + "</svg>" })
	}
	game := func(more, fleet string) func() files { return func() files { return ownGame(more, fleet) } }
	sheet := func(name string, contents func() string) func() files {
		return func() files { return files{name: contents()} }
	}
	return map[string]func() files{
		"a fleet's bytes":   fleet(filler(limits.FileBytes)()),
		"a fleet's values":  fleet("ships: [" + strings.Repeat("a,", limits.Values+1) + "]"),
		"aliases":           fleet("a: &a [" + strings.Repeat("x,", 1000) + "]\nb: &b [" + strings.Repeat("*a,", 1000) + "]\nc: [" + strings.Repeat("*b,", 1000) + "]"),
		"nesting":           fleet("a: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000)),
		"units":             fleet(distinctFleet(fleets.MaxUnits) + "  - design: M1\n"),
		"designs":           fleet(makeFleet(1, fleets.MaxDesigns+1)),
		"notes":             fleet(oneDesign + "ships: [{design: D, count: 20000, notes: " + strings.Repeat("n", 20_000) + "}]"),
		"a battle's fleets": func() files { return battle(fleets.MaxBattleFleets+2, 2) },
		"a battle's units": func() files {
			inputs := battle(fleets.MaxBattleFleets, 2)
			for name := range inputs {
				if name != "f.yaml" {
					inputs[name] = makeFleet(fleets.MaxUnits, 50)
				}
			}
			return inputs
		},
		"a battle's designs": func() files {
			inputs, navy := battle(fleets.MaxBattleFleets, 2), makeFleet(1, fleets.MaxDesigns)
			for name := range inputs {
				if name != "f.yaml" {
					inputs[name] = navy
				}
			}
			return inputs
		},
		"a language's phrases": naming("print: {lang", "l.yaml", func() string { return "phrases:\n" + each(100_000, "  - {english: e#, local: l#}\n") }),
		"a font's bytes":       naming("print: {font", "f.ttf", filler(limits.FontBytes)),
		"a picture's bytes":    naming("emblem", "e.png", filler(limits.PictureBytes)),
		"a picture's pixels":   naming("emblem", "e.png", func() string { return encodePNG(image.NewGray(image.Rect(0, 0, 8100, 8100))) }),
		"pictures": func() files {
			picture := encodePNG(image.NewGray(image.Rect(0, 0, 3000, 3000)))
			return illustrated(limits.Pictures+1, func(n int) string { return fmt.Sprint(picture, n) })
		},
		"pictures' bytes": func() files {
			picture := noise(1, 3900)
			return illustrated(10, func(n int) string { return fmt.Sprint(picture, n) })
		},
		"an SVG's shapes":      drawing(strings.Repeat(`<rect width="1" height="1"/>`, limits.DrawingShapes+1)),
		"an SVG's points":      drawing(`<path d="M0 0` + strings.Repeat("h1", limits.DrawingPoints+1) + `"/>`),
		"an SVG's copies":      drawing(`<defs><path id="p" d="M0 0h1v1z"/><g id="a">` + strings.Repeat(`<use href="#p"/>`, 1000) + `</g><g id="b">` + strings.Repeat(`<use href="#a"/>`, 1000) + `</g></defs>` + strings.Repeat(`<use href="#b"/>`, 1000)),
		"a game's values":      game("values:\n"+each(100_000, "  v#: hull + #\n"), hulls(1)),
		"a formula's list":     game("values: {v: 'len(1..999999999)'}\ncost: {All: v}\n", hulls(1)),
		"a design's steps":     game("values: {v: 'sum(1..2000, sum(1..2000, it))'}\ncost: {All: v}\n", hulls(10_000)),
		"a fleet's steps":      game("values: {v: 'sum(1..200, sum(1..200, hull))'}\ncost: {All: v}\n", hulls(10_000)),
		"ship JSON's bytes":    sheet("f.json", filler(limits.ShipsBytes)),
		"ship JSON's ships":    sheet("f.json", func() string { return `{"ships": [` + strings.Repeat(`{"mass":1},`, limits.ShipsObjects-10) + "{}]}" }),
		"a CSV's rows":         sheet("f.csv", func() string { return sheetHead + each(300_000, "S#,DD,4,2,4,12\n") }),
		"a CSV's cells":        sheet("f.csv", func() string { return strings.Repeat("a,b,c,d,e,f,g,h\n", 5_000_000) }),
		"a CSV's columns":      sheet("f.csv", func() string { return strings.Repeat("a,", 40_000_000) }),
		"a workbook, unpacked": sheet("f.xlsx", func() string { return workbook(filler(limits.SheetBytes)()) }),
		"a workbook's rows": sheet("f.xlsx", func() string {
			return workbook("<sheetData>" + rowXML(sheetHead) + each(300_000, rowXML("S#,DD,4,2,4,12")) + "</sheetData>")
		}),
		"a workbook's cells": sheet("f.xlsx", func() string {
			return workbook("<sheetData>" + strings.Repeat("<row>"+strings.Repeat("<c><v>1</v></c>", 400)+"</row>", 15_000) + "</sheetData>")
		}),
	}
}

// commandLine is the command that reads these files.
func (f files) commandLine() string {
	for _, ending := range []string{"json", "csv", "xlsx"} {
		if f["f."+ending] != "" {
			return "import f." + ending + " -o o.yaml"
		}
	}
	return "check f.yaml"
}

func (b *bench) measureRefusals() {
	const memoryCap = "--data=536870912" // 512 MiB
	b.report("| Past the limit | Seconds | Message |\n| --- | --- | --- |")
	inputs := tooMuch()
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		made := inputs[name]()
		line, folder := made.commandLine(), b.write(made)
		start := time.Now()
		out, _ := exec.Command("prlimit", append([]string{memoryCap}, b.command(line, folder)...)...).CombinedOutput() // it should fail
		took := time.Since(start).Seconds()
		said := "NOT REFUSED: " + string(out)
		for line := range strings.Lines(string(out)) {
			if strings.Contains(line, "limit") && !strings.Contains(string(out), "goroutine ") {
				said = line
				break
			}
		}
		b.report("| %s | %.2f | %.150s |", name, took, strings.Join(strings.Fields(strings.ReplaceAll(said, folder+"/", "")), " "))
	}
}
