package rules

import (
	"errors"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Games are the games that a file may be for. The first is the default.
type Games []Game

// Formats returns each game's part of the fleet format. Some may have yet to be Filled.
func (g Games) Formats() []*fleets.GameFormat {
	formats := make([]*fleets.GameFormat, len(g))
	for i, game := range g {
		if lazy, ok := game.(Opener); ok {
			formats[i] = lazy.Heading()
		} else {
			formats[i] = game.Format()
		}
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
	return g[slices.IndexFunc(g.Formats(), func(format *fleets.GameFormat) bool { return format.ID == id })], nil
}

// Of returns the game that a fleet is for.
func (g Games) Of(fleet *fleets.Fleet) Game {
	if own, ok := fleet.Format.Rules.(Game); ok {
		return own
	}
	return g[slices.Index(g.Formats(), fleet.Format)]
}

// Open reads the game in a folder or a zip. It is nil if that has errors; one with no file is about the path itself.
func (g Games) Open(files fleets.Files, path string) (Game, diag.List) {
	for _, game := range g {
		if opener, ok := game.(Opener); ok {
			return opener.Open(files, path)
		}
	}
	return nil, diag.Errorf(diag.Pos{}, "this program reads no games from folders")
}

// With returns the games with one from a folder first, where it is the default and hides any of its name.
func (g Games) With(game Game) Games {
	if game == nil || game.Format().Source == nil {
		return g
	}
	return append(Games{game}, g...)
}

// Reader returns a reader of fleets for any of the games.
func (g Games) Reader(files fleets.Files) fleets.Reader {
	return fleets.Reader{Formats: g.Formats(), Files: files, Open: func(path string) (*fleets.GameFormat, diag.List) {
		game, problems := g.Open(files, path)
		if game == nil {
			return nil, problems
		}
		return game.Format(), nil
	}}
}

// Load reads a fleet and applies its game's rules, returning the faults of both in one list.
// The force is nil or partial if the list holds errors.
func (g Games) Load(files fleets.Files, path string, data []byte) (*Force, diag.List) {
	fleet, problems := g.Reader(files).Read(path, data)
	if fleet == nil {
		return nil, problems
	}
	forces, more := EvaluateSide(g.Of(fleet), []*fleets.Fleet{fleet})
	problems = append(problems, more[0]...)
	forces[0].Advice = problems.Advice()
	return forces[0], problems
}

// OneGame refuses a battle whose fleets are for different games.
func OneGame(battle []*Force) error {
	var problems diag.List
	for _, force := range battle {
		if first, format := battle[0].Fleet, force.Fleet.Format; !format.IsSameGame(first.Format) {
			problems.Errorf(force.Fleet.Values.At("game"), "%s; take one game at a time", format.Mismatch("this fleet", first.Format, first.File))
		}
	}
	return problems.Err()
}

// Sides groups forces by the side that they are on. One that is from no battle file is a side by itself.
func Sides(battle []*Force) [][]*Force {
	var sides [][]*Force
	for _, force := range battle {
		i := slices.IndexFunc(sides, func(side []*Force) bool { return force.Fleet.Side != nil && side[0].Fleet.Side == force.Fleet.Side })
		if i < 0 {
			i, sides = len(sides), append(sides, nil)
		}
		sides[i] = append(sides[i], force)
	}
	return sides
}

// SideName is the name of a force's side.
func (f *Force) SideName() string {
	if f.Fleet.Side != nil {
		return f.Fleet.Side.Name
	}
	return f.Fleet.Name
}

// Total adds up the units that fight, and their points.
func Total(side []*Force) (units, points int) {
	for _, force := range side {
		units, points = units+len(force.Fighting()), points+force.Points
	}
	return units, points
}
