package play

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Present returns a side's forces for printing, so that the battle can go on on paper. What the boxes cannot
// show is in the notes.
func (t *Table) Present(side int) []*rules.Force {
	forces := t.evaluate(view{side: side}, rules.DuringBattle, func(at Place, ship *fleets.Ship) {
		if notes := t.notes(at); notes != nil {
			ship.WordedNotes = before(ship.Entry.Str("notes"), notes...)
			ship.Set("notes", ship.WordedNotes.String())
		}
	})
	for _, force := range forces {
		force.Fleet.WordedNotes = before(force.Fleet.Notes, words.Of("{} {}.", words.Of("Turn"), t.Turn()))
		force.Fleet.Notes = force.Fleet.WordedNotes.String()
	}
	return forces
}

// before puts the program's sentences in front of the player's own notes.
func before(own string, sentences ...words.Text) words.Text {
	if own != "" {
		sentences = append(sentences, words.Of("{}", own))
	}
	return words.Join(" ", sentences...)
}

func (t *Table) notes(at Place) (notes []words.Text) {
	u, began := t.Unit(at), t.began(at)
	now, next := t.Now(at.Side)[at.Fleet], t.Next(at.Side)[at.Fleet]
	var hits rules.Fields
	for _, track := range now.Fleet.Format.DamageKeys {
		if _, isHit := u.Pending[track.Key]; isHit {
			more := next.Extent(at.Unit, track.Key).Crossed - now.Extent(at.Unit, track.Key).Crossed
			hits = append(hits, rules.Field{Key: track.Key, Value: more})
		}
	}
	if hits != nil {
		notes = append(notes, words.Of("At this turn's end, cross off {}.", began.Design.DamageWords(hits)))
	}
	for _, token := range t.Tokens(at) {
		if last := u.Tokens[token.Name]; last > 0 {
			notes = append(notes, words.Of("{}, until the end of turn {}.", words.Of(token.Label), last))
		}
	}
	if turn := t.ReadyOn(at); turn > 0 {
		notes = append(notes, words.Of("Ready on turn {}.", turn))
	}
	if launched, landed := t.Launched[began.Code], t.Landed[began.Code]; launched+landed > 0 {
		notes = append(notes, words.Of("This turn {} launched and {} landed.", launched, landed))
	}
	return notes
}

// Fate is what the battle has left of a unit that fought in it.
type Fate struct {
	Place
	Damage     map[string]int
	Conditions []string
	Lost       bool
	Unloaded   bool // it lives, and can no longer start where its file says
}

// Fates returns those of a side's units, with this turn's hits applied.
func (t *Table) Fates(side int) []Fate {
	end := t.Next(side)
	// As the next battle would begin: the lost are lost, and the craft are back where their files put them.
	again := t.evaluate(view{side, true}, rules.DuringBattle, func(at Place, ship *fleets.Ship) {
		ship.PutAboard(berthKey(t.began(at).Aboard))
		if end[at.Fleet].Units[at.Unit].Status == rules.Lost {
			ship.Set("status", string(rules.Lost))
		}
	})
	var fates []Fate
	for fleet, force := range end {
		for unit, listed := range force.Units {
			fate := Fate{Place: Place{side, fleet, unit}, Lost: listed.Status == rules.Lost}
			if t.began(fate.Place).Status != rules.Active {
				continue
			}
			next := again[fleet].Units[unit]
			fate.Damage, fate.Unloaded = t.Unit(fate.Place).WithPending(), !fate.Lost && (next.Status != rules.Active || next.Stranded)
			fate.Conditions = spec.ValuesOf(listed.Conditions)
			fates = append(fates, fate)
		}
	}
	return fates
}

// Tally is how a side has fared.
type Tally struct {
	Name       string   `json:"name"`
	Priced     bool     `json:"priced"`
	Units      int      `json:"units"` // that it began with
	Points     int      `json:"points"`
	Losses     []string `json:"losses"`
	PointsLost int      `json:"pointsLost"`
	Overloads  []string `json:"overloads"` // decks that hold too much, and what follows
	Tracked    bool     `json:"tracked"`   // whether anything has been recorded for it
}

// Tallies counts each side's losses, with this turn's hits applied.
func (t *Table) Tallies() []Tally {
	tallies := make([]Tally, len(t.sides))
	for side, forces := range t.sides {
		tally := &tallies[side]
		tally.Name, tally.Priced, tally.Losses = forces[0].SideName(), forces[0].Priced, []string{}
		tally.Units, tally.Points = rules.Total(forces)
		for fleet, force := range t.Next(side) {
			for unit, listed := range force.Units {
				if tally.Tracked = tally.Tracked || t.Units[listed.Code] != nil; listed.Status == rules.Lost && forces[fleet].Units[unit].Status == rules.Active {
					tally.Losses, tally.PointsLost = append(tally.Losses, listed.Title()), tally.PointsLost+listed.Design.Cost
				} else if overload := force.Standing(unit).Overload; overload != "" && listed.Status == rules.Active {
					tally.Overloads = append(tally.Overloads, listed.Title()+". "+overload)
				}
			}
		}
	}
	return tallies
}
