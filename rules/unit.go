package rules

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Unit is one ship, squadron or other piece of a force, and one line of its roster.
type Unit struct {
	Name, Code, Group, Notes string

	// Ship is what the file says of the unit, and Index is its place among the force's Units.
	Ship  *fleets.Ship
	Index int

	Design *Design
	// Rules is nil for a game without Arithmetic.
	Rules UnitRules
	// Singles describes each damage key that is not simply crossed off in order.
	Singles map[string]Singles
	// Values holds the game's own keys of the unit's entry, and its damage.
	Values Fields
	// Computed is the design's, as the unit's damage changes it.
	Computed   Fields
	Conditions []spec.Option
	// ExtraCost is added to its design's cost, and Extras lists what makes that up.
	ExtraCost int
	Extras    []Stat

	Aboard Berth
	// Cargo holds the active craft that are aboard it, which may be an ally's.
	Cargo []*Unit

	Status Status
	// Omitted means that the unit is not among those chosen to be printed.
	Omitted bool
	// Stranded means that its carrier has no room for it, as can happen in a battle.
	Stranded bool
	// HasRecord means that its record is among the force's Records, and not its IdleRecords.
	HasRecord bool

	// ally is the index of its force in its side.
	ally int
}

// Status says whether a unit takes part in the battle.
type Status = fleets.Status

// A unit is also Lost if its damage puts it out, and it shares the status of a carrier that it is aboard.
const (
	Active  = fleets.Active
	Reserve = fleets.Reserve
	Lost    = fleets.Lost
)

// unitFor fills in all that the file says of a unit, whatever its game.
func unitFor(fleet *fleets.Fleet, ship *fleets.Ship) Unit {
	unit := Unit{
		Name:       ship.Name,
		Code:       fleet.Code(ship),
		Group:      ship.Entry.Str("group"),
		Notes:      ship.Entry.Str("notes"),
		Ship:       ship,
		Conditions: ship.Conditions,
		Omitted:    ship.Omitted,
	}
	var damage Fields
	for _, track := range ship.Entry.Get("damage").All() {
		damage = append(damage, lossField(track.Key, track.Loss()))
	}
	if damage != nil {
		unit.Values = Fields{{Key: "damage", Value: damage}}
	}
	return unit
}

// Title is the unit's code and name, which tell it from any other of that name.
func (u Unit) Title() string { return u.Code + " " + u.Name }

// Cost is the unit's points.
func (u Unit) Cost() int { return u.Design.Cost + u.ExtraCost }

// Fights reports whether the unit counts and prints.
func (u Unit) Fights() bool { return u.Status == Active && !u.Omitted }

// ConditionWords says a unit's conditions as their markers do.
func (u Unit) ConditionWords() Text {
	said := make([]any, len(u.Conditions))
	for i, condition := range u.Conditions {
		// One of the player's own markers has no Name, and is not translated.
		if condition.Name == "" {
			said[i] = condition.Value
		} else {
			said[i] = Words(condition.Name)
		}
	}
	return words.Join(", ", said...)
}
