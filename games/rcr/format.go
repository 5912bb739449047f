package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

const (
	mostMissiles      = 4
	mostWarheads      = 2
	mostPods          = 3
	mostBeams         = 4
	dieSides          = 10
	reducedBridgeHits = "reduced-bridge-hits"
)

var gameFormat = &fleets.GameFormat{
	ID:      "rcr",
	Title:   "Red Chicken Rising",
	Starter: "starter",

	FleetKeys:  fleetFields(),
	DesignKeys: designFields(),
	DamageKeys: damageFields(),
	Conditions: conditions(),

	TypeKey:     "type",
	LikeKey:     "like",
	CostKey:     "cost",
	BudgetKey:   "budget",
	RatesKey:    "costs",
	PlacesKey:   "planets",
	SettingKeys: []string{"costs"},

	OverrideKeys: []string{"hangar", "cost"},
	WeaponTracks: map[string][]string{
		"beams":     {beamKey(0), beamKey(1), beamKey(2), beamKey(3)},
		"torpedoes": {"torpedoes"},
	},
}

func fleetFields() []*spec.Field {
	return []*spec.Field{
		fleets.BudgetField(),
		{
			Key: "house_rules", Label: "House rules", Kind: spec.List, Max: fleets.MaxTables,
			Item: &spec.Field{Kind: spec.Choice, Options: spec.Options(reducedBridgeHits)},
			Doc:  "The optional rules that the players agreed.",
		},
		{Key: "costs", Label: "Costs", Kind: spec.Object, Fields: rateFields(), Doc: "Changed point rates."},
		{
			Key: "planets", Label: "Planets", Kind: spec.List, Max: fleets.MaxTables,
			Item: fleets.NameField("", "Planet", ""),
			Doc:  "Names of planets that squadrons may be aboard.",
		},
	}
}

var typeField = &spec.Field{
	Key: "type", Also: []string{"ship type", "hull type"}, Label: "Type",
	Kind: spec.Text, Max: limits.NameLength, Required: true, Options: typeOptions(),
	Doc: "A type such as CL or light cruiser, or a made-up one with like.",
}

func designFields() []*spec.Field {
	derived := func(field *spec.Field) *spec.Field {
		field.Derived = true
		return field
	}
	return []*spec.Field{
		typeField,
		{
			Key: "like", Label: "Like", Kind: spec.Text, Max: limits.NameLength, Options: typeOptions(),
			Doc: "For a made-up type, the type whose rules it follows.",
		},
		{
			Key: "size", Label: "Size", Kind: spec.Choice, Derived: true,
			Options: spec.Options(slices.Concat(carrierSizes, stationSizes)...),
			Doc:     "A carrier is light, standard or super; a station is small, medium or large.",
		},
		{
			Key: "fighters", Label: "Fighters", Kind: spec.Whole, Max: fleets.MaxBoxes,
			Doc: "Fighters in a squadron: 3, 4 or 5.",
		},
		{
			Key: "missiles", Label: "Missiles", Kind: spec.Whole, Min: 1, Max: mostMissiles,
			TooMuch: "a volley is 1 to 4 missiles",
			Doc:     "Missiles in a volley: 1 to 4.",
		},
		{
			Key: "warheads", Label: "Warheads", Kind: spec.Whole, Min: 1, Max: mostWarheads,
			TooMuch: "a missile carries 1 or 2",
			Doc:     "Torpedoes in each missile: 1 or 2.",
		},
		{
			Key: "pods", Label: "Pods", Kind: spec.Whole, Min: 1, Max: mostPods,
			TooMuch: "a volley is 1 to 3 boarding torpedoes",
			Doc:     "Boarding torpedoes in a volley: 1 to 3.",
		},
		derived(fleets.BoxesField("crew", "Crew", "Crew boxes. The ship is out at 0.")),
		derived(fleets.BoxesField("propulsion", "Propulsion",
			"Propulsion boxes. Each hit slows the ship, and it is out at 0.", "prop", "engines")),
		fleets.BoxesField("targeting", "Targeting", "Targeting boxes. The ship is out at 0.",
			"targetting", "targ", "tgt", "target"),
		{
			Key: "shields", Also: []string{"shield", "shld"}, Label: "Shields", Kind: spec.Whole, Max: dieSides,
			TooMuch: "shields are rolled against on a d10",
			Doc:     "A hit gets through on a d10 above this.",
		},
		{
			Key: "movement", Also: []string{"move", "speed", "mv"}, Label: "Movement",
			Kind: spec.Whole, Unit: "in", Max: fleets.MaxBoxes,
			Doc: "Inches a turn.",
		},
		fleets.BoxesField("cag", "CAG", "Close-assault dice.", "close assault"),
		{
			Key: "beams", Also: []string{"beam"}, Label: "Beams", Kind: spec.List, Max: mostBeams,
			Item:    batteryField(fleets.BoxesField("dice", "Dice", "Dice rolled each turn.", "die")),
			TooMuch: "a ship has at most four beam batteries",
			Doc:     "Up to four beam batteries.",
		},
		torpedoField(),
		{
			Key: "hangar", Also: []string{"hanger", "capacity"}, Label: "Hangar",
			Kind: spec.Whole, Max: MaxHangar, Derived: true,
			Doc: "Capacity in fighters, in place of the type's own.",
		},
		fleets.CostField(),
	}
}

// batteryField describes a battery, whose last key is its amount of dice or torpedoes.
func batteryField(amount *spec.Field) *spec.Field {
	amount.Required = true
	bearings := []spec.Option{
		{Value: "front", Also: []string{"f", "fore", "forward", "fwd"}},
		{Value: "left", Also: []string{"l", "port"}},
		{Value: "right", Also: []string{"starboard"}},
		{Value: "rear", Also: []string{"aft", "back"}},
		{Value: "360", Also: []string{"360°", "360.0", "all", "all round"}},
	}
	return &spec.Field{Kind: spec.Object, Label: "Beam", Doc: "A battery.", Fields: []*spec.Field{
		{
			Key: "bearing", Also: []string{"arc", "facing"}, Label: "Bearing",
			Kind: spec.Choice, Options: bearings, Required: true,
			Doc: "Front, left, right or rear, each 180°, or 360.",
		},
		{
			Key: "range", Also: []string{"rng"}, Label: "Range",
			Kind: spec.Decimal, Unit: "in", Max: fleets.MaxBoxes, Required: true,
			Doc: "Inches; fractions are allowed.",
		},
		{
			Key: "to_hit", Also: []string{"hit"}, Label: "To-hit", Kind: spec.Whole, Max: dieSides, Required: true,
			TooMuch: "to-hit is rolled on a d10",
			Doc:     "Hits on a d10 at or below this.",
		},
		amount,
	}}
}

func torpedoField() *spec.Field {
	count := fleets.BoxesField("count", "Count", "Torpedoes carried; each fires once.", "number", "qty", "dice")
	field := batteryField(count)
	field.Key = "torpedoes"
	field.Also = []string{"torpedo", "torpedos", "torps", "torp"}
	field.Label = "Torpedoes"
	field.Doc = "The torpedo battery."
	field.TooMuch = "a ship has one torpedo battery"
	return field
}

func damageFields() []*spec.Field {
	lost := func(key string, also ...string) *spec.Field {
		return fleets.BoxesField(key, "", "Boxes lost on this track.", also...)
	}
	fields := []*spec.Field{
		lost("crew"),
		lost("propulsion", "prop"),
		lost("targeting"),
		lost("shields"),
		lost("movement", "move"),
		lost("cag"),
		lost(beamKey(0), "beam", "beams"),
	}
	for i := 1; i < mostBeams; i++ {
		fields = append(fields, lost(beamKey(i)))
	}
	return append(fields,
		lost("torpedoes", "torps"),
		lost("flight_deck", "hangar", "deck"),
		lost("fighters"),
		lost("missiles"),
		lost("pods"),
	)
}

// beamKey is the damage key of the beam at an index, such as beam_1 for the first.
func beamKey(index int) string { return "beam_" + strconv.Itoa(index+1) }
