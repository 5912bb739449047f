package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/packs"
)

// deliver writes a result, numbering its files if there are several. The message that says so ends with about.
func (a *app) deliver(to destination, contents [][]byte, about string) error {
	if to.path == standardOutput {
		return a.deliverToStandardOutput(to, contents)
	}
	if len(contents) > 1 && !strings.EqualFold(endingOf(to.path), to.format) {
		to.path += "." + to.format
	}
	paths := packs.PageNames(to.path, len(contents))
	files := make([]disk.File, len(contents))
	for i, path := range paths {
		files[i] = disk.File{Path: path, Data: contents[i]}
	}
	if err := a.write(files, about); err != nil {
		return err
	}
	if stale := otherPages(to, paths); len(stale) > 0 {
		a.say("Not of this run, and left in place: %s", strings.Join(stale, ", "))
	}
	return nil
}

func (a *app) deliverToStandardOutput(to destination, contents [][]byte) error {
	format := to.format
	if len(contents) > 1 {
		return usagef("%d pages of %s cannot all go to standard output; give -o NAME.%s", len(contents), format, format)
	}
	if isTerminal(a.stdout) && to.isBinary() {
		return usagef("%s would garble the terminal; give -o NAME.%s, or redirect the output", format, format)
	}
	return a.print(contents[0])
}

// otherPages lists the files beside a run of pages that are named as its pages are.
func otherPages(to destination, written []string) (others []string) {
	if !to.hasFileForEachPage() {
		return nil
	}
	folder, name := filepath.Split(to.path)
	stem := regexp.QuoteMeta(fleets.Stem(name))
	ending := regexp.QuoteMeta(filepath.Ext(name))
	pageName := regexp.MustCompile("^" + stem + `(-\d{1,3})?` + ending + "$")
	// A folder that cannot be listed has nothing to report.
	entries, _ := os.ReadDir(cmp.Or(folder, "."))
	for _, entry := range entries {
		if path := folder + entry.Name(); pageName.MatchString(entry.Name()) && !slices.Contains(written, path) {
			others = append(others, path)
		}
	}
	return others
}

// write writes all of some files or none, and says so. It never replaces an input.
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

// create writes a file that the player will edit, replacing none unless forced.
func (a *app) create(path string, data []byte, force bool, about string) error {
	if path == standardOutput {
		return a.print(data)
	}
	if exists(path) && !force && !a.inputs.Has(path) {
		return fmt.Errorf("%s already exists; choose another name, or replace it with --force", path)
	}
	return a.write([]disk.File{{Path: path, Data: data}}, about)
}

// createYAML is create for a fleet file, a template or a language.
func (a *app) createYAML(path string, data []byte, force bool, about string) error {
	notYAML := append(packs.PageFormats(), "csv", "tsv", "xlsx", "json", "md", "ttf")
	if ending := strings.ToLower(endingOf(path)); slices.Contains(notYAML, ending) {
		return usagef("this writes YAML, not .%s; end the name in .yaml", ending)
	}
	return a.create(path, data, force, about)
}

// replaceFleets writes changed fleets over their files, all or none. The message for each ends with note.
// It refuses to put YAML in a spreadsheet's place, or in a zip.
func (a *app) replaceFleets(files []disk.File, note string) error {
	for _, file := range files {
		if err := refuseBundle(file.Path, "nothing was changed, because --write cannot change"); err != nil {
			return err
		}
		if limits.IsSpreadsheet(file.Path) {
			return fmt.Errorf("nothing was changed, because --write cannot change a spreadsheet; "+
				"make the change in %s yourself, or turn it into a fleet file with: fleetsheet import %[1]s", file.Path)
		}
	}
	if err := disk.Write(files...); err != nil {
		return err
	}
	for _, file := range files {
		a.say("Wrote %s%s", file.Path, note)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
