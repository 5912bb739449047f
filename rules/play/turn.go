package play

import (
	"maps"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// turnNews names the units that something happens to as a turn ends.
type turnNews struct{ out, lifted, rearmed []string }

// EndTurn applies this turn's hits, lifts the markers that have run out and rearms the craft that are due.
// It says what came of that.
func (t *Table) EndTurn() string {
	var news turnNews
	for side := range t.sides {
		t.endTurnOf(side, &news)
	}
	t.TurnsDone++
	clear(t.Launched)
	clear(t.Landed)

	said := "Turn " + strconv.Itoa(t.Turn()) + " begins."
	tell := func(lead string, names []string) {
		if names != nil {
			said += " " + lead + " " + diag.Some(names) + "."
		}
	}
	tell("Out:", news.out)
	tell("Marker lifted from", news.lifted)
	tell("Ready:", news.rearmed)
	return said
}

func (t *Table) endTurnOf(side int, news *turnNews) {
	before, after := t.Now(side), t.Next(side)
	for at := range t.places(side) {
		listed := at.in(after)
		if listed.Status != rules.Active && at.in(before).Status == rules.Active {
			news.out = append(news.out, listed.Name)
		}
		isRearmed := listed.Status == rules.Active && t.ReadyOn(at) == t.Turn()+1
		if t.Units[listed.Code] == nil && !isRearmed {
			continue
		}
		u := t.change(at)
		u.Damage = u.WithPending()
		u.Pending = rules.Damage{}
		u.Prompts = nil
		u.Advice = ""
		t.carryForward(at, u)
		if isRearmed {
			clearTracks(u.Damage, at.standingIn(after).Reloads)
			news.rearmed = append(news.rearmed, listed.Name)
		}
		if u.liftTokens(t.Turn()) {
			news.lifted = append(news.lifted, listed.Name)
		}
	}
}

// clearTracks takes away all the hits under some damage keys.
func clearTracks(damage rules.Damage, keys []string) {
	maps.DeleteFunc(damage, func(spot rules.Spot, _ int) bool { return slices.Contains(keys, spot.Key()) })
}
