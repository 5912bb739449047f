package fleetsheet_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/testkit"
)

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

func changed(from, to string) string { return strings.Replace(clean, from, to, 1) }

func TestAllErrorsComeInOneRun(t *testing.T) {
	text := strings.NewReplacer("budget", "budgit", "crew: 10", "crew: 0", "to_hit: 4", "to_hit: x", "name: Skiff", "aboard: Nowhere").Replace(clean)
	var lines []int
	for _, problem := range fleetsheet.Check(fstest.MapFS{"f.yaml": {Data: []byte(text)}}, "f.yaml", fleetsheet.LoadOptions{}).Errors() {
		lines = append(lines, problem.Line)
	}
	if !reflect.DeepEqual(lines, []int{2, 6, 11, 14}) {
		t.Errorf("errors on lines %v", lines)
	}
}

func TestSchema(t *testing.T) {
	text, err := fleets.Schema(gametest.Games.Formats())
	testkit.Must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	testkit.Must(t, err)
	compiler := jsonschema.NewCompiler()
	testkit.Must(t, compiler.AddResource("fleet.json", document))
	schema, err := compiler.Compile("fleet.json")
	testkit.Must(t, err)
	validate := func(text string) error {
		var value any
		testkit.Must(t, yaml.Unmarshal([]byte(text), &value))
		return schema.Validate(value)
	}
	for _, name := range fleets.ExampleNames() {
		if err := validate(gametest.ExampleText(t, name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if advice := gametest.Example(t, name).Advice; len(advice) > 0 {
			t.Errorf("%s: %v", name, advice)
		}
	}
	for _, spelt := range []string{
		changed("to_hit", "to-hit"), changed("to_hit", "To Hit"), changed("crew", "CREW"), changed("type", "Type"), changed("design:", "Design:"), changed("32000", "32,000"),
		changed("36.5", `36"`), changed("36.5", `"36,5"`), changed("36.5", "36 1/2"), changed("36.5", "36½″"), changed("12", `12"`), changed("crew: 10", "crew: 10\n    cag: ~"),
		changed("      - {", "      {"), clean + "colour: navy\nnotes:\ntables:\ninclude: navy.yaml\nprint: {tables: No}\n",
		"Game: MegaCarrier\ndesigns: {A: {type: mecha, def: 1+, fuel: unlimited}}\nunits: [{design: A}]",
	} {
		if err := validate(spelt); err != nil {
			t.Errorf("the schema rejects:\n%s\n%.500v", spelt, err)
		}
	}
	for _, bad := range []string{changed("crew", "crw"), changed("    type: DD\n", ""), changed("crew: 10", "Crew: many"), changed("crew: 10", "crew: 4.5"), changed("front", "up"), changed("to_hit: 4", "to_hit: 11"), "game: megacarrier\n" + clean} {
		if validate(bad) == nil {
			t.Errorf("the schema accepts:\n%s", bad)
		}
	}
}

func TestIncludesComeFromTheFileSystem(t *testing.T) {
	files := fstest.MapFS{
		"club/navy.yaml": {Data: []byte(clean)}, "me/raid.yaml": {Data: []byte("include: ../club/navy.yaml\nships: [{design: Oar, count: 2}]")},
		"out.yaml": {Data: []byte("include: ../secret.yaml")}, "big.yaml": {Data: make([]byte, limits.FileBytes+2)},
	}
	fleet, err := fleetsheet.Load(files, "me/raid.yaml", fleetsheet.LoadOptions{})
	if testkit.Must(t, err); fleet.Name() != "raid" || len(fleet.Units) != 2 {
		t.Errorf("%s has %s", fleet.Name(), fleet.Summary())
	}
	for path, want := range map[string]string{"out.yaml": "out.yaml:1:10: include: cannot read", "none.yaml": "cannot read none.yaml", "big.yaml": "limit of 4 MiB", "club": "not a regular file"} {
		_, err := fleetsheet.Load(files, path, fleetsheet.LoadOptions{})
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}
