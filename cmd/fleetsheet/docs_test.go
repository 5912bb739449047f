package main

import (
	"bytes"
	"io"
	"io/fs"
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
	"fleetsheet/packs"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules/folder"
	"fleetsheet/rules/play"
	"fleetsheet/templates"
)

func doc(t *testing.T, name string) string {
	data, err := os.ReadFile(filepath.Join("..", "..", name))
	testkit.Must(t, err)
	return string(data)
}

func docNames(t *testing.T) []string {
	names := []string{"README.md", "CHANGELOG.md"}
	for _, pattern := range []string{"docs/*.md", "docs/guide/*.md"} {
		found, err := fs.Glob(os.DirFS("../.."), pattern)
		testkit.Must(t, err)
		names = append(names, found...)
	}
	return names
}

// codeBlock is a fenced block of a page. One that has a file's name after its language is that file's text.
type codeBlock struct{ language, file, text string }

func codeBlocks(page string) (blocks []codeBlock) {
	for _, match := range regexp.MustCompile("(?s)```(\\w+)(?: (\\S+))?\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, codeBlock{language: match[1], file: match[2], text: match[3]})
	}
	return blocks
}

// writeFile writes the block's file. A name of the form NAME+ adds to a file, and NAME+KEY adds under one of its keys.
func (b codeBlock) writeFile(t *testing.T) {
	name, key, adds := strings.Cut(b.file, "+")
	text := b.text
	if adds {
		had, err := os.ReadFile(name)
		testkit.Must(t, err)
		text = string(had) + b.text
		if key != "" {
			text = strings.Replace(string(had), key+":\n", key+":\n"+b.text, 1)
		}
	}
	if strings.Count(text, "\n") >= 100 {
		t.Errorf("%s is too long for a manual", name)
	}
	testkit.Must(t, os.MkdirAll(filepath.Dir(name), 0o755))
	testkit.Must(t, os.WriteFile(name, []byte(text), 0o644))
}

// commands returns the arguments of each line that runs fleetsheet.
func (b codeBlock) commands() (commands [][]string) {
	for line := range strings.Lines(b.text) {
		line = strings.Replace(line, "go run ./cmd/fleetsheet", "fleetsheet", 1)
		line, _, _ = strings.Cut(line, " #")
		words := shellWords(line)
		if b.language != "sh" || len(words) < 2 || words[0] != "fleetsheet" {
			continue
		}
		// Serving would never return. With --help its flags are still checked.
		if words[1] == "serve" {
			words = append(words, "--help")
		}
		commands = append(commands, words[1:])
	}
	return commands
}

// shellWords splits a line at the spaces that are not in double quotes.
func shellWords(line string) []string {
	words := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, `"`)
	}
	return words
}

// Each page's commands run in order, in a folder that holds the examples and the page's own named files.
func TestTheDocsCommandsRun(t *testing.T) {
	ran := 0
	for _, name := range docNames(t) {
		blocks := codeBlocks(doc(t, name))
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			testkit.Must(t, os.CopyFS("fleets/examples", fleets.Examples()))
			for _, block := range blocks {
				if block.file != "" {
					block.writeFile(t)
				}
				for _, args := range block.commands() {
					ran++
					var stderr bytes.Buffer
					if run(args, io.Discard, &stderr) != 0 {
						t.Errorf("fleetsheet %s\n%s", strings.Join(args, " "), &stderr)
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
	linkPattern := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]*)(?:#([^)]+))?[)"]`)
	for _, name := range docNames(t) {
		for _, link := range linkPattern.FindAllStringSubmatch(doc(t, name), -1) {
			target := name
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(name), link[1])
			}
			if _, err := os.Stat(filepath.Join("../..", target)); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if link[2] != "" && !slices.Contains(anchorsOf(doc(t, target)), link[2]) {
				t.Errorf("%s: %s has no heading for #%s", name, target, link[2])
			}
		}
	}
}

// anchorsOf returns the names by which a link can lead to each heading of a page.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		plain := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(plain, " ", "-"))
	}
	return anchors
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
	fleetFile := doc(t, "docs/fleet-file.md") + doc(t, "docs/megacarrier.md") + doc(t, "docs/full-thrust.md")
	templatePage := doc(t, "docs/templates.md")
	for _, game := range builtInGames {
		checkKeys(t, game.Format().FileField(builtInGames.Formats()), fleetFile)
		for _, track := range game.Tracks() {
			testkit.Contains(t, templatePage, "`"+track+"`")
		}
	}
	checkKeys(t, fleets.BattleField(), doc(t, "docs/battles.md"))
	checkKeys(t, templates.Format(builtInGames), templatePage)
	checkKeys(t, folder.Format(nil), doc(t, "docs/games.md"))
	checkKeys(t, languages.Format(), doc(t, "docs/languages.md"))
}

// checkListed reports each name that a page does not have at the start of a span of code.
func checkListed(t *testing.T, page, what string, names []string) {
	t.Helper()
	text := strings.ToLower(doc(t, page))
	for _, name := range names {
		if !strings.Contains(text, "`"+name) {
			t.Errorf("%s does not list the %s %s", page, what, name)
		}
	}
}

func TestEveryNameThatAPlayerCanTypeIsDocumented(t *testing.T) {
	checkListed(t, "docs/games.md", "icon", icons.Names())
	checkListed(t, "docs/games.md", "function", formula.Functions())
	checkListed(t, "docs/commands.md", "format", slices.Concat(packs.PageFormats(), packs.RosterFormats()))
	checkListed(t, "docs/commands.md", "kind of marker", markers.Kinds(rcr.Game{}))
	for _, kind := range (rcr.Game{}).MarkerKinds() {
		checkListed(t, "docs/rules.md", "kind of marker", []string{kind.Name})
	}
}

func TestTheDocumentedLimitsAreTheRealOnes(t *testing.T) {
	size := func(bytes int) string { return diag.Thousands(bytes>>20) + " MiB" }
	count := diag.Thousands
	const filesInALink = 2 * (fleets.MaxBattleFleets + fleets.MaxIncludes)
	want := map[string]string{
		"A fleet file with its includes, a template or a language": size(limits.FileBytes),
		"A spreadsheet, packed or unpacked":                        size(limits.SheetBytes),
		"A font":                                                   size(limits.FontBytes),
		"A request from the designer's page":                       size(limits.RequestBytes),
		"A PNG or JPEG":                                            size(limits.PictureBytes),
		"Pixels in one":                                            count(limits.PicturePixels),
		"An SVG":                                                   size(limits.DrawingBytes),
		"Shapes in one":                                            count(limits.DrawingShapes),
		"Points in one":                                            count(limits.DrawingPoints),
		"A fleet's pictures":                                       count(limits.Pictures),
		"Their size together":                                      size(limits.PicturesBytes),
		"Phrases in a language":                                    count(languages.MaxPhrases),
		"Designs written to a design workbook":                     count(spreadsheet.MaxWorkbookDesigns),
		"ftLibShip's JSON":                                         size(limits.ShipsBytes),
		"A game's files together":                                  size(limits.GameBytes),
		"A game's draft in the designer":                           size(limits.FileBytes),
		"A game's labels":                                          count(folder.MaxLabels),
		"A game's keys, values, parts or tracks, of each":          count(folder.MaxEntries),
		"Entries in a design's parts":                              count(folder.MaxParts),
		"Items in a formula's list":                                count(formula.MaxItems),
		"Steps of formulas, for a design or a unit":                count(formula.MaxSteps),
		"Steps for any fleet":                                      count(folder.FleetSteps),
		"Further steps for each of its designs and units":          count(folder.UnitSteps),
		"Ships and systems in it":                                  count(limits.ShipsObjects),
		"Values in it":                                             count(limits.ShipsValues),
		"Measures in a game's comparison":                          count(folder.MaxMeasures),
		"Rows of a grid of boxes":                                  count(folder.MaxGridRows),
		"Characters in a box":                                      count(folder.MaxBoxLabel),
		"Figures in a profile, or columns in a table of parts":     count(folder.MaxCells),
		"Turns of a log":                                           count(folder.MaxTurns),
		"Numbers in a key that holds a list":                       count(spec.MaxSeries),
		"Points in a named shape of a diagram":                     count(limits.ShapePoints),
		"Active units under an army list's rules":                  count(formula.MaxItems),
		"Columns in a band of a template":                          count(templates.MostColumns),
		"Stages of a part":                                         count(folder.MaxStages),
		"Characters in a field in Play":                            count(play.MaxPencil),
		"Characters in a note in Play":                             count(play.MaxNote),
		"Bytes of text that a formula makes":                       count(formula.MaxText),
		"Keys and values of all the designs in a battle":           count(limits.Values),
		"Files in a link":                                          count(filesInALink),
		"A share link":                                             size(limits.LinkBytes),
		"A backup of the library, packed or unpacked":              size(limits.BackupBytes),
		"Files in a backup":                                        count(limits.BackupFiles),
		"Included files":                                           count(fleets.MaxIncludes),
		"Levels of YAML nesting":                                   count(limits.Nesting),
		"YAML keys and values, with aliases expanded":              count(limits.Values),
		"A spreadsheet's columns":                                  count(limits.SheetColumns),
		"A spreadsheet's cells":                                    count(limits.SheetCells),
		"Fleets in a battle":                                       count(fleets.MaxBattleFleets),
		"Characters in a code":                                     count(fleets.MaxCodeLength),
		"Units, in a fleet or a battle":                            count(fleets.MaxUnits),
		"Designs":                                                  count(fleets.MaxDesigns),
		"Boxes on a track; inches of range or movement":            count(fleets.MaxBoxes),
		"Stated boxes, over all units":                             count(fleets.MaxFleetBoxes),
		"Fighters in a hangar":                                     count(rcr.MaxHangar),
		"Fighters in all hangars":                                  count(rcr.MaxFleetHangars),
		"Characters in a name":                                     count(limits.NameLength),
		"Characters in a table's cell":                             count(fleets.MaxCellLength),
		"Characters in a note":                                     count(fleets.MaxNotesLength),
		"Characters of notes, over all units":                      count(fleets.MaxFleetText),
		"Own tables, own markers or planets in a file":             count(fleets.MaxTables),
		"A table's rows":                                           count(fleets.MaxTableRows),
		"A table's columns":                                        count(fleets.MaxTableColumns),
		"Points, for a design or a budget":                         count(fleets.MaxPoints),
		"Markers for a fleet":                                      count(markers.MaxMarkers),
		"A map's columns or rows":                                  count(markers.MaxMapSide),
		"Pages":                                                    count(limits.Pages),
		"Pages of blank forms":                                     count(limits.BlankPages),
		"Pages as SVG or PNG":                                      count(limits.ImagePages),
	}
	tableRow := regexp.MustCompile(`(?m)^\| ([^|\n]+) \| (\d[^|\n]*) \|$`)
	for _, row := range tableRow.FindAllStringSubmatch(doc(t, "docs/limits.md"), -1) {
		if want[row[1]] != row[2] {
			t.Errorf("%s: the manual says %s, and the limit is %q", row[1], row[2], want[row[1]])
		}
		delete(want, row[1])
	}
	if len(want) > 0 {
		t.Errorf("the manual lacks %v", want)
	}
}
