package fleets_test

import (
	"fmt"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

func TestMistakesInAGamesFormat(t *testing.T) {
	formats := reader(nil).Formats
	testkit.Must(t, fleets.Validate(formats))
	testkit.Contains(t, fmt.Sprint(fleets.Validate(append(formats, formats[0]))), `two games have the ID "rcr"`)

	for want, field := range map[string]*fleets.Field{
		"rig has no Options":              {Key: "rig", Kind: fleets.Choice},
		"rig has no Max":                  {Key: "rig", Kind: fleets.Whole},
		"rig has no Item":                 {Key: "rig", Kind: fleets.List, Max: 2},
		"an Item has no Max":              {Key: "rig", Kind: fleets.List, Max: 2, Item: &fleets.Field{Kind: fleets.Text}},
		`rig has the unknown Kind "sail"`: {Key: "rig", Kind: "sail"},
		"the key notes is taken":          fleets.NameField("notes", "", ""),
	} {
		err := fleets.Validate([]*fleets.GameFormat{{ID: "ours", DesignKeys: []*fleets.Field{field}}})
		equal(t, "the error", fmt.Sprint(err), `the format of the game "ours": `+want)
	}
}
