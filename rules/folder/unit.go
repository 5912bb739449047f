package folder

import (
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// unit implements rules.UnitRules with the game's formulas. Its methods for carrying, records, counters and markers are
// in the files for those.
type unit struct {
	game   *Game
	design *design
	state  *unitState
	// The listed unit is this one as package rules has it, with its status and cargo.
	listed *rules.Unit
	// The overload is the first of the game's errors that its cargo causes.
	overload string
}

// unitOf returns this package's arithmetic for a unit.
func unitOf(listed *rules.Unit) *unit { return listed.Rules.(*unit) }

// newScope makes the scope of this one unit, in which formulas can read its name and what it has aboard.
func (u *unit) newScope() *scope {
	s := u.state.scope.child(unitLevel, u.listed.Ship.Entry)
	s.ship = u.listed.Ship
	for _, carried := range u.listed.Cargo {
		s.aboard = append(s.aboard, unitOf(carried).newScope())
	}
	return s
}

// runChecks reports the errors and advice that are about this one unit.
func (u *unit) runChecks(problems *diag.List) {
	u.state.scope.try(u.listed.Name, problems, func() {
		u.overload = runChecks(u.game.checks, u.newScope(), "", problems)
	})
}

// IsOut implements rules.UnitRules.
func (u *unit) IsOut() bool { return u.state.isOut }

// Standing implements rules.UnitRules.
func (u *unit) Standing() rules.Standing {
	standing := rules.Standing{Readings: u.state.readings}
	u.addPlay(&standing)
	if len(u.design.reloads) > 0 {
		standing.Reloads = u.design.reloads
		standing.ReloadTurns = 1
	}
	if u.CanCarry() {
		standing.Takes = func(craft *rules.Design) bool { return u.design.hangar.takes(craft.Type) }
		standing.Load = diag.Count(len(u.listed.Cargo), "unit")
		standing.Overload = u.overload
	}
	return standing
}
