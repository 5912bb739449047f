package fleetsheet_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

const skiffs = `title: Skiffs
keys:
  design: {hull: {least: 1}}
  unit: {ace: {kind: flag}}
values: {half: hull / 2}
cost: {Hull: 3 * half}
tracks:
  - {track: hull, boxes: hull}
`

const flotilla = "game: ./g\ndesigns: {Oar: {hull: 5}}\nships: [{design: Oar, count: 2}]\n"

func withGame(game, fleet string) (*fleetsheet.Fleet, fleetsheet.Problems) {
	return fleetsheet.Read("f.yaml", []byte(fleet), testkit.Files{"g/game.yaml": game, "secret.svg": emblem}, fleetsheet.LoadOptions{})
}

func TestAMistakeInAGameGetsItsFileLineAndFix(t *testing.T) {
	for _, test := range [][3]string{
		{"hull / 2", "hul / 2", `g/game.yaml:5:16: half: nothing here is called "hul"; did you mean "hull"?`},
		{"hull / 2", "half", "half → half"},
		{"hull / 2", "cost", "is worked out from itself"},
		{"hull / 2", "1 / (hull - 5)", "g/game.yaml:5:16: this formula cannot be worked out for the design Oar: it divides by 0"},
		{"3 * half", "lost.hull", "g/game.yaml:6:14: lost cannot be used here"},
		{"3 * half", "0 - half", "where a number from 0 to"},
		{"boxes: hull", "boxes: half", "g/game.yaml:8:26: this formula cannot be worked out for Oar 1: it has 2.5 where a whole number is needed; use round"},
		{"boxes: hull", "boxes: lost.hul", `did you mean "hull"`},
		{"boxes: hull", "boxes: len(aboard)", "only errors and advice can use that"},
		{"boxes: hull", "boxes: 'sum(parts, .hul)'", "there is no .hul; did you mean"},
		{"title: Skiffs", "title: A\ntypes: {boat: {}}\nout: type == 'Boat'", `g/game.yaml:3:6: type is never "Boat"; did you mean "boat"?`},
		{"title: Skiffs", "title: A\ncraft: {takes: hull}", `"5" is no type`},
		{"boxes: hull", "box: hull", `did you mean "boxes"`},
		{"boxes: hull", "shows: A", "needs something to cross off"},
		{"boxes: hull", "label: A", "a track needs just one of"},
		{"boxes: hull", `shows: "{say('x')}"`, "there is no label"},
		{"{hull: {least: 1}}", "{hull: {}, notes: {}}", "g/game.yaml:3:22: notes: fleetsheet has a key of this name"},
		{"{half:", "{Half Hull:", "cannot be a name"},
		{"title: Skiffs", "title: 🚀", "g/game.yaml:1:8: "},
		{"title: Skiffs", "title: A\nforms: [big]", "g/game.yaml:2:9: forms: "},
		{"title: Skiffs", "title: A\ntypes: {a: {icon: ../secret.svg}}", "only the files in its own folder"},
		{"title: Skiffs", "title: A\ntypes: {a: {icon: frigat}}", `did you mean "frigate"`},
		{"title: Skiffs", "title: A\nparts: {gun: {icon: sight}}", "no track shows the parts"},
	} {
		_, problems := withGame(strings.Replace(skiffs, test[0], test[1], 1), flotilla)
		if testkit.Contains(t, problems.Error(), test[2]); problems.Err() == nil {
			t.Errorf("%s is no error", test[1])
		}
	}
	for typed, want := range map[string]string{"./h": "f.yaml:1:7: game: ", "g": "its path: ./g"} {
		_, problems := withGame(skiffs, strings.Replace(flotilla, "./g", typed, 1))
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestCheckRunsAGamesWorkedFigures(t *testing.T) {
	game, err := fleetsheet.ReadGame("g", testkit.Files{"g/game.yaml": skiffs + "worked: [{design: {hull: 5}, gives: {half: 2.5, cost: 7}}]"})
	testkit.Must(t, err)
	if figures, err := fleetsheet.CheckGame(game, nil); figures != 2 || fmt.Sprint(err) != "g/game.yaml:9:55: cost: the formulas give 8, and not 7; mend the one or the other" {
		t.Errorf("%d figures: %v", figures, err)
	}
}

func TestCheckTriesEveryPartOfAGameWithNoExample(t *testing.T) {
	game, err := fleetsheet.ReadGame("g", testkit.Files{"g/game.yaml": skiffs + "  - {track: guns, parts: true}\nparts: {a: {}, b: {boxes: 1 / 2}}"})
	testkit.Must(t, err)
	_, err = fleetsheet.CheckGame(game, nil)
	testkit.Contains(t, fmt.Sprint(err), "g/game.yaml:10:27: this formula cannot be worked out")
}

func TestAListNeedsNoQuotesAndMarkersMayShareAnIcon(t *testing.T) {
	game := strings.Replace(skiffs, "boxes: hull", "boxes: [Full, 4+, half, min(hull, 2)]", 1) + "markers: {mine: {icon: hulk, per_unit: 1}, fire: {icon: hulk, per_unit: 1}}"
	fleet, problems := withGame(game, flotilla)
	testkit.Must(t, problems.Err())
	testkit.Contains(t, fmt.Sprint(fleet.Records[0].Body.Tracks[0].Boxes)+testkit.Words(laidOut(t, options{}, fleet).Pages...), "[Full 4+ 2.5 2]", "Mine", "Fire")
}

func TestCostlyFormulasAreStopped(t *testing.T) {
	fleet := "game: ./g\ndesigns:\n"
	for i := range 200 {
		fleet += fmt.Sprintf("  D%d: {hull: 1}\n", i)
	}
	_, problems := withGame(strings.Replace(skiffs, "hull / 2", `"sum(1..200, sum(1..1000)) * 0"`, 1), fleet)
	if testkit.Contains(t, problems.Error(), "limit of steps for one fleet"); len(problems) != 1 {
		t.Error(problems)
	}
	_, problems = withGame(strings.Replace(skiffs, "boxes: hull", "boxes: 999", 1), strings.Replace(flotilla, "count: 2", "count: 4000", 1))
	testkit.Contains(t, problems.Error(), "over the limit of 3,000,000 boxes")
}

func TestFleetsWithCopiesOfAGameFightTogether(t *testing.T) {
	files := testkit.Files{"a/g/game.yaml": skiffs, "b/g/game.yaml": skiffs, "a/f.yaml": flotilla, "b/f.yaml": flotilla,
		"war.yaml": "battle: War\nsides: [{name: A, fleets: [a/f.yaml]}, {name: B, fleets: [b/f.yaml]}]"}
	battle, problems := fleetsheet.ReadAny("war.yaml", files, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	pages := laidOut(t, options{}, battle...).Pages
	testkit.CheckPages(t, set, pages, "letter")
	testkit.Contains(t, testkit.Words(pages...), "Even on points: 16 against 16.")
}

func TestAGameFromAFolderGoesThroughSpreadsheets(t *testing.T) {
	fleet, problems := withGame(skiffs, strings.Replace(flotilla, "count: 2", "ace: true, damage: {hull: 1}", 1))
	testkit.Must(t, problems.Err())
	roster, err := spreadsheet.Export([]*rules.Force{fleet.Force}, "csv")
	testkit.Must(t, err)
	workbook, err := spreadsheet.DesignWorkbook(fleet.Force, func(path string) string { return path })
	testkit.Must(t, err)
	for name, o := range map[string]spreadsheet.Options{
		string(roster):   {Games: fleetsheet.Games().With(fleet.Game), GamePaths: map[*fleets.GameFormat]string{fleet.Fleet.Format: "./g"}},
		string(workbook): {Games: fleetsheet.Games(), Files: testkit.Files{"g/game.yaml": skiffs}},
	} {
		imported, err := spreadsheet.Import("f.xlsx", []byte(name), o)
		testkit.Must(t, err)
		again, problems := withGame(skiffs, string(imported.YAML))
		if testkit.Must(t, problems.Err()); listed(t, again, "json") != listed(t, fleet, "json") {
			t.Errorf("it came back as\n%s", imported.YAML)
		}
	}
}

func TestAClubCanPriceMegaCarrier(t *testing.T) {
	fleet := checked(t, "game: megacarrier\nbudget: 100\ndesigns: {A: {type: mecha, cost: 7}}\nships: [{design: A, count: 3}]")
	testkit.Contains(t, fleet.Summary()+testkit.Words(laidOut(t, options{}, fleet).Pages...), "21 points of 100", "3 × 7 pts")
	imported, err := spreadsheet.Import("m.csv", []byte("Name,Design,Cost\nA,escort,5\nB,escort,\nC,mecha,"), spreadsheet.Options{Games: fleetsheet.Games()})
	if testkit.Must(t, err); imported.Force.Points != 10 {
		t.Errorf("the sheet became\n%s", imported.YAML)
	}
}
