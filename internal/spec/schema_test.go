package spec_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"fleetsheet/internal/testkit"
)

// validate checks a file against the schema of a ship, as an editor would.
func validate(t *testing.T, text string) error {
	t.Helper()
	data, err := json.Marshal(ship.Schema("#"))
	testkit.Must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	testkit.Must(t, err)
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft7)
	testkit.Must(t, compiler.AddResource("ship.json", document))
	schema, err := compiler.Compile("ship.json")
	testkit.Must(t, err)
	var value any
	testkit.Must(t, yaml.Unmarshal([]byte(text), &value))
	return schema.Validate(value)
}

func TestTheSchemaAcceptsWhatPeopleType(t *testing.T) {
	for _, text := range []string{
		"{name: 1701, cost: 1200, size: 8, mono: true, color: navy}",
		"{NAME: A, cost: '1,200 pts', size: 3mm, mono: Yes, color: '#f80'}",
		"{name: A, cost: Free, mono: ~, beams: none, crew: {Ann: Captain}}",
		"{name: A, beams: [{bearing: 360, range: 36.5}, {bearing: Aft, To-Hit: 4+, rng: 36½ in}]}",
		"{name: A, beams: {bearing: front}}",
		"[{name: A}]",
	} {
		if err := validate(t, text); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	for mistake, text := range map[string]string{
		"a missing key":                "{cost: 1}",
		"an empty required key":        "{name: ~}",
		"an unknown key":               "{name: A, hull: 1}",
		"a long text":                  "{name: Indefatigable}",
		"a fraction":                   "{name: A, cost: 1.5}",
		"an unknown unit":              "{name: A, size: 3 ells}",
		"an unknown flag":              "{name: A, mono: maybe}",
		"an unknown choice":            "{name: A, beams: [{bearing: up}]}",
		"too many items":               "{name: A, beams: [{}, {}, {}]}",
		"a bound, by another spelling": "{name: A, beams: [{To Hit: 7}]}",
		"a list for a named text":      "{name: A, crew: {Ann: [1]}}",
	} {
		if validate(t, text) == nil {
			t.Errorf("%s is accepted, in %s", mistake, text)
		}
	}
}
