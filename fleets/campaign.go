package fleets

import (
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Status says whether a unit takes part in the battle.
type Status string

// The statuses.
const (
	Active  Status = "active"
	Reserve Status = "reserve"
	Lost    Status = "lost"
)

// Stated is the status that the file gives the unit. The rules may find it lost all the same.
func (s *Ship) Stated() Status {
	if status := s.Entry.Str("status"); status != "" {
		return Status(status)
	}
	return Active
}

// Conditions lists those that the fleet's units can have: the game's, then its own markers.
func (f *Fleet) Conditions() []spec.Option {
	options := slices.Clone(f.Format.Conditions)
	for _, own := range f.Values.Get("markers").All() {
		label := own.Str("label")
		if _, isKnown := (&spec.Field{Options: options}).Option(label); !isKnown && label != "" {
			options = append(options, spec.Option{Value: label})
		}
	}
	return options
}

// readConditions gives each ship its conditions, once each and in their usual spellings.
func (a *assembly) readConditions() {
	known := &spec.Field{Options: a.fleet.Conditions()}
	for _, ship := range a.fleet.Ships {
		for _, stated := range ship.Entry.Get("conditions").All() {
			if stated.Bad {
				continue
			}
			value, isKnown := known.Option(stated.Text)
			if !isKnown {
				a.refuseCondition(stated, known)
				continue
			}
			isIt := func(option spec.Option) bool { return option.Value == value }
			if !slices.ContainsFunc(ship.Conditions, isIt) {
				ship.Conditions = append(ship.Conditions, known.Options[slices.IndexFunc(known.Options, isIt)])
			}
		}
	}
}

func (a *assembly) refuseCondition(stated *spec.Value, known *spec.Field) {
	if len(known.Options) == 0 {
		a.problems.Errorf(stated.Place(), "conditions: %s has none of its own; add a marker with the label %s",
			a.fleet.Format.Title, diag.Quote(stated.Text))
		return
	}
	a.problems.Errorf(stated.Place(), "conditions: no marker shows %s, of the game's or your own; %s",
		diag.Quote(stated.Text), diag.Suggest(stated.Text, known.OptionValues()))
}

// IsDamaged reports whether the unit starts without any of its boxes.
func (s *Ship) IsDamaged() bool {
	return slices.ContainsFunc(s.Entry.Get("damage").All(), func(track *spec.Value) bool { return track.Int > 0 })
}

// HistoryID is the key under which a line of history has the identity of its battle.
const HistoryID = "id"

// History returns a line for each battle that the fleet has fought.
func (f *Fleet) History() []*spec.Value { return f.Values.Get("history").All() }

// LossesInHistory counts how often the history calls a unit lost, by its folded name.
func (f *Fleet) LossesInHistory() map[string]int {
	losses := map[string]int{}
	for _, battle := range f.History() {
		for _, name := range battle.Get("losses").Strings() {
			losses[spec.FoldName(name)]++
		}
	}
	return losses
}
