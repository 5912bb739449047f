package play

import (
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Fate is what the battle has left of a unit that fought in it.
type Fate struct {
	Place
	Damage     map[string]int
	Conditions []string
	Lost       bool
	// Unloaded means that the unit lives, and can no longer start where its file says.
	Unloaded bool
}

// Fates returns those of a side's units, with this turn's hits applied.
func (t *Table) Fates(side int) (fates []Fate) {
	end := t.Next(side)
	nextBattle := t.asNextBattleBegins(side)
	for at := range t.places(side) {
		if t.began(at).Status != rules.Active {
			continue
		}
		isLost := at.in(end).Status == rules.Lost
		hasNoBerth := at.in(nextBattle).Status != rules.Active || at.in(nextBattle).Stranded
		fates = append(fates, Fate{
			Place:      at,
			Damage:     t.Unit(at).WithPending(),
			Conditions: spec.ValuesOf(at.in(end).Conditions),
			Lost:       isLost,
			Unloaded:   !isLost && hasNoBerth,
		})
	}
	return fates
}

// asNextBattleBegins returns a side in which the lost are lost, and the craft are back where their files put them.
func (t *Table) asNextBattleBegins(side int) []*rules.Force {
	copies := t.fleetsAsTheyStand(view{side: side, withPending: true})
	for at := range t.places(side) {
		ship := at.shipIn(copies)
		ship.PutAboard(berthKey(t.began(at).Aboard))
		if at.in(t.Next(side)).Status == rules.Lost {
			ship.Set("status", string(rules.Lost))
		}
	}
	return t.evaluate(side, copies, rules.DuringBattle)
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
			tally.PointsLost += listed.Design.Cost
		}
		if overload := at.standingIn(end).Overload; overload != "" && listed.Status == rules.Active {
			tally.Overloads = append(tally.Overloads, listed.Title()+". "+overload)
		}
	}
	return tally
}
