//go:build linux

// Bench times fleetsheet against the same Form E written in Typst, as whole processes; or how it grows
// with its input; or how soon it refuses too much; or the example games against Red Chicken Rising.
// Run it from the project's root:
//
//	go run ./cmd/bench -typst PATH -fonts FOLDER-WITH-ROBOTO
//	go run ./cmd/bench -growth
//	go run ./cmd/bench -limits
//	go run ./cmd/bench -games
//
// Each prints its figures as Markdown tables.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

// debianRoboto is where Debian's fonts-roboto-unhinted puts its files.
const debianRoboto = "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF"

var (
	typst    = flag.String("typst", "typst", "the Typst program")
	fontPath = flag.String("fonts", debianRoboto, "a folder with Roboto, for Typst")
	runs     = flag.Int("runs", 15, "runs of each program on each fleet")
	growth   = flag.Bool("growth", false, "measure inputs against ten times as much, in place of Typst")
	examples = flag.Bool("games", false, "measure the example games, in place of Typst")
	refusals = flag.Bool("limits", false, "measure the refusal of inputs that are past a limit, in place of Typst")
)

func main() {
	flag.Parse()
	folder, err := os.MkdirTemp("", "fleetsheet-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{folder: folder, program: filepath.Join(folder, "fleetsheet")}
	b.run("go", "build", "-o", b.program, "./cmd/fleetsheet")
	switch {
	case *growth:
		b.growthOfCommands()
		b.growthAlongAxes()
	case *examples:
		b.againstRedChicken()
	case *refusals:
		b.measureRefusals()
	default:
		b.againstTypst()
	}
	b.note(os.RemoveAll(folder))
	if b.err != nil {
		log.Fatal(b.err)
	}
}
