package designer

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// reading is what a text means, for as long as the files that it uses stay as they are.
type reading struct {
	path, text string
	within     within
	top        string // the path of the battle that it was read within, or else its own
	used       []usedFile
	fleet      *fleetsheet.Fleet  // nil unless it is a fleet file that can be made out
	battle     *fleetsheet.Battle // likewise
	fleets     []*fleetsheet.Fleet
	problems   diag.List
	laidOut    map[fleetsheet.Part]*fleetsheet.Document
}

// within names a battle of the library that a fleet is in, where it has its allies' carriers, its codes and its
// side's colour. Unless Always is set, that is used only if the fleet has craft aboard something that it lacks.
type within struct {
	Battle string `json:"battle"`
	Always bool   `json:"always"`
}

type usedFile struct {
	path string
	data []byte
	err  error
}

// watched notes the files that are read.
type watched struct {
	fleets.Files
	used []usedFile
}

func (w *watched) Read(path string) ([]byte, string, error) {
	data, identity, err := w.Files.Read(path)
	w.used = append(w.used, usedFile{path, data, err})
	return data, identity, err
}

func (c *call) loadOptions() fleetsheet.LoadOptions {
	return fleetsheet.LoadOptions{Games: c.Games, Fonts: c.fonts}
}

// read returns the last reading if it still holds. Most calls start from the text that the last one ended with.
func (c *call) read(text string) *reading {
	changed := func(f usedFile) bool {
		data, _, err := c.files.Read(f.path)
		return !bytes.Equal(data, f.data) || fmt.Sprint(err) != fmt.Sprint(f.err)
	}
	if r := c.last; r != nil && r.path == c.path && r.text == text && r.within == c.Within && !slices.ContainsFunc(r.used, changed) {
		return r
	}
	files := &watched{Files: c.files}
	r := &reading{path: c.path, top: c.path, text: text, within: c.Within, laidOut: map[fleetsheet.Part]*fleetsheet.Document{}}
	r.fleet, r.problems = fleetsheet.Read(c.path, []byte(text), files, c.loadOptions())
	switch {
	case r.fleet != nil:
		if c.Within.Battle != "" && (c.Within.Always || len(strandedEntries(r)) > 0) {
			r.readWithin(files, c.loadOptions())
		}
		r.fleets = []*fleetsheet.Fleet{r.fleet}
	case fleetsheet.IsBattle(c.path, []byte(text)):
		if r.battle, r.problems = fleetsheet.ReadBattle(c.path, []byte(text), files, c.loadOptions()); r.battle != nil {
			r.fleets = r.battle.Fleets
		}
	}
	r.used, c.last = files.used, r
	return r
}

func (r *reading) readWithin(files fleets.Files, options fleetsheet.LoadOptions) {
	battle, problems := fleetsheet.ReadAny(r.within.Battle, fleetsheet.Replaced(files, map[string][]byte{r.path: []byte(r.text)}), options)
	if i := slices.IndexFunc(battle, func(fleet *fleetsheet.Fleet) bool { return fleet.Fleet.File == r.path }); i >= 0 {
		r.fleet, r.top = battle[i], r.within.Battle
		r.problems = slices.DeleteFunc(problems, func(p diag.Problem) bool { // the others' errors still stop it printing
			return p.Advice && p.File != r.path && !slices.Contains(battle[i].Fleet.Includes, p.File)
		})
	}
}

// values is nil if nothing can be made out.
func (r *reading) values() *spec.Value {
	switch {
	case r.fleet != nil:
		return r.fleet.Fleet.Values
	case r.battle != nil:
		return r.battle.Values
	}
	return nil
}

// file is nil for a battle.
func (r *reading) file() *fleets.Fleet {
	if r.fleet == nil {
		return nil
	}
	return r.fleet.Fleet
}

func (r *reading) title() string {
	switch {
	case r.fleet != nil:
		return r.fleet.Name()
	case r.battle != nil:
		return r.battle.Name
	}
	return ""
}

// sound returns the fleets, or the first reason why they cannot be printed.
func (r *reading) sound() ([]*fleetsheet.Fleet, error) {
	if errs := r.problems.Errors(); len(errs) > 0 {
		return nil, fmt.Errorf("mend this error first: %s", errs[0].Message)
	} else if len(r.fleets) == 0 {
		return nil, errors.New("the battle has no fleets yet")
	}
	return r.fleets, nil
}
