package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// The limits on what a player writes in a battle, in characters.
const (
	MaxPencil = 40
	MaxNote   = 500
)

// Blanks lists the places on a unit's record that a player can write in.
func (t *Table) Blanks(at Place) []rules.Blank { return t.sides[at.Side][at.Fleet].Blanks(at.Unit) }

// Write puts a text in one of a unit's Blanks, by its key. The turn counts only for a blank that has a cell for each.
func (t *Table) Write(code, key string, turn int, typed string) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	blanks := t.Blanks(at)
	index := slices.IndexFunc(blanks, func(blank rules.Blank) bool { return blank.Key() == key })
	if index < 0 {
		return fmt.Errorf("%s has no such place to write in", t.began(at).Name)
	}
	if !blanks[index].IsEachTurn() {
		turn = 1
	} else if turn < 1 || turn > t.Turn() {
		return errors.New("that turn has not come")
	}
	text, _, err := (&spec.Field{Kind: spec.Text, Max: MaxPencil}).Parse(typed)
	if err != nil {
		return err
	}
	t.change(at).write(key, turn, text)
	if blanks[index].IsEachTurn() && turn == t.Turn() {
		t.planNextTurn(at, blanks[index].Track)
	}
	return nil
}

// planNextTurn writes the next turn's cells of a log, where the game works those out. That is done as the order is
// written, since damage later in the turn does not undo a move.
func (t *Table) planNextTurn(at Place, log *rules.Track) {
	nextTurn := at.standingIn(t.Now(at.Side)).NextTurn
	if nextTurn == nil {
		return
	}
	u := t.change(at)
	keyOf := func(row int) string { return rules.Blank{Track: log, Index: row}.Key() }
	var now, last []string
	for row := range log.Log {
		now = append(now, u.WrittenIn(keyOf(row), t.Turn()))
		last = append(last, u.WrittenIn(keyOf(row), t.Turn()-1))
	}
	next, advice := nextTurn(log.ID, now, last)
	for row, text := range next {
		u.write(keyOf(row), t.Turn()+1, text)
	}
	if next != nil {
		u.Advice = advice
	}
}

func (u *Unit) write(key string, turn int, text string) {
	if u.Pencil == nil {
		u.Pencil = map[string][]string{}
	}
	texts := make([]string, max(turn, len(u.Pencil[key])))
	copy(texts, u.Pencil[key])
	texts[turn-1] = text
	u.Pencil[key] = texts
	if strings.Join(texts, "") == "" {
		delete(u.Pencil, key)
	}
}

// WrittenIn returns what a blank holds for a turn. One that has no cell for each turn has its text at turn 1.
func (u *Unit) WrittenIn(key string, turn int) string {
	if texts := u.Pencil[key]; turn >= 1 && turn <= len(texts) {
		return texts[turn-1]
	}
	return ""
}

// carryForward starts the next turn's cells with this turn's values, in the rows that the game carries.
func (t *Table) carryForward(at Place, u *Unit) {
	isCarried := at.standingIn(t.sides[at.Side]).IsCarried
	if isCarried == nil || len(u.Pencil) == 0 {
		return
	}
	for _, blank := range t.Blanks(at) {
		isPlanned := len(u.Pencil[blank.Key()]) > t.Turn()
		if blank.IsEachTurn() && !isPlanned && isCarried(blank.Track.ID, blank.Index) {
			u.write(blank.Key(), t.Turn()+1, u.WrittenIn(blank.Key(), t.Turn()))
		}
	}
}

// SetNote gives a unit a note for this battle, in place of any that it has.
func (t *Table) SetNote(code, typed string) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	text, _, err := (&spec.Field{Kind: spec.Prose, Max: MaxNote}).Parse(typed)
	if err == nil {
		t.change(at).Note = text
	}
	return err
}
