package main

import (
	"os"
	"path/filepath"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/disk"
	"fleetsheet/internal/limits"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
	"fleetsheet/templates"
)

// readBattle reads fleet files, spreadsheets or bundles as one battle, or else one battle file.
// With fonts it also checks that the text can be printed.
func (a *app) readBattle(paths []string, choice *fonts.Choice) (*battles.Battle, error) {
	each, err := a.readEach(paths, choice)
	if err != nil {
		return nil, err
	}
	battle := battles.Join(each...)
	return battle, battle.Err()
}

// readToChange is readBattle for a command that changes fleets, which may be how they come back within their limits.
func (a *app) readToChange(paths []string) (*battles.Battle, error) {
	a.allowsBreaches = true
	return a.readBattle(paths, nil)
}

// readPart is readToChange for the fleets which some flags choose.
func (a *app) readPart(paths []string, selection *selectionFlags) (*battles.Battle, error) {
	battle, err := a.readToChange(paths)
	if err != nil {
		return nil, err
	}
	return selection.apply(battle)
}

// readAndAdvise is readBattle for a command that shows the fleets' advice.
func (a *app) readAndAdvise(paths []string, choice *fonts.Choice) (*battles.Battle, error) {
	battle, err := a.readBattle(paths, choice)
	if err != nil {
		return nil, err
	}
	a.advise(a.problems)
	return battle, nil
}

// readEach reads every file before it gives up, so that one run shows every error.
func (a *app) readEach(paths []string, choice *fonts.Choice) ([]*battles.Battle, error) {
	files := &imports.Files{Games: builtInGames}
	reader := battles.Reader{Files: files, Fonts: choice, AnyText: choice == nil, Cache: &battles.Cache{}}
	reader.AllowsBreaches = a.allowsBreaches
	var each []*battles.Battle
	for _, typed := range paths {
		a.step("Reading %s", typed)
		place, path, err := a.locate(typed)
		if err != nil {
			return nil, err
		}
		files.Files = place
		battle, problems := reader.Read(path)
		if len(paths) > 1 && battle != nil && battle.File != nil {
			return nil, usagef("%s is a battle file, which takes the place of all the fleets; name it alone", path)
		}
		each = append(each, battle)
		a.problems = append(a.problems, problems...)
	}
	for _, notice := range files.Notices {
		a.say("%s", notice)
	}
	files.Unplace(a.problems)
	return each, a.problems.Err()
}

func (a *app) advise(problems diag.List) {
	if advice := problems.Advice(); len(advice) > 0 {
		a.say("%v", advice)
	}
}

// readFonts returns the built-in fonts, after the player's own if a path is given.
func (a *app) readFonts(path string) (*fonts.Choice, error) {
	if path == "" {
		return fonts.ChooseBuiltIn(), nil
	}
	data, err := a.inputs.ReadUpTo(path, limits.FontBytes)
	if err != nil {
		return nil, err
	}
	choice, err := fonts.ChooseOwn(data)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: path}, "%v", err)
	}
	return choice, nil
}

// readLanguage returns the language that --lang names, or nil if it names none.
// With fonts it also checks that the words can be printed.
func (a *app) readLanguage(typed string, choice *fonts.Choice) (*languages.Language, error) {
	if typed == "" {
		return nil, nil
	}
	if !languages.IsFile(typed) {
		language, err := languages.BuiltIn(typed)
		if err != nil {
			return nil, usagef("--lang: %w", err)
		}
		return language, nil
	}
	data, _, err := a.inputs.Read(typed)
	if err != nil {
		return nil, err
	}
	return battles.Reader{Fonts: choice, AnyText: choice == nil}.ReadLanguage(typed, data)
}

// readTemplate returns the form that --template names, or nil if it names none. The form may be for a built-in game, or
// for the given one.
func (a *app) readTemplate(path string, game rules.Game, choice *fonts.Choice) (*templates.Template, error) {
	if path == "" {
		return nil, nil
	}
	data, _, err := a.inputs.Read(path)
	if err != nil {
		return nil, err
	}
	return battles.Reader{Games: builtInGames.With(game), Fonts: choice}.ReadTemplate(path, data)
}

// readGame returns the game that --game names, or the default one.
func (a *app) readGame(typed string) (rules.Game, error) {
	game, err := builtInGames.Named(typed)
	if fleets.IsGamePath(typed) || err != nil && isGame(typed) {
		return catalog.OpenNamed(&a.inputs, typed)
	}
	if err != nil {
		return nil, usagef("--game: %w", err)
	}
	return game, nil
}

// isGame tells a game's folder, zip or main file from a fleet.
func isGame(path string) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return false
	case info.IsDir():
		return true
	case limits.IsZip(path):
		return !isBundle(path)
	case filepath.Base(path) != fleets.GameFile:
		return false
	}
	// If the file cannot be read, reading it as a fleet will say so.
	data, _, _ := new(disk.Inputs).Read(path)
	return fleets.IsGame(path, data)
}
