package studio

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fonts"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/press"
	"fleetsheet/internal/scene"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// printRequest is what to show or download. Form, paper, tables and mono are in the fleet's print key.
type printRequest struct {
	Part     string `json:"part"`
	Counters bool   `json:"counters"` // every kind of marker, ship counters too
}

type preview struct {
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

func (r printRequest) markerOptions(game rules.Game) press.MarkerOptions {
	options := press.MarkerOptions{Options: markers.Defaults()}
	if r.Counters {
		options.Kinds = markers.Kinds(game)
	}
	return options
}

func (s Studio) preview(force *rules.Force, set *fonts.Set, r request) (*preview, diag.List) {
	shown := &preview{Scene: scene.New(set), Pages: []page{}, Form: force.Game.DefaultForm()}
	if len(force.Units) == 0 {
		return shown, nil
	}
	p, err := press.New(force.Game, []*rules.Force{force}, set, press.Options{})
	if err != nil {
		return nil, diag.Errorf(force.Fleet.Values.Pos, "%v", err)
	}
	document, err := p.Print([]string{cmp.Or(r.Preview.Part, press.Sheets)}, r.Preview.markerOptions(force.Game))
	if err != nil && !errors.Is(err, markers.ErrNothing) {
		return nil, diag.Errorf(force.Fleet.Values.Pos, "%v", err)
	}
	shown.Count = len(document.Pages)
	for _, laid := range document.Pages[:min(shown.Count, mostPreviewPages)] {
		shown.Pages = append(shown.Pages, page{shown.Scene.Add(laid), laid.Size.W, laid.Size.H, boxesOn(laid)})
	}
	return shown, p.Advice
}

func boxesOn(laid draw.Page) []box {
	boxes := []box{}
	draw.Flatten(laid.Shapes, func(shape draw.Shape, tag draw.Tag) {
		if b, ok := shape.(draw.Box); ok && b.Role == draw.CheckBox && tag.Damage != "" {
			boxes = append(boxes, box{[4]int{int(100 * b.X), int(100 * b.Y), int(100 * b.W), int(100 * b.H)}, tag.Unit - 1, tag.Damage, tag.Before})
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

func (s Studio) download(r request) (any, error) {
	if !slices.ContainsFunc(downloads(), func(d download) bool { return d.ID == r.Download }) {
		return nil, fmt.Errorf("there is no download %q", r.Download)
	}
	what, format, _ := strings.Cut(r.Download, ".")
	var set *fonts.Set
	if slices.Contains(press.PageFormats, format) {
		set = fonts.New(nil)
	}
	force, problems := press.Load(s.Files, s.Path, []byte(r.Text), set)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	battle, stem := []*rules.Force{force}, markers.FileNames([]string{force.Fleet.Name})[0]+"-"+what
	if set == nil {
		data, err := press.EncodeRoster(battle, format)
		return []file{{stem + "." + format, data}}, err
	}
	p, err := press.New(force.Game, battle, set, press.Options{})
	if err != nil {
		return nil, err
	}
	parts := []string{what}
	if what == "pack" {
		parts = press.Parts
	}
	document, err := p.Print(parts, r.Preview.markerOptions(force.Game))
	if err != nil {
		return nil, err
	}
	contents, err := p.Encode(document, press.Encoding{Format: format})
	files := make([]file, len(contents))
	for i, number := range press.PageNumbers(len(contents)) {
		if files[i] = (file{stem + "." + format, contents[i]}); len(contents) > 1 {
			files[i].Name = stem + "-" + number + "." + format
		}
	}
	return files, err
}
