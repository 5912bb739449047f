package play

import (
	"strings"
	"unicode/utf8"

	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Present returns a side's forces for printing, so that the battle can go on on paper. What the boxes cannot
// show is in the notes.
func (t *Table) Present(side int) []*rules.Force {
	copies := t.fleetsAsTheyStand(view{side: side})
	for at := range t.places(side) {
		at.shipIn(copies).Pencil = t.Unit(at).Pencil
		if notes := t.notes(at); notes != nil {
			ship := at.shipIn(copies)
			ship.WordedNotes = beforeOwnNotes(ship.Entry.Str("notes"), notes...)
			ship.Set("notes", ship.WordedNotes.String())
		}
	}
	for _, fleet := range copies {
		fleet.WordedNotes = beforeOwnNotes(fleet.Notes, words.Of("{} {}.", words.Of("Turn"), t.Turn()))
		fleet.Notes = fleet.WordedNotes.String()
	}
	return t.evaluate(side, copies, rules.DuringBattle)
}

// beforeOwnNotes puts the program's sentences in front of the player's.
func beforeOwnNotes(own string, sentences ...words.Text) words.Text {
	if own != "" {
		sentences = append(sentences, words.Of("{}", own))
	}
	return words.Join(" ", sentences...)
}

func (t *Table) notes(at Place) (notes []words.Text) {
	began := t.began(at)
	if len(t.Unit(at).Pending) > 0 {
		notes = append(notes, words.Of("At this turn's end, cross off {}.", t.PendingHits(at)))
	}
	lastTurns := t.Unit(at).Tokens
	for _, token := range t.Tokens(at) {
		if last := lastTurns[token.Name]; last > 0 {
			notes = append(notes, words.Of("{}, until the end of turn {}.", words.Of(token.Label), last))
		}
	}
	if turn := t.ReadyOn(at); turn > 0 {
		notes = append(notes, words.Of("Ready on turn {}.", turn))
	}
	launched := t.Launched[began.Code]
	landed := t.Landed[began.Code]
	if launched+landed > 0 {
		notes = append(notes, words.Of("This turn {} launched and {} landed.", launched, landed))
	}
	if note := t.Unit(at).Note; note != "" {
		// The full stop keeps it apart from the notes of the unit's file, which follow.
		if last, _ := utf8.DecodeLastRuneInString(note); !strings.ContainsRune(".!?。", last) {
			note += "."
		}
		notes = append(notes, words.Of("{}", note))
	}
	return notes
}

// PendingHits says what will be crossed off when the turn ends.
func (t *Table) PendingHits(at Place) words.Text {
	now := rules.Damage{}
	next := rules.Damage{}
	for spot := range t.Unit(at).Pending {
		now[spot] = at.extentIn(t.Now(at.Side), spot).Crossed
		next[spot] = at.extentIn(t.Next(at.Side), spot).Crossed
	}
	return t.began(at).HitsBetween(now, next)
}
