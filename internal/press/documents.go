package press

import (
	"cmp"
	"errors"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

// MarkerOptions are which markers to print, and how.
type MarkerOptions struct {
	markers.Options
	markers.Selection
}

// The parts of a pack.
const (
	Roster     = "roster"
	Sheets     = "sheets"
	Markers    = "markers"
	Reference  = "reference"
	Comparison = "compare"
)

// Parts lists the parts of a pack, in the order they print.
var Parts = []string{Roster, Sheets, Markers, Reference, Comparison}

var partTitles = map[string]string{
	Roster: "Roster", Sheets: "Record sheets", Markers: "Markers", Reference: "Quick reference", Comparison: "Comparison",
}

// job returns what a force's record sheets print with. The force is nil for blank ones.
func (p *Press) job(force *rules.Force) (sheets.Job, error) {
	tables := cmp.Or(p.options.Tables, flag(force, "tables"), new(true))
	job := sheets.Job{Setter: p.setter, Template: p.options.Template, Tables: *tables, Reference: p.reference}
	if job.Template != nil {
		return job, nil
	}
	name := cmp.Or(p.options.Form, printDefaults(force).Str("form"))
	var err error
	if p.forms[name] == nil {
		p.forms[name], err = templates.BuiltIn(p.Game, name)
	}
	job.Template = p.forms[name]
	return job, err
}

// Blank returns empty forms.
func (p *Press) Blank(pages int) (draw.Document, error) {
	job, err := p.job(nil)
	if err != nil {
		return draw.Document{}, err
	}
	title := "blank " + job.Template.Name
	laid, err := job.Blank(pages)
	return draw.Document{Title: p.title(title), Pages: typeset.Under(job.Template.Name, laid)}, err
}

// Print returns the chosen parts: each fleet's in turn, then those for the whole battle.
func (p *Press) Print(parts []string, options MarkerOptions) (draw.Document, error) {
	document := draw.Document{Title: p.title("game pack")}
	if slices.Contains(parts, Markers) {
		document.Duplex = options.Duplex()
	}
	if len(parts) == 1 {
		document.Title = p.title(partTitles[parts[0]])
	}
	if err := NeedUnits(p.Battle); err != nil {
		return document, err
	}
	for side, force := range p.Battle {
		var pages []draw.Page
		for _, part := range []string{Roster, Sheets, Markers} {
			if !slices.Contains(parts, part) {
				continue
			}
			laid, err := p.fleetPart(part, side, options)
			if err != nil && !errors.Is(err, markers.ErrNothing) {
				return document, err
			}
			if len(parts) > 1 {
				laid = typeset.Under(partTitles[part], laid)
			}
			pages = append(pages, laid...)
		}
		if document.Pages = append(document.Pages, typeset.Under(force.Fleet.Name, pages)...); len(document.Pages) > limits.Pages {
			return document, typeset.ErrTooManyPages
		}
	}
	for _, part := range []string{Reference, Comparison} {
		if slices.Contains(parts, part) {
			laid, err := p.battlePart(part)
			if err != nil {
				return document, err
			}
			document.Pages = append(document.Pages, typeset.Under(partTitles[part], laid)...)
		}
	}
	switch {
	case len(document.Pages) > 0:
		return document, nil
	case slices.Contains(parts, Markers):
		return document, markers.ErrNothing
	}
	return document, errors.New("a comparison needs two or more fleets")
}

func (p *Press) fleetPart(part string, side int, options MarkerOptions) ([]draw.Page, error) {
	force := p.Battle[side]
	switch part {
	case Roster:
		return sheets.Roster(p.setter, force, p.color(side))
	case Markers:
		options.Color, options.Side, options.Legends = p.color(side), side, markers.Legends(p.Game)
		sheet, err := markers.NewSheet(p.setter, sheets.Head(force, partTitles[Markers], options.Color), options.Options)
		if err != nil {
			return nil, err
		}
		return sheet.Pages(options.Supply(p.Game, force))
	}
	job, err := p.job(force)
	if err != nil {
		return nil, err
	}
	return job.Records(force, p.color(side))
}

func (p *Press) battlePart(part string) ([]draw.Page, error) {
	if part == Reference {
		job, err := p.job(p.Battle[0])
		if err != nil {
			return nil, err
		}
		return job.QuickReference(p.Battle)
	}
	if len(p.Battle) < 2 {
		return nil, nil
	}
	colors := make([]draw.Color, len(p.Battle))
	for side := range colors {
		colors[side] = p.color(side)
	}
	return sheets.Comparison(p.setter, p.Game.Compare(p.Battle), colors)
}

// GeneralMarkers returns a supply for any fleet. Unless counts are given, it fills one page.
func (p *Press) GeneralMarkers(options MarkerOptions) (draw.Document, error) {
	document := draw.Document{Title: p.title(partTitles[Markers]), Duplex: options.Duplex()}
	options.Legends = markers.Legends(p.Game)
	sheet, err := markers.NewSheet(p.setter, typeset.Head{Title: p.Game.Dialect().Title, Subtitle: "A general supply", Kind: partTitles[Markers]}, options.Options)
	if err != nil {
		return document, err
	}
	supply := options.Supply(p.Game, nil)
	if len(options.Counts) == 0 {
		supply = sheet.Fill(supply)
	}
	pages, err := sheet.Pages(supply)
	document.Pages = typeset.Under(partTitles[Markers], pages)
	return document, err
}

// Faces returns each different marker face on a page of its own.
func (p *Press) Faces(options MarkerOptions) ([]markers.FacePage, error) {
	var faces []markers.FacePage
	if len(p.Battle) == 0 {
		faces = markers.Faces(p.setter, options.Options, options.Supply(p.Game, nil))
	}
	for side, force := range p.Battle {
		options.Color, options.Side = p.color(side), side
		for _, face := range markers.Faces(p.setter, options.Options, options.Supply(p.Game, force)) {
			if len(p.Battle) > 1 {
				face.Name = force.Fleet.Name + " " + face.Name
			}
			faces = append(faces, face)
		}
	}
	switch {
	case len(faces) == 0:
		return nil, markers.ErrNothing
	case len(faces) > limits.Pages:
		return nil, typeset.ErrTooManyPages
	}
	return faces, nil
}

// Map returns a hex map.
func (p *Press) Map(hexes markers.Map) (draw.Document, error) {
	pages, err := hexes.Pages(p.setter)
	return draw.Document{Title: "Hex map", Pages: typeset.Under("Hex map", pages)}, err
}
