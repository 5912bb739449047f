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
)

// Options settle what a spreadsheet leaves open.
type Options struct {
	Games    rules.Games // that the sheet may be for; needed
	Game     rules.Game  // the one that it is for, if the headings do not tell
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

func read(path string, data []byte, options Options) (Imported, error) {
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
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("this is an old .xls workbook, or one with a password; save it as XLSX or CSV, with no password")
	default:
		grids, err = readText(path, data, options.Encoding, finder)
	}
	if err != nil {
		return Imported{}, err
	}
	found, notices, err := finder.chooseSheet(grids, options.Sheet)
	if err != nil {
		return Imported{}, err
	}
	im := newImporter(path, options.Games, found, notices)
	if im.checkColumns(); len(im.problems) > 0 {
		return Imported{}, im.problems
	}
	entries, err := im.oneFleet(im.entries(), options.Fleet)
	switch i := slices.IndexFunc(im.problems, func(p diag.Problem) bool { return strings.HasSuffix(p.Message, errNoValue.Error()) }); {
	case i >= 0: // saving the workbook mends them all
		return Imported{}, im.problems[i : i+1]
	case err != nil:
		return Imported{}, cmp.Or(im.problems.Err(), err)
	}
	return im.assemble(cmp.Or(entries[0].fleet, fleets.Stem(path)), entries)
}
