package battles_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

func TestAllErrorsComeInOneRun(t *testing.T) {
	const text = `name: Fleet
budgit: 32000
designs:
  Oar:
    type: DD
    crew: 0
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: front, range: 36.5, to_hit: x, dice: 2}
ships:
  - design: Oar
    aboard: Nowhere
`
	_, problems := battletest.Try(text, nil)
	var lines []int
	for _, problem := range problems.Errors() {
		lines = append(lines, problem.Line)
	}
	if !slices.Equal(lines, []int{2, 6, 11, 14}) {
		t.Errorf("errors on lines %v", lines)
	}
}

func TestIncludesComeFromTheFileSystem(t *testing.T) {
	reader := battles.Reader{Files: fleets.Folder(fstest.MapFS{
		"club/navy.yaml": {Data: []byte(gametest.ExampleText(t, "starter"))},
		"me/raid.yaml":   {Data: []byte("include: ../club/navy.yaml\nships: [{design: Whippet, count: 2}]")},
		"out.yaml":       {Data: []byte("include: ../secret.yaml")},
		"big.yaml":       {Data: make([]byte, limits.FileBytes+2)},
	})}
	battle, problems := reader.Read("me/raid.yaml")
	testkit.Must(t, problems.Err())
	if raid := battle.Members[0]; raid.Name() != "raid" || len(raid.Units) != 2 {
		t.Errorf("%s has %s", raid.Name(), raid.Summary())
	}
	for path, want := range map[string]string{
		"out.yaml":  "out.yaml:1:10: include: cannot read",
		"none.yaml": "cannot read none.yaml",
		"big.yaml":  "limit of 4 MiB",
		"club":      "not a regular file",
	} {
		_, problems := reader.Read(path)
		checkError(t, problems.Err(), want)
	}
}

func TestAReaderWithNoFilesSaysWhatItCannotRead(t *testing.T) {
	for text, want := range map[string]string{
		"include: navy.yaml":        "cannot read navy.yaml",
		"emblem: flag.svg":          "emblem: this fleet was given no other files",
		"print: {font: a.ttf}":      "font: this fleet was given no other files",
		"print: {template: t.yaml}": "template: this fleet was given no other files",
	} {
		_, problems := battles.Reader{}.ReadText("f.yaml", []byte(text))
		checkError(t, problems.Err(), want)
	}
	_, problems := battles.Reader{}.Read("f.yaml")
	checkError(t, problems.Err(), "cannot read f.yaml")
}

func TestCheckSeesTheWholeBattle(t *testing.T) {
	fielding := func(file string) change { return change{Example: "battle", Old: "corsairs.yaml", New: file} }
	for want, changes := range map[string][]change{
		"Raiders costs 14,016 points, 16 over its budget of 14,000": {battletest.Guests(2)},
		"Home Fires holds 16 fighters and has room for 1 more":      {battletest.Guests(4)},
		// Spare Room is the enemy's carrier.
		`nothing that can carry units is called "Spare Room"`: {
			{Example: "ember", Old: "aboard: Home Fires", New: "aboard: Spare Room"},
		},
		"Seen From Afar of Long Watch has 16": {battletest.AddKeys("corsairs", "house_rules: [reduced-bridge-hits]")},
		"is on this side twice":               {fielding("ember.yaml")},
		"a battle is of one game":             {fielding("megacarrier.yaml")},
		"cannot read nowhere.yaml":            {fielding("nowhere.yaml")},
		"this is a battle file":               {fielding("battle.yaml")},
		`two sides are called "alliance"`:     {{Example: "battle", Old: "name: Raiders", New: "name: alliance"}},
		"over the limit of 20,000 units":      {{Example: "starter", Old: "count: 2", New: "count: 19990"}},
		"has the code T1 too": {
			{Example: "starter", Old: "notes: Flagship", New: "code: t1"},
			{Example: "ember", Old: "name: Slow Burn", New: "name: Slow Burn, code: T1"},
		},
	} {
		battle, problems := battles.Reader{Files: battletest.Examples(t, changes...)}.Read("battle.yaml")
		problems = append(problems, battle.Advice()...)
		testkit.Contains(t, problems.Error(), want)
	}
}

func TestSquadronsMayUseAnAllysCarrier(t *testing.T) {
	if hounds := battletest.Siege(t, battletest.Guests(2)).Members[3]; len(hounds.Advice) > 0 {
		t.Errorf("they get the advice %v", hounds.Advice)
	}
}

func TestALostCraftNeedsNoCarrier(t *testing.T) {
	battle := starterWith(t, battletest.AddUnit("starter", "{design: Midge, aboard: An Ally, status: lost}"))
	if status := battle.Members[0].Units[0].Status; status != rules.Lost {
		t.Errorf("it is %s", status)
	}
}

func TestABattleWithNoFleetsIsSoundOnlyInAnEditor(t *testing.T) {
	const text = "battle: Soon\nsides: [{name: A}, {name: B}]"
	reader := battles.Reader{Files: testkit.Files{"b.yaml": text}}
	battle, problems := reader.ReadText("b.yaml", []byte(text))
	testkit.Must(t, problems.Err())
	checkError(t, battle.CheckUnits(), "there are no fleets")

	battle, problems = reader.Read("b.yaml")
	checkError(t, problems.Err(), "b.yaml:2:", "the battle has no fleets")
	checkError(t, battle.Err(), "the battle has no fleets")
}

func TestABattleIsHeldToOneFleetsWorthOfDesigns(t *testing.T) {
	var navy strings.Builder
	beams := strings.Repeat("{bearing: front, range: 1, to_hit: 1, dice: 1}, ", 4)
	navy.WriteString("ships: [{design: D}]\ndesigns:\n")
	navy.WriteString("  D: &d {type: DD, crew: 1, propulsion: 1, targeting: 1, movement: 1, beams: [" + beams + "]}")
	for n := range fleets.MaxDesigns - 1 {
		fmt.Fprintf(&navy, "\n  D%d: *d", n)
	}
	// The missing file gives no error, since reading stops at the limit.
	const text = "sides: [{fleets: a.yaml}, {fleets: a.yaml}, {fleets: missing.yaml}]"
	_, problems := battletest.Try(text, testkit.Files{"a.yaml": navy.String()})
	errs := problems.Errors()
	if len(errs) != 1 || !strings.Contains(errs[0].Message, "designs are over the limit of 800,000") {
		t.Errorf("%.300v", errs)
	}
}

// spoiltGame is a caller's game whose format has a mistake.
type spoiltGame struct {
	gametest.Regatta
	format fleets.GameFormat
}

func (g *spoiltGame) Format() *fleets.GameFormat { return &g.format }

func TestAMistakeInAGameIsNotBlamedOnTheFile(t *testing.T) {
	for want, format := range map[string]fleets.GameFormat{
		`two games have the ID "rcr"`:     {ID: "rcr"},
		`wind has the unknown Kind "int"`: {ID: "x", FleetKeys: []*fleets.Field{{Key: "wind", Kind: "int"}}},
		"wind has no Max":                 {ID: "x", FleetKeys: []*fleets.Field{{Key: "wind", Kind: fleets.Whole}}},
		"the key name is taken":           {ID: "x", ShipKeys: []*fleets.Field{fleets.NameField("name", "", "")}},
	} {
		reader := battles.Reader{Games: append(games.All(), &spoiltGame{format: format})}
		_, problems := reader.ReadText("f.yaml", []byte("game: x"))
		checkError(t, problems.Err(), want)
		if problems[0].File == "f.yaml" {
			t.Errorf("the file is blamed: %v", problems)
		}
	}
}

func TestEveryGameAdvisesOnAFleetOverItsBudget(t *testing.T) {
	const advice = "the fleet costs 25 points, 15 over its budget of 10"
	folder := battletest.GameFolder("title: Hulls\nkeys: {design: {hull: {}}}\ntracks: [{track: hull, boxes: hull}]")
	for game, design := range map[string]string{
		"./g":         "hull: 1",
		"rcr":         "type: DD, crew: 4, propulsion: 2, targeting: 4, movement: 12",
		"megacarrier": "type: escort",
		"full-thrust": "mass: 10, hull: 3",
	} {
		for budget, isOver := range map[int]bool{10: true, 25: false} {
			const text = "game: %s\ndesigns: {A: {%s, cost: 25}}\nships: [{design: A}]\nbudget: %d\n"
			_, problems := battletest.Try(fmt.Sprintf(text, game, design, budget), folder)
			testkit.Must(t, problems.Err())
			if strings.Contains(problems.Error(), advice) != isOver {
				t.Errorf("%s with a budget of %d gives %q", game, budget, problems.Error())
			}
		}
	}
}

func TestAdviceOnAGameIsReportedButStaysOffTheRoster(t *testing.T) {
	game := replaced(battletest.Skiffs, "boxes: hull", "boxes: [8, 6, hul]")
	battle, problems := battletest.Try(battletest.Flotilla, battletest.GameFolder(game))
	testkit.Contains(t, problems.Error(), "g/game.yaml:8:", `advice: "hul" prints as it is typed`)
	if advice := battle.Members[0].Advice; len(advice) > 0 {
		t.Errorf("the fleet has the advice %v", advice)
	}
}

// readWar reads a battle of a/f.yaml against b/f.yaml, and returns its errors.
func readWar(files testkit.Files) error {
	files["war.yaml"] = "sides: [{name: A, fleets: [a/f.yaml]}, {name: B, fleets: [b/f.yaml]}]"
	_, problems := battles.Reader{Files: files}.Read("war.yaml")
	return problems.Err()
}

func TestAGameIsKnownByItsRules(t *testing.T) {
	const skiffs = battletest.Skiffs
	against := func(other string) error {
		return readWar(testkit.Files{
			"a/g/game.yaml": skiffs, "a/f.yaml": battletest.Flotilla,
			"b/g/game.yaml": other, "b/f.yaml": battletest.Flotilla,
		})
	}
	testkit.Must(t, against("# Our club's copy.\n"+skiffs))
	testkit.Must(t, against(replaced(skiffs, "3 * half", "3*half // big ones cost more")))
	checkError(t, against(replaced(skiffs, "3 * half", "4 * half")),
		"different rules for Skiffs", `"3 * half" at a/g/game.yaml:6`, `"4 * half" at b/g/game.yaml:6`)
	checkError(t, against(skiffs+"  - {track: fuel, boxes: 2}\n"), "is at b/g/game.yaml:9", "but not in a/g/game.yaml")
}

func TestACopyOfABuiltInGameIsThatGame(t *testing.T) {
	const ships = "ships: [{design: escort}]\n"
	files := testkit.Files{"a/f.yaml": "game: megacarrier\n" + ships, "b/f.yaml": "game: ./g\n" + ships}
	folder := games.Folder("megacarrier")
	entries, err := fs.ReadDir(folder, ".")
	testkit.Must(t, err)
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		data, err := fs.ReadFile(folder, entry.Name())
		testkit.Must(t, err)
		files["b/g/"+entry.Name()] = string(data)
	}
	testkit.Must(t, readWar(files))
}
