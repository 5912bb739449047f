package rcr

import (
	"slices"

	"fleetsheet/internal/exact"
	"fleetsheet/rules"
)

func battery(bearing string, inches, dice int) *Battery {
	return &Battery{Bearing: bearing, Range: exact.Whole(inches), ToHit: leastUsualToHit, Dice: dice}
}

// typicalDesign keeps the type's ground rules, with the usual 36″ beams and 12″ torpedoes.
func typicalDesign(t Type) *Design {
	ship := func(crew, propulsion, targeting, shields, movement, cag, torpedoes int, beams ...*Battery) *Design {
		d := &Design{
			Type: t, Crew: crew, Propulsion: propulsion, Targeting: targeting,
			Shields: shields, Movement: movement, CAG: cag, Torpedoes: battery("front", 12, torpedoes),
		}
		for _, beam := range beams {
			d.Beams = append(d.Beams, *beam)
		}
		return d
	}
	switch t {
	case SuperBattleship:
		return ship(20, 16, 7, 8, 6, 10, 12, battery("front", 36, 14), battery("rear", 36, 8))
	case Battleship:
		return ship(14, 12, 6, 7, 6, 8, 8, battery("front", 36, 8), battery("rear", 36, 4))
	case BattleCruiser:
		return ship(10, 8, 6, 5, 8, 6, 6, battery("front", 36, 6), battery("rear", 36, 3))
	case Carrier:
		return ship(12, 6, 5, 3, 6, 4, 2, battery("360", 30, 3))
	case HeavyCruiser:
		return ship(8, 6, 5, 4, 8, 5, 4, battery("front", 36, 4), battery("rear", 36, 3))
	case LightCruiser:
		return ship(6, 4, 5, 3, 10, 4, 3, battery("front", 36, 3), battery("rear", 36, 2))
	case Destroyer:
		return ship(4, 2, 4, 2, 12, 3, 3, battery("360", 30, 2))
	case Frigate:
		return ship(2, 2, 4, 1, 12, 1, 1, battery("360", 24, 1))
	case Corvette:
		return ship(1, 1, 3, 1, 12, 1, 1, battery("360", 18, 1))
	case Station:
		d := ship(10, 6, 5, 5, 0, 6, 8, battery("360", 36, 6))
		d.Torpedoes.Bearing = "360"
		return d
	case Squadron:
		return &Design{Type: t, Craft: 4, Targeting: 4, Shields: 2, Movement: 16, CAG: 2,
			Beams: []Battery{*battery("front", 12, 4)}, Torpedoes: battery("front", 6, 4)}
	case Missile:
		return &Design{Type: t, Craft: 3, Warheads: 2, Targeting: 5, Movement: 24}
	default:
		return &Design{Type: t, Craft: 2, CAG: 4, Shields: 2, Targeting: 5, Movement: 20}
	}
}

// Typical implements rules.Game.
func (Game) Typical(designType string) rules.Fields {
	known, ok := typeField.Option(designType)
	if !ok {
		return nil
	}
	return slices.DeleteFunc(typicalDesign(Type(known)).fields(), func(field rules.Field) bool {
		beams, isBeams := field.Value.([]rules.Fields)
		return field.Value == 0 || isBeams && len(beams) == 0
	})
}

// Describe implements rules.Describer.
func (Game) Describe(designType string) rules.TypeFacts {
	known, ok := typeField.Option(designType)
	if !ok {
		return rules.TypeFacts{}
	}
	t := Type(known)
	facts := rules.TypeFacts{
		Icon:    t.info().silhouette,
		Lacks:   slices.Clone(forbidden[t]),
		Options: map[string][]string{"size": sizesOf[t]},
	}
	if sizesOf[t] == nil {
		facts.Lacks = append(facts.Lacks, "size")
	}
	// A squadron's or a volley's crew and propulsion follow from its number of craft.
	if t.IsCraft() {
		facts.Lacks = append(facts.Lacks, "crew", "propulsion")
	}
	for _, only := range keysOfOneType {
		if only.owner != t {
			facts.Lacks = append(facts.Lacks, only.key)
		}
	}
	return facts
}
