package fleets_test

import (
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

func reader(files fleets.Files) fleets.Reader {
	design := []*fleets.Field{{Key: "type", Kind: spec.Text, Max: 99}, {Key: "cost", Kind: spec.Whole, Max: fleets.MaxPoints}}
	for _, key := range []string{"crew", "propulsion", "targeting", "shields", "movement"} {
		design = append(design, fleets.BoxesField(key, "", ""))
	}
	design = append(design, &fleets.Field{Key: "beams", Kind: spec.List, Max: 4, Item: &fleets.Field{Kind: spec.Object, Fields: []*fleets.Field{
		{Key: "bearing", Kind: spec.Choice, Options: spec.Options("front", "360")}, {Key: "range", Kind: spec.Decimal, Unit: "in", Max: 999},
		{Key: "to_hit", Kind: spec.Whole, Max: 10}, fleets.BoxesField("dice", "", ""),
	}}})
	return fleets.Reader{Files: files, Formats: []*fleets.GameFormat{
		{ID: "rcr", Title: "First", DesignKeys: design, FleetKeys: []*fleets.Field{{Key: "budget", Kind: spec.Whole, Unit: "points", Max: fleets.MaxPoints}}},
		{ID: "megacarrier", Title: "MegaCarrier", DesignKeys: design[:1], TypeKey: "type", BuiltIn: []string{"carrier"}},
	}}
}

func problemsOf(text string) fleets.Problems {
	_, problems := reader(testkit.Files{}).Read("f.yaml", []byte(text))
	return problems
}

func read(t *testing.T, text string) *fleets.Fleet {
	t.Helper()
	fleet, problems := reader(testkit.Files{}).Read("f.yaml", []byte(text))
	if err := problems.Err(); err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return fleet
}
