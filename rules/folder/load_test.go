package folder_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
	"fleetsheet/rules/folder"
)

func TestLoadingRefusesEachMistakeOnceAtItsLine(t *testing.T) {
	// Each mistake is added to plainGame, and so is on line 5.
	for _, test := range []struct{ added, want string }{
		{"values: {half: hul / 2}", `half: nothing here is called "hul"; did you mean "hull"?`},
		{"values: {hull: 2}", "hull: something else has this name"},
		{"values: {it: 2}", `"it" cannot be a name`},
		{"values: {a: b, b: a}", "these values go round in a circle: b → a → b"},
		{"cost: {Hull: lost.hull}", "lost cannot be used here, as it differs from unit to unit of a design"},
		{"out: len(aboard) > 0", "aboard cannot be used here, as it is of one unit"},
		{"out: lost.hul > 0", `there is no lost.hul; did you mean "hull"?`},
		{"errors: [{when: true, say: No, key: hul}]", `key: there is no key "hul"`},
		{"types: {boat: {icon: frigat}}", `did you mean "frigate"`},
		{"types: {boat: {icon: gone.svg}}", "cannot use gone.svg"},
		{"types: {boat: {icon: ../square.svg}}", "only the files in its own folder"},
		{"built_in: {boat: {}}", "boat: it has no hull"},
		{"types: {a: {}}\nbuilt_in: {b: {hull: 1}}", "types or built_in, not both"},
		{"out: type == 'bote'\ntypes: {boat: {}, bots: {}}", `type is never "bote"`},
		{"labels: {points: pts}", `this label needs {} as in "{} pts"`},
		{"forms: [large]", "forms: cannot read g/form-large.yaml"},
		{"forms: [Large]", "name a form in small letters alone"},
		{"markers: {ships: {per_unit: 1}}", "fleetsheet has a kind of marker with this name"},
		{"  - {track: craft, boxes: 1}", "fleetsheet uses this name itself"},
		{"  - {track: a, boxes: 1, damage: part_1}", "fleetsheet uses this name itself"},
		{"  - {track: a, boxes: 1, shows: b}", "a track needs just one of"},
		{"  - {track: a, boxes: 1, icon: square.svg}", "emblem must be a built-in icon"},
		{`  - {track: a, shows: "{say('b')}"}`, `there is no label "b"`},
		{`  - {track: a, shows: "{say('points')}"}`, "the label points needs 1 value after it"},
		{"blank: {ship: [{track: hull, boxes: 1 / boxes}]}", "cannot be worked out for a blank form"},
		{"compare: {groups: [{title: A, ranges: 1..101, measures: {B: 1}}]}", "over the limit of 100 measures"},
	} {
		t.Run(test.added, func(t *testing.T) {
			problems := loadingProblems(plainGame + test.added)
			if len(problems) == 0 || problems.Err() == nil {
				t.Fatalf("got %v, want an error", problems)
			}
			testkit.Contains(t, problems.Error(), "g/game.yaml:5:", test.want)
			wantEqual(t, strings.Count(problems.Error(), test.want), 1)
		})
	}
}

func TestLoadingAdvisesOnWhatWouldPrintWrongly(t *testing.T) {
	for added, want := range map[string]string{
		`  - {track: a, boxes: 1, label: "A {hull}"}`: "this text takes no formulas",
		`  - {track: a, boxes: 1, hint: "{hul}"}`:     "hint: it prints as it is typed",
		`  - {track: a, boxes: 1, stars: [1]}`:        "stars: this prints only on a track that has rows",
		`counter: {legend: "A {}"}`:                   "this text takes no values",
	} {
		problems := loadingProblems(plainGame + added)
		testkit.Must(t, problems.Err())
		testkit.Contains(t, problems.Error(), "g/game.yaml:5:", want)
	}
	wantEqual(t, len(loadingProblems(plainGame+`  - {track: a, boxes: 1, hint: "roll {d6}"}`)), 0)
}

func TestLoadingReportsMistakesInSeveralSectionsAtOnce(t *testing.T) {
	problems := loadingProblems(plainGame + "cost: {A: x}\nout: y\nmarkers: {fire: {per_unit: z}}")
	var lines []int
	for _, problem := range problems {
		lines = append(lines, problem.Line)
	}
	wantEqual(t, lines, []int{5, 6, 7})
}

func TestLoadingNeedsSomethingToCrossOff(t *testing.T) {
	problems := loadingProblems("title: A\ntracks: [{track: a, shows: b}]")
	testkit.Contains(t, problems.Error(), "a record needs something to cross off")
}

func TestAGamesIDComesFromItsTitle(t *testing.T) {
	for title, want := range map[string]string{"Sun & Sail 2": "sun-sail-2", "'?'": "game"} {
		game := soundGame(t, strings.Replace(plainGame, "Boats", title, 1))
		wantEqual(t, game.Format().ID, want)
	}
}

func TestAGameWithNoExampleIsGivenASample(t *testing.T) {
	format := soundGame(t, plainGame+"types: {skiff: {hull: 3}, barge: {hull: 9}}").Format()
	wantEqual(t, format.IsSample, true)
	testkit.Contains(t, string(format.Example), "game: boats", "type: skiff", "hull: 3")
}

func TestAGameWithNoFormIsGivenOne(t *testing.T) {
	game := soundGame(t, plainGame+"  - {track: crew, boxes: 2, shape: round}\nlabels: {notes: Log}")
	wantEqual(t, game.DefaultForm(), "standard")
	form, err := fs.ReadFile(game.Forms(), "form-standard.yaml")
	testkit.Must(t, err)
	testkit.Contains(t, string(form), "tracks: [hull, crew]", `crew: {blank: 10, shape: "round"}`)
	wording, err := fs.ReadFile(game.Forms(), "wording.yaml")
	testkit.Must(t, err)
	testkit.Contains(t, string(wording), "notes: Log", "crew: Crew")
}

func TestAGamesFirstFormIsItsDefault(t *testing.T) {
	files := gameFolder(plainGame + "forms: [wide, tall]")
	files["g/form-wide.yaml"] = "name: Wide"
	files["g/form-tall.yaml"] = "name: Tall"
	game, problems := folder.Open(files, "g")
	testkit.Must(t, problems.Err())
	wantEqual(t, game.DefaultForm(), "wide")
	names, err := fs.Glob(game.Forms(), "form-*")
	testkit.Must(t, err)
	wantEqual(t, names, []string{"form-tall.yaml", "form-wide.yaml"})
}

func TestATableGoesBesideTheRecordsThatPassItsTest(t *testing.T) {
	game := plainGame + "tables: {Big hits: {title: A, rows: [[a]], beside: hull > 5}, all: {title: B, rows: [[b]]}}"
	force := soundForce(t, game, "designs: {A: {hull: 4}, B: {hull: 6}}\nships: [{design: A}, {design: B}]")
	tables, _ := force.Game.Reference(nil)
	wantEqual(t, tables, []rules.Reference{{ID: "big_hits", Beside: true}, {ID: "all"}})
	wantEqual(t, force.Records()[0].Needs, nil)
	wantEqual(t, force.Records()[1].Needs, []string{"big_hits"})
}

func TestEachWayIntoABuiltInGameReadsItsFolder(t *testing.T) {
	files := fstest.MapFS{"game.yaml": {Data: []byte(plainGame + "types: {skiff: {hull: 3, icon: pod}}")}}
	fiveBoxes := func(string) int { return 5 }
	for want, use := range map[string]func(*folder.Game) any{
		"type":                    func(g *folder.Game) any { return g.Format().TypeKey },
		"[hull]":                  func(g *folder.Game) any { return g.Tracks() },
		"[{type skiff} {hull 3}]": func(g *folder.Game) any { return g.Typical("skiff") },
		"pod":                     func(g *folder.Game) any { return g.Describe("skiff").Icon },
		"skiff":                   func(g *folder.Game) any { return g.Markers(nil)[0].Face.Name },
		"[hull [5 4 3 2 1]]":      func(g *folder.Game) any { return trackLines(g.Blank(1, fiveBoxes)[0].Body.Tracks) },
	} {
		game := folder.BuiltIn("boats", "Boats", files)
		wantEqual(t, game.UnreadFormat().DesignKeys, nil)
		wantEqual(t, fmt.Sprint(use(game)), want)
	}
}
