package downloads

import (
	"cmp"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/designer/forms"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/spec"
)

// PartsRequest brings the fleet or the battle that a part is to be chosen of.
type PartsRequest struct{ workspace.Subject }

// PartChoices lists the values that each key of a battles.Selection can have.
type PartChoices struct {
	Groups  []forms.Option `json:"groups"`
	Players []forms.Option `json:"players"`
	Sides   []forms.Option `json:"sides"`
	Sort    []forms.Option `json:"sort"`
	Units   []forms.Option `json:"units"`
}

// Parts lists what a part of the fleet or the battle can be chosen by.
func Parts(w *workspace.Workspace, request PartsRequest) (PartChoices, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return PartChoices{}, err
	}
	reading := source.Read()
	if err := reading.CheckPrintable(); err != nil {
		return PartChoices{}, err
	}
	choices := PartChoices{
		Groups:  []forms.Option{},
		Players: []forms.Option{},
		Sides:   []forms.Option{},
		Sort:    forms.OptionsOf(battles.Sorts()),
		Units:   []forms.Option{},
	}
	for _, member := range reading.Battle.Members {
		player := cmp.Or(member.Fleet.Player, member.Name())
		choices.Sides = withChoice(choices.Sides, member.SideName(), member.SideName())
		choices.Players = withChoice(choices.Players, player, player)
		for _, unit := range member.Fighting() {
			choices.Groups = withChoice(choices.Groups, unit.Group, unit.Group)
			choices.Units = withChoice(choices.Units, unit.Code, unit.Code+" "+unit.Name)
		}
	}
	return choices, nil
}

// withChoice adds a choice to a list, unless it is empty or there already, or the list is as long as is of any use.
func withChoice(list []forms.Option, value, words string) []forms.Option {
	const mostChoices = 1000
	isSame := func(listed forms.Option) bool { return spec.FoldName(listed.Value) == spec.FoldName(value) }
	if value == "" || len(list) >= mostChoices || slices.ContainsFunc(list, isSame) {
		return list
	}
	return append(list, forms.Option{Value: value, Words: words})
}
