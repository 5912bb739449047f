package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/packs"
)

const standardOutput = "-"

// outputFlags are -o and --format.
type outputFlags struct {
	path   string
	format *fieldFlag
	// formats lists those that the command can write. The first is the default.
	formats []string
}

// destination is where a command's result goes, and in what format.
type destination struct{ path, format string }

// otherEndings gives the endings that mean a format, besides its name.
func otherEndings(format string) []string {
	if pages, isPages := packs.PageFormatNamed(format); isPages {
		return pages.OtherEndings
	}
	return map[string][]string{"text": {"txt"}, "md": {"markdown"}}[format]
}

func usualEnding(format string) string {
	return cmp.Or(map[string]string{"text": "txt", packs.FormatFtLibShip: "json"}[format], format)
}

// isBinary reports whether the result would garble a terminal.
func (d destination) isBinary() bool {
	pages, isPages := packs.PageFormatNamed(d.format)
	return isPages && !pages.IsText || d.format == "xlsx"
}

func (d destination) hasFileForEachPage() bool {
	pages, isPages := packs.PageFormatNamed(d.format)
	return isPages && !pages.HoldsEveryPage
}

func addOutputFlags(command *cobra.Command, formats ...string) *outputFlags {
	options := spec.Options(formats...)
	for i := range options {
		options[i].Also = otherEndings(options[i].Value)
	}
	o := &outputFlags{formats: formats}
	command.Flags().StringVarP(&o.path, "output", "o", "",
		"write to `FILE`, whose ending picks the format; - is standard output")
	o.format = choiceFlag(command, "format", "the format, where -o does not say (default "+formats[0]+")", options)
	return o
}

// resolve settles the format and the path. With no -o the file is stem plus the format's ending,
// or standard output if stem is empty.
func (o *outputFlags) resolve(stem string) (destination, error) {
	d := destination{path: o.path, format: cmp.Or(o.format.text, o.formats[0])}
	isFormatGiven := o.format.text != ""
	byEnding, isEndingKnown := o.format.field.Option(endingOf(o.path))
	switch {
	case o.path == "" && stem == "":
		d.path = standardOutput
	case o.path == "":
		d.path = stem + "." + d.format
	case isFormatGiven && strings.EqualFold(endingOf(o.path), usualEnding(d.format)):
	case isEndingKnown && isFormatGiven && byEnding != d.format:
		return d, usagef("-o %s and --format %s disagree; leave out --format", o.path, d.format)
	case isEndingKnown:
		d.format = byEnding
	case isFormatGiven && namesAFormat(endingOf(o.path)):
		return d, usagef("-o %s and --format %s disagree; end the name in .%s", o.path, d.format, usualEnding(d.format))
	case !isFormatGiven && o.path != standardOutput && o.path != os.DevNull:
		return d, usagef("cannot tell the format from -o %s; end it in %s", o.path, diag.Join(o.formats, "or"))
	}
	return d, nil
}

// endingOf is the ending of a file's name, without its dot.
func endingOf(path string) string { return strings.TrimPrefix(filepath.Ext(path), ".") }

// namesAFormat tells an ending such as .yaml from the end of a name such as fleet-v1.2.
func namesAFormat(ending string) bool {
	const longestEnding = len("numbers")
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	return ending != "" && len(ending) <= longestEnding && !strings.ContainsFunc(ending, isNoLetter)
}

// defaultStem names an output after its fleets and its command: "red-vs-blue-pack".
func defaultStem(paths []string, command string) string {
	const mostNamed = 3
	var stems []string
	for _, path := range paths[:min(len(paths), mostNamed)] {
		stems = append(stems, fleets.Stem(path))
	}
	return strings.TrimPrefix(strings.Join(stems, "-vs-")+"-"+command, "-")
}

// withSuffix turns NAME.svg into NAME-suffix.svg.
func withSuffix(path, suffix string) string {
	ending := filepath.Ext(path)
	return strings.TrimSuffix(path, ending) + "-" + suffix + ending
}

// pathFrom gives the path by which a file that is being written is to name another.
func pathFrom(file, path string) string {
	// Abs fails only where there is no working folder, and then nothing could have been read.
	from, _ := filepath.Abs(filepath.Dir(file))
	to, _ := filepath.Abs(path)
	relative, err := filepath.Rel(from, to)
	if isOnAnotherDrive := err != nil; isOnAnotherDrive {
		return to
	}
	return filepath.ToSlash(relative)
}

// gameFrom is pathFrom for a game, which must not be taken for a built-in one's name.
func gameFrom(file, path string) string { return fleets.AsGamePath(pathFrom(file, path)) }
