package editing

import (
	"slices"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// SetType makes a design another of the game's types. It keeps its values, unless the new type cannot have them.
type SetType struct {
	Type string `json:"value"`
	// TakeTypical asks for the type's typical values in place of the design's.
	TakeTypical bool `json:"on,omitempty"`
}

func (s SetType) apply(t task) (Outcome, error) {
	outcome, err := t.rewrite(s.changeValues)
	if err != nil || s.TakeTypical {
		return outcome, err
	}
	name := t.target.Design.Name
	if soundDesign(outcome.Version, name) != nil {
		outcome.Said = droppedValues(t.target.Design, outcome.Version.FleetFile().Design(name))
		return outcome, nil
	}
	s.TakeTypical = true
	outcome, err = t.rewrite(s.changeValues)
	outcome.Said = name + "'s values do not suit that type, so it has typical ones now."
	return outcome, err
}

// droppedValues tells of the values that a design has lost with its old type.
func droppedValues(before, after *fleets.Design) string {
	var labels []string
	for _, value := range before.Values.All() {
		if after.Values.Get(value.Key) == nil {
			labels = append(labels, value.Field.Label)
		}
	}
	if labels == nil {
		return ""
	}
	return after.Name + " has lost its " + diag.Join(labels, "and") + ", which that type cannot have."
}

// soundDesign returns the design of a name as the rules work it out, or nil if they cannot.
func soundDesign(version numbering.Version, name string) *rules.Design {
	for _, design := range version.Fleet.Designs {
		if design.Name == name {
			return design
		}
	}
	return nil
}

func (s SetType) changeValues(c *change) {
	game := c.from.Fleet.Game
	format := c.fleet.Format
	typical := game.Typical(s.Type)
	if typical == nil {
		c.refuse("choose a type for the design")
		return
	}
	oldType := format.BaseType(c.target.Design)
	if oldType == s.Type && !s.TakeTypical {
		return
	}
	values := c.target.Value
	isMadeUp := values.Get(format.LikeKey) != nil
	oldFacts := forms.FactsOf(game, oldType)
	newFacts := forms.FactsOf(game, s.Type)
	for _, field := range format.DesignKeys {
		key := field.Key
		usual := typical.Get(key)
		needsUsual := s.TakeTypical || key == format.TypeKey || slices.Contains(oldFacts.Lacks, key)
		switch {
		case isMadeUp && key == format.LikeKey:
			c.Set(c.pathTo(key), s.Type)
		case isMadeUp && key == format.TypeKey:
			// The design keeps its made-up name for its type.
		case usual != nil && needsUsual:
			c.Set(c.pathTo(key), usual)
		case s.TakeTypical || !allows(newFacts, key, values.Str(key)):
			c.remove(c.pathTo(key))
		}
	}
}

// allows reports whether a type can have a value under a key.
func allows(facts rules.TypeFacts, key, value string) bool {
	if slices.Contains(facts.Lacks, key) {
		return false
	}
	options, isNarrowed := facts.Options[key]
	return !isNarrowed || slices.Contains(options, value)
}

// NameType gives a design a made-up type that is like its present one, or with no name takes that away. In a game
// whose types are free, the name is simply the type.
type NameType struct {
	Name string `json:"value"`
}

func (n NameType) apply(t task) (Outcome, error) {
	return t.rewrite(func(c *change) { c.nameType(strings.TrimSpace(n.Name)) })
}

func (c *change) nameType(name string) {
	format := c.fleet.Format
	if forms.TypeIsFree(format) {
		c.Set(c.pathTo(format.TypeKey), name)
		return
	}
	if _, isKnown := format.TypeField().Option(name); isKnown {
		c.refuse(name + " is one of the game's own types; choose it with the Type button")
		return
	}
	// The present type stays as it is spelt, which may state a size too.
	present := format.TypedType(c.target.Design)
	if name == "" {
		c.Set(c.pathTo(format.TypeKey), present)
		c.remove(c.pathTo(format.LikeKey))
		return
	}
	c.Set(c.pathTo(format.TypeKey), name)
	c.Set(c.pathTo(format.LikeKey), present)
}
