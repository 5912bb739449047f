//go:build linux

package main

import (
	"fmt"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

func (b *bench) compare(name, line, small, large string) {
	costs := b.measure(min(*runs, 3), b.command(line, small), b.command(line, large))
	b.report("| %s | %v | %v | %.1f× | %.1f× |", name, costs[0], costs[1], costs[1].seconds/costs[0].seconds, costs[1].mebibytes/costs[0].mebibytes)
}

func (b *bench) growthOfCommands() {
	b.report("| Command | 2,000 units | 20,000 units | Time | Memory |\n| --- | --- | --- | --- | --- |")
	fleetsOf := func(units int) string {
		return b.write(files{"f.yaml": distinctFleet(units), "half.yaml": distinctFleet(units / 2)})
	}
	small, large := fleetsOf(fleets.MaxUnits/10), fleetsOf(fleets.MaxUnits)
	for _, line := range []string{
		"check f.yaml", "sheets f.yaml -o o.pdf", "markers f.yaml --kind all -o o.pdf", "pack f.yaml -o o.pdf", "pack f.yaml --form packed -o o.pdf",
		"roster f.yaml -o o.pdf", "roster f.yaml -o o.json", "roster f.yaml -o o.csv", "roster f.yaml -o o.xlsx", "import o.csv -o o.yaml --force",
		"import o.xlsx -o o.yaml --force", "compare half.yaml half.yaml", "fit f.yaml --design M1 --cost 2000", "repair f.yaml",
	} {
		b.compare("`"+line+"`", line, small, large)
	}
}

func (b *bench) growthAlongAxes() {
	b.report("\n| What grows | A tenth | All | Time | Memory |\n| --- | --- | --- | --- | --- |")
	const pack, importing = "pack f.yaml -o o.pdf", "import f.xlsx -o o.yaml --force"
	for _, axis := range []struct {
		name, line string
		most       int
		make       func(n int) files
	}{
		{"units of 50 designs", pack, 20_000, func(n int) files { return files{"f.yaml": makeFleet(n, 50)} }},
		{"designs, for one unit", pack, 10_000, func(n int) files { return files{"f.yaml": makeFleet(1, n)} }},
		{"fleets of 100 units, on two sides", pack, 60, func(n int) files { return battle(n, 2) }},
		{"sides, each of one such fleet", pack, 60, func(n int) files { return battle(n, n) }},
		{"Chinese names", pack, 20_000, func(n int) files { return files{"f.yaml": ideographs(n)} }},
		{"markers with typed names", "markers f.yaml --kind ships -o o.pdf", 20_000, func(n int) files {
			return files{"f.yaml": oneDesign + "ships:\n" + each(n, "  - {design: D, name: Unlikely Premise #th}\n")}
		}},
		{"characters of notes", pack, 3_900_000, func(n int) files {
			return files{"f.yaml": oneDesign + "ships:\n" + each(200, "  - {design: D, notes: N#"+strings.Repeat(" some word", n/200/10)+"}\n")}
		}},
		{"pictures of 400 × 400 pixels", pack, 200, func(n int) files { return illustrated(n, func(n int) string { return noise(uint64(n), 400) }) }},
		{"formulas, for 1,000 designs", pack, 180, func(n int) files {
			return ownGame("values:\n"+each(n, "  v#: sum(1..5, it * hull) + #\n")+"cost: {All: 0"+each(n, "+v#")+"}\n", hulls(1000))
		}},
		{"merged cells, to `import`", importing, 25_000, func(n int) files { return files{"f.xlsx": mergedWorkbook(n)} }},
	} {
		b.compare(fmt.Sprint(diag.Thousands(axis.most), " ", axis.name), axis.line, b.write(axis.make(axis.most/10)), b.write(axis.make(axis.most)))
	}
}
