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

// listedFleet is one fleet of a file. One that is only a ship, or an array of ships, has the name of that ship or none.
type listedFleet struct {
	name  string
	ships []any
	// otherKeys are those of the fleet's own that a fleet file has no place for.
	otherKeys []string
}

// parse returns the fleets of a file, which holds a ship, a fleet, or an array of either.
func parse(data []byte) ([]listedFleet, error) {
	root, err := decode(data)
	if err != nil {
		return nil, err
	}
	var listed []listedFleet
	var loose listedFleet
	count := 0
	for _, item := range listOf(root) {
		source, _ := item.(object)
		ships, isFleet := source["ships"].([]any)
		if !isFleet {
			loose.ships = append(loose.ships, item)
			continue
		}
		name := textOf(source["name"])
		listed = append(listed, listedFleet{name: name, ships: ships, otherKeys: unreadKeys(source, []string{"ships"})})
		count += len(ships)
	}
	if ship, isAlone := root.(object); isAlone {
		loose.name = textOf(ship["name"])
	}
	if loose.ships != nil {
		listed = append(listed, loose)
	}
	count += len(loose.ships)
	switch {
	case count == 0:
		return nil, errors.New("it lists no ships")
	case count > fleets.MaxDesigns:
		return nil, fmt.Errorf("it is over the limit of %s ships", diag.Thousands(fleets.MaxDesigns))
	}
	return listed, nil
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

// listOf takes a single value for a list of one, and a missing one for an empty list.
func listOf(value any) []any {
	if value == nil {
		return nil
	}
	if list, isList := value.([]any); isList {
		return list
	}
	return []any{value}
}
