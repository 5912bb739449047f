package main

import (
	"fleetsheet"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

// loadFleets reads every file before it gives up, so that one run shows every error.
// With fonts it also checks that the text can be printed.
func (a *app) loadFleets(paths []string, fonts *fleetsheet.Fonts) ([]*fleetsheet.Fleet, error) {
	var battle []*fleetsheet.Fleet
	var all diag.List
	for _, path := range paths {
		a.step("Reading %s", path)
		data, _, err := a.inputs.Read(path)
		if err != nil {
			all.Errorf(diag.Place{Pos: diag.Pos{File: "fleetsheet"}}, "%v", err)
			continue
		}
		fleet, problems := fleetsheet.Read(path, data, &a.inputs, fleetsheet.LoadOptions{Fonts: fonts, AnyText: fonts == nil})
		battle, all = append(battle, fleet), append(all, problems...)
	}
	if err := all.Err(); err != nil {
		return nil, err
	}
	a.advise(all)
	return battle, nil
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
