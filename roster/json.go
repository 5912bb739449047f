package roster

import (
	"bytes"
	"encoding/json"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Objects are built here as rules.Fields, which keep their keys in order. No list is ever nil, so that an empty one
// is written as [] and not as null.

// JSON returns one roster as an object, several as an array, and a battle file's by side.
func JSON(forces []*rules.Force) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(jsonValue(forces))
	return out.Bytes(), err
}

func jsonValue(forces []*rules.Force) any {
	if battle := BattleOf(forces); battle != nil {
		return rules.Fields{
			{Key: "battle", Value: battle.Name},
			{Key: "briefing", Value: battle.Briefing},
			{Key: "sides", Value: objectsOf(rules.Sides(forces), sideObject)},
		}
	}
	if len(forces) == 1 {
		return forceObject(forces[0])
	}
	return objectsOf(forces, forceObject)
}

// objectsOf returns an array with an object for each of some things.
func objectsOf[T any](things []T, objectOf func(T) rules.Fields) []rules.Fields {
	objects := make([]rules.Fields, len(things))
	for i, thing := range things {
		objects[i] = objectOf(thing)
	}
	return objects
}

func sideObject(side []*rules.Force) rules.Fields {
	stated := side[0].Fleet.Side
	_, points := rules.Total(side)
	return slices.Concat(
		rules.Fields{{Key: "name", Value: stated.Name}},
		costFields(points, budgetOf(side)),
		rules.Fields{
			{Key: "objective", Value: stated.Objective},
			{Key: "fleets", Value: objectsOf(side, forceObject)},
		},
	)
}

// costFields leaves out a budget of 0.
func costFields(points, budget int) rules.Fields {
	fields := rules.Fields{{Key: "total_cost", Value: points}}
	if budget > 0 {
		fields = append(fields, rules.Field{Key: "budget", Value: budget})
	}
	return fields
}

func forceObject(force *rules.Force) rules.Fields {
	fleet := force.Fleet
	return slices.Concat(
		rules.Fields{
			{Key: "name", Value: fleet.Name},
			{Key: "game", Value: fleet.Format.ID},
			{Key: "navy", Value: fleet.Navy},
			{Key: "player", Value: fleet.Player},
			{Key: "notes", Value: fleet.Notes},
		},
		costFields(force.Points, force.Budget),
		unlessEmpty("charges", force.Charges),
		rules.Fields{
			{Key: "ships", Value: objectsOf(force.Listed(), unitObject)},
			{Key: "designs", Value: objectsOf(Used(force), designObject)},
			{Key: "groups", Value: Groups(force)},
			{Key: "history", Value: objectsOf(fleet.History(), historyObject)},
			{Key: "points_lost", Value: lossesOf(force).points},
			{Key: "advice", Value: Advice(force)},
		},
	)
}

// unitObject has the values of the unit's design too, so that it can be used alone.
func unitObject(unit rules.Unit) rules.Fields {
	design := unit.Design
	return slices.Concat(
		rules.Fields{
			{Key: "name", Value: unit.Name},
			{Key: "design", Value: design.Name},
		},
		withCost(design.Values, unit.Cost()),
		unlessEmpty("extra_costs", breakdownObject(unit.Extras)),
		unit.Computed,
		unit.Values,
		rules.Fields{
			{Key: "aboard", Value: unit.Aboard.Name},
			{Key: "group", Value: unit.Group},
			{Key: "notes", Value: unit.Notes},
			{Key: "code", Value: unit.Code},
			{Key: "status", Value: unit.Status},
			{Key: "conditions", Value: spec.ValuesOf(unit.Conditions)},
		},
	)
}

// withCost puts a unit's cost in the place of its design's. A unit has one in every game, and 0 where there are none.
func withCost(values rules.Fields, cost int) rules.Fields {
	field := rules.Field{Key: "cost", Value: cost}
	at := slices.IndexFunc(values, func(value rules.Field) bool { return value.Key == field.Key })
	if at < 0 {
		return append(slices.Clip(values), field)
	}
	return slices.Concat(values[:at], rules.Fields{field}, values[at+1:])
}

// unlessEmpty is for a key that few games have a use for.
func unlessEmpty[List ~[]T, T any](key string, list List) rules.Fields {
	if len(list) == 0 {
		return nil
	}
	return rules.Fields{{Key: key, Value: list}}
}

func breakdownObject(terms []rules.Stat) rules.Fields {
	breakdown := rules.Fields{}
	for _, term := range terms {
		breakdown = append(breakdown, rules.Field{Key: spec.FoldKey(term.Label), Value: json.Number(term.Text)})
	}
	return breakdown
}

func designObject(design *rules.Design) rules.Fields {
	return rules.Fields{
		{Key: "name", Value: design.Name},
		{Key: "type", Value: design.Type},
		{Key: "cost", Value: design.Cost},
		{Key: "cost_breakdown", Value: breakdownObject(design.Breakdown)},
		{Key: "units", Value: design.Count},
		{Key: "subtotal", Value: design.Subtotal()},
		{Key: "notes", Value: design.Notes},
	}
}

func historyObject(battle *spec.Value) rules.Fields {
	losses := append([]string{}, battle.Get("losses").Strings()...)
	return rules.Fields{
		{Key: "name", Value: battle.Str("name")},
		{Key: "date", Value: battle.Str("date")},
		{Key: "result", Value: battle.Str("result")},
		{Key: "losses", Value: losses},
	}
}
