package battles

// This file finds what other battles have written to a fleet, which the correction of one battle must leave alone.

import (
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// floorOf is what other battles have done to a unit. Its damage counts the hits that they have added.
func (r *fleetResult) floorOf(is *rules.Unit) *play.Outcome {
	if r.floors[is] == nil {
		r.floors[is] = &play.Outcome{Damage: rules.Damage{}}
	}
	return r.floors[is]
}

// findFloors gathers what other battles have written since this one began. The history alone tells of their losses.
func (r *fleetResult) findFloors() {
	r.floors = map[*rules.Unit]*play.Outcome{}
	newLines, first := r.newLines()
	isLost := map[string]bool{}
	for i, line := range newLines {
		for _, name := range line.Get("losses").Strings() {
			if first+i != r.ownLine {
				isLost[spec.FoldName(name)] = true
			}
		}
	}
	for i := range r.now.Units {
		if unit := &r.now.Units[i]; isLost[spec.FoldName(unit.Name)] {
			r.floorOf(unit).Lost = true
		}
	}
	for _, other := range r.ending.Others {
		now, line := other.Written.FoundIn(r.now.Fleet)
		then, _ := other.Written.FoundIn(r.began.Fleet)
		if now != nil && now != then && line != r.ownLine {
			r.addFloorsOf(other, then, now)
		}
	}
}

// addFloorsOf takes another battle's ending as the fleet has it now, and as it had it when this battle began, or nil.
func (r *fleetResult) addFloorsOf(other *Play, then, now *play.Written) {
	answered := &asker{settled: now.Answers}
	for _, began := range other.Battle.Members {
		if len(other.Battle.Members) > 1 && began.Fleet.File != r.now.Fleet.File {
			continue
		}
		units := findUnits(began.Force, r.now.Force)
		for i := range began.Units {
			was := &began.Units[i]
			written, isWritten := now.Units[was.Code]
			if !isWritten {
				continue
			}
			if is := units.find(was, answered); is != nil {
				r.raiseFloor(newSpotFinder(began, r.now, was, is), outcomeIn(then, was), written.Outcome, answered)
			}
		}
	}
}

// outcomeIn is what an ending wrote for a unit, or else how the unit began. The ending may be nil.
func outcomeIn(ending *play.Written, was *rules.Unit) play.Outcome {
	if ending != nil {
		if written, isWritten := ending.Units[was.Code]; isWritten {
			return written.Outcome
		}
	}
	return outcomeOf(was)
}

// raiseFloor adds what another battle has changed in one unit.
func (r *fleetResult) raiseFloor(finder *spotFinder, before, after play.Outcome, answered *asker) {
	floor := r.floorOf(finder.is)
	floor.Lost = floor.Lost || after.Lost && !before.Lost
	floor.Conditions = slices.Concat(floor.Conditions, without(after.Conditions, before.Conditions))
	for _, spot := range finder.was.Changed(before.Damage, after.Damage) {
		hits := after.Damage[spot]
		extent, isPlaced := finder.findSure(spot, hits)
		if !isPlaced {
			extent, isPlaced = finder.askFor(spot, before.Damage[spot], hits, answered)
		}
		if isPlaced {
			added := finder.hitsOn(extent, spot, hits) - finder.hitsOn(extent, spot, before.Damage[spot])
			floor.Damage[extent.Spot] += added
		}
	}
}
