package ftlibship

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/yamlfile"
)

// object is a JSON object, such as a ship or one of its systems.
type object = map[string]any

// IsJSON tells a file of ftLibShip's from a spreadsheet, by its name or else by its first character.
func IsJSON(path string, data []byte) bool {
	if strings.HasSuffix(strings.ToLower(path), ".json") {
		return true
	}
	return bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{"))
}

// parse returns the ships of a file, which holds a fleet, one ship, or an array of ships. An array has no name.
func parse(data []byte) (name string, ships []object, err error) {
	root, err := decode(data)
	if err != nil {
		return "", nil, err
	}
	var items []any
	switch root := root.(type) {
	case []any:
		items = root
	case object:
		name = textOf(root["name"])
		items = []any{root}
		if listed, isFleet := root["ships"].([]any); isFleet {
			items = listed
		}
	}
	if len(items) == 0 {
		return "", nil, errors.New("it lists no ships")
	}
	if len(items) > fleets.MaxDesigns {
		return "", nil, fmt.Errorf("it is over the limit of %s ships", diag.Thousands(fleets.MaxDesigns))
	}
	for _, item := range items {
		ship, isObject := item.(object)
		if !isObject || ship["mass"] == nil {
			return "", nil, errors.New("this is not a ship or a fleet of ftLibShip's: each ship needs a mass")
		}
		ships = append(ships, ship)
	}
	return name, ships, nil
}

func decode(data []byte) (any, error) {
	if err := checkSize(data); err != nil {
		return nil, err
	}
	text, err := yamlfile.Decode(data)
	if err != nil {
		return nil, err
	}
	var root any
	err = json.Unmarshal([]byte(text), &root)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:min(len(text), int(syntax.Offset))]
		line := 1 + strings.Count(before, "\n")
		return nil, fmt.Errorf("line %d is not valid JSON (%w); save the file again from the ship designer", line, err)
	}
	return root, err
}

// checkSize counts punctuation, to refuse a file with too much in it before any of that is built in memory.
func checkSize(data []byte) error {
	if len(data) > limits.ShipsBytes {
		return fmt.Errorf("the file is over the limit of %d MiB", limits.ShipsBytes>>20)
	}
	values := bytes.Count(data, []byte(",")) + bytes.Count(data, []byte("["))
	objects := bytes.Count(data, []byte("{"))
	if values > limits.ShipsValues || objects > limits.ShipsObjects {
		return fmt.Errorf("the file is over the limit of %s ships and systems, or %s values",
			diag.Thousands(limits.ShipsObjects), diag.Thousands(limits.ShipsValues))
	}
	return nil
}

// textOf writes any JSON value as text, so that 4 and "4" are read alike. It is empty for one that is missing.
func textOf(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return strings.TrimSpace(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	// What was read from JSON can be written as JSON, so this cannot fail.
	text, _ := json.Marshal(value)
	return string(text)
}

// listOf takes a single value for a list of one.
func listOf(value any) []any {
	if list, isList := value.([]any); isList {
		return list
	}
	return []any{value}
}
