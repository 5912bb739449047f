package playing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// UnitState is how one unit stands.
type UnitState struct {
	// Number is what the drawing's boxes know the unit by.
	Number int    `json:"number"`
	Code   string `json:"code"`
	Name   string `json:"name"`
	// State is "out", "going" if it will be out at this turn's end, or "".
	State    string       `json:"state" page:"type='' | 'going' | 'out'"`
	Readings []Gauge      `json:"readings"`
	Tracks   []TrackState `json:"tracks"`
	Tokens   []TokenState `json:"tokens"`
	// Deck says what a carrier holds, and Overload what follows if that is too much.
	Deck     string `json:"deck"`
	Overload string `json:"overload"`
	// Aboard says where a craft is, and whether it is ready.
	Aboard string `json:"aboard"`
	// Berths lists where a craft that is in flight can land.
	Berths []forms.Option `json:"berths"`
}

// Gauge is one of a unit's values, as it is and as it will be once this turn's hits are applied.
type Gauge struct {
	Label string `json:"label"`
	Now   string `json:"now"`
	Next  string `json:"next"`
}

// TrackState is one of a unit's runs of boxes.
type TrackState struct {
	Key     string `json:"key"`
	Label   string `json:"label"`
	Boxes   int    `json:"boxes"`
	Crossed int    `json:"crossed"`
	// Next is how many will be crossed once this turn's hits are applied.
	Next int `json:"next"`
}

// TokenState is a marker that a unit can have. It is on if the unit has it.
type TokenState struct {
	forms.Option
	Icon string `json:"icon"`
	Note string `json:"note"`
}

func (s *Session) stateOf(at play.Place) UnitState {
	now := s.Now(at.Side)[at.Fleet]
	next := s.Next(at.Side)[at.Fleet]
	unit := now.Units[at.Unit]
	standing := now.Standing(at.Unit)
	nextStanding := next.Standing(at.Unit)
	state := UnitState{
		Number:   at.Unit + 1,
		Code:     unit.Code,
		Name:     unit.Name,
		Readings: gaugesOf(standing.Readings, nextStanding.Readings),
		Tracks:   tracksOf(now, next, at.Unit),
		Tokens:   s.tokensOf(at),
		Berths:   []forms.Option{},
	}
	if unit.Status != rules.Active {
		state.State = "out"
	} else if next.Units[at.Unit].Status != rules.Active {
		state.State = "going"
	}
	if standing.Takes != nil {
		state.Deck = deckWords(standing, s.Launched[unit.Code], s.Landed[unit.Code])
		state.Overload = cmp.Or(standing.Overload, nextStanding.Overload)
	}
	switch readyOn := s.ReadyOn(at); {
	case readyOn > 0:
		state.Aboard = fmt.Sprintf("Aboard %s, ready on turn %d", unit.Aboard.Name, readyOn)
	case s.Unit(at).Aboard != "":
		state.Aboard = "Aboard " + unit.Aboard.Name + ", ready"
	default:
		for _, berth := range s.Berths(at) {
			words := strings.TrimSpace(berth.Code + " " + berth.Name)
			state.Berths = append(state.Berths, forms.Option{Value: cmp.Or(berth.Code, berth.Name), Words: words})
		}
	}
	return state
}

// gaugesOf pairs readings by their labels, since damage may give a unit others.
func gaugesOf(now, next []rules.Stat) []Gauge {
	gauges := []Gauge{}
	for _, reading := range now {
		gauge := Gauge{Label: reading.Label, Now: reading.Text, Next: "–"}
		if i := slices.IndexFunc(next, func(other rules.Stat) bool { return other.Label == reading.Label }); i >= 0 {
			gauge.Next = next[i].Text
		}
		gauges = append(gauges, gauge)
	}
	return gauges
}

// tracksOf pairs a unit's tracks by their keys, since damage may give it others.
func tracksOf(now, next *rules.Force, unit int) []TrackState {
	tracks := []TrackState{}
	nextExtents := next.Extents(unit)
	for _, extent := range now.Extents(unit) {
		track := TrackState{
			Key:     extent.Key,
			Label:   forms.TrackName(now.Fleet.Format, now.Fleet.Ships[unit].Design, extent.Key),
			Boxes:   extent.Boxes,
			Crossed: extent.Crossed,
			Next:    extent.Crossed,
		}
		if i := slices.IndexFunc(nextExtents, func(other rules.Extent) bool { return other.Key == extent.Key }); i >= 0 {
			track.Next = nextExtents[i].Crossed
		}
		tracks = append(tracks, track)
	}
	return tracks
}

func (s *Session) tokensOf(at play.Place) []TokenState {
	tokens := []TokenState{}
	lastTurns := s.Unit(at).Tokens
	for _, token := range s.Tokens(at) {
		lastTurn, isOn := lastTurns[token.Name]
		state := TokenState{Option: forms.Option{Value: token.Name, Words: token.Label, On: isOn}, Icon: token.Icon}
		if lastTurn > 0 {
			state.Note = fmt.Sprint("to the end of turn ", lastTurn)
		}
		tokens = append(tokens, state)
	}
	return tokens
}

func deckWords(standing rules.Standing, launched, landed int) string {
	if standing.PerTurn == 0 {
		return "Holds " + standing.Load
	}
	return fmt.Sprintf("Holds %s. This turn: %d of %d launched, %d of %d landed",
		standing.Load, launched, standing.PerTurn, landed, standing.PerTurn)
}
