package rcr

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// unit is one ship, squadron or volley. Its Design is nil if that has an error.
type unit struct {
	*Design
	ship       *fleets.Ship
	aboard     rules.Berth
	status     rules.Status
	stranded   bool
	carries    []*unit
	monster    *rules.Whole // nil unless it is part of one
	firingArcs firingArcs
	load       int // half-spaces taken by what it carries
}

// craftLeft counts the craft that survive old damage. A crew or propulsion hit removes one.
func (u *unit) craftLeft() int {
	hits := u.ship.Lost(u.Type.craftKey()) + u.ship.Lost("propulsion")
	if u.Type != Boarding {
		hits += u.ship.Lost("crew")
	}
	return max(0, u.Craft-hits)
}

func (u *unit) isOut() bool {
	if u.Type.IsCraft() {
		return u.craftLeft() == 0 || u.Type == Boarding && max(u.ship.Lost("crew"), u.ship.Lost("cag")) == u.CAG || u.ship.Lost("targeting") == u.Targeting
	}
	return u.ship.Lost("crew") == u.Crew || u.ship.Lost("propulsion") == u.Propulsion || u.ship.Lost("targeting") == u.Targeting
}

// speeds lists the speed after each number of propulsion hits. Where old damage to movement leaves the
// ship slower than its hits would, that speed falls in proportion over the propulsion that is left.
func (u *unit) speeds() []int {
	speeds, taken := u.Speeds(), min(u.ship.Lost("propulsion"), u.Propulsion)
	if now := max(0, u.Movement-u.ship.Lost("movement")); now < speeds[taken] {
		slowed := Design{Movement: now, Propulsion: u.Propulsion - taken}
		copy(speeds[taken:], slowed.Speeds())
	}
	return speeds
}

// fighting returns the units that count and print.
func (m *evaluation) fighting() []unit {
	return slices.DeleteFunc(slices.Clone(m.units), func(u unit) bool { return !u.fights() })
}

func (u *unit) fights() bool { return u.status == rules.Active && !u.ship.Omitted }
