package playing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/designer/forms"
	"fleetsheet/packs"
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
	// Pending lists the boxes that will be crossed off when the turn ends.
	Pending []rules.Touch `json:"pending"`
	// PendingWords says those hits, if one is on a part whose stages its icon cannot show until then.
	PendingWords string       `json:"pendingWords"`
	Tokens       []TokenState `json:"tokens"`
	// IsPutOut means that the player has marked it lost.
	IsPutOut bool `json:"isPutOut"`
	// Prompt is what the game asks the players to do for it now.
	Prompt string `json:"prompt"`
	// Advice is on what has been written for this turn.
	Advice string       `json:"advice"`
	Fields []FieldState `json:"fields"`
	Note   string       `json:"note"`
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

// TrackState is one of a unit's spots.
type TrackState struct {
	Spot  rules.Spot `json:"spot" page:"type=string"`
	Label string     `json:"label"`
	// Left says what will be left of it once this turn's hits are applied.
	Left string `json:"left"`
	// FailsOn is the least die that loses it in the check that is being asked for, or 0.
	FailsOn int `json:"failsOn,omitempty"`

	isGone bool
}

// FieldState is one of the places on a unit's record to write in.
type FieldState struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	// Texts has one text, or with IsEachTurn one for each turn so far.
	Texts      []string `json:"texts"`
	IsEachTurn bool     `json:"isEachTurn"`
	// Next is what the game has worked out for the next turn, if that differs from this turn's.
	Next string `json:"next,omitempty"`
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
		IsPutOut: s.Unit(at).IsLost,
		Prompt:   s.Unit(at).Asked(),
		Advice:   s.Unit(at).Advice,
		Note:     s.Unit(at).Note,
		Tokens:   s.tokensOf(at),
		Berths:   []forms.Option{},
	}
	state.Tracks, state.Pending = tracksOf(now, next, at.Unit)
	for i, track := range state.Tracks {
		if !track.isGone {
			state.Tracks[i].FailsOn = s.RollToLose(at, standing, track.Spot)
		}
	}
	hasStages := func(touch rules.Touch) bool { return unit.Singles[touch.Track].Stages != nil }
	if slices.ContainsFunc(state.Pending, hasStages) {
		state.PendingWords = s.PendingHits(at).String()
	}
	if unit.Status != rules.Active {
		state.State = "out"
	} else if next.Units[at.Unit].Status != rules.Active {
		state.State = "going"
	}
	if s.WasOnPaper {
		return state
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

// tracksOf pairs a unit's spots as they are and as they will be, since damage may give it others.
func tracksOf(now, next *rules.Force, index int) (tracks []TrackState, pending []rules.Touch) {
	// The lists are never nil, so that they are lists in JSON too.
	tracks = []TrackState{}
	pending = []rules.Touch{}
	unit := &now.Units[index]
	crossedNext := rules.Damage{}
	for _, extent := range next.Extents(index) {
		crossedNext[extent.Spot] = extent.Crossed
	}
	for _, extent := range now.Extents(index) {
		crossed := max(extent.Crossed, crossedNext[extent.Spot])
		for box := extent.Crossed; box < crossed; box++ {
			pending = append(pending, unit.TouchAt(extent.Spot, box))
		}
		label := unit.SpotName(extent.Spot).String()
		if isBesideAnIcon := extent.Spot.IsRun() && extent.Spot.Copy() > 0; isBesideAnIcon {
			label += ": boxes"
		}
		left := leftWords(unit, extent, crossed)
		tracks = append(tracks, TrackState{Spot: extent.Spot, Label: label, Left: left, isGone: crossed == extent.Boxes})
	}
	return tracks, pending
}

func leftWords(unit *rules.Unit, extent rules.Extent, crossed int) string {
	switch {
	case extent.Spot.IsRun():
		return fmt.Sprintf("%d of %d left", extent.Boxes-crossed, extent.Boxes)
	case crossed == 0:
		return "not hit"
	case crossed < extent.Boxes:
		return unit.Singles[extent.Spot.Key()].Stages[crossed-1]
	}
	return "crossed off"
}

// fieldsOf lists the places on a unit's record to write in. A battle that was on paper has no use for them.
func (s *Session) fieldsOf(at play.Place, printer *packs.Cards) ([]FieldState, error) {
	fields := []FieldState{}
	if s.WasOnPaper {
		return fields, nil
	}
	blanks := slices.DeleteFunc(s.Blanks(at), func(blank rules.Blank) bool { return blank.Track.Unused })
	names, err := printer.BlankNames(s.Member(at.Side, at.Fleet), blanks)
	if err != nil {
		return nil, err
	}
	for i, blank := range blanks {
		field := FieldState{Key: blank.Key(), Label: names[i], IsEachTurn: blank.IsEachTurn(), Texts: make([]string, 1)}
		if field.IsEachTurn {
			field.Texts = make([]string, s.Turn())
		}
		copy(field.Texts, s.Unit(at).Pencil[field.Key])
		if next := s.Unit(at).WrittenIn(field.Key, s.Turn()+1); field.IsEachTurn && next != field.Texts[s.Turn()-1] {
			field.Next = next
		}
		fields = append(fields, field)
	}
	return fields, nil
}

func (s *Session) tokensOf(at play.Place) []TokenState {
	tokens := []TokenState{}
	lastTurns := s.Unit(at).Tokens
	for _, token := range s.Tokens(at) {
		if s.WasOnPaper && token.Turns > 0 {
			continue
		}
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
