// Package ftlibship turns the JSON of ftLibShip, a ship or a fleet, into a Full Thrust fleet file.
package ftlibship

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/games"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Imported is the ships as a fleet file.
type Imported struct {
	YAML    []byte
	Force   *rules.Force
	Notices []string
}

// IsJSON tells such a file from a spreadsheet.
func IsJSON(path string, data []byte) bool {
	return strings.HasSuffix(strings.ToLower(path), ".json") || bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{"))
}

// Import reads a file. A system or an option that the game lacks is an error that names it and its ship.
func Import(path string, data []byte) (Imported, error) {
	at := diag.Pos{File: path}
	name, ships, err := parse(data)
	if err != nil {
		return Imported{}, diag.Errorf(at, "%v", err)
	}
	var problems diag.List
	var designs spec.Pairs
	var units []spec.Pairs
	stated, byName, copies := map[string]any{}, map[string]spec.Pairs{}, map[string]int{}
	for i, source := range ships {
		s := &ship{name: cmp.Or(textOf(source["name"]), textOf(source["class"]), "Ship "+strconv.Itoa(i+1))}
		design, designName := s.design(source), s.name
		for _, fault := range s.faults {
			problems.Errorf(diag.Place{Pos: at}, "%s: %s", s.name, fault)
		}
		for byName[spec.FoldName(designName)] != nil && !reflect.DeepEqual(byName[spec.FoldName(designName)], design) {
			copies[spec.FoldName(s.name)]++
			designName = s.name + " " + strconv.Itoa(1+copies[spec.FoldName(s.name)])
		}
		if byName[spec.FoldName(designName)] == nil {
			designs, byName[spec.FoldName(designName)], stated[designName] = append(designs, spec.Pair{Key: designName, Value: design}), design, source["points"]
		}
		units = append(units, spec.Pairs{{Key: "design", Value: designName}, {Key: "name", Value: s.name}})
	}
	if err := problems.Err(); err != nil {
		return Imported{}, err
	}
	game := catalog.Games{games.FullThrust}
	text := yamlfile.Write(games.FullThrust.Format().FileField(game.Formats()), spec.Pairs{
		{Key: "game", Value: games.FullThrust.Format().ID}, {Key: "name", Value: cmp.Or(name, fleets.Stem(path))}, {Key: "designs", Value: designs}, {Key: "ships", Value: units},
	}, "Imported from ftLibShip's JSON by fleetsheet.")
	force, found := game.Load(nil, path, text)
	for _, problem := range found.Errors() { // its lines are those of a file that is not written
		if len(problem.Path) > 1 && problem.Path[0] == "designs" && !strings.HasPrefix(problem.Message, problem.Path[1]+":") {
			problem.Message = problem.Path[1] + ": " + problem.Message
		}
		problems.Errorf(diag.Place{Pos: at}, "%s", problem.Message)
	}
	if err := problems.Err(); err != nil {
		return Imported{}, err
	}
	imported := Imported{YAML: text, Force: force}
	for _, design := range force.Designs {
		if points := textOf(stated[design.Name]); points != "" && points != strconv.Itoa(design.Cost) {
			imported.Notices = append(imported.Notices, fmt.Sprintf("%s costs %s in the file and %d by the rules here; to keep that, give its design cost: %[2]s", design.Name, points, design.Cost))
		}
	}
	for _, advice := range force.Advice {
		imported.Notices = append(imported.Notices, "advice: "+advice.Message)
	}
	return imported, nil
}

func parse(data []byte) (name string, ships []object, err error) {
	if len(data) > limits.ShipsBytes {
		return "", nil, fmt.Errorf("the file is over the limit of %d MiB", limits.ShipsBytes>>20)
	}
	if bytes.Count(data, []byte(","))+bytes.Count(data, []byte("[")) > limits.ShipsValues || bytes.Count(data, []byte("{")) > limits.ShipsObjects {
		return "", nil, fmt.Errorf("the file is over the limit of %s ships and systems, or %s values", diag.Thousands(limits.ShipsObjects), diag.Thousands(limits.ShipsValues))
	}
	text, err := yamlfile.Decode(data)
	if err != nil {
		return "", nil, err
	}
	var root any
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return "", nil, fmt.Errorf("line %d is not valid JSON (%w); save the file again from the ship designer", 1+strings.Count(text[:min(len(text), int(syntax.Offset))], "\n"), err)
		}
		return "", nil, err
	}
	items, _ := root.([]any)
	if top, ok := root.(object); ok {
		if items, ok = top["ships"].([]any); !ok {
			items = []any{top}
		}
		name = textOf(top["name"])
	}
	if len(items) > fleets.MaxDesigns {
		return "", nil, fmt.Errorf("it is over the limit of %s ships", diag.Thousands(fleets.MaxDesigns))
	}
	for _, item := range items {
		source, ok := item.(object)
		if !ok || source["mass"] == nil {
			return "", nil, errors.New("this is not a ship or a fleet of ftLibShip's: each ship needs a mass")
		}
		ships = append(ships, source)
	}
	if len(ships) == 0 {
		return "", nil, errors.New("it lists no ships")
	}
	return name, ships, nil
}
