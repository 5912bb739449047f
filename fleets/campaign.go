package fleets

import (
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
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

func campaignFields(conditions []spec.Option) []*spec.Field {
	return []*spec.Field{
		{Key: "status", Label: "Status", Kind: spec.Choice, Default: string(Active), Doc: "Only active units count and print.", Options: []spec.Option{
			{Value: string(Active)}, {Value: string(Reserve), Also: []string{"in reserve", "reserves"}}, {Value: string(Lost), Also: []string{"destroyed"}}}},
		{Key: "code", Label: "Code", Kind: spec.Text, Max: MaxCodeLength, Doc: "A code of your own. One of digits alone follows the fleet's letter."},
		{Key: "conditions", Also: []string{"condition"}, Label: "Conditions", Kind: spec.List, Max: MaxTableColumns,
			Item: &spec.Field{Kind: spec.Text, Max: limits.NameLength, Options: conditions}, Doc: "Lasting states that markers show: the game's, or your own markers' labels."},
	}
}

func historyField() *spec.Field {
	name := NameField("name", "Battle", "The battle's name.")
	name.Also = []string{"battle"}
	return &spec.Field{Key: "history", Label: "History", Kind: spec.List, Max: MaxTableRows, Doc: "The battles that it has fought.",
		Item: &spec.Field{Kind: spec.Object, Label: "Battle", Doc: "A battle.", Fields: []*spec.Field{
			name, NameField("date", "Date", "When it was fought."), NameField("result", "Result", "How it went."),
			{Key: "losses", Label: "Losses", Kind: spec.List, Max: MaxUnits, Item: NameField("", "Loss", ""), Doc: "The units that were lost."},
		}}}
}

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
		if _, known := (&spec.Field{Options: options}).Option(own.Str("label")); !known && own.Str("label") != "" {
			options = append(options, spec.Option{Value: own.Str("label")})
		}
	}
	return options
}

func (a *assembly) readConditions() {
	known := &spec.Field{Options: a.fleet.Conditions()}
	for _, ship := range a.fleet.Ships {
		for _, stated := range ship.Entry.Get("conditions").All() {
			value, ok := known.Option(stated.Text)
			isIt := func(o spec.Option) bool { return o.Value == value }
			switch {
			case stated.Bad || slices.ContainsFunc(ship.Conditions, isIt):
			case ok:
				ship.Conditions = append(ship.Conditions, known.Options[slices.IndexFunc(known.Options, isIt)])
			case len(known.Options) == 0:
				a.problems.Errorf(stated.Place(), "conditions: %s has none of its own; add a marker with the label %s", a.fleet.Format.Title, diag.Quote(stated.Text))
			default:
				a.problems.Errorf(stated.Place(), "conditions: no marker shows %s, of the game's or your own; %s", diag.Quote(stated.Text), diag.Suggest(stated.Text, known.OptionValues()))
			}
		}
	}
}

// Damage gives the boxes that the unit starts without, by track.
func (s *Ship) Damage() map[string]int {
	damage := map[string]int{}
	for _, track := range s.Entry.Get("damage").All() {
		if track.Int > 0 {
			damage[track.Key] = track.Int
		}
	}
	return damage
}
