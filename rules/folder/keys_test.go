package folder_test

import (
	"testing"

	"fleetsheet/internal/testkit"
	"fleetsheet/rules"
)

// gameWithKeys has a track and the given keys, on its third line.
func gameWithKeys(keys string) string {
	return "title: Keys\ntracks: [{track: hull, boxes: 1}]\nkeys: " + keys + "\n"
}

func TestEachKindOfKeyHasItsValueOrItsDefault(t *testing.T) {
	const ring = "kind: arcs, options: [F, S, A, P]"
	for _, test := range []struct{ key, design, want string }{
		{"{}", "{k: 7}", "7"},
		{"{default: 3}", "{}", "3"},
		{"{default: 2 * 3}", "{}", "6"},
		{"{kind: decimal}", "{k: 2.5}", "2.5"},
		{"{kind: flag}", "{}", "false"},
		{"{kind: flag}", "{k: yes}", "true"},
		{"{kind: text}", "{}", ""},
		{"{options: [red, blue]}", "{k: Blue}", "blue"},
		{"{or: [endless, infinite]}", "{k: infinite}", "endless"},
		{"{suffix: +, also: [kay]}", "{kay: 4+}", "4"},
		{"{" + ring + "}", "{k: [S, P, F]}", "[P F S]"},
		{"{" + ring + "}", "{k: [A, S]}", "[S A]"},
		{"{" + ring + ", default: all}", "{}", "[F S A P]"},
		{"{" + ring + ", default: [A]}", "{}", "[A]"},
	} {
		t.Run(test.key+test.design, func(t *testing.T) {
			force := soundForce(t, gameWithKeys("{design: {k: "+test.key+"}}"), "designs: {A: "+test.design+"}")
			wantPrinted(t, force.Designs[0].Values.Get("k"), test.want)
		})
	}
}

func TestAKeyThatCannotBeIsRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"{design: {notes: {}}}":                       "fleetsheet has a key of this name already",
		"{part: {count: {}}}":                         "fleetsheet has a key of this name already",
		"{design: {Big Gun: {}}}":                     "cannot be a name",
		"{design: {k: {least: 5, most: 4}}}":          "no number is from 5 to 4",
		"{design: {k: {kind: arcs, options: [F]}}}":   "list from 2 to 12 arcs",
		"{design: {k: {for: [boat]}}}":                `there is no type or part "boat"`,
		"{design: {k: {}}, unit: {k: {}}}":            "something else has this name",
		"{fleet: {a: {default: b}}, design: {b: {}}}": "b cannot be used here, as it is not the whole fleet's",
	} {
		testkit.Contains(t, loadingProblems(gameWithKeys(keys)).Error(), "g/game.yaml:3:", want)
	}
}

func TestAKeyForSomeTypesIsNeededOfThoseAndRefusedOfOthers(t *testing.T) {
	game := gameWithKeys("{design: {sails: {for: [yacht]}}}") + "types: {yacht: {sails: 2}, tug: {icon: pod}}"
	testkit.Contains(t, fleetProblems(t, game, "designs: {A: {type: yacht}}"), "f.yaml:2:", "sails is missing")
	testkit.Contains(t, fleetProblems(t, game, "designs: {A: {type: tug, sails: 1}}"),
		`sails: this is only for yacht, and not for "tug"`)

	tug := soundForce(t, game, "designs: {A: {type: tug, sails: 0}}").Designs[0]
	wantEqual(t, tug.Values, rules.Fields{{Key: "type", Value: "tug"}})
	wantEqual(t, soundGame(t, game).Describe("tug"), rules.TypeFacts{Icon: "pod", Lacks: []string{"sails"}})
}

func TestADesignInheritsOnlyFromBuiltInTypes(t *testing.T) {
	const fleet = "designs: {A: {type: skiff}}"
	testkit.Contains(t, fleetProblems(t, plainGame+"types: {skiff: {hull: 3}}", fleet), "hull is missing")

	force := soundForce(t, plainGame+"built_in: {skiff: {hull: 3}}",
		"designs: {A: {type: skiff}, B: {type: skiff, hull: 1}}\n"+
			"ships: [{design: A, name: Ace}, {design: B}, {design: skiff}]")
	for i, want := range []string{"[hull [3 2 1]]", "[hull [1]]", "[hull [3 2 1]]"} {
		wantPrinted(t, trackLines(force.Records()[i].Body.Tracks), want)
	}
	wantEqual(t, force.Records()[0].Body.Design, "A")
	wantEqual(t, force.Records()[2].Body.Design, "")
}

func TestTypicalValuesAreATypesOwnOrTheLeast(t *testing.T) {
	game := soundGame(t, gameWithKeys("{design: {a: {}, b: {least: 2}, c: {default: 1}}}")+"types: {skiff: {a: 5}}")
	wantPrinted(t, game.Typical("Skiff"), "[{type skiff} {a 5} {b 2}]")
	wantEqual(t, game.Typical("raft"), nil)
}

func TestAUnitsZeroIsKeptOnlyWhereItOverridesADefault(t *testing.T) {
	game := gameWithKeys("{unit: {skill: {}, nerve: {default: 7}}}")
	force := soundForce(t, game, "designs: {A: {}}\nships: [{design: A, skill: 0, nerve: 0}, {design: A, skill: 2}]")
	wantPrinted(t, force.Units[0].Values, "[{nerve 0}]")
	wantPrinted(t, force.Units[1].Values, "[{skill 2}]")
}

func TestAListIsReadHoweverItIsTyped(t *testing.T) {
	const game = "title: G\nkeys: {design: {crew: {kind: list, length: 3, most: 9}}}\n" +
		"tracks: [{track: crew, boxes: crew}]"
	fleetWith := func(crew string) string { return "ships: [{design: A}]\ndesigns:\n  A:\n    crew: " + crew }
	for _, typed := range []string{"6-6-4", "[6, 6, 4]", "6/6/4", "6 6 4", "6, 6, 4", "6–6–4"} {
		force := soundForce(t, game, fleetWith(typed))
		wantEqual(t, trackLines(force.Records()[0].Body.Tracks), []string{"crew [6 6 4]"})
		wantEqual(t, force.Designs[0].Stats[0].Text, "6-6-4")
	}
	for typed, want := range map[string]string{"6-6": "has 2 numbers; write 3", "6-6-40": "9", "[6, -1, 4]": "under 0"} {
		testkit.Contains(t, fleetProblems(t, game, fleetWith(typed)), "f.yaml:5:", want)
	}
}

func TestTheGamesOwnErrorExplainsAFormulaThatFails(t *testing.T) {
	const game = `title: G
keys: {design: {crew: {kind: list}}}
errors: [{when: len(crew) != 3, say: crew has three figures, key: crew}]
tracks: [{track: crew, boxes: "crew[2]"}]`
	wantEqual(t, fleetProblems(t, game, "designs: {A: {crew: 6-6}}\nships: [{design: A}]"),
		"f.yaml:2:21: A: crew has three figures")
}

func TestAnOptionThatIsANumberCountsAsOne(t *testing.T) {
	const game = `title: G
keys: {design: {turn: {options: [45, 90]}}}
cost: {Number: "IF(turn == 90, 100, 0)", Text: 'IF(turn == "90", 1000, 0)', Sum: turn + 1}
tracks: [{track: hull, boxes: 1}]`
	wantEqual(t, soundForce(t, game, "designs: {A: {turn: 90}}\nships: [{design: A}]").Points, 1191)
}
