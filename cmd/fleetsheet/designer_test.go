package main

// These tests hold the designer to the command: it offers all that the command prints, and gives the same bytes.

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"golang.org/x/image/font/gofont/goregular"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/downloads"
	"fleetsheet/designer/workspace"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
)

// sameOutput is a download, and the command that must write the same.
type sameOutput struct {
	// file is the one that is open in the designer, or "" on its start screen.
	file string
	id   string
	// choices has key=value for each, with spaces between them.
	choices string
	// command lacks -o, which the download's ID gives.
	command string
}

// sameOutputs uses every flag that the designer has a choice for.
var sameOutputs = []sameOutput{
	{"starter.yaml", "pack.pdf", "", "pack starter.yaml"},
	{"megacarrier.yaml", "pack.svg", "", "pack megacarrier.yaml"},
	{"battle.yaml", "pack.pdf", "", "pack battle.yaml"},
	{"battle.yaml", "pack.png", "parts=compare dpi=50", "compare battle.yaml --dpi 50"},
	{"battle.yaml", "compare.txt", "", "compare battle.yaml"},
	{"battle.yaml", "packs.zip", "", "pack battle.yaml --split"},
	{
		"cut.yaml", "pack.pdf", "parts=sheets,markers kind=all count-turning=2",
		"pack ember.yaml --parts sheets,markers --kind all --size 20mm --shape round --bleed 1mm --sides fold " +
			"--count turning=2",
	},
	{"cut.yaml", "pack.pdf", "", "pack cut.yaml"},
	{"ember.yaml", "pack.pdf", "", "pack cut.yaml --size 15mm --shape square --bleed 0 --sides single"},
	{"starter.yaml", "pack.png", "parts=reference dpi=40", "pack starter.yaml --parts reference --dpi 40"},

	{"full-thrust.yaml", "sheets.pdf", "", "sheets full-thrust.yaml"},
	{"styled.yaml", "sheets.png", "dpi=40", "sheets styled.yaml --dpi 40"},
	{"starter.yaml", "roster.pdf", "", "roster starter.yaml"},
	{"styled.yaml", "roster.txt", "", "roster styled.yaml"},
	{"battle.yaml", "roster.md", "", "roster battle.yaml"},
	{"megacarrier.yaml", "roster.json", "", "roster megacarrier.yaml"},
	{"full-thrust.yaml", "ftlibship.json", "", "roster full-thrust.yaml --format ftlibship"},
	{"starter.yaml", "roster.csv", "", "roster starter.yaml"},
	{"starter.yaml", "roster.xlsx", "", "roster starter.yaml"},
	{"starter.yaml", "workbook.xlsx", "", "workbook starter.yaml"},

	{"megacarrier.yaml", "markers.pdf", "", "markers megacarrier.yaml"},
	{"starter.yaml", "markers.pdf", "count=3 count-shield=0", "markers starter.yaml --count 3 --count shield=0"},
	{"own.yaml", "markers.svg", "", "markers own.yaml"},
	{
		"cut-battle.yaml", "markers.pdf", "kind=ships duplex=true flip=short offset-right=0.5 offset-down=-1",
		"markers battle.yaml --kind ships --size 1in --bleed 2mm --sides duplex --flip short --offset 0.5,-1",
	},
	{"cut.yaml", "tokens.png", "dpi=90", "markers ember.yaml --faces --kind all --size 20 --shape round --dpi 90"},
	{"cut-battle.yaml", "tokens.svg", "token-kind=ships", "markers battle.yaml --faces --kind ships --size 1in"},
	{"own.yaml", "tokens.png", "", "markers own.yaml --faces --kind all"},

	{"", "general-markers.pdf", "", "markers"},
	{"", "general-markers.svg", "game=full-thrust paper=a4 lang=fr", "markers --game full-thrust --paper a4 --lang fr"},
	{"", "general-markers.pdf", "game=./g mono=true sides=fold", "markers --game ./g --mono --sides fold"},
	{"megacarrier.yaml", "general-markers.pdf", "", "markers --game megacarrier"},
	{"cut.yaml", "general-markers.pdf", "", "markers --size 20mm --shape round --bleed 1mm --sides fold"},
	{"", "general-markers.pdf", "size=25 shape=hex bleed=2", "markers --size 25mm --shape hex --bleed 2mm"},
	{"styled.yaml", "general-markers.pdf", "", "markers --paper a4 --mono --lang de --font go.ttf"},

	{"", "blank-sheets.pdf", "form=c tables=false pages=3", "sheets --blank --form c --no-tables --pages 3"},
	{"", "blank-sheets.pdf", "game=megacarrier paper=legal", "sheets --blank --game megacarrier --paper legal"},
	{"full-thrust.yaml", "blank-sheets.svg", "pages=2", "sheets --blank --game full-thrust --pages 2"},
	{"own.yaml", "blank-sheets.pdf", "", "sheets --blank --game ./g"},
	{
		"styled.yaml", "blank-sheets.pdf", "",
		"sheets --blank --form d --no-tables --paper a4 --mono --lang de --font go.ttf",
	},
	{"formed.yaml", "blank-sheets.pdf", "", "sheets --blank --template form.yaml --lang words.yaml --tables"},

	{"", "map.pdf", "", "map"},
	{"", "map.png", "hex=30 landscape=true dpi=40 lang=es", "map --hex 30mm --landscape --dpi 40 --lang es"},
	{"cut.yaml", "map.svg", "columns=20 rows=16", "map --columns 20 --rows 16 --size 20mm"},
	{"styled.yaml", "map.pdf", "", "map --paper a4 --mono --lang de --font go.ttf"},
	{"sides.yaml", "map.pdf", "", "map --paper legal --mono --lang fr --font go.ttf"},
}

const (
	inPrintKey = "with a fleet, the designer writes it under the print key"
	inPart     = "TestAPartInTheDesignerIsTheCommands has it"
)

// notInSameOutputs says why each other flag of a command that prints needs no line there.
var notInSameOutputs = map[string]string{
	"output":    "the browser decides where a download goes",
	"format":    "a download's ID ends in its format",
	"force":     "the browser replaces no file",
	"paper":     inPrintKey,
	"mono":      inPrintKey,
	"lang":      inPrintKey,
	"font":      inPrintKey,
	"form":      inPrintKey,
	"template":  inPrintKey,
	"tables":    inPrintKey,
	"no-tables": inPrintKey,
	"side":      inPart,
	"player":    inPart,
	"group":     inPart,
	"unit":      inPart,
	"sort":      inPart,
}

func TestTheDesignerHasEveryPrintingCommandAndFlag(t *testing.T) {
	used := map[string][]string{}
	for _, same := range sameOutputs {
		words := strings.Fields(same.command)
		used[words[0]] = append(used[words[0]], words[1:]...)
	}
	for _, command := range new(app).rootCommand().Commands() {
		// Every command that prints has this flag.
		if command.Flags().Lookup("paper") == nil {
			continue
		}
		if used[command.Name()] == nil {
			t.Errorf("offer the command %s in designer/downloads, and add it to sameOutputs", command.Name())
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(used[command.Name()], "--"+flag.Name) && notInSameOutputs[flag.Name] == "" {
				t.Errorf("offer %s --%s in designer/downloads and add it to sameOutputs, or say why not in notInSameOutputs",
					command.Name(), flag.Name)
			}
		})
	}
	for _, offered := range downloads.All() {
		if !slices.ContainsFunc(sameOutputs, func(same sameOutput) bool { return same.id == offered.ID }) {
			t.Errorf("add the download %s to sameOutputs", offered.ID)
		}
	}
}

// sharedFiles puts the same files in the working folder and in a designer's library, and returns them too.
func sharedFiles(t *testing.T) (*designertest.Tab, testkit.Files) {
	t.Chdir(t.TempDir())
	t.Setenv("SOURCE_DATE_EPOCH", "")
	var form bytes.Buffer
	run([]string{"template", "c"}, &form, io.Discard)
	words, err := languages.Source("es")
	testkit.Must(t, err)
	ember := gametest.ExampleText(t, "ember")
	files := battletest.Examples(t)
	files["lantern.yaml"] += "player: Bo\n"
	maps.Copy(files, testkit.Files{
		"styled.yaml": ember + "emblem: flag.svg\n" +
			"print: {form: d, tables: false, paper: a4, mono: true, lang: de, font: go.ttf, counters: true}\n",
		"sides.yaml": "print: {paper: legal, lang: fr}\nsides: [{fleets: [styled.yaml]}, {fleets: [lantern.yaml]}]\n",
		"cut.yaml":   ember + "print: {marker_size: 2cm, marker_shape: round, marker_bleed: 1, marker_sides: fold}\n",
		"cut-battle.yaml": strings.Replace(files["battle.yaml"], "print:",
			"print:\n  marker_size: 1in\n  marker_bleed: 2", 1),
		"formed.yaml": ember + "print: {template: form.yaml, lang: words.yaml}\n",
		"own.yaml":    battletest.Flotilla,
		"g/game.yaml": battletest.Skiffs + "markers: {fire: {per_unit: 1}}\n",
		"form.yaml":   form.String(),
		"words.yaml":  string(words),
		"flag.svg":    battletest.Emblem,
		"go.ttf":      string(goregular.TTF),
	})
	testkit.Must(t, os.Mkdir("g", 0o755))
	var dropped []workspace.File
	for _, name := range slices.Sorted(maps.Keys(files)) {
		testkit.Must(t, os.WriteFile(name, []byte(files[name]), 0o644))
		dropped = append(dropped, workspace.File{Name: name, Data: []byte(files[name])})
	}
	tab := designertest.New(t)
	tab.Drop(dropped...)
	return tab, files
}

// contentsOf returns the contents of a folder's files, in the order of their names.
func contentsOf(t *testing.T, folder fs.FS) (contents []string) {
	entries, err := fs.ReadDir(folder, ".")
	testkit.Must(t, err)
	for _, entry := range entries {
		data, err := fs.ReadFile(folder, entry.Name())
		testkit.Must(t, err)
		contents = append(contents, string(data))
	}
	return contents
}

// checkSame fails unless a download holds just the files that a command writes.
func checkSame(t *testing.T, tab *designertest.Tab, request downloads.Request, command string) {
	t.Helper()
	folder := t.TempDir()
	output := folder + "/" + request.Download
	if path.Ext(output) == ".zip" {
		folder += "/handouts"
		output = folder
	}
	var complaint bytes.Buffer
	if run(append(strings.Fields(command), "-o", output), io.Discard, &complaint) != 0 {
		t.Fatalf("%s: %s", command, &complaint)
	}
	file := designertest.Ask[workspace.BinaryFile](tab, "download", request)
	got := []string{string(file.Data)}
	if path.Ext(file.Name) == ".zip" {
		archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
		testkit.Must(t, err)
		got = contentsOf(t, archive)
	}
	if want := contentsOf(t, os.DirFS(folder)); !slices.Equal(got, want) {
		t.Errorf("%s has %d files, which are not the %d of: %s", file.Name, len(got), len(want), command)
	}
}

func TestTheDesignerGivesTheCommandsBytes(t *testing.T) {
	tab, files := sharedFiles(t)
	for _, same := range sameOutputs {
		subject := workspace.Subject{Name: same.file, Text: files[same.file]}
		request := downloads.Request{Subject: subject, Download: same.id, Choices: map[string]string{}}
		for choice := range strings.FieldsSeq(same.choices) {
			key, value, _ := strings.Cut(choice, "=")
			request.Choices[key] = value
		}
		checkSame(t, tab, request, same.command)
	}
}

func TestAPartInTheDesignerIsTheCommands(t *testing.T) {
	tab, files := sharedFiles(t)
	subject := workspace.Subject{Name: "battle.yaml", Text: files["battle.yaml"]}
	for flags, part := range map[string]battles.Selection{
		"--side Raiders --sort name": {Sides: []string{"Raiders"}, Sort: "name"},
		"--player Bo":                {Players: []string{"Bo"}},
		"--group Van":                {Groups: []string{"Van"}},
		"--unit Ash --unit Red":      {Units: []string{"Ash", "Red"}},
	} {
		for id, command := range map[string]string{"sheets.pdf": "sheets", "tokens.svg": "markers --faces --kind all"} {
			checkSame(t, tab, downloads.Request{Subject: subject, Download: id, Part: part}, command+" battle.yaml "+flags)
		}
	}
}
