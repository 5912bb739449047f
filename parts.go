package fleetsheet

import (
	"cmp"
	"errors"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/markers"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/sheets"
)

// pack gathers the pages of each part. A short part goes under an earlier one, if the same player keeps both.
type pack struct {
	*printer
	parts    []Part
	pages    []draw.Page
	shared   []int           // the pages that the parts for the whole battle may go on
	onSheets map[string]bool // the tables that stand once beside the records of a lone fleet
}

func (p *printer) layOut(parts []Part) ([]draw.Page, error) {
	k := &pack{printer: p, parts: parts}
	steps := []func() error{k.addOrder}
	for index := range p.forces {
		steps = append(steps, func() error { return k.addFleet(index) })
	}
	for _, step := range append(steps, k.addForBattle, k.addMarkers) {
		if err := step(); err != nil {
			return nil, err
		} else if len(k.pages) > limits.Pages {
			return nil, typeset.ErrTooManyPages
		}
	}
	return k.pages, nil
}

func (k *pack) has(part Part) bool { return slices.Contains(k.parts, part) }

func (p *printer) title(part Part) string { return p.language.Word(partTitles[part]) }

// filled is how far down a page is filled, or 0 if there is no such page or nothing more may go on it.
func filled(pages []draw.Page, index int) draw.Length {
	if index < 0 || pages[index].Size.W > pages[index].Size.H {
		return 0
	}
	return pages[index].Filled
}

// bind adds a part that was asked to start on one of some pages.
func bind(pages []draw.Page, on int, part []draw.Page) []draw.Page {
	if len(part) > 0 && part[0].Continues {
		page := &pages[on]
		page.Shapes, page.Bookmarks, page.Filled = append(page.Shapes, part[0].Shapes...), append(page.Bookmarks, part[0].Bookmarks...), part[0].Filled
		part = part[1:]
	}
	return append(pages, part...)
}

// share offers the pages from one on to the parts for the whole battle.
func (k *pack) share(from int) {
	for index := from; index < len(k.pages); index++ {
		if filled(k.pages, index) > 0 {
			k.shared = append(k.shared, index)
		}
	}
}

// addShared lays a part out for the shared page that has most room.
func (k *pack) addShared(part Part, layOut func(under draw.Length) ([]draw.Page, error)) error {
	on, count := -1, len(k.pages)
	if len(k.shared) > 0 {
		on = slices.MinFunc(k.shared, func(a, b int) int { return cmp.Compare(k.pages[a].Filled, k.pages[b].Filled) })
	}
	pages, err := layOut(filled(k.pages, on))
	if pages = typeset.NestBookmarks(k.title(part), pages); len(pages) > 0 && pages[0].Continues && len(k.forces) == 1 {
		pages[0].Bookmarks[0].Level++ // among the fleet's
	}
	k.pages = bind(k.pages, on, pages)
	k.share(count)
	return err
}

func (p *printer) head(index int) typeset.Head {
	force, livery := p.forces[index], p.livery(index)
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player), Color: livery.Color, Hollow: livery.Hollow(), Emblem: force.Fleet.Emblem}
	if force.Fleet.Side != nil {
		head.Subtitle = typeset.Joined(force.SideName(), head.Subtitle)
	}
	if force.Priced {
		head.Figure = p.language.Say("{} pts", force.Points)
	}
	return head
}

// addOrder lays out a battle file's briefing and order of battle. A player's has their allies' fleets too.
func (k *pack) addOrder() error {
	battle := roster.BattleOf(k.forces)
	if battle == nil || !k.has(PartOrder) && !k.has(PartRoster) {
		return nil
	}
	if err := checkSecrets(k.battle); err != nil {
		return err
	}
	tables := roster.OrderOfBattle(rules.InLanguage(k.wholeSides(), k.language), k.language, func(force *rules.Force) draw.Color {
		all := k.battle[0].everyone()
		return liveryOf(all, slices.IndexFunc(all, func(fleet *Fleet) bool { return fleet.Fleet.Letter == force.Fleet.Letter })).Color
	})
	return k.addShared(PartOrder, func(draw.Length) ([]draw.Page, error) {
		return sheets.Roster(k.setter, typeset.Head{Title: battle.Name, Subtitle: k.game.Format().Title, Kind: k.title(PartOrder)}, tables, 10*draw.Pt)
	})
}

// addFleet starts each fleet on a page of its own, to be handed to its player.
func (k *pack) addFleet(index int) error {
	force := k.forces[index]
	job, err := k.sheetsJob(force)
	if err != nil {
		return err
	}
	var pages []draw.Page
	add := func(part Part, laid []draw.Page) {
		if len(k.parts) > 1 {
			laid = typeset.NestBookmarks(k.title(part), laid)
		}
		pages = bind(pages, len(pages)-1, laid)
	}
	if k.has(PartRoster) {
		head, size := k.head(index), 8.5*draw.Pt
		if job.Template.Page.Flow && k.has(PartSheets) {
			size = 7 * draw.Pt
		}
		head.Kind, head.Subtitle = k.title(PartRoster), typeset.Joined(head.Subtitle, k.language.Text(roster.Summary(force)))
		laid, err := sheets.Roster(k.setter, head, roster.Tables(force, k.language), size)
		if err != nil {
			return err
		}
		add(PartRoster, laid)
	}
	if k.has(PartSheets) {
		head := k.head(index)
		if head.Under, head.Short = filled(pages, len(pages)-1), k.title(PartSheets); force.Priced && job.Template.Labels["points"] != "" {
			head.Figure = job.Template.Say(rules.Say("points", words.Thousands(force.Points)))
		}
		job.Own, job.WithReference = ownTables(force), k.has(PartReference)
		if job.WithReference && len(k.forces) == 1 {
			k.onSheets = map[string]bool{}
			job.OnSheets = k.onSheets
		}
		laid, err := job.Records(head, force.Illustrated(), force.Fleet.Notes)
		if err != nil {
			return err
		}
		add(PartSheets, laid)
	}
	first := len(k.pages)
	if k.pages = append(k.pages, typeset.NestBookmarks(force.Fleet.Name, pages)...); len(k.forces) == 1 {
		k.share(first)
	}
	return nil
}

// addForBattle adds the quick reference and the comparison, on one page if they fit.
func (k *pack) addForBattle() error {
	compare, leave := k.comparison(), draw.Length(0)
	if k.has(PartReference) {
		job, err := k.sheetsJob(k.forces[0])
		if err != nil {
			return err
		}
		if compare != nil {
			if alone, _ := compare(0); len(alone) == 1 { // its errors are met again below
				leave = alone[0].Filled - draw.Margin
			}
		}
		job.Own, job.OnSheets = ownTables(k.wholeSides()...), k.onSheets
		if err := k.addShared(PartReference, func(under draw.Length) ([]draw.Page, error) { return job.QuickReference(under, leave) }); err != nil {
			return err
		}
	}
	if compare == nil {
		return nil
	}
	return k.addShared(PartCompare, compare)
}

// comparison returns what lays that out, or nil if the pack has none.
func (k *pack) comparison() func(under draw.Length) ([]draw.Page, error) {
	sides := rules.Sides(k.forces)
	if !k.has(PartCompare) || len(sides) < 2 {
		return nil
	}
	colors := make([]draw.Color, len(sides))
	for i, side := range sides {
		colors[i] = k.livery(slices.Index(k.forces, side[0])).Color
	}
	comparison := rules.Compare(sides, k.language)
	return func(under draw.Length) ([]draw.Page, error) {
		return sheets.Comparison(k.setter, comparison, roster.Shares(comparison), colors, under)
	}
}

// addMarkers puts every fleet's on the same sheets, which are cut up and so hold nothing else.
func (k *pack) addMarkers() error {
	if !k.has(PartMarkers) {
		return nil
	}
	head := typeset.Head{Title: k.name(), Subtitle: k.game.Format().Title}
	if len(k.forces) == 1 {
		head = k.head(0)
	} else if !k.setter.FitsSubtitle(head.Title) { // each is named above its markers
		head.Title, head.Subtitle = head.Subtitle, ""
	}
	head.Kind = k.title(PartMarkers)
	sheet, err := markers.NewSheet(k.setter, head, k.options.Markers.Options)
	if err != nil {
		return err
	}
	lots := make([]markers.Lot, len(k.forces))
	for i, force := range k.forces {
		lots[i] = markers.Lot{Name: force.Fleet.Name, Livery: k.livery(i), Markers: k.supply(force)}
	}
	pages, err := sheet.Pages(lots...)
	if errors.Is(err, markers.ErrNothing) {
		return nil
	}
	k.pages = append(k.pages, typeset.NestBookmarks(k.title(PartMarkers), pages)...)
	return err
}
