// Package games lists the games that fleetsheet knows. It is the one place that names them all.
package games

import (
	"errors"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/rules/megacarrier"
	"fleetsheet/rules/rcr"
)

// All holds every game. The first is the default.
var All = []rules.Game{rcr.Game{}, megacarrier.Game{}}

// Dialects returns each game's part of the fleet format.
func Dialects() []*fleets.Dialect {
	dialects := make([]*fleets.Dialect, len(All))
	for i, game := range All {
		dialects[i] = game.Dialect()
	}
	return dialects
}

// Named returns the game that a user typed, or the default for "".
func Named(typed string) (rules.Game, error) {
	if typed == "" {
		return All[0], nil
	}
	id, _, err := fleets.GameField(Dialects()).Parse(typed)
	if err != nil {
		return nil, errors.New("the game " + err.Error())
	}
	return All[slices.IndexFunc(All, func(game rules.Game) bool { return game.Dialect().ID == id })], nil
}

// Of returns the game that a fleet is for.
func Of(fleet *fleets.Fleet) rules.Game { return All[slices.Index(Dialects(), fleet.Dialect)] }

// Reader returns a reader of fleets for any game.
func Reader(files fleets.Files) fleets.Reader {
	return fleets.Reader{Dialects: Dialects(), Files: files}
}

// Load reads a fleet and applies its game's rules, returning the faults of both in one list.
// The force is nil or partial if the list holds errors.
func Load(files fleets.Files, path string, data []byte) (*rules.Force, diag.List) {
	fleet, problems := Reader(files).Read(path, data)
	if fleet == nil {
		return nil, problems
	}
	force, more := Of(fleet).Muster(fleet)
	problems = append(problems, more...)
	force.Advice = problems.Advice()
	return force, problems
}
