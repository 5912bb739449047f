package designer

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc64"
	"slices"
	"strconv"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/scene"
	"fleetsheet/markers"
)

// preview is one part of the pack. Only the pages in view are drawn.
type preview struct {
	Part   fleetsheet.Part `json:"part"`
	Count  int             `json:"count"`
	Width  draw.Length     `json:"width"`
	Height draw.Length     `json:"height"`
	Pages  []page          `json:"pages"`
}

type page struct {
	Index   int             `json:"index"`
	Key     string          `json:"key"`               // changes with the drawing
	Drawing json.RawMessage `json:"drawing,omitempty"` // left out if the page has it
}

type drawing struct {
	*scene.Scene
	Group int   `json:"group"` // the page's
	Boxes []box `json:"boxes"`
}

// box is a check box that records damage when clicked. Its place is in hundredths of a millimetre.
type box struct {
	Rect  [4]int `json:"rect"`
	Unit  int    `json:"unit"` // its number
	Track string `json:"track"`
	Index int    `json:"index"`
}

func (c *call) part() fleetsheet.Part {
	if c.last != nil && c.last.battle != nil {
		return cmp.Or(c.Show.Part, fleetsheet.PartOrder)
	}
	return cmp.Or(c.Show.Part, fleetsheet.PartSheets)
}

func (c *call) preview(v version) (*preview, error) {
	if v.laidOut[c.part()] == nil && len(v.fleets) > 0 && !slices.ContainsFunc(v.fleets, func(fleet *fleetsheet.Fleet) bool { return len(fleet.Units) == 0 }) {
		document, err := fleetsheet.LayOut(v.fleets, fleetsheet.PrintOptions{Parts: []fleetsheet.Part{c.part()}, Fonts: c.fonts, Memory: &c.memory})
		if err != nil && !errors.Is(err, markers.ErrNothing) && !errors.Is(err, fleetsheet.ErrNoOpponent) {
			return nil, err
		}
		v.laidOut[c.part()] = document
	}
	return c.drawPages(v.laidOut[c.part()], v.Groups[unitGroup])
}

// drawPages takes nil for no pages. With no units, no box can be clicked.
func (c *call) drawPages(document *fleetsheet.Document, units []identity) (*preview, error) {
	const mostInView = 24
	shown := &preview{Part: c.part(), Pages: []page{}}
	if document == nil {
		return shown, nil
	}
	shown.Count, shown.Width, shown.Height = len(document.Pages), document.Pages[0].Size.W, document.Pages[0].Size.H
	for _, index := range c.Show.Pages[:min(len(c.Show.Pages), mostInView)] {
		if index < 0 || index >= shown.Count {
			continue
		}
		p, err := drawingOf(document, index, func(owner int) int {
			if owner > len(units) {
				return 0
			}
			return units[owner-1][0]
		})
		if err != nil {
			return nil, err
		}
		shown.Pages = append(shown.Pages, c.unlessHeld(p))
	}
	return shown, nil
}

// drawingOf draws a page. numberOf gives a unit's number from its place among the fleet's, from 1; 0 leaves out its boxes.
func drawingOf(document *fleetsheet.Document, index int, numberOf func(owner int) int) (page, error) {
	drawn := drawing{Scene: scene.New(document.Fonts().Set), Boxes: []box{}}
	drawn.Group = drawn.Add(document.Pages[index])
	draw.Flatten(document.Pages[index].Shapes, func(shape draw.Shape, tag draw.Tag) {
		if b, ok := shape.(draw.Box); ok && b.Role == draw.CheckBox && tag.Track != "" && tag.Owner > 0 && numberOf(tag.Owner) > 0 {
			drawn.Boxes = append(drawn.Boxes, box{[4]int{int(100 * b.X), int(100 * b.Y), int(100 * b.W), int(100 * b.H)}, numberOf(tag.Owner), tag.Track, tag.FirstBox})
		}
	})
	data, err := json.Marshal(drawn)
	return page{index, strconv.FormatUint(crc64.Checksum(data, crc64.MakeTable(crc64.ISO)), 36), data}, err
}

func (c *call) unlessHeld(p page) page {
	if slices.Contains(c.Show.Have, p.Key) {
		p.Drawing = nil
	}
	return p
}

func (c *call) withTemplate(options *fleetsheet.PrintOptions) (name string, err error) {
	if options.Template, err = fleetsheet.ReadTemplate(c.path, []byte(c.Text), c.templateOptions()); err != nil {
		return "", err
	}
	options.Game = options.Template.Game
	return options.Template.Name, nil
}

func (c *call) withLanguage(options *fleetsheet.PrintOptions) (name string, err error) {
	if options.Language, err = fleetsheet.ReadLanguage(c.path, []byte(c.Text), c.loadOptions()); err != nil {
		return "", err
	}
	return options.Language.Name, nil
}

// viewOwn shows a form or a language of the player's own, with an example fleet in it.
func (c *call) viewOwn(v view, read func(*fleetsheet.PrintOptions) (name string, err error)) view {
	options := fleetsheet.PrintOptions{Parts: []fleetsheet.Part{c.part()}, Fonts: c.fonts, Game: c.Games[0]}
	name, err := read(&options)
	v.IsTemplate, v.Title = true, cmp.Or(name, fleets.Stem(c.path))
	var document *fleetsheet.Document
	if example, missing := fleetsheet.Starter(options.Game, options.Game.Format().ID); err == nil && (missing != nil || options.Game.Format().IsSample) {
		document, err = fleetsheet.LayOutBlank(1, options)
	} else if err == nil {
		fleet, problems := fleetsheet.Read("example.yaml", example, nil, fleetsheet.LoadOptions{Games: c.Games.With(options.Game), Fonts: c.fonts})
		if err = problems.Err(); err == nil {
			document, err = fleetsheet.LayOut([]*fleetsheet.Fleet{fleet}, options)
		}
	}
	if err == nil {
		v.Preview, err = c.drawPages(document, nil)
	}
	var problems diag.List
	if err != nil {
		problems = locate(err, diag.Pos{File: c.path})
	}
	v.Problems = sortProblems(version{reading: &reading{path: c.path}}, problems).listed
	return v
}
