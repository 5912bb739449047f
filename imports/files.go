package imports

import (
	"fmt"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules/catalog"
)

// Files lets a spreadsheet stand in for a fleet file. It gives a .csv, .tsv or .xlsx as the fleet file that
// the function Read makes of it, and any other file as it is.
type Files struct {
	fleets.Files
	// Games are those that a spreadsheet may be for.
	Games catalog.Games
	// Notices say what was passed over in the spreadsheets read so far. Each starts with the path of its file.
	Notices []string

	importedPaths []string
}

// Read implements fleets.Files.
func (f *Files) Read(path string) ([]byte, string, error) {
	data, identity, err := f.Files.Read(path)
	if err != nil || !limits.IsSpreadsheet(path) {
		return data, identity, err
	}
	options := Options{Options: spreadsheet.Options{Games: f.Games, Files: f.Files}, LeavesPictures: true}
	imported, err := Read(path, data, options)
	if spreadsheet.NeedsOption(err) {
		// Only the import command has the flag that the message names.
		return nil, "", fmt.Errorf("%s, in: fleetsheet import %s", err.Error(), path)
	}
	if err != nil {
		return nil, "", err
	}
	if !slices.Contains(f.importedPaths, path) {
		f.importedPaths = append(f.importedPaths, path)
		f.keepNotices(path, imported.Notices)
	}
	return imported.YAML, identity, nil
}

// keepNotices leaves out the game's advice, since that is given again when the fleet is read.
func (f *Files) keepNotices(path string, notices []string) {
	for _, notice := range notices {
		if !spreadsheet.IsAdvice(notice) {
			f.Notices = append(f.Notices, path+": "+notice)
		}
	}
}

// Unplace takes the line and column off each problem in a spreadsheet that was read. They are those of the
// fleet file made from it, which the player never sees.
func (f *Files) Unplace(problems diag.List) {
	for i, problem := range problems {
		if slices.Contains(f.importedPaths, problem.File) {
			problems[i].Line = 0
			problems[i].Column = 0
		}
	}
}
