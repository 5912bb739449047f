package rcr

import (
	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// unit is one ship, squadron or volley, and implements rules.UnitRules. Its Design is nil if that has an error.
type unit struct {
	*Design
	ship *fleets.Ship
	// listed is the unit as package rules has it, with its status and cargo.
	listed *rules.Unit
	// monster is nil unless the unit is part of a monster ship.
	monster *rules.Whole
	// load is the room that its cargo takes, in halves of a fighter's.
	load int
}

// craftLeft counts the craft that survive old damage. A crew or propulsion hit removes one.
func (u *unit) craftLeft() int {
	hits := u.ship.Lost(u.Type.craftKey()) + u.ship.Lost("propulsion")
	if u.Type != Boarding {
		hits += u.ship.Lost("crew")
	}
	return max(0, u.Craft-hits)
}

// IsOut implements rules.UnitRules.
func (u *unit) IsOut() bool {
	lost := u.ship.Lost
	switch {
	case lost("targeting") == u.Targeting:
		return true
	case u.Type == Boarding && max(lost("crew"), lost("cag")) == u.CAG:
		return true
	case u.Type.IsCraft():
		return u.craftLeft() == 0
	}
	return lost("crew") == u.Crew || lost("propulsion") == u.Propulsion
}

// speeds lists the speed after each number of propulsion hits. Where old damage to movement leaves the
// ship slower than its hits would, that speed falls in proportion over the propulsion that is left.
func (u *unit) speeds() []int {
	speeds := u.Speeds()
	taken := min(u.ship.Lost("propulsion"), u.Propulsion)
	if now := max(0, u.Movement-u.ship.Lost("movement")); now < speeds[taken] {
		slowed := Design{Movement: now, Propulsion: u.Propulsion - taken}
		copy(speeds[taken:], slowed.Speeds())
	}
	return speeds
}
