package main

import (
	"fleetsheet"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// readFleets reads fleet files or spreadsheets, or one battle file. It reads every file before it gives up, so that one run
// shows every error. With fonts it also checks that the text can be printed.
func (a *app) readFleets(paths []string, fonts *fleetsheet.Fonts) ([]*fleetsheet.Fleet, error) {
	var battle []*fleetsheet.Fleet
	files := &imports.Files{Files: &a.inputs, Games: games}
	for _, path := range paths {
		a.step("Reading %s", path)
		fleets, problems := fleetsheet.ReadAny(path, files, fleetsheet.LoadOptions{Fonts: fonts, AnyText: fonts == nil})
		if len(paths) > 1 && len(fleets) > 0 && fleets[0].Battle() != nil {
			return nil, usagef("%s is a battle file, which takes the place of all the fleets; name it alone", path)
		}
		battle, a.problems = append(battle, fleets...), append(a.problems, problems...)
	}
	for _, notice := range files.Notices {
		a.say("%s", notice)
	}
	files.Unplace(a.problems)
	return battle, a.problems.Err()
}

// loadFleets is readFleets for a command that shows the advice.
func (a *app) loadFleets(paths []string, fonts *fleetsheet.Fonts) ([]*fleetsheet.Fleet, error) {
	battle, err := a.readFleets(paths, fonts)
	if err == nil {
		a.advise(a.problems)
	}
	return battle, err
}

func (a *app) advise(problems diag.List) {
	if advice := problems.Advice(); len(advice) > 0 {
		a.say("%v", advice)
	}
}

// loadFonts returns the built-in fonts, after the player's own if a path is given.
func (a *app) loadFonts(path string) (*fleetsheet.Fonts, error) {
	if path == "" {
		return fleetsheet.NewFonts(), nil
	}
	data, err := a.inputs.ReadUpTo(path, limits.FontBytes)
	if err != nil {
		return nil, err
	}
	fonts, err := fleetsheet.LoadFonts(data)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: path}, "%v", err)
	}
	return fonts, nil
}
