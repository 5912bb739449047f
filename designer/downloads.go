package designer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Spreadsheets reads and writes them. It is handed in, since its library is large and seldom needed.
type Spreadsheets interface {
	Import(games catalog.Games, gamePaths map[*fleets.GameFormat]string, files fleets.Files, name string, data []byte, choice SheetChoice) SheetReading
	Export(forces []*rules.Force, format string) ([]byte, error)
	DesignWorkbook(force *rules.Force) ([]byte, error)
}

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

var errNoSpreadsheets = errors.New("this build has no spreadsheets")

func (c *call) importSheet() (any, error) {
	if c.Spreadsheets == nil || len(c.Files) != 1 {
		return nil, errNoSpreadsheets
	}
	games, paths := c.allGames()
	return c.Spreadsheets.Import(games, paths, c.library, baseName(c.Files[0].Name), c.Files[0].bytes(), c.Sheet), nil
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
		handouts, err := fleetsheet.PrintSplit(battle, fleetsheet.PrintOptions{Fonts: c.fonts}, fleetsheet.EncodeOptions{})
		var packs []file
		for _, handout := range handouts {
			packs = append(packs, file{Name: handout.Name, Data: handout.PDF})
		}
		packed, unpacked := zipped(name, packs)
		return packed, cmp.Or(err, unpacked)
	}
	contents, err := c.encode(battle, downloads[index])
	if err != nil {
		return nil, err
	} else if len(contents) == 1 {
		return file{Name: name, Data: contents[0]}, nil
	}
	pages := make([]file, len(contents))
	for i, pageName := range fleetsheet.PageNames(name, len(contents)) {
		pages[i] = file{Name: pageName, Data: contents[i]}
	}
	return zipped(strings.TrimSuffix(name, path.Ext(name))+".zip", pages)
}

// toPrint returns the part of the file that is asked for, or a side in play as it stands, with words for its file's name.
func (c *call) toPrint() (battle []*fleetsheet.Fleet, title string, err error) {
	if c.IsPlay {
		_, table, err := c.resume(c.Text)
		if err != nil {
			return nil, "", err
		}
		battle = table.Printable(max(0, min(c.Show.Side, len(table.Sides())-1)))
		return battle, fmt.Sprint(battle[0].SideName(), " turn ", table.Turn()), nil
	}
	r := c.read(c.Text)
	if battle, err = r.sound(); err == nil {
		battle, err = fleetsheet.Select(battle, c.Part)
	}
	return battle, strings.Join(slices.Concat([]string{r.title()}, c.Part.Sides, c.Part.Players, c.Part.Groups, c.Part.Units), " "), err
}

func (c *call) encode(battle []*fleetsheet.Fleet, d download) ([][]byte, error) {
	what, format, _ := strings.Cut(d.ID, ".")
	options := fleetsheet.PrintOptions{Fonts: c.fonts}
	switch {
	case d.IsSpreadsheet && c.Spreadsheets == nil:
		return nil, errNoSpreadsheets
	case d.ID == designWorkbook && (c.IsPlay || c.last.fleet == nil):
		return nil, errors.New("a workbook holds one fleet; open one of the battle's")
	case d.ID == designWorkbook:
		data, err := c.Spreadsheets.DesignWorkbook(c.last.fleet.Force)
		return [][]byte{data}, err
	case d.IsSpreadsheet:
		forces, _ := fleetsheet.Forces(battle) // they have no errors
		data, err := c.Spreadsheets.Export(forces, format)
		return [][]byte{data}, err
	case !slices.Contains(fleetsheet.PageFormats(), format):
		var out bytes.Buffer
		err := fleetsheet.Roster(&out, battle, fleetsheet.RosterOptions{Format: strings.Replace(format, "txt", "text", 1)})
		return [][]byte{out.Bytes()}, err
	case len(battle) == 1 && len(battle[0].Units) == 0:
		return nil, errors.New("the fleet has no units yet; add a design, which comes with one")
	case what != "pack":
		options.Parts = []fleetsheet.Part{fleetsheet.Part(what)}
	}
	document, err := fleetsheet.LayOut(battle, options)
	if err != nil {
		return nil, err
	}
	return document.Encode(fleetsheet.EncodeOptions{Format: format})
}
