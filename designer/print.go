package designer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/scene"
	"fleetsheet/markers"
	"fleetsheet/roster/spreadsheet"
	"fleetsheet/rules"
)

// printRequest is what to show or download. Form, paper, tables and mono are in the fleet's print key.
type printRequest struct {
	Part     fleetsheet.Part `json:"part"`
	Counters bool            `json:"counters"` // every kind of marker, ship counters too
}

type shownPages struct {
	Scene *scene.Scene `json:"scene"`
	Pages []page       `json:"pages"`
	Count int          `json:"count"` // of all pages; a long document shows its first ones
	Form  string       `json:"form"`
}

type page struct {
	Group  int         `json:"group"` // in the scene
	Width  draw.Length `json:"width"`
	Height draw.Length `json:"height"`
	Boxes  []box       `json:"boxes"`
}

// box is a check box that records damage when clicked. Its place is in hundredths of a millimetre.
type box struct {
	Rect  [4]int `json:"rect"`
	Unit  int    `json:"unit"`
	Track string `json:"track"`
	Index int    `json:"index"`
}

const mostPreviewPages = 40

func (r printRequest) options(fonts *fleetsheet.Fonts, parts ...fleetsheet.Part) fleetsheet.PrintOptions {
	options := fleetsheet.PrintOptions{Parts: parts, Fonts: fonts}
	if r.Counters {
		options.Markers.Kinds = []string{markers.All}
	}
	return options
}

func preview(fleet *fleetsheet.Fleet, fonts *fleetsheet.Fonts, r printRequest) (*shownPages, diag.List) {
	shown := &shownPages{Scene: scene.New(fonts.Set), Pages: []page{}, Form: fleet.Game.DefaultForm()}
	if len(fleet.Units) == 0 {
		return shown, nil
	}
	document, err := fleetsheet.LayOut([]*fleetsheet.Fleet{fleet}, r.options(fonts, cmp.Or(r.Part, fleetsheet.PartSheets)))
	if errors.Is(err, markers.ErrNothing) {
		return shown, nil
	} else if err != nil {
		return nil, diag.Errorf(fleet.Fleet.Values.Pos, "%v", err)
	}
	shown.Count = len(document.Pages)
	for _, laid := range document.Pages[:min(shown.Count, mostPreviewPages)] {
		shown.Pages = append(shown.Pages, page{shown.Scene.Add(laid), laid.Size.W, laid.Size.H, boxesOn(laid)})
	}
	return shown, fleetsheet.BattleAdvice(fleet)
}

func boxesOn(laid draw.Page) []box {
	boxes := []box{}
	draw.Flatten(laid.Shapes, func(shape draw.Shape, tag draw.Tag) {
		if b, ok := shape.(draw.Box); ok && b.Role == draw.CheckBox && tag.Track != "" {
			boxes = append(boxes, box{[4]int{int(100 * b.X), int(100 * b.Y), int(100 * b.W), int(100 * b.H)}, tag.Owner - 1, tag.Track, tag.FirstBox})
		}
	})
	return boxes
}

// download is something that the page can fetch as a file. Its ID is the end of the file's name.
type download struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

func downloads() []download {
	return []download{
		{"pack.pdf", "Game pack (PDF)"}, {"sheets.pdf", "Record sheets (PDF)"}, {"markers.pdf", "Markers (PDF)"}, {"markers.svg", "Markers (SVG)"},
		{"roster.pdf", "Roster (PDF)"}, {"roster.xlsx", "Roster (Excel)"}, {"roster.csv", "Roster (CSV)"}, {"roster.json", "Roster (JSON)"},
		{"roster.md", "Roster (Markdown)"}, {"roster.txt", "Roster (text)"},
	}
}

type file struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func (s Designer) download(r request) (any, error) {
	if !slices.ContainsFunc(downloads(), func(d download) bool { return d.ID == r.Download }) {
		return nil, fmt.Errorf("there is no download %q", r.Download)
	}
	what, format, _ := strings.Cut(r.Download, ".")
	var fonts *fleetsheet.Fonts
	if slices.Contains(fleetsheet.PageFormats(), format) {
		fonts = fleetsheet.NewFonts()
	}
	fleet, problems := s.load(r.Text, fonts)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	contents, err := encode(fleet, what, format, r.Preview.options(fonts))
	if err != nil {
		return nil, err
	}
	files := make([]file, len(contents))
	for i, name := range fleetsheet.PageNames(markers.FileNames([]string{fleet.Name()})[0]+"-"+what+"."+format, len(contents)) {
		files[i] = file{name, contents[i]}
	}
	return files, nil
}

func encode(fleet *fleetsheet.Fleet, what, format string, options fleetsheet.PrintOptions) ([][]byte, error) {
	battle := []*fleetsheet.Fleet{fleet}
	switch {
	case slices.Contains(spreadsheet.Formats, format):
		data, err := spreadsheet.Export([]*rules.Force{fleet.Force}, format)
		return [][]byte{data}, err
	case options.Fonts == nil:
		var out bytes.Buffer
		err := fleetsheet.Roster(&out, battle, fleetsheet.RosterOptions{Format: strings.Replace(format, "txt", "text", 1)})
		return [][]byte{out.Bytes()}, err
	case what != "pack":
		options.Parts = []fleetsheet.Part{fleetsheet.Part(what)}
	}
	document, err := fleetsheet.LayOut(battle, options)
	if err != nil {
		return nil, err
	}
	return document.Encode(fleetsheet.EncodeOptions{Format: format})
}
