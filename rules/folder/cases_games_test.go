package folder_test

// These tests read small games, as a player might write them, with a fleet for each.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

const (
	caseSkiffs = `title: Skiffs
keys:
  design: {hull: {least: 1}}
  unit: {ace: {kind: flag}}
values: {half: hull / 2}
cost: {Hull: 3 * half}
tracks:
  - {track: hull, boxes: hull}
`
	caseFlotilla = "game: ./g\ndesigns: {Oar: {hull: 5}}\nships: [{design: Oar, count: 2}]\n"

	caseHulls     = "title: Hulls\nkeys: {design: {hull: {}}}\n"
	caseHullTrack = "tracks: [{track: hull, boxes: hull}]\n"
	caseOneHull   = "game: ./g\ndesigns: {A: {hull: 14}}\nships: [{design: A}]\n"

	caseIcon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>`
)

// loadCase reads a fleet at a path. A catalog needs a default game, so it is given one that no fleet here is for.
func loadCase(t *testing.T, files fleets.Files, path, fleet string) (*rules.Force, diag.List) {
	t.Helper()
	unused, err := catalog.OpenNamed(testkit.Files{"unused/game.yaml": caseHulls + caseHullTrack}, "unused")
	testkit.Must(t, err)
	return catalog.Games{unused}.Load(files, path, []byte(fleet))
}

// readCase reads a fleet, with a game.yaml in the folder g. The problems include the advice on the game.
func readCase(t *testing.T, game, fleet string) (*rules.Force, diag.List) {
	t.Helper()
	force, problems := loadCase(t, testkit.Files{"g/game.yaml": game, "secret.svg": caseIcon}, "f.yaml", fleet)
	if force != nil {
		problems = append(problems, force.Fleet.Format.Advice...)
	}
	return force, problems
}

func TestAMistakeInAGameGetsItsFileLineAndFix(t *testing.T) {
	const title = "title: Skiffs"
	for _, test := range []struct{ right, wrong, want string }{
		{"hull / 2", "hul / 2", `g/game.yaml:5:16: half: nothing here is called "hul"; did you mean "hull"?`},
		{"hull / 2", "half", "half → half"},
		{"hull / 2", "cost", "is worked out from itself"},
		{
			"hull / 2", "1 / (hull - 5)",
			"g/game.yaml:5:16: this formula cannot be worked out for the design Oar: it divides by 0",
		},
		{"3 * half", "lost.hull", "g/game.yaml:6:14: lost cannot be used here"},
		{"3 * half", "0 - half", "where a number from 0 to"},
		{
			"boxes: hull", "boxes: half",
			"g/game.yaml:8:26: this formula cannot be worked out for Oar 1: " +
				"it has 2.5 where a whole number is needed; use round",
		},
		{"boxes: hull", "boxes: lost.hul", `did you mean "hull"`},
		{"boxes: hull", "boxes: len(aboard)", "only errors and advice can use that"},
		{"boxes: hull", "boxes: 'sum(parts, .hul)'", "there is no .hul; did you mean"},
		{"boxes: hull", "box: hull", `did you mean "boxes"`},
		{"boxes: hull", "shows: A", "needs something to cross off"},
		{"boxes: hull", "label: A", "a track needs just one of"},
		{"boxes: hull", `shows: "{say('x')}"`, "there is no label"},
		{"{hull: {least: 1}}", "{hull: {}, notes: {}}", "g/game.yaml:3:22: notes: fleetsheet has a key of this name"},
		{"{half:", "{Half Hull:", "cannot be a name"},
		{
			title, title + "\ntypes: {boat: {}}\nout: type == 'Boat'",
			`g/game.yaml:3:6: type is never "Boat"; did you mean "boat"?`,
		},
		{title, title + "\ncraft: {takes: hull}", `"5" is no type`},
		{title, title + "\nforms: [big]", "g/game.yaml:2:9: forms: "},
		{title, title + "\ntypes: {a: {icon: ../secret.svg}}", "only the files in its own folder"},
		{title, title + "\ntypes: {a: {icon: frigat}}", `did you mean "frigate"`},
		{title, title + "\nparts: {gun: {icon: sight}}", "no track shows the parts"},
	} {
		_, problems := readCase(t, strings.Replace(caseSkiffs, test.right, test.wrong, 1), caseFlotilla)
		testkit.Contains(t, problems.Error(), test.want)
		if problems.Err() == nil {
			t.Errorf("%s is no error", test.wrong)
		}
	}
}

func TestAFleetThatMisnamesItsGamesFolderIsToldHow(t *testing.T) {
	for typed, want := range map[string]string{"./h": "f.yaml:1:7: game: ", "g": "its path: ./g"} {
		_, problems := readCase(t, caseSkiffs, strings.Replace(caseFlotilla, "./g", typed, 1))
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestCostsAreWorkedOutAsPlayersMeanThem(t *testing.T) {
	const game = caseHulls + caseHullTrack + "values: {bands: [1..3, 4..6]}\ncost:\n  Hull: %s\n"
	for formula, want := range map[string]int{
		"hull // 2":                7,
		"hull // the whole of it":  14,
		"sum(bands[1])":            15,
		"round(10 * 1.05 ^ hull)":  20,
		"round((hull * 14) ^ 0.5)": 14,
		"IF(not hull == 3, 1, 2)":  1,
	} {
		force, problems := readCase(t, fmt.Sprintf(game, formula), caseOneHull)
		testkit.Must(t, problems.Err())
		if force.Points != want {
			t.Errorf("%s is %d, want %d", formula, force.Points, want)
		}
	}
}

func TestWhatCouldBeReadTwoWaysIsAskedAbout(t *testing.T) {
	for boxes, want := range map[string]string{
		"[Full, hul, Dead]":      `did you mean "hull"?`,
		"[hull, Hull-1]":         `did you mean "hull"?`,
		"hull // 2 rounded down": "taken for a comment; to divide by 2",
		"[full, half, dead]":     "",
		"[Hull, Rigging]":        "",
		"hull // one for each":   "",
	} {
		_, problems := readCase(t, caseHulls+"tracks:\n  - track: hull\n    boxes: "+boxes, caseOneHull)
		got := problems.Error()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s gives %q, want %q", boxes, got, want)
		}
	}
}

func TestCostlyFormulasAreStopped(t *testing.T) {
	manyDesigns := "game: ./g\ndesigns:\n"
	for i := range 200 {
		manyDesigns += fmt.Sprintf("  D%d: {hull: 1}\n", i)
	}
	slowGame := strings.Replace(caseSkiffs, "hull / 2", `"sum(1..200, sum(1..1000)) * 0 * hull"`, 1)
	_, problems := readCase(t, slowGame, manyDesigns)
	if len(problems) != 1 || !strings.Contains(problems.Error(), "limit of steps for one fleet") {
		t.Errorf("the problems are %.500v", problems)
	}

	longTracks := strings.Replace(caseSkiffs, "boxes: hull", "boxes: 999", 1)
	_, problems = readCase(t, longTracks, strings.Replace(caseFlotilla, "count: 2", "count: 4000", 1))
	testkit.Contains(t, problems.Error(), "over the limit of 3,000,000 boxes")
}

func TestALinkOutOfAGamesFolderIsRefused(t *testing.T) {
	top := t.TempDir()
	testkit.Must(t, os.Mkdir(filepath.Join(top, "g"), 0o755))
	for name, text := range map[string]string{
		"g/game.yaml": caseHulls + caseHullTrack + "markers: {fire: {icon: flame.svg, per_unit: 1}}\n",
		"g/own.svg":   caseIcon,
		"secret.svg":  caseIcon,
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(top, name), []byte(text), 0o600))
	}
	link := filepath.Join(top, "g", "flame.svg")
	for target, want := range map[string]string{"../secret.svg": "only the files in its own folder", "own.svg": "<nil>"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("links cannot be made here:", err)
		}
		// A program's file system and the command's disk each follow links in their own way.
		_, problems := loadCase(t, fleets.Folder(os.DirFS(top)), "f.yaml", caseOneHull)
		testkit.Contains(t, fmt.Sprint(problems.Err()), want)
		_, problems = loadCase(t, new(disk.Inputs), filepath.Join(top, "f.yaml"), caseOneHull)
		testkit.Contains(t, fmt.Sprint(problems.Err()), want)
		testkit.Must(t, os.Remove(link))
	}
}
