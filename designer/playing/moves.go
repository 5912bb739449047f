package playing

import (
	"encoding/json"
	"fmt"
	"reflect"

	"fleetsheet/rules/play"
)

// moves lists every kind of move, by the op that the page names it with. After a change, run "go generate ./designer".
//
// A browser stores the moves that are still waiting when it closes, so their ops and JSON keys must stay as they are.
var moves = map[string]Move{
	"tap":     Tap{},
	"mark":    Mark{},
	"launch":  Launch{},
	"land":    Land{},
	"endTurn": EndTurn{},
}

// Move is one thing that a player does to a battle in play.
type Move interface {
	// makeOn returns the rules' advice or news.
	makeOn(table *play.Table) (said string, err error)
}

// Moves returns the type of each kind of move, by its op.
func Moves() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for op, move := range moves {
		types[op] = reflect.TypeOf(move)
	}
	return types
}

// Make makes a move as the page sent it, and returns the rules' advice or news.
func (s *Session) Make(sent json.RawMessage) (said string, err error) {
	var heading struct {
		Op string `json:"op"`
	}
	if err := json.Unmarshal(sent, &heading); err != nil {
		return "", err
	}
	zero, isKnown := moves[heading.Op]
	if !isKnown {
		return "", fmt.Errorf("there is no move %q", heading.Op)
	}
	move := reflect.New(reflect.TypeOf(zero)).Interface().(Move)
	if err := json.Unmarshal(sent, move); err != nil {
		return "", err
	}
	return move.makeOn(s.Table)
}

// Tap crosses off one of a unit's boxes, or clears it.
type Tap struct {
	Unit  string `json:"code"`
	Track string `json:"value"`
	Box   int    `json:"index"`
}

func (t Tap) makeOn(table *play.Table) (string, error) { return "", table.Tap(t.Unit, t.Track, t.Box) }

// Mark puts a marker on a unit, or takes it off.
type Mark struct {
	Unit   string `json:"code"`
	Marker string `json:"value"`
	On     bool   `json:"on"`
}

func (m Mark) makeOn(table *play.Table) (string, error) {
	return "", table.Mark(m.Unit, m.Marker, m.On)
}

// Launch takes a craft off its carrier.
type Launch struct {
	Unit string `json:"code"`
}

func (l Launch) makeOn(table *play.Table) (string, error) { return table.Launch(l.Unit) }

// Land puts a craft aboard one of its berths.
type Land struct {
	Unit  string `json:"code"`
	Berth string `json:"value"`
}

func (l Land) makeOn(table *play.Table) (string, error) { return table.Land(l.Unit, l.Berth) }

// EndTurn applies the turn's hits, and starts the next.
type EndTurn struct {
	// Turn is the one that the player saw, so that a second press, made before the first was answered, does nothing.
	Turn int `json:"index"`
}

func (e EndTurn) makeOn(table *play.Table) (string, error) {
	if e.Turn != table.Turn() {
		return "", nil
	}
	return table.EndTurn(), nil
}
