package packs

import (
	"errors"
	"path/filepath"

	"fleetsheet/battles"
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/rules/folder"
	"fleetsheet/templates"
)

// TryGame tries all of a game that is written as a folder: its types and worked figures, and then each of its forms,
// blank and with its example fleet. It returns how many worked figures there are.
func TryGame(game rules.Game, choice *fonts.Choice) (figures int, err error) {
	format := game.Format()
	written, isFolder := game.(*folder.Game)
	if !isFolder {
		return 0, errors.New(format.Title + " is not written as a folder")
	}
	figures, problems := written.Check()
	note := func(err error) { problems = append(problems, diag.Located(err, format.Folder)...) }

	text, err := catalog.Starter(game, format.ID)
	note(err)
	reader := battles.Reader{Games: catalog.Games{game}, Fonts: choice}
	example, exampleProblems := reader.ReadText(filepath.Join(format.Folder, "example.yaml"), text)
	// An example that was made up for the game may break its rules.
	if !format.IsSample {
		problems = append(problems, exampleProblems.Errors()...)
	}
	canPrintExample := exampleProblems.Err() == nil && example.File == nil && example.Members[0].FightingCount() > 0

	for _, form := range templates.Names(game) {
		options := Options{Game: game, Form: form, Fonts: choice}
		if canPrintExample && problems.Err() == nil {
			// The example fights itself, so that the comparison is tried too.
			_, err := LayOut(battles.Join(example, example), options)
			note(err)
		}
		if problems.Err() == nil {
			_, err := LayOutBlank(1, options)
			note(err)
		}
	}
	return figures, problems.Err()
}
