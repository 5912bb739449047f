//go:build linux

package main

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

// messages are the words that an input past each limit of tooMuch must be refused with.
var messages = map[string]string{
	"a fleet's bytes":      "f.yaml: it is over the limit of 4 MiB",
	"a fleet's values":     "the file is over the limit of 800,000 keys and values",
	"aliases":              "with its aliases expanded, the file is over the limit of 800,000",
	"nesting":              "nested over the limit of 24 levels",
	"units":                "ships: one too many from here on, as the limit is 20,000",
	"designs":              "designs: 10,001 entries is over the limit of 10,000",
	"notes":                "notes are over the limit of 4,000,000 characters",
	"a battle's fleets":    "the battle is over the limit of 64 fleets",
	"a battle's units":     "the battle is over the limit of 20,000 units",
	"a battle's designs":   "the battle's designs are over the limit of 800,000",
	"a language's phrases": "phrases: one too many from here on, as the limit is 2,000",
	"a font's bytes":       "f.ttf: it is over the limit of 64 MiB",
	"a picture's bytes":    "e.png: it is over the limit of 32 MiB",
	"a picture's pixels":   "8100 × 8100 pixels is over the limit of 65 million",
	"pictures":             "over the limit of 200 pictures",
	"pictures' bytes":      "or 128 MiB of them",
	"an SVG's shapes":      "the SVG is over the limit of 20,000 shapes",
	"an SVG's points":      "the SVG is over the limit of 500,000 points",
	"an SVG's copies":      "the SVG is over the limit of 20,000 shapes",
	"a game's values":      "values: 201 entries is over the limit of 200",
	"a formula's list":     "a list in it is over the limit of 2,000 items",
	"a design's steps":     "over the limit of 500,000 steps for one design or unit",
	"an army list's units": "an army list is over the limit of 2,000 units",
	"a shape's points":     "the shape hull is over the limit of 4,000 points",
	"a fleet's steps":      "over the limit of steps for one fleet",
	"ship JSON's bytes":    "f.json: the file is over the limit of 16 MiB",
	"ship JSON's ships":    "over the limit of 10,000 ships",
	"a CSV's rows":         "f.csv: the sheet is over the limit of 20,000 units",
	"a CSV's cells":        "f.csv: the sheet is over the limit of 2,000,000 cells",
	"a CSV's columns":      "f.csv: the sheet is over the limit of 2,000,000 cells",
	"a workbook, unpacked": "unpacked, the workbook is over the limit of 96 MiB",
	"a workbook's rows":    "f.xlsx: the sheet is over the limit of 20,000 units",
	"a workbook's cells":   "f.xlsx: the sheet is over the limit of 2,000,000 cells",
}

// A sheet is refused unread only past these. It may have two rows for each unit, and separators within its notes.
const (
	tooManyRows       = 2*fleets.MaxUnits + 100
	tooManySeparators = limits.SheetCells + fleets.MaxFleetText/4 + 1
)

// justPast makes inputs that pass a limit with less work than the benchmark's. The other limits use the benchmark's.
var justPast = map[string]func() files{
	"units": func() files {
		return fleetFile(oneDesign + "ships: " + listOf(fleets.MaxUnits+1, "{design: D}"))
	},
	"designs": func() files { return fleetFile("designs:\n" + numbered(fleets.MaxDesigns+1, "  D#: {}\n")) },
	"a battle's units": func() files {
		return battle(2, 2, fmt.Sprintf("%sships: [{design: D, count: %d}]", oneDesign, fleets.MaxUnits/2+1))
	},
	"a battle's designs": func() files {
		// Aliases spare the parsing. Each beam is five values, which count twice, as keys too.
		const fleetCount, beams = 4, 8
		beam := "{bearing: front, range: 24, to_hit: 4, dice: 2}"
		first := "designs:\n  D: &d {" + plainDesign + ", beams: " + listOf(beams, beam) + "}\n"
		others := numbered(limits.Values/(fleetCount*2*(5*beams+6)), "  D#: *d\n")
		return battle(fleetCount, 2, first+others+"ships: [{design: D}]")
	},
	"a language's phrases": func() files { return withPhrases(2001) },
	"a picture's pixels":   func() files { return withEmblem("e.png", pngThatClaims(8100)) },
	"pictures":             func() files { return withVariants(limits.Pictures+1, blackPNG(1)) },
	"pictures' bytes": func() files {
		const count = 5
		picture := blackPNG(1) + longerThan(limits.PicturesBytes/count)
		return illustrated(count, func(int) string { return picture })
	},
	"an SVG's shapes":   func() files { return withSVG(strings.Repeat("<g/>", limits.DrawingShapes)) },
	"an SVG's copies":   func() files { return withCopiesOf(`<g id="p"/>`) },
	"a game's values":   func() files { return gameOfValues(201) },
	"a design's steps":  func() files { return gameThatCosts("sum(1..2000, sum(1..2000, it))", 1) },
	"ship JSON's ships": func() files { return shipsJSON(fleets.MaxDesigns + 1) },
	"a CSV's rows":      func() files { return files{"f.csv": sheetHead + numbered(tooManyRows, sheetRow)} },
	"a CSV's cells": func() files {
		return files{"f.csv": strings.Repeat("a,b,c,d,e,f,g,h\n", tooManySeparators/7+1)}
	},
	"a CSV's columns":    func() files { return files{"f.csv": strings.Repeat("a,", tooManySeparators)} },
	"a workbook's rows":  func() files { return workbookOfUnits(tooManyRows) },
	"a workbook's cells": func() files { return workbookOfCells(limits.SheetCells + 1) },
}

// pngThatClaims is a picture of one pixel, whose header says that it is a large square.
func pngThatClaims(side uint32) string {
	const nameAt, widthAt, heightAt, checksumAt = 12, 16, 20, 29
	file := []byte(blackPNG(1))
	binary.BigEndian.PutUint32(file[widthAt:], side)
	binary.BigEndian.PutUint32(file[heightAt:], side)
	binary.BigEndian.PutUint32(file[checksumAt:], crc32.ChecksumIEEE(file[nameAt:checksumAt]))
	return string(file)
}

// builtCommand returns a copy of the fleetsheet program. "go build" would link it anew each time, while "go run" keeps
// it in Go's cache. So "go run" is asked to hand it to cp, in place of running it.
func builtCommand(t *testing.T) string {
	program := filepath.Join(t.TempDir(), "fleetsheet")
	if out, err := exec.Command("go", "run", "-exec", "cp", "../fleetsheet", program).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return program
}

// The benchmark times these refusals under a cap on memory. Here they are held to their words.
func TestInputPastALimitIsRefusedByThatLimit(t *testing.T) {
	program := builtCommand(t)
	makers := maps.Clone(tooMuch)
	maps.Copy(makers, justPast)
	for name, makeInputs := range makers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := messages[name]
			if want == "" {
				t.Fatal("no message is listed for it")
			}
			inputs := makeInputs()
			command := exec.Command(program, strings.Fields(inputs.commandLine())...)
			command.Dir = t.TempDir()
			testkit.Must(t, inputs.writeTo(command.Dir))
			out, err := command.CombinedOutput()
			if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), want) {
				t.Errorf("it ended with %v, and said %.300q; want %q", err, out, want)
			}
		})
	}
}
