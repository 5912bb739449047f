package fleetsheet

import (
	"cmp"
	"errors"
	"path/filepath"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// ReadGame reads the game in a folder or a zip, for [LoadOptions] or [PrintOptions]. A fleet that names one by its path needs no such call.
func ReadGame(path string, files fleets.Files) (rules.Game, error) {
	game, problems := Games().Open(files, path)
	for i := range problems {
		problems[i].File = cmp.Or(problems[i].File, "fleetsheet")
	}
	return game, problems.Err()
}

// CheckGame tries all of a game that is written as a folder: its types, its worked figures, its forms and its example fleet.
// It returns how many worked figures there are.
func CheckGame(game rules.Game, fonts *Fonts) (figures int, err error) {
	written, ok := game.(rules.Checker)
	if !ok {
		return 0, errors.New(game.Format().Title + " is not written as a folder")
	}
	figures, problems := written.Check()
	note := func(err error) {
		if located, ok := errors.AsType[Problems](err); ok {
			problems = append(problems, located...)
		} else if err != nil {
			problems = append(problems, diag.Errorf(diag.Pos{File: game.Format().Folder}, "%v", err)...)
		}
	}
	text, err := Starter(game, game.Format().ID)
	note(err)
	example, found := Read(filepath.Join(game.Format().Folder, "example.yaml"), text, nil, LoadOptions{Games: rules.Games{game}, Fonts: fonts})
	if !game.Format().IsSample {
		problems = append(problems, found.Errors()...)
	}
	for _, form := range templates.Names(game) {
		options := PrintOptions{Game: game, Form: form, Fonts: fonts}
		if problems.Err() == nil && found.Err() == nil && len(example.Fighting()) > 0 {
			_, err = LayOut([]*Fleet{example, example}, options)
			note(err)
		}
		if problems.Err() == nil {
			_, err = LayOutBlank(1, options)
			note(err)
		}
	}
	return figures, problems.Err()
}

// Starter returns the fleet file that a new player of a game starts from. named is what it is to call a game from a folder.
func Starter(game rules.Game, named string) ([]byte, error) {
	format := game.Format()
	if format.Source == nil {
		return fleets.Example(format.Starter)
	}
	editor, err := fleets.Edit(filepath.Join(format.Folder, "example.yaml"), format.Example, format.FileField(rules.Games{game}.Formats()), nil)
	if err != nil {
		return nil, err
	}
	editor.Set([]string{"game"}, named)
	return editor.Bytes()
}
