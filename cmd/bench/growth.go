//go:build linux

package main

import (
	"fmt"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// compareSizes runs one command line on the files of two folders.
func (b *bench) compareSizes(name, line, small, large string) {
	b.compare(name, min(*runs, 3), b.command(line, small), b.command(line, large))
}

// growthOfCommands gives each command the largest fleet there can be, and a tenth of it.
func (b *bench) growthOfCommands() {
	b.report("| Command | 2,000 units | 20,000 units | Time | Memory |\n| --- | --- | --- | --- | --- |")
	folderOf := func(units int) string {
		return b.write(files{"f.yaml": distinctFleet(units), "half.yaml": distinctFleet(units / 2)})
	}
	small := folderOf(fleets.MaxUnits / 10)
	large := folderOf(fleets.MaxUnits)
	// Each import reads what a roster before it wrote.
	for _, line := range []string{
		"check f.yaml",
		"sheets f.yaml -o o.pdf",
		"markers f.yaml --kind all -o o.pdf",
		"pack f.yaml -o o.pdf",
		"pack f.yaml --form packed -o o.pdf",
		"roster f.yaml -o o.pdf",
		"roster f.yaml -o o.json",
		"roster f.yaml -o o.csv",
		"roster f.yaml -o o.xlsx",
		"import o.csv -o o.yaml --force",
		"import o.xlsx -o o.yaml --force",
		"compare half.yaml half.yaml",
		"fit f.yaml --design M1 --cost 2000",
		"repair f.yaml",
		"record f.yaml --battle Trial",
	} {
		b.compareSizes("`"+line+"`", line, small, large)
	}
}

// axis is one way in which an input can grow.
type axis struct {
	most   int
	things string
	line   string
	// inputs makes the files that have n of the things.
	inputs func(n int) files
}

const packLine = "pack f.yaml -o o.pdf"

var axes = []axis{
	{20_000, "units of 50 designs", packLine, func(n int) files { return fleetFile(makeFleet(n, 50)) }},
	{10_000, "designs, for one unit", packLine, func(n int) files { return fleetFile(makeFleet(1, n)) }},
	{60, "fleets of 100 units, on two sides", packLine, func(n int) files { return battle(n, 2, smallFleet) }},
	{60, "sides, each of one such fleet", packLine, func(n int) files { return battle(n, n, smallFleet) }},
	{20_000, "Chinese names", packLine, func(n int) files { return fleetFile(chineseNames(n)) }},
	{20_000, "markers with typed names", "markers f.yaml --kind ships -o o.pdf", func(n int) files {
		return fleetFile(oneDesign + "ships:\n" + numbered(n, "  - {design: D, name: Unlikely Premise #th}\n"))
	}},
	{3_900_000, "characters of notes", packLine, func(n int) files {
		const units, phrase = 200, " some word"
		notes := strings.Repeat(phrase, n/units/len(phrase))
		return fleetFile(oneDesign + "ships:\n" + numbered(units, "  - {design: D, notes: N#"+notes+"}\n"))
	}},
	{200, "pictures of 400 × 400 pixels", packLine, func(n int) files {
		return illustrated(n, func(i int) string { return noisePNG(uint64(i), 400) })
	}},
	{180, "formulas, for 1,000 designs", packLine, func(n int) files {
		values := "values:\n" + numbered(n, "  v#: sum(1..5, it * hull) + #\n")
		return ownGame(values+"cost: {All: 0"+numbered(n, "+v#")+"}\n", 1000)
	}},
	{25_000, "merged cells, to `import`", "import f.xlsx -o o.yaml --force", mergedWorkbook},
}

// growthAlongAxes makes one thing at a time ten times as many.
func (b *bench) growthAlongAxes() {
	b.report("\n| What grows | A tenth | All | Time | Memory |\n| --- | --- | --- | --- | --- |")
	for _, axis := range axes {
		name := fmt.Sprint(diag.Thousands(axis.most), " ", axis.things)
		b.compareSizes(name, axis.line, b.write(axis.inputs(axis.most/10)), b.write(axis.inputs(axis.most)))
	}
}
