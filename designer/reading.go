package designer

import (
	"bytes"
	"fmt"
	"slices"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// reading is what a text means, for as long as the files that it uses stay as they are.
type reading struct {
	path, text string
	used       []usedFile
	fleet      *fleetsheet.Fleet // nil if nothing can be made out
	problems   diag.List
	laidOut    map[fleetsheet.Part]*fleetsheet.Document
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
	if r := c.last; r != nil && r.path == c.path && r.text == text && !slices.ContainsFunc(r.used, changed) {
		return r
	}
	files := &watched{Files: c.files}
	r := &reading{path: c.path, text: text, laidOut: map[fleetsheet.Part]*fleetsheet.Document{}}
	r.fleet, r.problems = fleetsheet.Read(c.path, []byte(text), files, c.loadOptions())
	r.used, c.last = files.used, r
	return r
}

// sound returns the fleet, or the first reason why it cannot be printed.
func (r *reading) sound() (*fleetsheet.Fleet, error) {
	if errs := r.problems.Errors(); len(errs) > 0 {
		return nil, fmt.Errorf("mend this error first: %s", errs[0].Message)
	}
	return r.fleet, nil
}
