package designer

import (
	"cmp"
	"errors"
	"slices"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/rules/catalog"
)

// preview is one part of the pack. Only the pages in view are drawn.
type preview struct {
	Part   packs.Part  `json:"part"`
	Count  int         `json:"count"`
	Width  draw.Length `json:"width"`
	Height draw.Length `json:"height"`
	Pages  []page      `json:"pages"`
}

func (c *call) part() packs.Part {
	if c.last != nil && c.last.battle != nil {
		return cmp.Or(c.Show.Part, packs.PartOrder)
	}
	return cmp.Or(c.Show.Part, packs.PartSheets)
}

func (c *call) preview(v version) (*preview, error) {
	if v.laidOut[c.part()] == nil && len(v.fleets) > 0 && !slices.ContainsFunc(v.fleets, func(fleet *battles.Member) bool { return len(fleet.Units) == 0 }) {
		document, err := packs.LayOut(v.shown, packs.Options{Parts: []packs.Part{c.part()}, Fonts: c.fonts, Memory: &c.memory})
		if err != nil && !errors.Is(err, markers.ErrNothing) && !errors.Is(err, battles.ErrNoOpponent) {
			return nil, err
		}
		v.laidOut[c.part()] = document
	}
	return c.drawPages(v.laidOut[c.part()], v.Groups[unitGroup])
}

// drawPages takes nil for no pages. With no units, no box can be clicked.
func (c *call) drawPages(document *packs.Document, units []identity) (*preview, error) {
	const mostInView = 24
	shown := &preview{Part: c.part(), Pages: []page{}}
	if document == nil {
		return shown, nil
	}
	shown.Count, shown.Width, shown.Height = len(document.Pages), document.Pages[0].Size.W, document.Pages[0].Size.H
	numbers := make([]int, len(units))
	for i, unit := range units {
		numbers[i] = unit[0]
	}
	for _, index := range c.Show.Pages[:min(len(c.Show.Pages), mostInView)] {
		if index < 0 || index >= shown.Count {
			continue
		}
		p, err := c.drawingOf(document, index, numbers, c.Show.Have)
		if err != nil {
			return nil, err
		}
		shown.Pages = append(shown.Pages, c.unlessHeld(p))
	}
	return shown, nil
}

func (c *call) withTemplate(options *packs.Options) (name string, err error) {
	if options.Template, err = c.templateReader().ReadTemplate(c.path, []byte(c.Text)); err != nil {
		return "", err
	}
	options.Game = options.Template.Game
	return options.Template.Name, nil
}

func (c *call) withLanguage(options *packs.Options) (name string, err error) {
	if options.Language, err = c.reader(nil).ReadLanguage(c.path, []byte(c.Text)); err != nil {
		return "", err
	}
	return options.Language.Name, nil
}

// viewOwn shows a form or a language of the player's own, with an example fleet in it.
func (c *call) viewOwn(v view, read func(*packs.Options) (name string, err error)) view {
	options := packs.Options{Parts: []packs.Part{c.part()}, Fonts: c.fonts, Game: c.Games[0]}
	name, err := read(&options)
	v.IsTemplate, v.Title = true, cmp.Or(name, fleets.Stem(c.path))
	var document *packs.Document
	if example, missing := catalog.Starter(options.Game, options.Game.Format().ID); err == nil && (missing != nil || options.Game.Format().IsSample) {
		document, err = packs.LayOutBlank(1, options)
	} else if err == nil {
		battle, problems := battles.Reader{Games: c.Games.With(options.Game), Fonts: c.fonts}.ReadText("example.yaml", example)
		if err = problems.Err(); err == nil {
			document, err = packs.LayOut(battle, options)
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
