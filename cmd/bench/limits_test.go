//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

// messages are the words that each input of tooMuch must be refused with.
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
	"a game's values":      "values: 100,000 entries is over the limit of 200",
	"a formula's list":     "a list in it is over the limit of 2,000 items",
	"a design's steps":     "over the limit of 500,000 steps for one design or unit",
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

// The benchmark times these refusals under a cap on memory. Here they are held to their words.
func TestInputPastALimitIsRefusedByThatLimit(t *testing.T) {
	program := filepath.Join(t.TempDir(), "fleetsheet")
	if out, err := exec.Command("go", "build", "-o", program, "../fleetsheet").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for name, makeFiles := range tooMuch() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			made, folder := makeFiles(), t.TempDir()
			for file, contents := range made {
				testkit.Must(t, os.WriteFile(filepath.Join(folder, file), []byte(contents), 0o644))
			}
			command := exec.Command(program, strings.Fields(made.commandLine())...)
			command.Dir = folder
			out, _ := command.CombinedOutput() // its exit code is checked
			if want := messages[name]; want == "" || !strings.Contains(string(out), want) || command.ProcessState.ExitCode() != 1 {
				t.Errorf("exit code %d, and it said %.300q; want %q", command.ProcessState.ExitCode(), out, want)
			}
		})
	}
}
