// Package downloads makes the files that the player saves: packs, sheets, markers, maps, rosters and workbooks.
//
//	downloads.go  the list of them, and the call that makes one
//	job.go        what one is made of: a fleet, a battle, a part of either, or no file at all
//	printouts.go  how a file's own pages are laid out; general.go has those for no fleet, and markers.go the markers
//	form.go       the player's choices, which are described to the page as they are read
//	proof.go      the call that shows those choices and a page, before anything is saved
//	encode.go     turning pages into files
//	lists.go      the downloads that are not pages; workbook.go has the design workbook
//	parts.go      what a part can be chosen by
package downloads

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/designer/workspace"
	"fleetsheet/games"
	"fleetsheet/packs"
)

// Group is the heading that a download is listed under.
type Group string

const (
	// Pages are a fleet's or a battle's own.
	Pages Group = "pages"
	// Extras are the other things that a game needs.
	Extras Group = "extras"
	// Lists are for other programs to read. Only they have no proof.
	Lists Group = "lists"
)

// Download is something that the page can fetch as a file.
type Download struct {
	// ID is the end of the file's name. Pages can be had in their other formats by changing its ending.
	ID    string `json:"id"`
	Label string `json:"label"`
	// About says what it is for, or for a list what format it is in.
	About string `json:"about"`
	Group Group  `json:"group"`
	// ForBattles and ForFleets mark those that are offered only for that kind of file.
	ForBattles bool `json:"forBattles"`
	ForFleets  bool `json:"forFleets"`
	// Game is the ID of the only game that it is for, or "".
	Game string `json:"game"`
	// IsGeneral marks those that are the same for any fleet of a game, and so can be had with none.
	IsGeneral bool `json:"isGeneral"`

	// A list has write, and any other download has print and the formats that it can be had in.
	write   func(job) ([]byte, error)
	print   printer
	formats []string
}

// All lists the downloads, in the order of the page's menu. The page shows whatever is listed here.
func All() []Download {
	pages := packs.PageFormats()
	return []Download{
		{ID: "pack.pdf", Label: "Game pack", Group: Pages, print: printPack, formats: pages},
		{
			ID: "packs.zip", Label: "A pack for each player", Group: Pages, ForBattles: true,
			print: printHandouts, formats: []string{"zip"},
		},
		{ID: "sheets.pdf", Label: "Record sheets", Group: Pages, print: printSheets, formats: pages},
		{ID: "markers.pdf", Label: "Markers", Group: Pages, print: printMarkers, formats: pages},
		{ID: "roster.pdf", Label: "Roster", Group: Pages, print: printRoster, formats: pages},

		{
			ID: "map.pdf", Label: "Hex map", About: "On one page, or tiled over several", Group: Extras,
			IsGeneral: true, print: printMap, formats: pages,
		},
		{
			ID: "blank-sheets.pdf", Label: "Blank forms", About: "To fill in with a pencil", Group: Extras,
			IsGeneral: true, print: printBlankForms, formats: pages,
		},
		{
			ID: "general-markers.pdf", Label: "General markers", About: "A sheet to suit any fleet", Group: Extras,
			IsGeneral: true, print: printSupply, formats: pages,
		},
		{
			ID: "tokens.png", Label: "Token pictures", About: "For a virtual tabletop", Group: Extras,
			print: printTokens, formats: []string{"png", "svg"},
		},

		{ID: "roster.xlsx", Label: "Roster", About: "Excel", Group: Lists, write: spreadsheetAs("xlsx")},
		{ID: "roster.csv", Label: "Roster", About: "CSV", Group: Lists, write: spreadsheetAs("csv")},
		{ID: "roster.txt", Label: "Roster", About: "Text", Group: Lists, write: rosterAs("text")},
		{ID: "roster.md", Label: "Roster", About: "Markdown", Group: Lists, write: rosterAs("md")},
		{ID: "roster.json", Label: "Roster", About: "JSON", Group: Lists, write: rosterAs("json")},
		{
			ID: "ftlibship.json", Label: "Ships for ftLibShip", About: "JSON", Group: Lists,
			Game: games.FullThrustID, write: rosterAs(packs.FormatFtLibShip),
		},
		{ID: "compare.txt", Label: "Comparison", About: "Text", Group: Lists, ForBattles: true, write: comparison},
		{ID: "workbook.xlsx", Label: "Design workbook", About: "Excel", Group: Lists, ForFleets: true, write: workbook},
	}
}

// find returns the download that an ID means, and the format that it asks for.
func find(id string) (_ Download, format string, _ error) {
	stem, format, _ := strings.Cut(id, ".")
	for _, download := range All() {
		isInOtherFormat := download.stem() == stem && slices.Contains(download.formats, format)
		if download.ID == id || isInOtherFormat {
			return download, format, nil
		}
	}
	return Download{}, "", fmt.Errorf("there is no download %q", id)
}

func (d Download) stem() string {
	stem, _, _ := strings.Cut(d.ID, ".")
	return stem
}

// Request asks for one download. It has no text if that is a general one, and no file is open.
type Request struct {
	workspace.Subject
	// Download is the download's ID.
	Download string `json:"download"`
	// Part narrows a fleet or a battle to some of its units.
	Part battles.Selection `json:"part,omitzero" page:"partial"`
	// Choices holds what the player has typed or chosen, by the keys that a Proof gives. Any other key is ignored.
	Choices map[string]string `json:"choices,omitempty"`
	// IsPlay is set if the text is a battle in play. The download is then of one Side, as it stands.
	IsPlay bool `json:"isPlay,omitempty"`
	Side   int  `json:"side,omitempty"`
}

// Make makes one download.
func Make(w *workspace.Workspace, request Request) (workspace.BinaryFile, error) {
	download, format, err := find(request.Download)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	j, err := newJob(w, download, request)
	if err != nil {
		return workspace.BinaryFile{}, err
	}
	name := j.fileName(request.Download)
	if download.Group == Lists {
		data, err := download.write(j)
		return workspace.BinaryFile{Name: name, Data: data}, j.speaker.Error(err)
	}
	f := &form{typed: request.Choices}
	pages := download.print(j, f)
	encoding := readEncoding(f, format)
	if err := f.firstProblem(); err != nil {
		return workspace.BinaryFile{}, err
	}
	file, err := pages.encode(name, encoding)
	return file, j.speaker.Error(err)
}
