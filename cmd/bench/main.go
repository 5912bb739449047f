//go:build linux

// Bench times fleetsheet against the same Form E written in Typst, as whole processes; or how it grows
// with its input; or how soon it refuses too much. Run it from the project's root:
//
//	go run ./cmd/bench -typst PATH -fonts FOLDER-WITH-ROBOTO
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	typst    = flag.String("typst", "typst", "the Typst program")
	fontPath = flag.String("fonts", "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF", "a folder with Roboto, for Typst")
	runs     = flag.Int("runs", 15, "runs of each program on each fleet")
	growth   = flag.Bool("growth", false, "measure inputs against ten times as much, in place of Typst")
	refusals = flag.Bool("limits", false, "measure the refusal of inputs that are past a limit, in place of Typst")
)

func main() {
	flag.Parse()
	folder, err := os.MkdirTemp("", "fleetsheet-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{folder: folder, program: filepath.Join(folder, "fleetsheet")}
	switch b.run("go", "build", "-o", b.program, "./cmd/fleetsheet"); {
	case *growth:
		b.growthOfCommands()
		b.growthAlongAxes()
	case *refusals:
		b.measureRefusals()
	default:
		b.againstTypst()
	}
	if err := os.RemoveAll(folder); b.err != nil || err != nil {
		log.Fatal(b.err, err)
	}
}

// bench keeps its first error, after which it does nothing.
type bench struct {
	folder, program string
	err             error
}

type cost struct{ seconds, mebibytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.3f s, %.0f MiB", c.seconds, c.mebibytes) }

func (b *bench) run(command ...string) string {
	if b.err != nil {
		return ""
	}
	out, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		b.err = fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, out)
	}
	return string(out)
}

// measure runs the commands in turn, so that a busy moment falls on all alike. It returns each one's
// median time, and its peak memory in one more run under GNU time: a child of ours would count our own.
func (b *bench) measure(count int, commands ...[]string) []cost {
	times, costs := make([][]float64, len(commands)), make([]cost, len(commands))
	for i, command := range commands {
		words := strings.Fields("0 " + b.run(append([]string{"/usr/bin/time", "-f", "%M"}, command...)...))
		kibibytes, _ := strconv.ParseFloat(words[len(words)-1], 64) // 0 after an error
		costs[i].mebibytes = kibibytes / 1024
	}
	for range count {
		for i, command := range commands {
			start := time.Now()
			b.run(command...)
			times[i] = append(times[i], time.Since(start).Seconds())
		}
	}
	for i := range costs {
		slices.Sort(times[i])
		costs[i].seconds = times[i][count/2]
	}
	return costs
}

func (b *bench) path(name string) string { return filepath.Join(b.folder, name) }

func (b *bench) fleet(ships, designs int) string {
	return filepath.Join(b.write(files{"f.yaml": makeFleet(ships, designs)}), "f.yaml")
}

// write puts files in a new folder, and returns it.
func (b *bench) write(inputs files) string {
	folder, err := os.MkdirTemp(b.folder, "")
	for name, text := range inputs {
		err = cmp.Or(err, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	b.err = cmp.Or(b.err, err)
	return folder
}

// command makes each word with a dot in it a file of the folder.
func (b *bench) command(line, folder string) []string {
	command := []string{b.program}
	for word := range strings.FieldsSeq(line) {
		if strings.Contains(word, ".") {
			word = filepath.Join(folder, word)
		}
		command = append(command, word)
	}
	return command
}

func (b *bench) report(format string, args ...any) {
	if b.err == nil {
		fmt.Printf(format+"\n", args...)
	}
}

func (b *bench) againstTypst() {
	var standard string
	if b.err == nil {
		standard, b.err = filepath.Abs("fleets/examples/standard.yaml")
	}
	b.report("| Job | fleetsheet | Typst | Faster | Less memory |\n| --- | --- | --- | --- | --- |")
	for _, job := range []struct{ name, fleet, format string }{
		{"standard, 30 units, to PDF", standard, "pdf"}, {"1,000 units, 50 designs", b.fleet(1000, 50), "pdf"}, {"1,000 units, 1,000 designs", b.fleet(1000, 1000), "pdf"},
		{"30 units to PNG at 300 dpi", standard, "png"}, {"30 units to SVG", standard, "svg"},
	} {
		pages := "typst-{p}."
		if job.format == "pdf" {
			pages = "typst."
		}
		costs := b.measure(*runs,
			[]string{b.program, "sheets", job.fleet, "--no-tables", "-o", b.path("ours." + job.format)},
			[]string{*typst, "compile", "--root", "/", "--no-pdf-tags", "--ppi", "300", "--ignore-system-fonts", "--font-path", *fontPath,
				"--input", "fleet=" + job.fleet, "cmd/bench/form-e.typ", b.path(pages + job.format)})
		b.report("| %s | %v | %v | %.1f× | %.1f× |", job.name, costs[0], costs[1], costs[1].seconds/costs[0].seconds, costs[1].mebibytes/costs[0].mebibytes)
	}
}
