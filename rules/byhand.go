package rules

// This file serves a game without Arithmetic, whose Evaluate method builds each force by hand. That is the shorter
// way for a very small game, and docs/library.md offers it to other modules.

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Ally is a game without [Arithmetic] whose units can be aboard those of another fleet of their side.
type Ally interface {
	// EvaluateSide is Evaluate for fleets that fight together.
	EvaluateSide(side []*fleets.Fleet) ([]*Force, []diag.List)
}

// Referee is a game without [Arithmetic] that has more to keep track of during a battle than boxes.
type Referee interface {
	// Tokens lists the markers that can go on a unit's record.
	Tokens(force *Force, unit int) []Token
	// Standing says how a unit stands with the damage that it has.
	Standing(force *Force, unit int) Standing
}

// NewUnit fills in what every game's units share, and counts the unit if it fights.
func (f *Force) NewUnit(ship *fleets.Ship, design *Design, status Status) Unit {
	unit := unitFor(f.Fleet, ship)
	unit.Index = len(f.Units)
	unit.Design = design
	unit.Status = status
	if ship.IsPutOut {
		unit.Status = Lost
	}
	unit.HasRecord = unit.Fights()
	f.count(&unit)
	return unit
}

// askGame has a game build a side's forces.
func askGame(game Game, side []*fleets.Fleet, occasion Occasion) (forces []*Force, problems []diag.List) {
	if ally, ok := game.(Ally); ok {
		forces, problems = ally.EvaluateSide(side)
	} else {
		for _, fleet := range side {
			force, found := game.Evaluate(fleet)
			forces = append(forces, force)
			problems = append(problems, found)
		}
	}
	if occasion == Tracking {
		for i, force := range forces {
			force.keepRecordsOfUnitsPutOut(side[i].Ships)
		}
	}
	return forces, problems
}

// keepRecordsOfUnitsPutOut does afterwards what Tracking asks for, since Evaluate is not told the occasion.
func (f *Force) keepRecordsOfUnitsPutOut(ships []*fleets.Ship) {
	for i := range f.Units {
		f.Units[i].HasRecord = f.Units[i].HasRecord || ships[i].Stated() == Active
	}
	records := slices.Concat(f.Records(), f.IdleRecords())
	slices.SortStableFunc(records, func(a, b Record) int { return a.Unit - b.Unit })
	f.records = nil
	for _, record := range records {
		f.AddRecord(record)
	}
}
