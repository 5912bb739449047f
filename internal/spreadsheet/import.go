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
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Options settle what a spreadsheet leaves open. Each may be left empty.
type Options struct {
	Game     rules.Game
	Sheet    string
	Fleet    string
	Encoding string
}

// Imported is a spreadsheet as a fleet file.
type Imported struct {
	YAML    []byte
	Force   *rules.Force
	Notices []string // what was ignored, skipped or kept as stated
}

// Import reads a CSV, TSV or XLSX file. Its errors name the cell.
func Import(path string, data []byte, options Options) (Imported, error) {
	imported, err := read(path, data, options)
	var problems diag.List
	switch {
	case errors.As(err, &problems):
		for i, p := range problems {
			if p.Line > 0 && !strings.HasPrefix(p.Message, "cell ") {
				problems[i].Message = "cell " + cellName(p.Line-1, p.Column-1) + ": " + p.Message
			}
		}
		return imported, problems
	case err != nil:
		return imported, diag.Errorf(diag.Pos{File: path}, "%v", err)
	}
	return imported, nil
}

func read(path string, data []byte, options Options) (Imported, error) {
	var grids []*grid
	var err error
	switch {
	case len(data) > limits.FileBytes:
		err = fmt.Errorf("the file is over the limit of %d MiB", limits.FileBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		grids, err = readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("this is an old .xls workbook, or one with a password; save it as XLSX or CSV, with no password")
	default:
		grids, err = readText(path, data, options.Encoding)
	}
	if err != nil {
		return Imported{}, err
	}
	found, err := findHeader(grids, options)
	if err != nil {
		return Imported{}, err
	} else if len(found.rows)-found.at > limits.Units+mostTitleRows {
		return Imported{}, errTooManyRows
	}
	dialect := found.game.Dialect()
	im := &importer{header: found, path: path, shipField: dialect.ShipField(), designField: dialect.DesignField()}
	if im.checkColumns(); len(im.problems) > 0 {
		return Imported{}, im.problems
	}
	entries, err := oneFleet(im.entries(), options.Fleet)
	if err != nil {
		return Imported{}, cmp.Or(im.problems.Err(), err)
	}
	return im.assemble(cmp.Or(entries[0].fleet, fleets.Stem(path)), entries)
}

// oneFleet picks the rows of one fleet from a roster of several.
func oneFleet(entries []entry, wanted string) ([]entry, error) {
	var names []string
	for i := range entries {
		if entries[i].fleet == "" && i > 0 {
			entries[i].fleet = entries[i-1].fleet
		}
		if name := entries[i].fleet; len(names) < 20 && !slices.ContainsFunc(names, func(n string) bool { return spec.FoldName(n) == spec.FoldName(name) }) {
			names = append(names, name)
		}
	}
	if wanted != "" {
		entries = slices.DeleteFunc(entries, func(e entry) bool { return spec.FoldName(e.fleet) != spec.FoldName(wanted) })
	}
	switch {
	case len(names) == 0:
		return nil, errors.New("there are no rows under the headings")
	case len(entries) == 0:
		return nil, fmt.Errorf("no row is of the fleet %s; %s", diag.Quote(wanted), diag.Suggest(wanted, names))
	case wanted == "" && len(names) > 1:
		return nil, fmt.Errorf("the sheet holds several fleets (%s); choose one with --fleet", strings.Join(names, ", "))
	}
	return entries, nil
}
