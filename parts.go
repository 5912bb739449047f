package fleetsheet

import (
	"errors"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/sheets"
)

// The pages of each part of a pack.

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

func (p *printer) head(index int) typeset.Head {
	force, livery := p.forces[index], p.livery(index)
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player), Color: livery.Color, Hollow: livery.Hollow()}
	if force.Fleet.Side != nil {
		head.Subtitle = typeset.Joined(force.SideName(), head.Subtitle)
	}
	if force.Priced {
		head.Figure = diag.Thousands(force.Points) + " pts"
	}
	return head
}

// orderPages lays out a battle file's briefing and order of battle. A player's has their allies' fleets too.
func (p *printer) orderPages(parts []Part) ([]draw.Page, error) {
	battle := roster.BattleOf(p.forces)
	if battle == nil || !slices.Contains(parts, PartOrder) && !slices.Contains(parts, PartRoster) {
		return nil, nil
	}
	tables := roster.OrderOfBattle(p.wholeSides(), func(force *rules.Force) draw.Color {
		all := p.battle[0].everyone()
		return liveryOf(all, slices.Index(forcesOf(all), force)).Color
	})
	pages, err := sheets.Roster(p.setter, typeset.Head{Title: battle.Name, Subtitle: p.game.Format().Title, Kind: partTitles[PartOrder]}, tables, 11*draw.Pt)
	return typeset.NestBookmarks(partTitles[PartOrder], pages), err
}

func (p *printer) fleetPart(side int, part Part) ([]draw.Page, error) {
	force, livery, head := p.forces[side], p.livery(side), p.head(side)
	switch head.Kind = partTitles[part]; part {
	case PartRoster:
		head.Subtitle = typeset.Joined(head.Subtitle, roster.Summary(force))
		return sheets.Roster(p.setter, head, roster.Tables(force), 8.5*draw.Pt)
	case PartMarkers:
		sheet, err := markers.NewSheet(p.setter, head, p.options.Markers.Options, livery)
		if err != nil {
			return nil, err
		}
		return sheet.Pages(p.supply(force))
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
		job.Own = ownTables(p.wholeSides()...)
		if pages, err = job.QuickReference(); err != nil {
			return nil, err
		}
		pages = typeset.NestBookmarks(partTitles[PartReference], pages)
	}
	sides := rules.Sides(p.forces)
	if !slices.Contains(parts, PartCompare) || len(sides) < 2 {
		return pages, nil
	}
	colors := make([]draw.Color, len(sides))
	for i, side := range sides {
		colors[i] = p.livery(slices.Index(p.forces, side[0])).Color
	}
	comparison := p.game.Compare(sides)
	charts, err := sheets.Comparison(p.setter, comparison, roster.Shares(comparison), colors)
	return append(pages, typeset.NestBookmarks(partTitles[PartCompare], charts)...), err
}
