package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"fleetsheet/fleets"
	"fleetsheet/games/rcr"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules/folder"
	"fleetsheet/templates"
)

func doc(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("..", "..", name))
	testkit.Must(t, err)
	return string(data)
}

func docNames(t *testing.T) []string {
	paths, err := filepath.Glob("../../docs/*.md")
	testkit.Must(t, err)
	names := []string{"README.md"}
	for _, path := range paths {
		names = append(names, "docs/"+filepath.Base(path))
	}
	return names
}

// Each page's commands run in order, in a folder that holds the examples and the page's own named files.
func TestTheDocsCommandsRun(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```(\\w+)(?: (\\S+))?\n(.*?)```")
	examples, err := filepath.Abs("../../fleets/examples")
	testkit.Must(t, err)
	ran := 0
	for _, name := range docNames(t) {
		text := doc(t, name)
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			testkit.Must(t, os.CopyFS("fleets/examples", os.DirFS(examples)))
			for _, block := range blocks.FindAllStringSubmatch(text, -1) {
				if name, under, adds := strings.Cut(block[2], "+"); name != "" { // NAME+ adds to a file, and NAME+KEY under one of its keys
					had, _ := os.ReadFile(name)
					text := block[3]
					if adds && under != "" {
						text = strings.Replace(string(had), under+":\n", under+":\n"+text, 1)
					} else if adds {
						text = string(had) + text
					}
					if strings.Count(text, "\n") >= 100 {
						t.Errorf("%s is too long for a manual", name)
					}
					testkit.Must(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)))
				}
				for line := range strings.Lines(block[3]) {
					line, _, _ = strings.Cut(strings.Replace(line, "go run ./cmd/fleetsheet", "fleetsheet", 1), " #")
					args := strings.Fields(line)
					if block[1] != "sh" || len(args) < 2 || args[0] != "fleetsheet" {
						continue
					} else if args[1] == "serve" {
						args = append(args, "--help") // it would not return, but its flags are still checked
					}
					var stderr bytes.Buffer
					if ran++; run(args[1:], io.Discard, &stderr) != 0 {
						t.Errorf("%s\n%s", line, &stderr)
					}
				}
			}
		})
	}
	if ran < 20 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	for _, name := range docNames(t) {
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`).FindAllStringSubmatch(doc(t, name), -1) {
			if _, err := os.Stat(filepath.Join("../..", filepath.Dir(name), link[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheDocumentedFlagsAreTheRealOnes(t *testing.T) {
	text := doc(t, "docs/commands.md")
	flags := []string{"help", "version"}
	for _, command := range new(app).rootCommand().Commands() {
		testkit.Contains(t, text, "`"+command.Name())
		if command.Example == "" {
			t.Errorf("%s has no example", command.Name())
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			testkit.Contains(t, text, "`--"+flag.Name)
			flags = append(flags, flag.Name)
		})
	}
	for _, match := range regexp.MustCompile("`--([a-z-]+)").FindAllStringSubmatch(text, -1) {
		if !slices.Contains(flags, match[1]) {
			t.Errorf("no command has --%s", match[1])
		}
	}
}

func checkKeys(t *testing.T, field *spec.Field, text string) {
	if field.Key != "" && !strings.HasPrefix(field.Key, "part_") && !strings.Contains(text, "`"+field.Key+"`") {
		t.Errorf("the key %s is not documented", field.Key)
	}
	for _, child := range append(slices.Clone(field.Fields), field.Item) {
		if child != nil {
			checkKeys(t, child, text)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	fleetFile, templatePage := doc(t, "docs/fleet-file.md")+doc(t, "docs/megacarrier.md")+doc(t, "docs/full-thrust.md"), doc(t, "docs/templates.md")
	for _, game := range games {
		checkKeys(t, game.Format().FileField(games.Formats()), fleetFile)
		for _, track := range game.Tracks() {
			testkit.Contains(t, templatePage, "`"+track+"`")
		}
	}
	checkKeys(t, fleets.BattleField(), doc(t, "docs/battles.md"))
	checkKeys(t, templates.Format(games), templatePage)
	checkKeys(t, folder.Format(nil), doc(t, "docs/games.md"))
	for _, name := range slices.Concat(icons.Names(), formula.Functions()) {
		testkit.Contains(t, strings.ToLower(doc(t, "docs/games.md")), "`"+name)
	}
	checkKeys(t, languages.Format(), doc(t, "docs/languages.md"))
}

func TestTheDocumentedLimitsAreTheRealOnes(t *testing.T) {
	size := func(bytes int) string { return diag.Thousands(bytes>>20) + " MiB" }
	count := diag.Thousands
	want := map[string]string{
		"A fleet file with its includes, a template or a language": size(limits.FileBytes), "A spreadsheet, packed or unpacked": size(limits.SheetBytes),
		"A font": size(limits.FontBytes), "A request from the designer's page": size(limits.RequestBytes),
		"A PNG or JPEG": size(limits.PictureBytes), "Pixels in one": count(limits.PicturePixels), "An SVG": size(limits.DrawingBytes),
		"Shapes in one": count(limits.DrawingShapes), "Points in one": count(limits.DrawingPoints),
		"A fleet's pictures": count(limits.Pictures), "Their size together": size(limits.PicturesBytes),
		"Phrases in a language": count(languages.MaxPhrases), "Designs written to a design workbook": count(spreadsheet.MaxWorkbookDesigns),
		"ftLibShip's JSON": size(limits.ShipsBytes), "A game's files together": size(limits.GameBytes), "A game's labels": count(folder.MaxLabels),
		"A game's keys, values, parts or tracks, of each": count(folder.MaxEntries), "Entries in a design's parts": count(folder.MaxParts),
		"Items in a formula's list": count(formula.MaxItems), "Steps of formulas, for a design or a unit": count(formula.MaxSteps),
		"Steps for any fleet": count(folder.FleetSteps), "Further steps for each of its designs and units": count(folder.UnitSteps),
		"Ships and systems in it": count(limits.ShipsObjects), "Values in it": count(limits.ShipsValues), "Measures in a game's comparison": count(folder.MaxMeasures),
		"Rows of a grid of boxes": count(folder.MaxGridRows), "Characters in a box": count(folder.MaxBoxLabel), "Bytes of text that a formula makes": count(formula.MaxText),
		"Keys and values of all the designs in a battle": count(limits.Values),
		"Files in a link": count(2 * (fleets.MaxBattleFleets + fleets.MaxIncludes)),
		"A share link":    size(limits.LinkBytes), "A backup of the library, packed or unpacked": size(limits.BackupBytes), "Files in a backup": count(limits.BackupFiles),
		"Included files": count(fleets.MaxIncludes), "Levels of YAML nesting": count(limits.Nesting),
		"YAML keys and values, with aliases expanded": count(limits.Values),
		"A spreadsheet's columns":                     count(limits.SheetColumns), "A spreadsheet's cells": count(limits.SheetCells),
		"Fleets in a battle": count(fleets.MaxBattleFleets), "Characters in a code": count(fleets.MaxCodeLength),
		"Units, in a fleet or a battle": count(fleets.MaxUnits), "Designs": count(fleets.MaxDesigns),
		"Boxes on a track; inches of range or movement": count(fleets.MaxBoxes), "Stated boxes, over all units": count(fleets.MaxFleetBoxes),
		"Fighters in a hangar": count(rcr.MaxHangar), "Fighters in all hangars": count(rcr.MaxFleetHangars),
		"Characters in a name": count(limits.NameLength), "Characters in a table's cell": count(fleets.MaxCellLength),
		"Characters in a note": count(fleets.MaxNotesLength), "Characters of notes, over all units": count(fleets.MaxFleetText),
		"Own tables, own markers or planets in a file": count(fleets.MaxTables),
		"A table's rows": count(fleets.MaxTableRows), "A table's columns": count(fleets.MaxTableColumns),
		"Points, for a design or a budget": count(fleets.MaxPoints), "Markers for a fleet": count(markers.MaxMarkers),
		"A map's columns or rows": count(markers.MaxMapSide),
		"Pages":                   count(limits.Pages), "Pages of blank forms": count(limits.BlankPages), "Pages as SVG or PNG": count(limits.ImagePages),
	}
	for _, row := range regexp.MustCompile(`(?m)^\| (.+) \| (\d.*) \|$`).FindAllStringSubmatch(doc(t, "docs/limits.md"), -1) {
		if want[row[1]] != row[2] {
			t.Errorf("%s: the manual says %s, and the limit is %q", row[1], row[2], want[row[1]])
		}
		delete(want, row[1])
	}
	if len(want) > 0 {
		t.Errorf("the manual lacks %v", want)
	}
}
