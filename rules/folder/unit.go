package folder

import (
	"cmp"
	"fmt"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// unit implements rules.UnitRules with the game's formulas.
type unit struct {
	*state
	// listed is the unit as package rules has it, with its status and cargo.
	listed *rules.Unit
	// overload is the first of the game's errors that its cargo causes.
	overload string
}

// unitOf returns this package's arithmetic for a unit.
func unitOf(listed *rules.Unit) *unit { return listed.Rules.(*unit) }

// own is the scope of this one unit, in which formulas can see what it has aboard.
func (u *unit) own() *scope {
	s := u.child(unitLevel, u.listed.Ship.Entry)
	s.ship = u.listed.Ship
	for _, carried := range u.listed.Cargo {
		s.aboard = append(s.aboard, unitOf(carried).own())
	}
	return s
}

// IsOut implements rules.UnitRules.
func (u *unit) IsOut() bool { return u.isOut }

// CanCarry implements rules.UnitRules.
func (u *unit) CanCarry() bool { return u.design.carries() }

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
	case !u.design.canTake(craft.Design.Type):
		return fmt.Sprintf("%s cannot carry a %s, only a %s; name another, or remove aboard",
			u.listed.Name, craft.Design.Type, diag.Join(u.design.takes, "or"))
	}
	return ""
}

// Tokens implements rules.UnitRules.
func (u *unit) Tokens() (tokens []rules.Token) {
	for _, m := range u.Game.markers {
		if m.isCondition {
			token := rules.Token{Face: m.face}
			token.Label = cmp.Or(token.Label, spec.Capital(token.Name))
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// Standing implements rules.UnitRules.
func (u *unit) Standing() rules.Standing {
	standing := rules.Standing{Readings: u.readings}
	if len(u.design.reloads) > 0 {
		standing.Reloads = u.design.reloads
		standing.ReloadTurns = 1
	}
	if u.CanCarry() {
		standing.Takes = func(craft *rules.Design) bool { return u.design.canTake(craft.Type) }
		standing.Load = diag.Count(len(u.listed.Cargo), "unit")
		standing.Overload = u.overload
	}
	return standing
}
