package rules

import (
	"iter"
	"slices"

	"fleetsheet/internal/diag"
)

// Sides groups forces by the side that they are on. One that is from no battle file is a side by itself.
func Sides(battle []*Force) [][]*Force {
	var sides [][]*Force
	for _, force := range battle {
		at := slices.IndexFunc(sides, func(side []*Force) bool { return force.IsOnSideOf(side[0]) })
		if at < 0 {
			sides = append(sides, []*Force{force})
		} else {
			sides[at] = append(sides[at], force)
		}
	}
	return sides
}

// IsOnSideOf reports whether a battle file puts two forces on one side.
func (f *Force) IsOnSideOf(other *Force) bool {
	return f.Fleet.Side != nil && f.Fleet.Side == other.Fleet.Side
}

// SideName is the name of a force's side.
func (f *Force) SideName() string {
	if f.Fleet.Side != nil {
		return f.Fleet.Side.Name
	}
	return f.Fleet.Name
}

// UnitsThatFight yields the units of some forces that count and print.
func UnitsThatFight(forces ...*Force) iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		for _, force := range forces {
			for i := range force.Units {
				if force.Units[i].Fights() && !yield(&force.Units[i]) {
					return
				}
			}
		}
	}
}

// Total adds up the units that fight, and their points.
func Total(side []*Force) (units, points int) {
	for _, force := range side {
		units += force.FightingCount()
		points += force.Points
	}
	return units, points
}

// OneGame refuses a battle whose fleets are for different games.
func OneGame(battle []*Force) error {
	var problems diag.List
	for _, force := range battle {
		first, fleet := battle[0].Fleet, force.Fleet
		if !fleet.Format.IsSameGame(first.Format) {
			mismatch := fleet.Format.Mismatch("this fleet", first.Format, first.File)
			problems.Errorf(fleet.Values.At("game"), "%s; take one game at a time", mismatch)
		}
	}
	return problems.Err()
}
