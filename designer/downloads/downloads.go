// Package downloads makes the files that the player saves: packs, sheets, markers, rosters and workbooks.
package downloads

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/library"
	"fleetsheet/designer/playing"
	"fleetsheet/designer/workspace"
	"fleetsheet/fonts"
	"fleetsheet/packs"
	"fleetsheet/roster/spreadsheet"
)

// Download is something that the page can fetch as a file.
type Download struct {
	// ID is the end of the file's name.
	ID            string `json:"id"`
	Label         string `json:"label"`
	IsSpreadsheet bool   `json:"isSpreadsheet"`
	// ForBattles and ForFleets mark those that are offered only for that kind of file.
	ForBattles bool `json:"forBattles"`
	ForFleets  bool `json:"forFleets"`

	make maker
}

// maker makes a download, given the name that its file should have.
type maker func(j job, name string) (workspace.BinaryFile, error)

// All lists the downloads, in the order of the page's menu. The page shows whatever is listed here.
func All() []Download {
	return []Download{
		{ID: "pack.pdf", Label: "Game pack (PDF)", make: pagesAs("pdf")},
		{ID: "packs.zip", Label: "A pack for each player (zip)", ForBattles: true, make: handouts},
		{ID: "sheets.pdf", Label: "Record sheets (PDF)", make: pagesAs("pdf", packs.PartSheets)},
		{ID: "markers.pdf", Label: "Markers (PDF)", make: pagesAs("pdf", packs.PartMarkers)},
		{ID: "markers.svg", Label: "Markers (SVG)", make: pagesAs("svg", packs.PartMarkers)},
		{ID: "roster.pdf", Label: "Roster (PDF)", make: pagesAs("pdf", packs.PartRoster)},
		{ID: "roster.xlsx", Label: "Roster (Excel)", IsSpreadsheet: true, make: spreadsheetAs("xlsx")},
		{ID: "roster.csv", Label: "Roster (CSV)", IsSpreadsheet: true, make: spreadsheetAs("csv")},
		{ID: "workbook.xlsx", Label: "Design workbook (Excel)", IsSpreadsheet: true, ForFleets: true, make: workbook},
		{ID: "roster.json", Label: "Roster (JSON)", make: rosterAs("json")},
		{ID: "roster.md", Label: "Roster (Markdown)", make: rosterAs("md")},
		{ID: "roster.txt", Label: "Roster (text)", make: rosterAs("text")},
	}
}

// Request asks for one download of a file.
type Request struct {
	workspace.Subject
	// Download is the download's ID.
	Download string `json:"download"`
	// Part narrows a fleet or a battle to some of its units.
	Part battles.Selection `json:"part,omitzero" page:"partial"`
	// IsPlay is set if the text is a battle in play. The download is then of one Side, as it stands.
	IsPlay bool `json:"isPlay,omitempty"`
	Side   int  `json:"side,omitempty"`
}

// job is what a download is made of.
type job struct {
	battle *battles.Battle
	// wholeFleet is nil unless the file is a fleet file.
	wholeFleet *battles.Member
	// title holds the words for the file's name.
	title string
	fonts *fonts.Choice
}

// Make makes one download.
func Make(w *workspace.Workspace, request Request) (workspace.BinaryFile, error) {
	source, err := w.Open(request.Subject)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	all := All()
	chosen := slices.IndexFunc(all, func(download Download) bool { return download.ID == request.Download })
	if chosen < 0 {
		return workspace.BinaryFile{}, fmt.Errorf("there is no download %q", request.Download)
	}
	var j job
	if request.IsPlay {
		j, err = jobOfSide(source, request.Side)
	} else {
		j, err = jobOfPart(source, request.Part)
	}
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	j.fonts = w.Fonts()
	return all[chosen].make(j, workspace.StemFor(j.title)+"-"+request.Download)
}

func jobOfSide(source workspace.Source, side int) (job, error) {
	session, err := playing.Resume(source.Workspace, source.Text)
	if err != nil {
		return job{}, err
	}
	battle := session.Printable(session.NearestSide(side))
	return job{battle: battle, title: fmt.Sprint(battle.Members[0].SideName(), " turn ", session.Turn())}, nil
}

func jobOfPart(source workspace.Source, part battles.Selection) (job, error) {
	reading := source.Read()
	if err := reading.CheckPrintable(); err != nil {
		return job{}, err
	}
	battle, err := reading.Battle.Select(part)
	if err != nil {
		return job{}, err
	}
	names := slices.Concat([]string{reading.Title()}, part.Sides, part.Players, part.Groups, part.Units)
	return job{battle: battle, wholeFleet: reading.Fleet, title: strings.Join(names, " ")}, nil
}

// pagesAs prints some parts, or with none the whole pack. Pages that are a file each come in a zip.
func pagesAs(format string, parts ...packs.Part) maker {
	return func(j job, name string) (workspace.BinaryFile, error) {
		if members := j.battle.Members; len(members) == 1 && len(members[0].Units) == 0 {
			return workspace.BinaryFile{}, errors.New("the fleet has no units yet; add a design, which comes with one")
		}
		document, err := packs.LayOut(j.battle, packs.Options{Parts: parts, Fonts: j.fonts})
		if err != nil {
			return workspace.BinaryFile{}, err
		}
		contents, err := document.Encode(packs.EncodeOptions{Format: format})
		if err != nil {
			return workspace.BinaryFile{}, err
		}
		if len(contents) == 1 {
			return workspace.BinaryFile{Name: name, Data: contents[0]}, nil
		}
		pages := make([]workspace.File, len(contents))
		for i, pageName := range packs.PageNames(name, len(contents)) {
			pages[i] = workspace.File{Name: pageName, Data: contents[i]}
		}
		return library.Zip(strings.TrimSuffix(name, path.Ext(name))+".zip", pages)
	}
}

func handouts(j job, name string) (workspace.BinaryFile, error) {
	split, err := packs.Split(j.battle, packs.Options{Fonts: j.fonts}, packs.EncodeOptions{})
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	files := make([]workspace.File, len(split))
	for i, handout := range split {
		files[i] = workspace.File{Name: handout.Name, Data: handout.PDF}
	}
	return library.Zip(name, files)
}

func rosterAs(format string) maker {
	return func(j job, name string) (workspace.BinaryFile, error) {
		data, err := packs.Roster(j.battle, packs.RosterOptions{Format: format})
		return workspace.BinaryFile{Name: name, Data: data}, err
	}
}

func spreadsheetAs(format string) maker {
	return func(j job, name string) (workspace.BinaryFile, error) {
		data, err := spreadsheet.Export(j.battle.Forces(), format)
		return workspace.BinaryFile{Name: name, Data: data}, err
	}
}

// workbook names other files as they would be beside it.
func workbook(j job, name string) (workspace.BinaryFile, error) {
	if j.wholeFleet == nil {
		return workspace.BinaryFile{}, errors.New("a workbook holds one fleet; open one of the battle's")
	}
	data, err := spreadsheet.DesignWorkbook(j.wholeFleet.Force, filepath.Base)
	return workspace.BinaryFile{Name: name, Data: data}, err
}
