package roster

import (
	"bytes"
	"encoding/json"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// JSON returns one roster as an object, several as an array, and a battle file's by side.
func JSON(forces []*rules.Force) ([]byte, error) {
	var value any
	switch battle := BattleOf(forces); {
	case battle != nil:
		var sides []rules.Fields
		for _, side := range rules.Sides(forces) {
			stated := side[0].Fleet.Side
			_, points := rules.Total(side)
			head := fields("name", stated.Name, "total_cost", points)
			if budget := budgetOf(side); budget > 0 {
				head = append(head, fields("budget", budget)...)
			}
			sides = append(sides, append(head, fields("objective", stated.Objective, "fleets", rostersOf(side))...))
		}
		value = fields("battle", battle.Name, "briefing", battle.Briefing, "sides", sides)
	case len(forces) == 1:
		value = forceFields(forces[0])
	default:
		value = rostersOf(forces)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}

func rostersOf(forces []*rules.Force) []rules.Fields {
	rosters := make([]rules.Fields, len(forces))
	for i, force := range forces {
		rosters[i] = forceFields(force)
	}
	return rosters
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
	for _, unit := range force.Listed() {
		ships = append(ships, slices.Concat(fields("name", unit.Name, "design", unit.Design.Name), designFields(unit.Design), unit.Computed,
			unit.Values, fields("aboard", unit.Aboard.Name, "group", unit.Group, "notes", unit.Notes, "code", unit.Code, "status", unit.Status,
				"conditions", spec.ValuesOf(unit.Conditions))))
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
	history := []rules.Fields{}
	for _, b := range fleet.Values.Get("history").All() {
		history = append(history, fields("name", b.Str("name"), "date", b.Str("date"), "result", b.Str("result"), "losses", append([]string{}, b.Get("losses").Strings()...)))
	}
	return append(head, fields("ships", ships, "designs", designs, "groups", Groups(force), "history", history, "advice", Advice(force))...)
}

// designFields has a cost in every game, 0 where there are none.
func designFields(design *rules.Design) rules.Fields {
	if design.Values.Get("cost") == nil {
		return slices.Concat(design.Values, fields("cost", design.Cost))
	}
	return design.Values
}
