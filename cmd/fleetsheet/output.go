package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/spec"
)

const standardOutput = "-"

// outputFlags are -o and --format.
type outputFlags struct {
	path    string
	format  *fieldFlag
	formats []string // the first is the default
}

// destination is where a command's result goes.
type destination struct{ path, format string }

var otherEndings = map[string][]string{"text": {"txt"}, "md": {"markdown"}}

func addOutputFlags(command *cobra.Command, formats ...string) *outputFlags {
	options := spec.Options(formats...)
	for i := range options {
		options[i].Also = otherEndings[options[i].Value]
	}
	o := &outputFlags{formats: formats}
	command.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE`, whose ending picks the format; - is standard output")
	o.format = choiceFlag(command, "format", "the format, where -o does not say (default "+formats[0]+")", options)
	return o
}

// resolve settles the format and the path. With no -o the file is stem plus the format's ending,
// or standard output if stem is empty.
func (o *outputFlags) resolve(stem string) (destination, error) {
	d := destination{o.path, cmp.Or(o.format.text, o.formats[0])}
	ending := strings.TrimPrefix(filepath.Ext(o.path), ".")
	byEnding, known := o.format.field.Option(ending)
	switch {
	case o.path == "" && stem == "":
		d.path = standardOutput
	case o.path == "":
		d.path = stem + "." + d.format
	case known && o.format.text != "" && byEnding != d.format:
		return d, usagef("-o %s and --format %s disagree; leave out --format", o.path, d.format)
	case known:
		d.format = byEnding
	case o.format.text != "" && namesAFormat(ending):
		return d, usagef("-o %s and --format %s disagree; end the name in .%s", o.path, d.format, strings.Replace(d.format, "text", "txt", 1))
	case o.path != standardOutput && o.format.text == "" && o.path != os.DevNull:
		return d, usagef("cannot tell the format from -o %s; end it in %s", o.path, diag.Join(o.formats, "or"))
	}
	return d, nil
}

// namesAFormat tells an ending such as .yaml from the end of a name such as fleet-v1.2.
func namesAFormat(ending string) bool {
	return ending != "" && len(ending) <= len("numbers") && !strings.ContainsFunc(ending, func(r rune) bool { return !unicode.IsLetter(r) })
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

// deliver writes a result, numbering its files if there are several. about describes it.
func (a *app) deliver(to destination, contents [][]byte, about string) error {
	if to.path == standardOutput {
		if len(contents) > 1 {
			return usagef("%d pages of %s cannot all go to standard output; give -o NAME.%s", len(contents), to.format, to.format)
		}
		if isTerminal(a.stdout) && slices.Contains([]string{"pdf", "png", "xlsx"}, to.format) {
			return usagef("%s would garble the terminal; give -o NAME.%s, or redirect the output", to.format, to.format)
		}
		return a.print(contents[0])
	}
	if len(contents) > 1 && !strings.EqualFold(filepath.Ext(to.path), "."+to.format) {
		to.path += "." + to.format
	}
	files := make([]disk.File, len(contents))
	for i, path := range fleetsheet.PageNames(to.path, len(contents)) {
		files[i] = disk.File{Path: path, Data: contents[i]}
	}
	if err := a.write(files, about); err != nil {
		return err
	}
	if stale := otherPages(to, files); len(stale) > 0 {
		a.say("Not of this run, and left in place: %s", strings.Join(stale, ", "))
	}
	return nil
}

// otherPages lists the files beside a run of pages that are named as its pages are.
func otherPages(to destination, written []disk.File) []string {
	if to.format != "svg" && to.format != "png" {
		return nil
	}
	folder, name := filepath.Split(to.path)
	pattern := regexp.MustCompile("^" + regexp.QuoteMeta(fleets.Stem(name)) + `(-\d{1,3})?` + regexp.QuoteMeta(filepath.Ext(name)) + "$")
	entries, _ := os.ReadDir(cmp.Or(folder, ".")) // a folder that cannot be listed has nothing to report
	var others []string
	for _, entry := range entries {
		if path := folder + entry.Name(); pattern.MatchString(entry.Name()) && !slices.ContainsFunc(written, func(f disk.File) bool { return f.Path == path }) {
			others = append(others, path)
		}
	}
	return others
}

func (a *app) write(files []disk.File, about string) error {
	for _, file := range files {
		if a.inputs.Has(file.Path) {
			return fmt.Errorf("cannot write %s: it is one of the inputs; give another name with -o", file.Path)
		}
	}
	a.step("Writing %s", files[0].Path)
	if err := disk.Write(files...); err != nil {
		return err
	}
	names := files[0].Path
	if len(files) > 1 {
		names += " … " + files[len(files)-1].Path
	}
	a.say("Wrote %s (%s)", names, about)
	return nil
}

// createYAML is create for a fleet file or a template.
func (a *app) createYAML(path string, data []byte, force bool, about string) error {
	others := slices.Concat(fleetsheet.PageFormats(), []string{"csv", "tsv", "xlsx", "json", "md", "ttf"})
	if ending := strings.ToLower(filepath.Ext(path)); slices.Contains(others, strings.TrimPrefix(ending, ".")) {
		return usagef("this writes YAML, not %s; end the name in .yaml", ending)
	}
	return a.create(path, data, force, about)
}

// create writes a file that the player will edit, replacing none unless forced.
func (a *app) create(path string, data []byte, force bool, about string) error {
	if path == standardOutput {
		return a.print(data)
	}
	if _, err := os.Lstat(path); err == nil && !force && !a.inputs.Has(path) {
		return fmt.Errorf("%s already exists; choose another name, or replace it with --force", path)
	}
	return a.write([]disk.File{{Path: path, Data: data}}, about)
}

func forceFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("force", false, "replace the file if it exists")
}
