package fleets_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

// clean is a fleet with no faults. The tests of errors depend on its lines and columns.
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

// changed is the clean fleet with one change.
func changed(from, to string) string { return strings.Replace(clean, from, to, 1) }

// withShips is a fleet of one design, Oar, with these entries.
func withShips(entries ...string) string {
	return "designs: {Oar: {type: DD}}\nships:\n  - " + strings.Join(entries, "\n  - ") + "\n"
}

// reader knows two games. They have the IDs of real ones, so that it can read the inputs that testkit holds.
func reader(files fleets.Files) fleets.Reader {
	typeField := &fleets.Field{Key: "type", Kind: spec.Text, Max: 99, Options: spec.Options("DD")}
	beam := &fleets.Field{Kind: spec.Object, Fields: []*fleets.Field{
		{Key: "bearing", Kind: spec.Choice, Options: spec.Options("front", "360")},
		{Key: "range", Kind: spec.Decimal, Unit: "in", Max: 999},
		{Key: "to_hit", Kind: spec.Whole, Max: 10},
		fleets.BoxesField("dice", "", ""),
	}}
	designKeys := slices.Concat(
		[]*fleets.Field{typeField, fleets.CostField()},
		tracks("crew", "propulsion", "targeting", "shields", "movement"),
		[]*fleets.Field{{Key: "beams", Kind: spec.List, Max: 4, Item: beam}},
	)
	first := &fleets.GameFormat{
		ID:          "rcr",
		Title:       "First",
		FleetKeys:   []*fleets.Field{fleets.BudgetField()},
		DesignKeys:  designKeys,
		DamageKeys:  tracks("crew", "shields"),
		Conditions:  []fleets.Option{{Value: "no-turns", Also: []string{"stuck"}}},
		TypeKey:     "type",
		SettingKeys: []string{"budget"},
	}
	second := &fleets.GameFormat{
		ID:         "megacarrier",
		Title:      "MegaCarrier",
		DesignKeys: []*fleets.Field{typeField},
		TypeKey:    "type",
		BuiltIn:    []string{"carrier"},
	}
	return fleets.Reader{Files: files, Formats: []*fleets.GameFormat{first, second}}
}

func tracks(keys ...string) (fields []*fleets.Field) {
	for _, key := range keys {
		fields = append(fields, fleets.BoxesField(key, "", ""))
	}
	return fields
}

// readAmong reads a fleet called f.yaml, which can include the other files.
func readAmong(files fleets.Files, text string) (*fleets.Fleet, fleets.Problems) {
	return reader(files).Read("f.yaml", []byte(text))
}

func problemsOf(text string) fleets.Problems {
	_, problems := readAmong(testkit.Files{}, text)
	return problems
}

// read reads a fleet that must have no errors.
func read(t *testing.T, text string) *fleets.Fleet {
	t.Helper()
	fleet, problems := readAmong(testkit.Files{}, text)
	if err := problems.Err(); err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return fleet
}

// faulty is a file, and some words of its one error.
type faulty struct{ text, want string }

func wantOneErrorEach(t *testing.T, tests []faulty) {
	t.Helper()
	for _, test := range tests {
		errors := problemsOf(test.text).Errors()
		if len(errors) != 1 || !strings.Contains(errors.Error(), test.want) {
			t.Errorf("want one error with %q, got:\n%v", test.want, errors)
		}
	}
}

func shipNames(fleet *fleets.Fleet) string {
	var names []string
	for _, ship := range fleet.Ships {
		names = append(names, ship.Name)
	}
	return strings.Join(names, ", ")
}

// said is the text of some problems, with the same slashes in paths on any system.
func said(problems fleets.Problems) string { return strings.ReplaceAll(problems.Error(), `\`, "/") }

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
