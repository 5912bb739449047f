package spreadsheet

import (
	"errors"
	"fmt"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/roster/spreadsheet/importing"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/draft"
	"fleetsheet/roster/spreadsheet/workbook"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Options settle what a spreadsheet leaves open.
type Options struct {
	// Games are those that the spreadsheet may be for. There must be at least one.
	Games catalog.Games
	// Game is the one that a table of units is for. If it is nil, the headings tell.
	Game rules.Game
	// GamePaths give the path by which the fleet file is to name each game that is from a folder.
	GamePaths map[*fleets.GameFormat]string
	// Files is where a design workbook's game is read from, if that is a folder.
	Files fleets.Files
	// Sheet names the sheet to read, if several list units.
	Sheet string
	// Fleet names the fleet to read, if the table holds several.
	Fleet string
	// Encoding names that of a text file, if it is not UTF-8, UTF-16 or Windows-1252.
	Encoding string
}

// Imported is a spreadsheet as a fleet file.
type Imported struct {
	YAML  []byte
	Force *rules.Force
	// Notices say what was ignored, skipped or kept as stated.
	Notices []string

	// The fields below say what there is to choose from, as far as the file was read. They are set even with an error.

	// IsText holds for a text file, which has an encoding.
	IsText         bool
	Sheets, Fleets []string
	// Sheet is the one that was read.
	Sheet string
}

// Choice is the error for a file that holds more than one fleet's worth.
type Choice = importing.Choice

// Import reads a table of units from a CSV, TSV or XLSX file, or reads a design workbook. Its errors name the cell.
func Import(path string, data []byte, options Options) (Imported, error) {
	imported, err := read(path, data, options)
	if err == nil {
		return imported, nil
	}
	problems, isLocated := errors.AsType[diag.List](err)
	if !isLocated {
		return imported, fmt.Errorf("%s: %w", path, err)
	}
	for i, problem := range problems {
		if problem.Line > 0 {
			problems[i].Message = "cell " + cells.Name(problem.Line-1, problem.Column-1) + ": " + problem.Message
		}
	}
	return imported, problems
}

// read picks the reader by what the file holds, whatever it is called.
func read(path string, data []byte, options Options) (Imported, error) {
	switch {
	case len(options.Games) == 0:
		return Imported{}, errors.New("no games were given to read it for")
	case len(data) > limits.SheetBytes:
		return Imported{}, fmt.Errorf("the file is over the limit of %d MiB", limits.SheetBytes>>20)
	case cells.IsXLS(data):
		return Imported{}, errors.New("this is an old .xls workbook, or one with a password; " +
			"save it as XLSX or CSV, with no password")
	case cells.IsZip(data):
		return readXLSX(path, data, options)
	}
	return readText(path, data, options)
}

func readText(path string, data []byte, options Options) (Imported, error) {
	file, err := cells.OpenText(path, data, options.Encoding)
	if err != nil {
		return Imported{IsText: true}, err
	}
	finder := importing.NewFinder(options.Games, options.Game)
	grids := []*cells.Grid{finder.Split(file)}
	if workbook.Is(grids) {
		return readDesignWorkbook(path, grids, options)
	}
	imported, err := readTable(path, grids, finder, options)
	imported.IsText = true
	return imported, err
}

func readXLSX(path string, data []byte, options Options) (Imported, error) {
	grids, err := cells.ReadXLSX(data)
	if err != nil {
		return Imported{}, err
	}
	if workbook.Is(grids) {
		return readDesignWorkbook(path, grids, options)
	}
	imported, err := readTable(path, grids, importing.NewFinder(options.Games, options.Game), options)
	for _, grid := range grids {
		if len(grid.Rows) > 0 {
			imported.Sheets = append(imported.Sheets, grid.Name)
		}
	}
	return imported, err
}

func readDesignWorkbook(path string, grids []*cells.Grid, options Options) (Imported, error) {
	result, err := workbook.Read(path, grids, options.Games, options.Files)
	return Imported{YAML: result.YAML, Force: result.Force, Notices: result.Notices}, err
}

func readTable(path string, grids []*cells.Grid, finder importing.Finder, options Options) (Imported, error) {
	table, err := finder.Find(grids, options.Sheet)
	if err != nil {
		return Imported{}, err
	}
	result, err := table.Import(path, options.Games, options.GamePaths, options.Fleet)
	return Imported{
		YAML:    result.YAML,
		Force:   result.Force,
		Notices: result.Notices,
		Fleets:  result.Fleets,
		Sheet:   table.SheetName(),
	}, err
}

// NeedsOption reports whether an error of Import asks for a sheet, a fleet or an encoding to be named.
func NeedsOption(err error) bool {
	if _, isChoice := errors.AsType[*Choice](err); isChoice {
		return true
	}
	return err != nil && strings.Contains(err.Error(), draft.EncodingHint)
}

// IsAdvice reports whether a notice of Import is the game's advice on the fleet, rather than a remark on the file.
func IsAdvice(notice string) bool { return strings.HasPrefix(notice, draft.AdvicePrefix) }

// WithoutFlags rewords a message of Import for someone who is not at a command line.
func WithoutFlags(message string) string {
	return strings.NewReplacer(
		" with --sheet", "",
		" with --fleet", "",
		draft.EncodingHint, "choose its encoding",
		importing.BlankHint, "",
	).Replace(message)
}
