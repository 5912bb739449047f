package folder

import (
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// This file works out, from what a player has written in a log for one turn, what the next turn starts with.

// turnRules is a track's next_turn.
type turnRules struct {
	// The names are those of the log's rows, for this turn and the last, and the section's own values.
	names *vocabulary
	// gives has a formula for each row, or nil.
	gives  []*formula.Formula
	advice []check
}

// writtenTurn has a text for each row of a log.
type writtenTurn struct{ now, last []string }

func (l *loader) readNextTurn(track *spec.Value) *turnRules {
	stated := track.Get("next_turn")
	if stated == nil {
		return nil
	}
	rows := track.Get("write_in").Strings()
	names := l.game.names.inner()
	for i, row := range rows {
		word := spec.FoldID(row)
		names.add(word, turnLevel, func(s *scope) formula.Value { return writtenValue(s.turn.now[i]) })
		names.add("last_"+word, turnLevel, func(s *scope) formula.Value { return writtenValue(s.turn.last[i]) })
	}
	l.declare(names, nil, stated.Get("values"), turnLevel)
	read := &turnRules{names: names, gives: make([]*formula.Formula, len(rows))}
	read.advice = l.readChecks(stated, names, turnLevel, turnLevel)
	for _, given := range stated.Get("gives").All() {
		row := slices.Index(rows, given.Key)
		if row < 0 {
			l.refuse(given, "the track has no such row under write_in; %s", diag.Suggest(given.Key, rows))
			continue
		}
		read.gives[row] = l.compile(given, names, turnLevel)
	}
	return read
}

// writtenValue counts a cell as a number if it can be one, and keeps its text either way.
func writtenValue(text string) formula.Value {
	if number, isNumber := formula.Decimal(text); isNumber {
		return formula.Typed{Number: number, Text: text}
	}
	return text
}

// nextTurn implements rules.Standing.NextTurn. A row that has no formula keeps its text if it is carried.
func (st *unitState) nextTurn(trackID string, now, last []string) (next []string, advice string) {
	record := &st.scope.game.record
	at := slices.IndexFunc(record.tracks, func(t track) bool {
		return t.id == trackID && t.nextTurn != nil && len(t.writeIn) == len(now)
	})
	if at < 0 {
		return nil, ""
	}
	turn := record.tracks[at].nextTurn
	s := st.scope.child(turnLevel, st.scope.stated)
	s.names = turn.names
	s.turn = &writtenTurn{now: now, last: last}
	// This is asked at each key, so its steps do not add up to the fleet's limit.
	*s.evaluation.meter = formula.Meter{Steps: FleetSteps}

	next = make([]string, len(now))
	for row := range now {
		if record.isCarried(trackID, row) {
			next[row] = now[row]
		}
	}
	var problems diag.List
	s.try(st.scope.ship.Name, &problems, func() {
		for row, given := range turn.gives {
			if given != nil {
				next[row] = formula.Print(given.Value(s))
			}
		}
		runChecks(turn.advice, s, "", &problems)
	})
	var messages []string
	for _, problem := range problems {
		messages = append(messages, problem.Message)
	}
	return next, strings.Join(messages, "; ")
}
