package fleets

import (
	"encoding/json"
	"strconv"

	"fleetsheet/internal/spec"
)

// Schema returns a JSON Schema for fleet files and battle files, from the definitions that the reader uses.
func Schema(formats []*GameFormat) ([]byte, error) {
	pair := func(key string, value any) spec.Pair { return spec.Pair{Key: key, Value: value} }
	game := GameField(formats)
	var byGame []spec.Pairs
	isBattle := BattleField().Find("sides").HasKey()
	for i, gameFormat := range formats {
		gameFormat.Filled()
		only := &spec.Field{Kind: spec.Choice, Options: game.Options[i : i+1], Required: i > 0}
		condition := spec.Pairs{pair("patternProperties", spec.Pairs{pair(game.KeyPattern(), only.Schema(""))})}
		if i > 0 { // a file that names no game is for the first
			condition = append(condition, game.HasKey()...)
		}
		condition = append(condition, pair("allOf", []spec.Pairs{{pair("not", isBattle)}}))
		byGame = append(byGame, spec.Pairs{pair("if", condition), pair("then", gameFormat.FileField(formats).Schema("#/allOf/"+strconv.Itoa(i)+"/then"))})
	}
	anyGame := spec.Pairs{pair("anyOf", []spec.Pairs{game.Schema(""), {pair("type", "string"), pair("pattern", `[/\\]|^\.|\.zip$`)}})}
	if len(formats) == 1 && formats[0].Source != nil { // whatever path it is named by
		byGame[0][0] = pair("if", spec.Pairs{pair("not", isBattle)})
	}
	byGame = append(byGame, spec.Pairs{pair("if", isBattle), pair("then", BattleField().Schema("#/allOf/"+strconv.Itoa(len(formats))+"/then"))})
	data, err := json.MarshalIndent(spec.Pairs{
		pair("$schema", "http://json-schema.org/draft-07/schema#"),
		pair("title", "fleetsheet fleet file"),
		pair("description", "A fleet of starships: its designs and its units."),
		pair("type", "object"),
		pair("properties", spec.Pairs{pair("game", anyGame)}),
		pair("allOf", byGame),
	}, "", "  ")
	return append(data, '\n'), err
}
