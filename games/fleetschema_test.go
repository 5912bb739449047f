package games_test

// This file holds the JSON schemas of fleet files and of games to a real validator.

import (
	"bytes"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
	"fleetsheet/rules/folder"
)

func schemaValidator(t *testing.T) func(fleet string) error {
	text, err := fleets.Schema(games.All().Formats())
	testkit.Must(t, err)
	return validatorOf(t, text)
}

func validatorOf(t *testing.T, text []byte) func(file string) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	testkit.Must(t, err)
	compiler := jsonschema.NewCompiler()
	testkit.Must(t, compiler.AddResource("fleet.json", document))
	schema, err := compiler.Compile("fleet.json")
	testkit.Must(t, err)
	return func(fleet string) error {
		var value any
		testkit.Must(t, yaml.Unmarshal([]byte(fleet), &value))
		return schema.Validate(value)
	}
}

func TestTheSchemaAcceptsWhatPlayersTypeAndRejectsSlips(t *testing.T) {
	const clean = `name: Fleet
budget: 32000
designs:
  Oar:
    type: DD
    crew: 10
    propulsion: 2
    targeting: 4
    movement: 12
    beams:
      - {bearing: front, range: 36.5, to_hit: 4, dice: 2}
ships:
  - design: Oar
    name: Skiff
`
	changed := func(from, to string) string { return strings.Replace(clean, from, to, 1) }
	sound := []string{
		changed("to_hit", "to-hit"),
		changed("to_hit", "To Hit"),
		changed("crew", "CREW"),
		changed("type", "Type"),
		changed("design:", "Design:"),
		changed("32000", "32,000"),
		changed("36.5", `36"`),
		changed("36.5", `"36,5"`),
		changed("36.5", "36 1/2"),
		changed("36.5", "36½″"),
		changed("12", `12"`),
		changed("crew: 10", "crew: 10\n    cag: ~"),
		changed("      - {", "      {"),
		clean + "colour: navy\nnotes:\ntables:\ninclude: navy.yaml\nprint: {tables: No}\n",
		"Game: MegaCarrier\ndesigns: {A: {type: mecha, def: 1+, fuel: unlimited}}\nunits: [{design: A}]",
	}
	for _, name := range fleets.ExampleNames() {
		sound = append(sound, gametest.ExampleText(t, name))
	}
	validate := schemaValidator(t)
	for _, fleet := range sound {
		if err := validate(fleet); err != nil {
			t.Errorf("the schema rejects:\n%s\n%.500v", fleet, err)
		}
	}
	for _, fleet := range []string{
		changed("crew", "crw"),
		changed("    type: DD\n", ""),
		changed("crew: 10", "Crew: many"),
		changed("crew: 10", "crew: 4.5"),
		changed("front", "up"),
		changed("to_hit: 4", "to_hit: 11"),
		"game: megacarrier\n" + clean,
	} {
		if validate(fleet) == nil {
			t.Errorf("the schema accepts:\n%s", fleet)
		}
	}
}

func TestNoBundledFleetDrawsAdvice(t *testing.T) {
	for _, name := range fleets.ExampleNames() {
		if advice := gametest.Example(t, name).Advice; len(advice) > 0 {
			t.Errorf("%s: %v", name, advice)
		}
	}
}

func TestTheSchemaOfGamesAcceptsEveryStartAndRejectsSlips(t *testing.T) {
	text, err := folder.Schema()
	testkit.Must(t, err)
	validate := validatorOf(t, text)
	for _, start := range games.Starts() {
		files, err := start.Files()
		testkit.Must(t, err)
		game := string(files[fleets.GameFile])
		testkit.Must(t, validate(game))
		if included := files["record.yaml"]; included != nil {
			game = string(included)
			testkit.Must(t, validate(game))
		}
		for from, to := range map[string]string{"\ntracks:": "\ntraks:", "{track: ": "{turns: many, track: "} {
			if validate(strings.Replace(game, from, to, 1)) == nil {
				t.Errorf("%s is accepted with %q", start.ID, to)
			}
		}
	}
}
