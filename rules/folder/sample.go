package folder

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// sampleFleet writes a fleet file with one unit. Its design is the game's first type, or has the least values if the
// game has no types. Any parts that are given take the place of the design's own.
func (g *Game) sampleFleet(parts ...spec.Pairs) []byte {
	firstType := ""
	if types := g.typeNames(); len(types) > 0 {
		firstType = types[0]
	}
	values := g.Typical(firstType)
	if parts != nil {
		values = slices.DeleteFunc(values, func(value spec.Pair) bool { return value.Key == partsKey })
		values = append(values, spec.Pair{Key: partsKey, Value: parts})
	}
	ship := spec.Pairs{{Key: "design", Value: "First"}, {Key: "count", Value: 1}}
	fleet := spec.Pairs{
		{Key: "game", Value: g.format.ID},
		{Key: "name", Value: "New Fleet"},
		{Key: "designs", Value: spec.Pairs{{Key: "First", Value: values}}},
		{Key: "ships", Value: []spec.Pairs{ship}},
	}
	return yamlfile.Write(g.format.FileField([]*fleets.GameFormat{g.format}), fleet,
		"A fleet to start from. Write each design once, and list the units under ships. Then run: fleetsheet pack FILE")
}

// oneOfEachType returns a force with a unit of every type that makes a sound design just as the game's file has it.
// Check reports the errors of the others.
func (g *Game) oneOfEachType() *rules.Force {
	force := g.oneOfEach(g.typeNames())
	if force.Units != nil {
		return force
	}
	// One design that fails leaves a force with no units, but it still lists the designs that are sound.
	var sound []string
	for _, summary := range force.Designs {
		sound = append(sound, summary.Name)
	}
	return g.oneOfEach(sound)
}

func (g *Game) oneOfEach(types []string) *rules.Force {
	fleet := g.emptyFleet()
	for _, name := range types {
		source := g.designFrom(g.types.byName[name], name)
		source.Origin = fleets.BuiltIn
		fleet.Designs = append(fleet.Designs, source)
		fleet.Ships = append(fleet.Ships, g.shipOf(source))
	}
	force, _ := g.Evaluate(fleet)
	return force
}

func (g *Game) emptyFleet() *fleets.Fleet {
	return &fleets.Fleet{Format: g.format, Values: &spec.Value{}}
}

// designFrom makes a design of values that game.yaml states: those of a type, or of a worked figure if typeName is "".
func (g *Game) designFrom(stated *spec.Value, typeName string) *fleets.Design {
	name := cmp.Or(typeName, "This design")
	values := &spec.Value{Field: g.format.DesignField(), Key: name, Pos: stated.Pos, Items: slices.Clone(stated.Items)}
	if typeName != "" {
		values.Add(&spec.Value{Field: g.format.TypeField(), Key: typeKey, Text: typeName, Pos: stated.Pos})
	}
	return &fleets.Design{Name: name, Values: values}
}

// shipOf makes an undamaged unit of a design.
func (g *Game) shipOf(source *fleets.Design) *fleets.Ship {
	return &fleets.Ship{Name: source.Name, Design: source, Entry: &spec.Value{Field: g.format.ShipField()}}
}
