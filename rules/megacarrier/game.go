// Package megacarrier holds the rules of MegaCarrier. docs/megacarrier.md says which are the game's
// own and which are inferred or chosen.
package megacarrier

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Game is MegaCarrier.
type Game struct{}

// Format implements rules.Game.
func (Game) Format() *fleets.GameFormat { return gameFormat }

var gameFormat = &fleets.GameFormat{
	ID: "megacarrier", Title: "MegaCarrier", Starter: "megacarrier",
	TypeKey: "type",
	BuiltIn: typeField.OptionValues(),
	DesignKeys: []*spec.Field{
		typeField,
		valueField("def", "DEF", "Defence at close range.", 0, "defence", "defense"),
		valueField("off", "OFF", "Offence at close range.", 0, "offence", "offense"),
		valueField("move", "Move", "Hexes a turn.", 0, "movement"),
		valueField("dv", "DV", "Strategic movement, unused in a battle.", 0, "delta v"),
		fuelField(),
		valueField("hull", "Hull", "Hull boxes.", 1),
	},
	ShipKeys: []*spec.Field{
		{Key: "skill", Label: "Skill", Kind: spec.Whole, Max: 99, Doc: "What the pilot may add to a value marked +."},
		{Key: "gadget", Also: []string{"gadgets"}, Label: "Gadget", Kind: spec.Whole, Max: 99, Doc: "What a gadget may add to a value marked +."},
	},
	DamageKeys: damageFields("hull", "def", "off", "move", "dv", "fuel", "fuel_left", "critical"),
}

var typeField = &spec.Field{Key: "type", Label: "Type", Kind: spec.Choice, Required: true, Options: typeOptions(),
	Doc: "The unit whose values it starts from."}

func typeOptions() []spec.Option {
	options := make([]spec.Option, len(types))
	for i, t := range types {
		options[i] = spec.Option{Value: t.name, Also: []string{t.name + "s"}}
	}
	return options
}

func valueField(key, label, doc string, least int, also ...string) *spec.Field {
	field := fleets.BoxesField(key, label, doc, also...)
	field.Min, field.Derived, field.Unit = least, true, "+"
	return field
}

func fuelField() *spec.Field {
	field := valueField("fuel", "Fuel", "Hexes of fuel, or unlimited.", 0)
	field.Options = []spec.Option{{Value: unlimitedWord, Also: []string{"∞", "infinite"}}}
	return field
}

func damageFields(keys ...string) []*spec.Field {
	fields := make([]*spec.Field, len(keys))
	for i, key := range keys {
		fields[i] = fleets.BoxesField(key, "", "Boxes lost on this track.")
	}
	return fields
}

// Typical implements rules.Game.
func (Game) Typical(designType string) rules.Fields {
	if name, ok := typeField.Option(designType); ok {
		t := typeNamed(name)
		return Design{Type: t, Values: t.Values}.fields()
	}
	return nil
}

// Describe implements rules.Describer.
func (Game) Describe(designType string) (facts rules.TypeFacts) {
	if name, ok := typeField.Option(designType); ok {
		if facts.Icon = typeNamed(name).icon; !typeNamed(name).skilled {
			facts.Lacks = bonusKeys
		}
	}
	return facts
}

func typeNamed(name string) *Type {
	return &types[slices.IndexFunc(types, func(t Type) bool { return t.name == name })]
}
