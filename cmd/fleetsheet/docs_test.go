package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/games"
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
				if block[2] != "" {
					testkit.Must(t, os.WriteFile(block[2], []byte(block[3]), 0o644))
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
	if field.Key != "" && !strings.Contains(text, "`"+field.Key+"`") {
		t.Errorf("the key %s is not documented", field.Key)
	}
	for _, child := range append(slices.Clone(field.Fields), field.Item) {
		if child != nil {
			checkKeys(t, child, text)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	fleetFile, templatePage := doc(t, "docs/fleet-file.md")+doc(t, "docs/megacarrier.md"), doc(t, "docs/templates.md")
	for _, game := range games.All {
		checkKeys(t, game.Dialect().Format(games.Dialects()), fleetFile)
		for _, track := range game.Tracks() {
			testkit.Contains(t, templatePage, "`"+track+"`")
		}
	}
	checkKeys(t, templates.Format(), templatePage)
}

func TestTheDocumentedLimitsAreTheRealOnes(t *testing.T) {
	text := doc(t, "docs/limits.md")
	for _, size := range []int{limits.FileBytes, limits.SheetBytes, limits.RequestBytes, limits.FontBytes} {
		testkit.Contains(t, text, "| "+diag.Thousands(size>>20)+" MiB |")
	}
	for _, count := range []int{limits.Includes, limits.Nesting, limits.Values, limits.SheetColumns, limits.SheetCells, limits.Units, limits.Designs,
		limits.Boxes, limits.FleetBoxes, limits.FleetText, limits.NameLength, limits.CellLength, limits.NotesLength, limits.Tables, limits.TableRows,
		limits.TableColumns, limits.Points, limits.Pages, limits.BlankPages, limits.Hangar, limits.FleetHangars, limits.ImagePages, limits.Markers, limits.MapSide} {
		testkit.Contains(t, text, "| "+diag.Thousands(count)+" |")
	}
}
