package designer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/rules"
)

func factsOf(game rules.Game, designType string) rules.TypeFacts {
	if describer, ok := game.(rules.Describer); ok {
		return describer.Describe(designType)
	}
	return rules.TypeFacts{}
}

// setType keeps the design's values, unless On asks for the type's typical ones or the type cannot have them.
func (c *call) setType(from version, change edit) (version, string, error) {
	after, err := c.rewrite(from, change, (*editing).retype)
	design := from.things[change.Of].design
	if err != nil || change.On || slices.ContainsFunc(after.fleet.Designs, func(sound *rules.Design) bool { return sound.Name == design.Name }) {
		return after, "", err
	}
	change.On = true
	after, err = c.rewrite(from, change, (*editing).retype)
	return after, design.Name + "'s values do not suit that type, so it has typical ones now.", err
}

func (e *editing) retype() {
	game, format, values := e.from.fleet.Game, e.file.Format, e.target.value
	typical, facts := game.Typical(e.Value), factsOf(game, e.Value)
	if typical == nil {
		e.Check(errors.New("choose a type for the design"))
		return
	} else if !e.On && format.BaseType(e.target.design) == e.Value {
		return
	}
	lacked := factsOf(game, format.BaseType(e.target.design)).Lacks
	for _, field := range format.DesignKeys {
		key, usual := field.Key, typical.Get(field.Key)
		options, narrowed := facts.Options[key]
		switch {
		case key == format.LikeKey && values.Get(key) != nil:
			e.Set(e.under(key), e.Value)
		case key == format.TypeKey && values.Get(format.LikeKey) != nil: // it keeps its made-up name
		case usual != nil && (e.On || key == format.TypeKey || slices.Contains(lacked, key)):
			e.Set(e.under(key), usual)
		case e.On || slices.Contains(facts.Lacks, key) || narrowed && !slices.Contains(options, values.Str(key)):
			e.Set(e.under(key), "")
		}
	}
}

// nameType gives a design a made-up type that is like its present one, or with no name takes that away.
// The present one stays as it is spelt, which may state a size too.
func (e *editing) nameType() {
	format := e.file.Format
	name, like := strings.TrimSpace(e.Value), format.TypedType(e.target.design)
	if _, known := format.TypeField().Option(name); known {
		e.Check(fmt.Errorf("%s is one of the game's own types; choose it with the Type button", name))
	} else if name == "" {
		name, like = like, ""
	}
	e.Set(e.under(format.TypeKey), name)
	e.Set(e.under(format.LikeKey), like)
}
