//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// bench runs and times commands. It keeps its first error, after which it runs and reports nothing.
type bench struct {
	// folder is a temporary one that holds the program, the inputs and the outputs.
	folder  string
	program string
	err     error
}

// note keeps an error, if it is the first.
func (b *bench) note(err error) {
	if b.err == nil {
		b.err = err
	}
}

// run returns all that a command prints.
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

// cost is a command's median time and its peak memory.
type cost struct{ seconds, mebibytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.3f s, %.0f MiB", c.seconds, c.mebibytes) }

// compare runs two commands in turn, so that a busy moment falls on both alike. It prints a table's row with their
// costs, and how many times the first's the second's are.
func (b *bench) compare(name string, count int, first, second []string) {
	firstCost := cost{mebibytes: b.peakMemory(first)}
	secondCost := cost{mebibytes: b.peakMemory(second)}
	var firstTimes, secondTimes []float64
	for range count {
		firstTimes = append(firstTimes, b.seconds(first))
		secondTimes = append(secondTimes, b.seconds(second))
	}
	firstCost.seconds = median(firstTimes)
	secondCost.seconds = median(secondTimes)
	b.report("| %s | %v | %v | %.1f× | %.1f× |", name, firstCost, secondCost,
		secondCost.seconds/firstCost.seconds, secondCost.mebibytes/firstCost.mebibytes)
}

func (b *bench) seconds(command []string) float64 {
	start := time.Now()
	b.run(command...)
	return time.Since(start).Seconds()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// peakMemory runs a command under GNU time, and returns mebibytes. A child of ours would count our own memory too.
func (b *bench) peakMemory(command []string) float64 {
	words := strings.Fields(b.run(append([]string{"/usr/bin/time", "-f", "%M"}, command...)...))
	if len(words) == 0 {
		return 0
	}
	kibibytes, err := strconv.ParseFloat(words[len(words)-1], 64)
	b.note(err)
	return kibibytes / 1024
}

// write puts files in a new folder, and returns it.
func (b *bench) write(inputs files) string {
	folder, err := os.MkdirTemp(b.folder, "")
	if err != nil {
		b.note(err)
		return ""
	}
	b.note(inputs.writeTo(folder))
	return folder
}

// command turns a line of fleetsheet's arguments into a command. Each word with a dot in it is a file of the folder.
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
