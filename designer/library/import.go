package library

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/workspace"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// ImportRequest brings a spreadsheet, or a file of ftLibShip's.
type ImportRequest struct {
	workspace.Envelope
	File  workspace.File `json:"file"`
	Sheet SheetChoice    `json:"sheet"`
}

// SheetChoice settles what a spreadsheet leaves open.
type SheetChoice struct {
	Sheet    string `json:"sheet,omitempty"`
	Fleet    string `json:"fleet,omitempty"`
	Encoding string `json:"encoding,omitempty"`
}

// SheetReading is what was read from a spreadsheet, and what else could be.
type SheetReading struct {
	// Text is the fleet file. If there are faults it is empty, or else leaves out the ships that have them.
	Text string `json:"text"`
	// Pictures are those that it names.
	Pictures []workspace.File `json:"pictures" page:"nullable"`
	Faults   []string         `json:"faults" page:"nullable"`
	Notices  []string         `json:"notices" page:"nullable"`
	Summary  string           `json:"summary"`
	// Units gives the name, design, type and any cost of the first few.
	Units [][]string `json:"units" page:"nullable"`
	// IsText is set for a file that has an encoding to choose.
	IsText bool     `json:"isText"`
	Sheet  string   `json:"sheet"`
	Sheets []string `json:"sheets" page:"nullable"`
	Fleets []string `json:"fleets" page:"nullable"`
}

// mostShown is how many units or faults it takes to tell whether a sheet was read as meant.
const mostShown = 50

// Import reads another program's file as a fleet file. Its faults are in the reply, since another choice may mend them.
func Import(w *workspace.Workspace, request ImportRequest) (SheetReading, error) {
	name := bundles.BaseName(request.File.Name)
	if kind := kindOfOtherFile(request.File); kind != "" {
		return SheetReading{}, fmt.Errorf("%s is not a fleet, but %s", name, kind)
	}
	games, gamePaths := w.AllGames()
	imported, err := imports.Read(name, request.File.Bytes(), imports.Options{Skips: true, Options: spreadsheet.Options{
		Games:     games,
		GamePaths: gamePaths,
		Files:     w.Library,
		Sheet:     request.Sheet.Sheet,
		Fleet:     request.Sheet.Fleet,
		Encoding:  request.Sheet.Encoding,
	}})
	reading := SheetReading{
		IsText: imported.IsText,
		Sheet:  imported.Sheet,
		Sheets: imported.Sheets,
		Fleets: imported.Fleets,
	}
	if err != nil {
		reading.Faults = faultsOf(err, name)
		return reading, nil
	}
	reading.Text = string(imported.YAML)
	reading.Faults = imported.LeftOut[:min(len(imported.LeftOut), mostShown)]
	for _, picture := range imported.Pictures {
		reading.Pictures = append(reading.Pictures, workspace.File{Name: picture.Name, Data: picture.Data})
	}
	reading.Notices = imported.Notices
	reading.Summary = imported.Force.Fleet.Name + ": " + roster.Summary(imported.Force).String()
	reading.Units = firstUnits(imported.Force)
	return reading, nil
}

// kindOfOtherFile says what a file is, if it is a kind that players may try and that holds no fleet to read.
func kindOfOtherFile(file workspace.File) string {
	ending := strings.ToLower(path.Ext(file.Name))
	switch {
	case bytes.HasPrefix(file.Bytes(), []byte("%PDF-")):
		return "a PDF. A pack cannot be read back; ask for its fleet as a link, or as one file"
	case slices.Contains([]string{".gif", ".webp", ".heic", ".heif", ".avif", ".bmp", ".tif", ".tiff"}, ending):
		return "a picture of a kind that cannot be printed. Save it as PNG or JPEG"
	case slices.Contains([]string{".doc", ".docx", ".odt", ".pages", ".rtf"}, ending):
		return "a word processor's document. Copy its table into a spreadsheet, and open that"
	case slices.Contains([]string{".woff", ".woff2"}, ending):
		return "a web font. Use the font's TrueType file, which ends in .ttf"
	}
	return ""
}

// faultsOf words an error for the page, which shows the file's name already, and has no flags.
func faultsOf(err error, name string) (faults []string) {
	problems, isLocated := errors.AsType[diag.List](err)
	if !isLocated {
		problems = diag.List{{Message: strings.TrimPrefix(err.Error(), name+": ")}}
	}
	for _, problem := range problems[:min(len(problems), mostShown)] {
		faults = append(faults, spreadsheet.WithoutFlags(problem.Message))
	}
	return faults
}

func firstUnits(force *rules.Force) (rows [][]string) {
	for _, unit := range force.Units[:min(len(force.Units), mostShown)] {
		row := []string{unit.Name, unit.Design.Name, unit.Design.Type}
		if force.Priced {
			row = append(row, diag.Thousands(unit.Cost()))
		}
		rows = append(rows, row)
	}
	return rows
}
