package fleets_test

import (
	"encoding/json"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

// schemaCase is one "if this, then that" of a schema.
type schemaCase struct {
	If   map[string]json.RawMessage
	Then struct{ Description string }
}

func casesOf(t *testing.T, formats []*fleets.GameFormat) []schemaCase {
	t.Helper()
	data, err := fleets.Schema(formats)
	testkit.Must(t, err)
	var schema struct{ AllOf []schemaCase }
	testkit.Must(t, json.Unmarshal(data, &schema))
	return schema.AllOf
}

func TestTheSchemaHasACaseForEachGameAndOneForBattles(t *testing.T) {
	cases := casesOf(t, reader(nil).Formats)
	var described []string
	for _, each := range cases {
		described = append(described, each.Then.Description)
	}
	equal(t, "cases", described, []string{"A First fleet.", "A MegaCarrier fleet.", "A battle."})
	testkit.Contains(t, string(cases[0].If["patternProperties"]), `"rcr"`)
	testkit.Contains(t, string(cases[1].If["patternProperties"]), `"megacarrier"`)

	// The condition that a file has some key is written as a "not".
	equal(t, "a fleet must name the default game", cases[0].If["not"] != nil, false)
	equal(t, "a fleet must name another game", cases[1].If["not"] != nil, true)
}

func TestTheSchemaOfAPlayersOwnGameHoldsByAnyPath(t *testing.T) {
	own := &fleets.GameFormat{ID: "ours", Title: "Ours", Source: &fleets.Value{}}
	condition := casesOf(t, []*fleets.GameFormat{own})[0].If
	equal(t, "it depends on the game key", condition["patternProperties"] != nil, false)
	equal(t, "it leaves out battles", condition["not"] != nil, true)
}
