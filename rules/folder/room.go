package folder

import (
	"maps"
	"slices"
	"sort"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// mostRoomCounted is how many more craft are tried. A carrier that takes so many is treated as having no limit.
const mostRoomCounted = 64

// RoomFor implements rules.RoomCounter. A game limits its hangars only by its checks, so the room is how many more of
// the craft those allow. Past a limit that is only advice, the craft still fits.
func (u *unit) RoomFor(craft *rules.Unit) (words string, fits bool) {
	words = diag.Thousands(len(u.listed.Cargo)) + " aboard"
	if !slices.ContainsFunc(u.game.checks, func(c check) bool { return c.level == unitLevel }) {
		return words, true
	}
	now := u.problemsWith(craft, 0)
	newProblems := func(more int) diag.List {
		return slices.DeleteFunc(u.problemsWith(craft, more), func(problem diag.Problem) bool {
			return slices.ContainsFunc(now, func(old diag.Problem) bool { return old.Message == problem.Message })
		})
	}
	if len(newProblems(mostRoomCounted)) == 0 {
		return words, true
	}
	room := sort.Search(mostRoomCounted, func(more int) bool { return len(newProblems(more+1)) > 0 })
	if room > 0 {
		return "room for " + diag.Thousands(room), true
	}
	return "full", newProblems(1).Err() == nil && u.overload == ""
}

// problemsWith runs the unit's checks as if it had more of a craft aboard.
func (u *unit) problemsWith(craft *rules.Unit, more int) (problems diag.List) {
	// A trial must not use up the fleet's steps, nor count as having reported a formula.
	shared := u.state.scope.evaluation
	before := *shared
	meterBefore := *shared.meter
	shared.reported = maps.Clone(shared.reported)
	defer func() {
		*shared = before
		*shared.meter = meterBefore
	}()

	u.state.scope.try(u.listed.Name, &problems, func() {
		s := u.newScope()
		added := unitOf(craft).newScope()
		for range more {
			s.aboard = append(s.aboard, added)
		}
		runChecks(u.game.checks, s, "", &problems)
	})
	return problems
}
