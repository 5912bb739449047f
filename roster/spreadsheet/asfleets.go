package spreadsheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules"
)

// Files reads a .csv, .tsv or .xlsx as the fleet file that Import makes of it, and any other file as it is.
type Files struct {
	fleets.Files
	Games   rules.Games
	Notices []string // what was passed over, each with its file

	imported []string
}

// Read implements fleets.Files.
func (f *Files) Read(path string) ([]byte, string, error) {
	data, identity, err := f.Files.Read(path)
	if err != nil || !limits.IsSpreadsheet(path) {
		return data, identity, err
	}
	imported, err := Import(path, data, Options{Games: f.Games, Files: f.Files})
	if _, isChoice := errors.AsType[*Choice](err); isChoice || err != nil && strings.Contains(err.Error(), encodingFlag) {
		return nil, "", fmt.Errorf("%v, in: fleetsheet import %s", err, path) //nolint:errorlint // only its words go on
	} else if err != nil {
		return nil, "", err
	}
	for _, notice := range imported.Notices {
		if !strings.HasPrefix(notice, adviceNotice) && !slices.Contains(f.imported, path) { // advice is given again when the fleet is read
			f.Notices = append(f.Notices, path+": "+notice)
		}
	}
	f.imported = append(f.imported, path)
	return imported.YAML, identity, nil
}

// Unplace takes the line off each problem that is in a spreadsheet which was read, as it is no line of that.
func (f *Files) Unplace(problems diag.List) {
	for i, problem := range problems {
		if slices.Contains(f.imported, problem.File) {
			problems[i].Line, problems[i].Column = 0, 0
		}
	}
}
