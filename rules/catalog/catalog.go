// Package catalog finds the game that a file is for, among those that the program knows or in a folder that the file
// names, and reads fleets with it.
package catalog

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/rules/folder"
)

// Games are the games that a file may name. The first is the default.
type Games []rules.Game

// Formats returns each game's part of the fleet format. It reads no built-in folder, so some have yet to be Filled.
func (g Games) Formats() []*fleets.GameFormat {
	formats := make([]*fleets.GameFormat, len(g))
	for i, game := range g {
		if inFolder, ok := game.(*folder.Game); ok {
			formats[i] = inFolder.UnreadFormat()
		} else {
			formats[i] = game.Format()
		}
	}
	return formats
}

// Named returns the game that a user typed, or the default for "".
func (g Games) Named(typed string) (rules.Game, error) {
	if typed == "" {
		return g[0], nil
	}
	formats := g.Formats()
	id, _, err := fleets.GameField(formats).Parse(typed)
	if err != nil {
		return nil, errors.New("the game " + err.Error())
	}
	return g[slices.IndexFunc(formats, func(format *fleets.GameFormat) bool { return format.ID == id })], nil
}

// With puts a game of the player's own first, where it is the default and hides any of the same name.
// Given a built-in game, or nil, it changes nothing.
func (g Games) With(game rules.Game) Games {
	if game == nil || game.Format().Source == nil {
		return g
	}
	return append(Games{game}, g...)
}

// Open reads the game in a folder or a zip. It is nil if that has errors. An error that has no file is about the path.
func Open(files fleets.Files, path string) (rules.Game, diag.List) {
	game, problems := folder.Open(files, path)
	if game == nil {
		return nil, problems
	}
	return game, problems
}

// OpenNamed is Open for a path that was given to the program, and not in a file.
func OpenNamed(files fleets.Files, path string) (rules.Game, error) {
	game, problems := Open(files, path)
	for i := range problems {
		problems[i].File = cmp.Or(problems[i].File, "fleetsheet")
	}
	return game, problems.Err()
}

// Reader reads fleet files, and remembers which game each is for.
type Reader struct {
	fleets.Reader
	// games holds the known games, and then each that a file has named by its path.
	games Games
}

// Reader returns a reader of fleets for any of the games, or for one in a folder among the files.
func (g Games) Reader(files fleets.Files) *Reader {
	r := &Reader{games: slices.Clip(g)}
	open := func(path string) (*fleets.GameFormat, diag.List) {
		game, problems := Open(files, path)
		if game == nil {
			return nil, problems
		}
		r.games = append(r.games, game)
		return game.Format(), nil
	}
	r.Reader = fleets.Reader{Formats: g.Formats(), Files: files, Open: open}
	return r
}

// GameOf returns the game of a fleet that this reader has read.
func (r *Reader) GameOf(fleet *fleets.Fleet) rules.Game {
	return r.games[slices.Index(r.games.Formats(), fleet.Format)]
}

// Load reads a fleet and applies its game's rules, and returns the faults of both in one list. With errors the force
// is nil or partial. Importers check their work with this; a fleet that is to be printed is read by package battles.
func (g Games) Load(files fleets.Files, path string, data []byte) (*rules.Force, diag.List) {
	reader := g.Reader(files)
	fleet, problems := reader.Read(path, data)
	if fleet == nil {
		return nil, problems
	}
	force, found := rules.Evaluate(reader.GameOf(fleet), fleet)
	problems = append(problems, found...)
	force.Advice = problems.Advice()
	return force, problems
}

// Starter returns the fleet file that a new player of a game starts from. For a game of the player's own, the file's
// game key is set to gameKey, which is usually the path of the game's folder.
func Starter(game rules.Game, gameKey string) ([]byte, error) {
	format := game.Format()
	if format.Source == nil {
		return fleets.Example(format.Starter)
	}
	path := filepath.Join(format.Folder, "example.yaml")
	editor, err := fleets.Edit(path, format.Example, format.FileField(Games{game}.Formats()), nil)
	if err != nil {
		return nil, err
	}
	editor.Set([]string{"game"}, gameKey)
	return editor.Bytes()
}
