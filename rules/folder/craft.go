package folder

import (
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// craftRules holds a game's formulas for who carries whom. Each is about a design.
type craftRules struct {
	// This tests for a design that can be aboard.
	isCraft *formula.Formula
	// This gives the types that a design carries, or true for any.
	takes *formula.Formula
	// This gives the damage keys that a turn aboard clears.
	reloads *formula.Formula
	// shareRecord means that the craft of one design have one record, with a row each.
	shareRecord bool
}

func (l *loader) readCraft() {
	stated := l.section("craft")
	names := l.game.names
	l.game.craft = craftRules{
		isCraft:     l.compile(stated.Get("is_craft"), names, designLevel),
		takes:       l.compileWithWords(stated.Get("takes"), l.game.types.sortedNames(), names, designLevel),
		reloads:     l.compileTrackNames(stated.Get("reloads"), designLevel),
		shareRecord: isSet(stated, "share_record"),
	}
}

// compileTrackNames takes a track's name to mean the track. A key nearly always has the same name, so that
// "reloads: fuel" would otherwise be the number of fuel boxes.
func (l *loader) compileTrackNames(stated *spec.Value, deepest level) *formula.Formula {
	var damageKeys []string
	for _, t := range l.section("tracks").All() {
		damageKeys = append(damageKeys, damageKeyOf(t))
	}
	if stated != nil && slices.Contains(damageKeys, stated.Text) {
		quoted := *stated
		quoted.Text = strconv.Quote(stated.Text)
		stated = &quoted
	}
	return l.compileWithWords(stated, damageKeys, l.game.names, deepest)
}

// hangar says which craft a design can carry. How many it can carry is for the game's checks to say.
type hangar struct {
	takesAny bool
	types    []string
}

func (h hangar) takes(craftType string) bool {
	return h.takesAny || slices.Contains(h.types, craftType)
}

// hangarOf works out what a design can carry.
func hangarOf(design *scope) hangar {
	game := design.game
	var h hangar
	// The items are read inside Items, so that one that is wrong is reported at the formula's line.
	formula.Items(game.craft.takes, design, func(item formula.Value) struct{} {
		holds, isTest := item.(bool)
		craftType, isWord := item.(string)
		switch {
		case isTest:
			h.takesAny = h.takesAny || holds
		case isWord && game.types.allow(craftType):
			h.types = append(h.types, craftType)
		default:
			text := formula.Print(item)
			formula.Fail("%s is no type; give a test such as bays > 0, or a list of types (%s)",
				diag.Quote(text), diag.Suggest(text, game.typeNames()))
		}
		return struct{}{}
	})
	return h
}

// CanCarry implements rules.UnitRules.
func (u *unit) CanCarry() bool { return u.design.hangar.takesAny || len(u.design.hangar.types) > 0 }

// WhyNotCarried implements rules.UnitRules.
func (u *unit) WhyNotCarried() string {
	if u.design.isCraft {
		return ""
	}
	return u.listed.Name + " is no craft, so it cannot be carried; remove aboard"
}

// WhyNotCarry implements rules.UnitRules.
func (u *unit) WhyNotCarry(craft *rules.Unit) string {
	switch {
	case !u.CanCarry():
		return u.listed.Name + " cannot carry anything; name another, or remove aboard"
	case !u.design.hangar.takes(craft.Design.Type):
		return fmt.Sprintf("%s cannot carry a %s, only a %s; name another, or remove aboard",
			u.listed.Name, craft.Design.Type, diag.Join(u.design.hangar.types, "or"))
	}
	return ""
}
