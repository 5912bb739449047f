package main

import (
	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/press"
	"fleetsheet/rules"
)

// loadFleets reads every file before it gives up, so that one run shows every error.
// With a font set it also checks that the text can be printed.
func (a *app) loadFleets(paths []string, set *fonts.Set) ([]*rules.Force, error) {
	var forces []*rules.Force
	var all diag.List
	for _, path := range paths {
		a.step("Reading %s", path)
		data, _, err := a.inputs.Read(path)
		if err != nil {
			all.Errorf(diag.Place{Pos: diag.Pos{File: "fleetsheet"}}, "%v", err)
			continue
		}
		force, problems := press.Load(&a.inputs, path, data, set)
		forces, all = append(forces, force), append(all, problems...)
	}
	if err := all.Err(); err != nil {
		return nil, err
	}
	a.advise(all)
	return forces, nil
}

func (a *app) advise(problems diag.List) {
	if advice := problems.Advice(); len(advice) > 0 {
		a.say("%v", advice)
	}
}

// loadFonts returns the built-in fonts, after the player's own if a path is given.
func (a *app) loadFonts(path string) (*fonts.Set, error) {
	if path == "" {
		return fonts.New(nil), nil
	}
	data, err := a.inputs.ReadUpTo(path, limits.FontBytes)
	if err != nil {
		return nil, err
	}
	face, err := fonts.Load(data)
	if err != nil {
		return nil, diag.Errorf(diag.Pos{File: path}, "%v", err)
	}
	return fonts.New(face), nil
}
