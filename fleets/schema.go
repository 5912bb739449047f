package fleets

import (
	"encoding/json"
	"strconv"

	"fleetsheet/internal/spec"
)

// Schema returns a JSON Schema for fleet files and battle files, from the definitions that the reader uses.
// It is a list of cases, one for each game's fleets and one for battles, each of the form "if this, then that".
func Schema(formats []*GameFormat) ([]byte, error) {
	var cases []spec.Pairs
	addCase := func(condition spec.Pairs, file *spec.Field) {
		pointer := "#/allOf/" + strconv.Itoa(len(cases)) + "/then"
		cases = append(cases, spec.Pairs{{Key: "if", Value: condition}, {Key: "then", Value: file.Schema(pointer)}})
	}
	for i, format := range formats {
		addCase(isFleetOf(formats, i), format.Filled().FileField(formats))
	}
	addCase(hasSides(), BattleField())

	gamePath := spec.Pairs{{Key: "type", Value: "string"}, {Key: "pattern", Value: `[/\\]|^\.|\.zip$`}}
	anyGame := spec.Pairs{{Key: "anyOf", Value: []spec.Pairs{GameField(formats).Schema(""), gamePath}}}
	data, err := json.MarshalIndent(spec.Pairs{
		{Key: "$schema", Value: "http://json-schema.org/draft-07/schema#"},
		{Key: "title", Value: "fleetsheet fleet file"},
		{Key: "description", Value: "A fleet of starships: its designs and its units."},
		{Key: "type", Value: "object"},
		{Key: "properties", Value: spec.Pairs{{Key: "game", Value: anyGame}}},
		{Key: "allOf", Value: cases},
	}, "", "  ")
	return append(data, '\n'), err
}

// hasSides is the condition that a file is a battle file.
func hasSides() spec.Pairs { return BattleField().Find("sides").HasKey() }

// isFleetOf is the condition that a file is a fleet of the game at an index.
func isFleetOf(formats []*GameFormat, index int) spec.Pairs {
	isNoBattle := spec.Pairs{{Key: "not", Value: hasSides()}}
	// The schema for one game of the player's own holds by whatever path a fleet names it.
	if len(formats) == 1 && formats[0].Source != nil {
		return isNoBattle
	}
	game := GameField(formats)
	isDefault := index == 0
	thisGame := &spec.Field{Kind: spec.Choice, Options: game.Options[index : index+1], Required: !isDefault}
	namesThisGame := spec.Pairs{{Key: game.KeyPattern(), Value: thisGame.Schema("")}}
	condition := spec.Pairs{{Key: "patternProperties", Value: namesThisGame}}
	if !isDefault {
		condition = append(condition, game.HasKey()...)
	}
	return append(condition, spec.Pair{Key: "allOf", Value: []spec.Pairs{isNoBattle}})
}
