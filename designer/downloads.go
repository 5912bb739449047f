package designer

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/imports"
	"fleetsheet/internal/diag"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules/catalog"
)

// SheetChoice settles what a spreadsheet leaves open.
type SheetChoice struct {
	Sheet    string `json:"sheet"`
	Fleet    string `json:"fleet"`
	Encoding string `json:"encoding"`
}

// SheetReading is what was read from a spreadsheet, and what else could be.
type SheetReading struct {
	Text    string     `json:"text"` // empty if there are faults
	Faults  []string   `json:"faults"`
	Notices []string   `json:"notices"`
	Summary string     `json:"summary"`
	Units   [][]string `json:"units"` // name, design, type and any cost of the first few
	IsText  bool       `json:"isText"`
	Sheet   string     `json:"sheet"`
	Sheets  []string   `json:"sheets"`
	Fleets  []string   `json:"fleets"`
}

// mostShown is how many units or faults it takes to tell whether a sheet was read as meant.
const mostShown = 50

func readSheet(games catalog.Games, gamePaths map[*fleets.GameFormat]string, files fleets.Files, name string, data []byte, choice SheetChoice) SheetReading {
	imported, err := imports.Read(name, data, imports.Options{Games: games, GamePaths: gamePaths, Files: files, Sheet: choice.Sheet, Fleet: choice.Fleet, Encoding: choice.Encoding})
	reading := SheetReading{IsText: imported.IsText, Sheet: imported.Sheet, Sheets: imported.Sheets, Fleets: imported.Fleets}
	if err != nil {
		problems, located := errors.AsType[diag.List](err)
		if !located {
			problems = diag.List{{Message: strings.TrimPrefix(err.Error(), name+": ")}}
		}
		for _, problem := range problems[:min(len(problems), mostShown)] {
			reading.Faults = append(reading.Faults, spreadsheet.WithoutFlags(problem.Message))
		}
		return reading
	}
	force := imported.Force
	reading.Text, reading.Notices, reading.Summary = string(imported.YAML), imported.Notices, force.Fleet.Name+": "+roster.Summary(force).String()
	for _, unit := range force.Units[:min(len(force.Units), mostShown)] {
		row := []string{unit.Name, unit.Design.Name, unit.Design.Type}
		if force.Priced {
			row = append(row, diag.Thousands(unit.Design.Cost))
		}
		reading.Units = append(reading.Units, row)
	}
	return reading
}

func (c *call) importSheet() (any, error) {
	if len(c.Files) != 1 {
		return nil, errors.New("import one file at a time")
	}
	games, paths := c.allGames()
	return readSheet(games, paths, c.library, baseName(c.Files[0].Name), c.Files[0].bytes(), c.Sheet), nil
}

// download is something that the page can fetch as a file. Its ID is the end of the file's name.
type download struct {
	ID            string `json:"id"`
	Label         string `json:"label"`
	IsSpreadsheet bool   `json:"isSpreadsheet"`
	ForBattles    bool   `json:"forBattles"`
	ForFleets     bool   `json:"forFleets"`
}

const (
	splitPacks     = "packs.zip"
	designWorkbook = "workbook.xlsx"
)

var downloads = []download{
	{ID: "pack.pdf", Label: "Game pack (PDF)"}, {ID: splitPacks, Label: "A pack for each player (zip)", ForBattles: true}, {ID: "sheets.pdf", Label: "Record sheets (PDF)"},
	{ID: "markers.pdf", Label: "Markers (PDF)"}, {ID: "markers.svg", Label: "Markers (SVG)"}, {ID: "roster.pdf", Label: "Roster (PDF)"},
	{ID: "roster.xlsx", Label: "Roster (Excel)", IsSpreadsheet: true}, {ID: "roster.csv", Label: "Roster (CSV)", IsSpreadsheet: true},
	{ID: designWorkbook, Label: "Design workbook (Excel)", IsSpreadsheet: true, ForFleets: true},
	{ID: "roster.json", Label: "Roster (JSON)"}, {ID: "roster.md", Label: "Roster (Markdown)"}, {ID: "roster.txt", Label: "Roster (text)"},
}

// stemOf makes a file's name of a fleet's.
func stemOf(title string) string { return markers.FileNames([]string{title})[0] }

// download gives one file. Pages that are a file each come in a zip.
func (c *call) download() (any, error) {
	index := slices.IndexFunc(downloads, func(d download) bool { return d.ID == c.Choice })
	if index < 0 {
		return nil, fmt.Errorf("there is no download %q", c.Choice)
	}
	battle, title, err := c.toPrint()
	if err != nil {
		return nil, err
	}
	name := stemOf(title) + "-" + c.Choice
	if c.Choice == splitPacks {
		handouts, err := packs.Split(battle, packs.Options{Fonts: c.fonts}, packs.EncodeOptions{})
		var files []file
		for _, handout := range handouts {
			files = append(files, file{Name: handout.Name, Data: handout.PDF})
		}
		packed, unpacked := zipped(name, files)
		return packed, cmp.Or(err, unpacked)
	}
	contents, err := c.encode(battle, downloads[index])
	if err != nil {
		return nil, err
	} else if len(contents) == 1 {
		return file{Name: name, Data: contents[0]}, nil
	}
	pages := make([]file, len(contents))
	for i, pageName := range packs.PageNames(name, len(contents)) {
		pages[i] = file{Name: pageName, Data: contents[i]}
	}
	return zipped(strings.TrimSuffix(name, path.Ext(name))+".zip", pages)
}

// toPrint returns the part of the file that is asked for, or a side in play as it stands, with words for its file's name.
func (c *call) toPrint() (battle *battles.Battle, title string, err error) {
	if c.IsPlay {
		_, table, err := c.resume(c.Text)
		if err != nil {
			return nil, "", err
		}
		battle = table.Printable(max(0, min(c.Show.Side, len(table.Sides())-1)))
		return battle, fmt.Sprint(battle.Members[0].SideName(), " turn ", table.Turn()), nil
	}
	r := c.read(c.Text)
	if battle, err = r.sound(); err == nil {
		battle, err = battle.Select(c.Part)
	}
	return battle, strings.Join(slices.Concat([]string{r.title()}, c.Part.Sides, c.Part.Players, c.Part.Groups, c.Part.Units), " "), err
}

func (c *call) encode(battle *battles.Battle, d download) ([][]byte, error) {
	what, format, _ := strings.Cut(d.ID, ".")
	options := packs.Options{Fonts: c.fonts}
	switch {
	case d.ID == designWorkbook && (c.IsPlay || c.last.fleet == nil):
		return nil, errors.New("a workbook holds one fleet; open one of the battle's")
	case d.ID == designWorkbook:
		data, err := spreadsheet.DesignWorkbook(c.last.fleet.Force, filepath.Base)
		return [][]byte{data}, err
	case d.IsSpreadsheet:
		data, err := spreadsheet.Export(battle.Forces(), format)
		return [][]byte{data}, err
	case !slices.Contains(packs.PageFormats(), format):
		data, err := packs.Roster(battle, packs.RosterOptions{Format: strings.Replace(format, "txt", "text", 1)})
		return [][]byte{data}, err
	case len(battle.Members) == 1 && len(battle.Members[0].Units) == 0:
		return nil, errors.New("the fleet has no units yet; add a design, which comes with one")
	case what != "pack":
		options.Parts = []packs.Part{packs.Part(what)}
	}
	document, err := packs.LayOut(battle, options)
	if err != nil {
		return nil, err
	}
	return document.Encode(packs.EncodeOptions{Format: format})
}
