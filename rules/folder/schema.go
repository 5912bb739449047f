package folder

import (
	"encoding/json"

	"fleetsheet/internal/spec"
)

// Schema returns a JSON Schema for game.yaml and the files that it includes, from the reader's own definitions.
func Schema() ([]byte, error) {
	format := Format(nil)
	// What one file lacks may be in another.
	for _, section := range format.Fields {
		section.Required = false
	}
	// A type and a worked design are written in the game's own keys, which a schema for every game cannot know.
	worked := format.Find("worked").Item.Find("design")
	for _, inOwnKeys := range []*spec.Field{format.Find("types").Item, format.Find("built_in").Item, worked} {
		inOwnKeys.HasOtherKeys = true
	}
	data, err := json.MarshalIndent(spec.Pairs{
		{Key: "$schema", Value: "http://json-schema.org/draft-07/schema#"},
		{Key: "title", Value: "fleetsheet game"},
		{Key: "allOf", Value: []spec.Pairs{format.Schema("#/allOf/0")}},
	}, "", "  ")
	return append(data, '\n'), err
}
