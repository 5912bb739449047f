package playing

import (
	"encoding/json"
	"fmt"
	"reflect"

	"fleetsheet/rules"
)

// moves lists every kind of move, by the op that the page names it with. After a change, run "go generate ./designer".
//
// A browser stores the moves that are still waiting when it closes, so their ops and JSON keys must stay as they are.
var moves = map[string]Move{
	"tap":     Tap{},
	"step":    Step{},
	"putOut":  PutOut{},
	"dismiss": Dismiss{},
	"write":   Write{},
	"note":    Note{},
	"mark":    Mark{},
	"launch":  Launch{},
	"land":    Land{},
	"endTurn": EndTurn{},
}

// Move is one thing that a player does to a battle in play.
type Move interface {
	// makeOn returns the rules' advice or news.
	makeOn(s *Session) (said string, err error)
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
	return move.makeOn(s)
}

// Tap crosses off one of a unit's boxes, or clears it.
type Tap struct {
	Unit string `json:"code"`
	rules.Touch
}

func (t Tap) makeOn(s *Session) (string, error) { return "", s.Touch(t.Unit, t.Touch) }

// Step gives one of a unit's spots one more hit, or one fewer.
type Step struct {
	Unit string     `json:"code"`
	Spot rules.Spot `json:"value" page:"type=string"`
	// By is 1 or -1.
	By int `json:"index"`
}

func (m Step) makeOn(s *Session) (string, error) { return "", s.Step(m.Unit, m.Spot, m.By) }

// PutOut marks a unit lost whatever its boxes say, or takes that back.
type PutOut struct {
	Unit string `json:"code"`
	On   bool   `json:"on"`
}

func (p PutOut) makeOn(s *Session) (string, error) { return "", s.PutOut(p.Unit, p.On) }

// Dismiss takes away what the game has asked the players to do for a unit.
type Dismiss struct {
	Unit string `json:"code"`
}

func (d Dismiss) makeOn(s *Session) (string, error) { return "", s.Dismiss(d.Unit) }

// Write puts a text in one of the blanks on a unit's record.
type Write struct {
	Unit string `json:"code"`
	Key  string `json:"key"`
	Turn int    `json:"index"`
	Text string `json:"value"`
}

func (w Write) makeOn(s *Session) (string, error) {
	if err := s.fonts.Check(w.Text); err != nil {
		return "", err
	}
	return "", s.Write(w.Unit, w.Key, w.Turn, w.Text)
}

// Note gives a unit a note.
type Note struct {
	Unit string `json:"code"`
	Text string `json:"value"`
}

func (n Note) makeOn(s *Session) (string, error) {
	if err := s.fonts.Check(n.Text); err != nil {
		return "", err
	}
	return "", s.SetNote(n.Unit, n.Text)
}

// Mark puts a marker on a unit, or takes it off.
type Mark struct {
	Unit   string `json:"code"`
	Marker string `json:"value"`
	On     bool   `json:"on"`
}

func (m Mark) makeOn(s *Session) (string, error) {
	return "", s.Mark(m.Unit, m.Marker, m.On)
}

// Launch takes a craft off its carrier.
type Launch struct {
	Unit string `json:"code"`
}

func (l Launch) makeOn(s *Session) (string, error) { return s.Launch(l.Unit) }

// Land puts a craft aboard one of its berths.
type Land struct {
	Unit  string `json:"code"`
	Berth string `json:"value"`
}

func (l Land) makeOn(s *Session) (string, error) { return s.Land(l.Unit, l.Berth) }

// EndTurn applies the turn's hits, and starts the next.
type EndTurn struct {
	// Turn is the one that the player saw, so that a second press, made before the first was answered, does nothing.
	Turn int `json:"index"`
}

func (e EndTurn) makeOn(s *Session) (string, error) {
	if e.Turn != s.Turn() {
		return "", nil
	}
	return s.EndTurn(), nil
}
