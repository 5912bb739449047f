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

	example, exampleProblems := ReadExample(game, choice)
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

// ReadExample reads the fleet that a game starts a new player with.
func ReadExample(game rules.Game, choice *fonts.Choice) (*battles.Battle, diag.List) {
	format := game.Format()
	path := filepath.Join(format.Folder, "example.yaml")
	text, err := catalog.Starter(game, format.ID)
	if err != nil {
		return nil, diag.Located(err, path)
	}
	return battles.Reader{Games: catalog.Games{game}, Fonts: choice}.ReadText(path, text)
}

// TryDiagrams refuses a fleet with a diagram that cannot hold its boxes, which only laying out its records can tell.
func TryDiagrams(battle *battles.Battle, choice *fonts.Choice) error {
	for _, member := range battle.Members {
		if !member.Fleet.Format.HasDiagram || member.FightingCount() == 0 {
			continue
		}
		if _, err := LayOut(battle.Only(member), Options{Parts: []Part{PartSheets}, Fonts: choice}); err != nil {
			return err
		}
	}
	return nil
}
