package folder

import (
	"cmp"
	"maps"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// designTypes holds a game's types of design.
type designTypes struct {
	// byName has each type's entry in game.yaml.
	byName map[string]*spec.Value
	// areInherited means that the types stand under built_in. Every design then has one, and takes its values unless it
	// changes them. Otherwise a type is only something for the designer to start from.
	areInherited bool
	// haveCosts means that at least one of those states its cost.
	haveCosts bool
}

func (t *designTypes) exist() bool { return len(t.byName) > 0 }

func (t *designTypes) sortedNames() []string { return slices.Sorted(maps.Keys(t.byName)) }

// allow reports whether a design's type can be a word. It can be one of the game's types. Where players may name their
// own, it can also be any word that does not look like a slip for one of those.
func (t *designTypes) allow(word string) bool {
	if t.byName[word] != nil {
		return true
	}
	return !t.areInherited && diag.Nearest(word, t.sortedNames()) == ""
}

// typeNames lists the game's types in the order of its file.
func (g *Game) typeNames() []string { return g.format.TypeField().OptionValues() }

// typeEntries returns the section of game.yaml that lists the types.
func (l *loader) typeEntries() *spec.Value { return cmp.Or(l.section("built_in"), l.section("types")) }

func (l *loader) readTypes() {
	types := &l.game.types
	if types.areInherited && l.section("types") != nil {
		l.refuse(l.section("types"), "a game has types or built_in, not both; move these under built_in")
	}
	types.byName = map[string]*spec.Value{}
	for _, stated := range l.typeEntries().All() {
		types.byName[stated.Key] = stated
		types.haveCosts = types.haveCosts || stated.Get(costKey) != nil
		l.readIcon(stated.Get("icon"))
		if types.areInherited {
			l.checkTypeIsComplete(stated)
		}
	}
}

// checkTypeIsComplete refuses a type that could not be used as a design by itself.
func (l *loader) checkTypeIsComplete(stated *spec.Value) {
	for _, k := range l.game.keys[designLevel] {
		if k.field.IsNeeded && k.field.IsFor(stated.Key) && stated.Get(k.name()) == nil {
			l.refuse(stated, "it has no %s; add that, or give the key a default", k.name())
		}
	}
}

// Typical implements rules.Game.
func (g *Game) Typical(designType string) rules.Fields {
	g.ensureLoaded()
	name, _ := g.format.TypeField().Option(designType)
	if g.types.exist() && name == "" {
		return nil
	}
	typical := rules.Fields{}
	if name != "" {
		typical = append(typical, rules.Field{Key: typeKey, Value: name})
	}
	// A refit states only what is different.
	if g.format.IsRefitted {
		return typical
	}
	ofType := g.types.byName[name]
	for _, k := range g.keys[designLevel] {
		if stated := ofType.Get(k.name()); stated != nil {
			typical = append(typical, rules.Field{Key: k.name(), Value: statedForRoster(stated)})
		} else if k.field.IsNeeded && k.field.IsFor(name) {
			typical = append(typical, rules.Field{Key: k.name(), Value: k.field.Sample()})
		}
	}
	if parts := ofType.Get(partsKey); parts != nil {
		typical = append(typical, rules.Field{Key: partsKey, Value: statedForRoster(parts)})
	}
	return typical
}

// Describe implements rules.Describer.
func (g *Game) Describe(designType string) rules.TypeFacts {
	g.ensureLoaded()
	name, _ := g.format.TypeField().Option(designType)
	facts := rules.TypeFacts{Icon: g.types.byName[name].Str("icon")}
	for _, k := range slices.Concat(g.keys[designLevel], g.keys[stateLevel]) {
		if !k.field.IsFor(name) {
			facts.Lacks = append(facts.Lacks, k.name())
		}
	}
	return facts
}
