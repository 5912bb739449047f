package spreadsheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Options settle what a spreadsheet leaves open.
type Options struct {
	Games     catalog.Games                 // that the sheet may be for; needed
	Game      rules.Game                    // the one that it is for, if the headings do not tell
	GamePaths map[*fleets.GameFormat]string // what the fleet file is to name each game from a folder by
	Files     fleets.Files                  // where a design workbook's own game is read from
	Sheet     string
	Fleet     string
	Encoding  string
}

// Imported is a spreadsheet as a fleet file.
type Imported struct {
	YAML    []byte
	Force   *rules.Force
	Notices []string // what was ignored, skipped or kept as stated

	// What there is to choose from, as far as the file was read. These are set even with an error.
	IsText         bool // so it has an encoding
	Sheets, Fleets []string
	Sheet          string // the one that was read
}

// Import reads a CSV, TSV or XLSX file. Its errors name the cell.
func Import(path string, data []byte, options Options) (Imported, error) {
	var imported Imported
	err := imported.read(path, data, options)
	var problems diag.List
	switch {
	case errors.As(err, &problems):
		for i, p := range problems {
			if p.Line > 0 {
				problems[i].Message = "cell " + cellName(p.Line-1, p.Column-1) + ": " + p.Message
			}
		}
		return imported, problems
	case err != nil:
		return imported, fmt.Errorf("%s: %w", path, err)
	}
	return imported, nil
}

func (imported *Imported) read(path string, data []byte, options Options) error {
	finder := newHeaderFinder(options)
	var grids []*grid
	var err error
	switch {
	case len(options.Games) == 0:
		err = errors.New("no games were given to read it for")
	case len(data) > limits.SheetBytes:
		err = fmt.Errorf("the file is over the limit of %d MiB", limits.SheetBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		grids, err = readWorkbook(data)
		imported.Sheets = namesOf(slices.DeleteFunc(slices.Clone(grids), func(g *grid) bool { return len(g.rows) == 0 }))
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("this is an old .xls workbook, or one with a password; save it as XLSX or CSV, with no password")
	default:
		imported.IsText = true
		grids, err = readText(path, data, options.Encoding, finder)
	}
	if err != nil {
		return err
	}
	if isDesignWorkbook(grids) {
		*imported, err = readDesignWorkbook(path, grids, options)
		return err
	}
	found, notices, err := finder.chooseSheet(grids, options.Sheet)
	if err != nil {
		return err
	}
	imported.Sheet = found.name
	im := newImporter(path, options.Games.With(found.game), found, notices)
	im.gamePath = options.GamePaths[im.format]
	if im.checkColumns(); len(im.problems) > 0 {
		return im.problems
	}
	entries := im.entries()
	if imported.Fleets, err = labelFleets(entries, im.format.CostKey); err == nil {
		entries, err = im.oneFleet(entries, slices.Clone(imported.Fleets), options.Fleet)
	}
	switch i := slices.IndexFunc(im.problems, func(p diag.Problem) bool { return strings.HasSuffix(p.Message, errNoValue.Error()) }); {
	case i >= 0: // saving the workbook mends them all
		return im.problems[i : i+1]
	case err != nil:
		return cmp.Or(im.problems.Err(), err)
	}
	whole, err := im.assemble(cmp.Or(entries[0].fleet, fleets.Stem(path)), entries)
	imported.YAML, imported.Force, imported.Notices = whole.YAML, whole.Force, whole.Notices
	return err
}
