package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

// printer is print options settled against the fleets. It hands the rules' results to the layout packages.
type printer struct {
	options   PrintOptions
	game      rules.Game
	battle    []*Fleet
	forces    []*rules.Force
	fonts     *Fonts
	setter    *typeset.Setter
	reference []rules.Reference
}

func newPrinter(battle []*Fleet, options PrintOptions) (*printer, error) {
	forces, err := Forces(battle)
	if err = cmp.Or(err, rules.OneGame(forces), options.Markers.Validate()); err != nil {
		return nil, err
	}
	p := &printer{options: options, game: options.Game, battle: battle, forces: forces, fonts: options.Fonts.orBuiltIn()}
	template := options.Template
	switch {
	case len(forces) > 0:
		p.game = forces[0].Game
	case p.game == nil && template != nil:
		p.game = template.Game
	case p.game == nil:
		p.game = Games()[0]
	}
	if format := p.game.Format(); template != nil && template.Game.Format() != format {
		return nil, template.Refuse("game", "", "this template is for %s, not %s; write out one for it with: fleetsheet template --game %s",
			template.Game.Format().Title, format.Title, format.ID)
	}
	paper, mono := options.Paper, options.Mono
	for _, force := range forces { // one document has one paper: the first fleet that names one decides
		paper, mono = cmp.Or(paper, printDefaults(force).Str("paper")), cmp.Or(mono, printSwitch(force, "mono"))
	}
	if paper, _, err = (&spec.Field{Kind: spec.Choice, Options: fleets.Papers}).Parse(cmp.Or(paper, "letter")); err != nil {
		return nil, fmt.Errorf("the paper %w", err)
	}
	if err := p.takeNamedFont(); err != nil {
		return nil, err
	}
	p.setter = &typeset.Setter{Fonts: p.fonts.Set, Paper: draw.Papers[paper], Mono: mono != nil && *mono}
	p.reference, _ = p.game.Reference(forces)
	return p, nil
}

// takeNamedFont sets the whole document in the first font that a fleet names, so the others' text must suit it.
func (p *printer) takeNamedFont() error {
	first := slices.IndexFunc(p.battle, func(fleet *Fleet) bool { return fleet.fonts != nil })
	if first < 0 || p.fonts.hasOwn {
		return nil
	}
	p.fonts = p.battle[first].fonts
	var problems Problems
	for _, fleet := range p.battle[first+1:] {
		fleet.Fleet.EachText(p.fonts.checker(&problems))
	}
	return problems.Err()
}

func printDefaults(force *rules.Force) *spec.Value {
	if force == nil {
		return nil
	}
	return force.Fleet.Values.Get("print")
}

func printSwitch(force *rules.Force, key string) *bool {
	if value := printDefaults(force).Get(key); value != nil {
		return new(value.Int == 1)
	}
	return nil
}

// sideColors tell apart the fleets that name no colour.
var sideColors = []draw.Color{typeset.Ink, draw.RGB(0x9c2a2a), draw.RGB(0x2b6a3f), draw.RGB(0x6a3d8f), draw.RGB(0x9a5b12), draw.RGB(0x16707a)}

func (p *printer) livery(side int) markers.Livery {
	return markers.Livery{Color: cmp.Or(draw.Hex(p.forces[side].Fleet.Values.Str("color")), sideColors[side%len(sideColors)]), Side: side}
}

func (p *printer) document(what string, pages []draw.Page) *Document {
	names := make([]string, len(p.forces))
	for i, force := range p.forces {
		names[i] = force.Fleet.Name
	}
	return &Document{draw.Document{Title: cmp.Or(strings.Join(names, " vs "), p.game.Format().Title) + ": " + what, Pages: pages}, p.fonts}
}

// sheetsJob returns what a force's record sheets print with. The force is nil for blank ones.
func (p *printer) sheetsJob(force *rules.Force) (job sheets.Job, err error) {
	job = sheets.Job{Setter: p.setter, Template: p.options.Template, GameTitle: p.game.Format().Title, Reference: p.reference,
		Tables: *cmp.Or(p.options.Tables, printSwitch(force, "tables"), new(true))}
	job.Memory = p.options.Memory
	if side := slices.Index(p.forces, force); side >= 0 && job.Template == nil && p.options.Form == "" {
		job.Template = p.battle[side].template
	}
	if job.Template == nil {
		job.Template, err = templates.BuiltIn(p.game, cmp.Or(p.options.Form, printDefaults(force).Str("form")))
	}
	return job, err
}

// ownTables returns the tables that the players typed in, each once however many fleets include it.
func ownTables(forces ...*rules.Force) []typeset.Table {
	var tables []typeset.Table
	for _, force := range forces {
		for _, own := range force.Fleet.Tables {
			if !slices.ContainsFunc(tables, func(t typeset.Table) bool {
				return t.Title == own.Title && slices.Equal(t.Columns, own.Columns) && slices.EqualFunc(t.Rows, own.Rows, slices.Equal)
			}) {
				tables = append(tables, typeset.Table{Title: own.Title, Columns: own.Columns, Rows: own.Rows})
			}
		}
	}
	return tables
}

func (p *printer) fleetPages(side int, parts []Part) ([]draw.Page, error) {
	var pages []draw.Page
	for _, part := range parts {
		laid, err := p.fleetPart(side, part)
		if err != nil && !errors.Is(err, markers.ErrNothing) {
			return nil, err
		} else if len(parts) > 1 {
			laid = typeset.NestBookmarks(partTitles[part], laid)
		}
		pages = append(pages, laid...)
	}
	return pages, nil
}

func (p *printer) fleetPart(side int, part Part) ([]draw.Page, error) {
	force, livery := p.forces[side], p.livery(side)
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player), Kind: partTitles[part], Color: livery.Color}
	if force.Priced {
		head.Figure = diag.Thousands(force.Points) + " pts"
	}
	switch part {
	case PartRoster:
		head.Subtitle = typeset.Joined(head.Subtitle, roster.Summary(force))
		return sheets.Roster(p.setter, head, roster.Tables(force))
	case PartMarkers:
		sheet, err := markers.NewSheet(p.setter, head, p.options.Markers.Options, livery)
		if err != nil {
			return nil, err
		}
		return sheet.Pages(p.options.Markers.Supply(p.game, force))
	case PartSheets:
		job, err := p.sheetsJob(force)
		if err != nil {
			return nil, err
		} else if job.Own = ownTables(force); force.Priced && job.Template.Labels["points"] != "" {
			head.Figure = job.Template.Say(rules.Say("points", diag.Thousands(force.Points)))
		}
		return job.Records(head, force.Records, force.Fleet.Notes)
	}
	return nil, nil
}

func (p *printer) battlePages(parts []Part) (pages []draw.Page, err error) {
	if slices.Contains(parts, PartReference) {
		job, err := p.sheetsJob(p.forces[0])
		if err != nil {
			return nil, err
		}
		job.Own = ownTables(p.forces...)
		if pages, err = job.QuickReference(); err != nil {
			return nil, err
		}
		pages = typeset.NestBookmarks(partTitles[PartReference], pages)
	}
	if !slices.Contains(parts, PartCompare) || len(p.forces) < 2 {
		return pages, nil
	}
	colors := make([]draw.Color, len(p.forces))
	for side := range colors {
		colors[side] = p.livery(side).Color
	}
	charts, err := sheets.Comparison(p.setter, p.game.Compare(p.forces), colors)
	return append(pages, typeset.NestBookmarks(partTitles[PartCompare], charts)...), err
}
