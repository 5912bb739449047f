package rules

import (
	"errors"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Games are the games that a file may be for. The first is the default.
type Games []Game

// Formats returns each game's part of the fleet format.
func (g Games) Formats() []*fleets.GameFormat {
	formats := make([]*fleets.GameFormat, len(g))
	for i, game := range g {
		formats[i] = game.Format()
	}
	return formats
}

// Named returns the game that a user typed, or the default for "".
func (g Games) Named(typed string) (Game, error) {
	if typed == "" {
		return g[0], nil
	}
	id, _, err := fleets.GameField(g.Formats()).Parse(typed)
	if err != nil {
		return nil, errors.New("the game " + err.Error())
	}
	return g[slices.IndexFunc(g, func(game Game) bool { return game.Format().ID == id })], nil
}

// Of returns the game that a fleet is for.
func (g Games) Of(fleet *fleets.Fleet) Game { return g[slices.Index(g.Formats(), fleet.Format)] }

// Reader returns a reader of fleets for any of the games.
func (g Games) Reader(files fleets.Files) fleets.Reader {
	return fleets.Reader{Formats: g.Formats(), Files: files}
}

// Load reads a fleet and applies its game's rules, returning the faults of both in one list.
// The force is nil or partial if the list holds errors.
func (g Games) Load(files fleets.Files, path string, data []byte) (*Force, diag.List) {
	fleet, problems := g.Reader(files).Read(path, data)
	if fleet == nil {
		return nil, problems
	}
	force, more := g.Of(fleet).Evaluate(fleet)
	problems = append(problems, more...)
	force.Game, force.Fleet, force.Advice = g.Of(fleet), fleet, problems.Advice()
	return force, problems
}

// OneGame refuses a battle whose fleets are for different games.
func OneGame(battle []*Force) error {
	var problems diag.List
	for _, force := range battle {
		if first := battle[0].Fleet; force.Fleet.Format != first.Format {
			problems.Errorf(force.Fleet.Values.At("game"), "this fleet is for %s, but %s is for %s; take one game at a time",
				force.Fleet.Format.Title, first.File, first.Format.Title)
		}
	}
	return problems.Err()
}
