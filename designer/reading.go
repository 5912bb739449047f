package designer

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/packs"
)

// reading is what a text means, for as long as the files that it uses stay as they are.
type reading struct {
	path, text string
	within     within
	top        string // the path of the battle that it was read within, or else its own
	used       []usedFile
	fleet      *battles.Member // nil unless it is a fleet file that can be made out
	battle     *fleets.Battle  // likewise
	shown      *battles.Battle
	fleets     []*battles.Member
	problems   diag.List
	laidOut    map[packs.Part]*packs.Document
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

func (c *call) reader(files fleets.Files) battles.Reader {
	return battles.Reader{Files: files, Games: c.Games, Fonts: c.fonts, Cache: &c.cache}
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
	r := &reading{path: c.path, top: c.path, text: text, within: c.Within, laidOut: map[packs.Part]*packs.Document{}}
	r.shown, r.problems = c.reader(files).ReadText(c.path, []byte(text))
	switch {
	case r.shown == nil:
	case r.shown.File != nil:
		r.battle, r.fleets = r.shown.File, r.shown.Members
	default:
		r.fleet = r.shown.Members[0]
		if c.Within.Battle != "" && (c.Within.Always || len(strandedEntries(r)) > 0) {
			r.readWithin(c.reader(files))
		}
		r.fleets = r.shown.Members
	}
	r.used, c.last = files.used, r
	return r
}

func (r *reading) readWithin(reader battles.Reader) {
	reader.Files = fleets.Replaced(reader.Files, map[string][]byte{r.path: []byte(r.text)})
	battle, problems := reader.Read(r.within.Battle)
	if battle == nil {
		return
	}
	if i := slices.IndexFunc(battle.Members, func(fleet *battles.Member) bool { return fleet.Fleet.File == r.path }); i >= 0 {
		r.fleet, r.top = battle.Members[i], r.within.Battle
		r.shown = battle.Only(r.fleet)
		r.problems = slices.DeleteFunc(problems, func(p diag.Problem) bool { // the others' errors still stop it printing
			return p.Advice && p.File != r.path && !slices.Contains(r.fleet.Fleet.Includes, p.File)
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
func (r *reading) sound() (*battles.Battle, error) {
	if errs := r.problems.Errors(); len(errs) > 0 {
		return nil, fmt.Errorf("mend this error first: %s", errs[0].Message)
	} else if len(r.fleets) == 0 {
		return nil, errors.New("the battle has no fleets yet")
	}
	return r.shown, nil
}
