package play

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Fate is what the battle has left of a unit that fought in it.
type Fate struct {
	Place
	Outcome
	// Note is the one that the player has put on it.
	Note string
}

// Outcome is what a fleet's file takes from a battle for one unit.
type Outcome struct {
	Damage     rules.Damage `json:"damage,omitempty"`
	Conditions []string     `json:"conditions,omitempty"`
	Lost       bool         `json:"lost,omitempty"`
}

// Written is what an ended battle has written to its fleets, so that ending it again can correct just that.
type Written struct {
	// ID is in the battle's line of each fleet's history. Each ending has its own.
	ID   string `json:"id"`
	Name string `json:"name"`
	Date string `json:"date"`
	// Results has one for each side that was written, by its index.
	Results map[int]string `json:"results"`
	// Answers says where the player put what could not be placed otherwise.
	Answers map[string]string `json:"answers,omitempty"`
	// Units is keyed by the codes that they began with, and leaves out those for which nothing was written.
	Units map[string]WrittenUnit `json:"units,omitempty"`
	// Earlier is the ending that this one corrected, or nil. A fleet's own Undo may take its file back to that.
	Earlier *Written `json:"earlier,omitempty"`
}

// FoundIn returns the ending that a fleet's history has, and the index of its line. Without one they are nil and -1.
func (w *Written) FoundIn(fleet *fleets.Fleet) (*Written, int) {
	for ending := w; ending != nil; ending = ending.Earlier {
		hasID := func(line *spec.Value) bool { return line.Str(fleets.HistoryID) == ending.ID }
		if line := slices.IndexFunc(fleet.History(), hasID); line >= 0 {
			return ending, line
		}
	}
	return nil, -1
}

// WrittenUnit is what has been written for one unit.
type WrittenUnit struct {
	Outcome
	// Beneath is damage that was typed into the file during the battle, and that the battle's own has covered.
	Beneath rules.Damage `json:"beneath,omitempty"`
	// Unloaded means that it was taken off the carrier that it began on.
	Unloaded bool `json:"unloaded,omitempty"`
}

// Fates returns those of a side's units, with this turn's hits applied, and without the damage that does not last.
func (t *Table) Fates(side int) (fates []Fate) {
	end := t.Next(side)
	for at := range t.places(side) {
		if t.began(at).Status != rules.Active {
			continue
		}
		outcome := Outcome{
			Damage:     t.Unit(at).WithPending(),
			Conditions: spec.ValuesOf(at.in(end).Conditions),
			Lost:       at.in(end).Status == rules.Lost,
		}
		clearTracks(outcome.Damage, at.standingIn(end).NotLasting)
		fates = append(fates, Fate{Place: at, Outcome: outcome, Note: t.Unit(at).Note})
	}
	return fates
}

// Tally is how a side has fared.
type Tally struct {
	Name   string `json:"name"`
	Priced bool   `json:"priced"`
	// Units and Points are those that the side began with.
	Units      int      `json:"units"`
	Points     int      `json:"points"`
	Losses     []string `json:"losses"`
	PointsLost int      `json:"pointsLost"`
	// Overloads names each deck that holds too much, and says what follows.
	Overloads []string `json:"overloads"`
	// Tracked means that something has been recorded for the side.
	Tracked bool `json:"tracked"`
}

// Tallies counts each side's losses, with this turn's hits applied.
func (t *Table) Tallies() []Tally {
	tallies := make([]Tally, len(t.sides))
	for side := range t.sides {
		tallies[side] = t.tally(side)
	}
	return tallies
}

func (t *Table) tally(side int) Tally {
	first := t.sides[side][0]
	// The lists are never nil, so that they are lists in JSON too.
	tally := Tally{Name: first.SideName(), Priced: first.Priced, Losses: []string{}, Overloads: []string{}}
	tally.Units, tally.Points = rules.Total(t.sides[side])
	end := t.Next(side)
	for at := range t.places(side) {
		listed := at.in(end)
		if t.Units[listed.Code] != nil {
			tally.Tracked = true
		}
		if listed.Status == rules.Lost && t.began(at).Status == rules.Active {
			tally.Losses = append(tally.Losses, listed.Title())
			tally.PointsLost += listed.Cost()
		}
		if overload := at.standingIn(end).Overload; overload != "" && listed.Status == rules.Active {
			tally.Overloads = append(tally.Overloads, listed.Title()+". "+overload)
		}
	}
	return tally
}
