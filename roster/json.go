package roster

import (
	"bytes"
	"encoding/json"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// JSON returns one roster as an object, and several as an array.
func JSON(forces []*rules.Force) ([]byte, error) {
	rosters := make([]rules.Fields, len(forces))
	for i, force := range forces {
		rosters[i] = forceFields(force)
	}
	var value any = rosters
	if len(rosters) == 1 {
		value = rosters[0]
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

func fields(pairs ...any) rules.Fields {
	var list rules.Fields
	for pair := range slices.Chunk(pairs, 2) {
		list = append(list, rules.Field{Key: pair[0].(string), Value: pair[1]})
	}
	return list
}

func forceFields(force *rules.Force) rules.Fields {
	ships, designs := []rules.Fields{}, []rules.Fields{}
	for _, unit := range force.Units {
		ships = append(ships, slices.Concat(fields("name", unit.Name, "design", unit.Design.Name), designFields(unit.Design), unit.Computed,
			unit.Values, fields("aboard", unit.Aboard, "group", unit.Group, "notes", unit.Notes, "status", unit.Status)))
	}
	for _, design := range Used(force) {
		breakdown := rules.Fields{}
		for _, item := range design.Breakdown {
			breakdown = append(breakdown, rules.Field{Key: spec.FoldKey(item.Label), Value: json.Number(item.Text)})
		}
		designs = append(designs, fields("name", design.Name, "type", design.Type, "cost", design.Cost, "cost_breakdown", breakdown,
			"units", design.Count, "subtotal", design.Count*design.Cost, "notes", design.Notes))
	}
	fleet := force.Fleet
	head := fields("name", fleet.Name, "game", fleet.Format.ID, "navy", fleet.Navy, "player", fleet.Player, "notes", fleet.Notes, "total_cost", force.Points)
	if force.Budget > 0 {
		head = append(head, fields("budget", force.Budget)...)
	}
	return append(head, fields("ships", ships, "designs", designs, "groups", Groups(force), "advice", Advice(force))...)
}

// designFields has a cost in every game, 0 where there are none.
func designFields(design *rules.Design) rules.Fields {
	if design.Values.Get("cost") == nil {
		return slices.Concat(design.Values, fields("cost", design.Cost))
	}
	return design.Values
}
