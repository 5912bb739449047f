package packs

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"fleetsheet/battles"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/markers"
	"fleetsheet/roster"
	"fleetsheet/rules"
	"fleetsheet/sheets"
)

// LayOut makes a battle's pack: its order of battle, each fleet's pages in turn, those for all, and then the markers.
func LayOut(battle *battles.Battle, options Options) (*Document, error) {
	p, err := newPrinter(battle, options)
	if err != nil {
		return nil, err
	}
	if err := battle.CheckUnits(); err != nil {
		return nil, err
	}
	k := &pack{printer: p, isForOnePerson: options.StaysTogether || len(byPlayer(battle)) == 1}
	k.lots = sync.OnceValue(k.makeLots)
	k.parts, err = partsAskedFor(options.Parts)
	if err != nil {
		return nil, err
	}
	if err := k.addAll(); err != nil {
		return nil, err
	}
	if len(k.binder.pages) == 0 {
		return nil, k.whyEmpty()
	}
	title := "game pack"
	if len(options.Parts) == 1 {
		title = partTitles[options.Parts[0]]
	}
	document := p.document(p.language.Word(title), k.binder.pages)
	if k.has(PartMarkers) {
		document.Duplex = options.Markers.Duplex()
	}
	if document.Duplex != "" && len(k.parts) > 1 {
		return nil, errors.New("duplex markers must be printed by themselves, or they would share paper with other pages")
	}
	return document, nil
}

// partsAskedFor returns each of some parts once, or all of them if none is named.
func partsAskedFor(asked []Part) ([]Part, error) {
	if len(asked) == 0 {
		return Parts(), nil
	}
	for _, part := range asked {
		if !slices.Contains(Parts(), part) {
			return nil, fmt.Errorf("there is no part %q", part)
		}
	}
	return slices.DeleteFunc(Parts(), func(part Part) bool { return !slices.Contains(asked, part) }), nil
}

// pack is a document while its parts are being added.
type pack struct {
	*printer
	parts  []Part
	binder binder
	// isForOnePerson means that no page is handed out, so that any two parts may share one.
	isForOnePerson bool
	// lots gives each fleet's markers, which are measured before they are placed.
	lots func() []markers.Lot
	// tablesOnSheets holds the IDs of the tables that stand beside the records of a lone fleet, which its quick
	// reference need not repeat.
	tablesOnSheets map[string]bool
}

func (k *pack) has(part Part) bool { return slices.Contains(k.parts, part) }

// isLone reports whether the pack is of one fleet.
func (k *pack) isLone() bool { return len(k.forces) == 1 }

func (k *pack) addAll() error {
	steps := []func() error{k.addOrder}
	for fleet := range k.forces {
		steps = append(steps, func() error { return k.addFleet(fleet) })
	}
	steps = append(steps, k.addReferenceAndComparison, k.addMarkers)
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
		if len(k.binder.pages) > limits.Pages {
			return typeset.ErrTooManyPages
		}
	}
	return nil
}

// whyEmpty explains a pack in which none of the parts asked for has anything to print.
func (k *pack) whyEmpty() error {
	switch {
	case k.has(PartMarkers):
		return markers.ErrNothing
	case k.has(PartOrder):
		return errors.New("an order of battle needs a battle file")
	}
	return battles.ErrNoOpponent
}

// layOutUnder lays out a part. It may start on a page that is already filled so far down, or with 0 on a new one.
type layOutUnder func(filled draw.Length) ([]draw.Page, error)

// addShared adds a part that is for the whole battle, starting on the shared page that has most room.
func (k *pack) addShared(part Part, layOut layOutUnder) error {
	on := k.binder.emptiestSharedPage()
	pages, err := layOut(k.binder.filled(on))
	if err != nil {
		return err
	}
	pages = typeset.NestBookmarks(k.title(part), pages)
	if len(pages) > 0 && pages[0].Continues && k.isLone() {
		// The part starts on one of the fleet's pages, so its bookmark goes among the fleet's.
		pages[0].Bookmarks[0].Level++
	}
	firstNew := len(k.binder.pages)
	k.binder.add(on, pages)
	k.binder.shareFrom(firstNew)
	return nil
}

// addOrder adds a battle file's briefing and order of battle. A player's has their allies' fleets too.
func (k *pack) addOrder() error {
	file := roster.BattleOf(k.forces)
	if file == nil || !k.has(PartOrder) && !k.has(PartRoster) {
		return nil
	}
	if err := k.battle.CheckSecrets(); err != nil {
		return err
	}
	colorOf := func(force *rules.Force) draw.Color {
		everyone := k.battle.Whole().Members
		at := slices.IndexFunc(everyone, func(m *battles.Member) bool { return m.Fleet.Letter == force.Fleet.Letter })
		return LiveryOf(k.battle, everyone[at]).Color
	}
	tables := roster.OrderOfBattle(rules.InLanguage(k.wholeSides(), k.language), k.language, colorOf)
	head := typeset.Head{Title: file.Name, Subtitle: k.game.Format().Title, Kind: k.title(PartOrder)}
	return k.addShared(PartOrder, func(draw.Length) ([]draw.Page, error) {
		return sheets.Roster(k.setter, head, tables, 10*draw.Pt)
	})
}

// addFleet adds a fleet's roster and records. In a pack for several players they start a page, to be handed out.
func (k *pack) addFleet(fleet int) error {
	job, err := k.sheetsJob(fleet)
	if err != nil {
		return err
	}
	offered := noPage
	if k.isForOnePerson {
		offered = k.binder.lastPage()
	}
	var own binder
	add := func(part Part, layOut layOutUnder) error {
		filled := own.filled(own.lastPage())
		if len(own.pages) == 0 {
			filled = k.binder.filled(offered)
		}
		pages, err := layOut(filled)
		if len(k.parts) > 1 {
			pages = typeset.NestBookmarks(k.title(part), pages)
		}
		own.add(own.lastPage(), pages)
		return err
	}
	if k.has(PartRoster) {
		err := add(PartRoster, func(filled draw.Length) ([]draw.Page, error) { return k.rosterPages(fleet, job, filled) })
		if err != nil {
			return err
		}
	}
	if k.has(PartSheets) {
		err := add(PartSheets, func(filled draw.Length) ([]draw.Page, error) { return k.recordPages(fleet, job, filled) })
		if err != nil {
			return err
		}
	}
	first := len(k.binder.pages)
	k.binder.add(offered, typeset.NestBookmarks(k.forces[fleet].Fleet.Name, own.pages))
	if k.isForOnePerson {
		k.binder.shareFrom(first)
	}
	return nil
}

func (k *pack) rosterPages(fleet int, job sheets.Job, under draw.Length) ([]draw.Page, error) {
	force := k.forces[fleet]
	head := k.head(fleet)
	head.Under = under
	head.Kind = k.title(PartRoster)
	head.Subtitle = typeset.Joined(head.Subtitle, k.language.Text(roster.Summary(force)))
	typeSize := 8.5 * draw.Pt
	// A form that packs its records is chosen to save paper.
	if job.Template.Page.Flow && k.has(PartSheets) {
		typeSize = 7 * draw.Pt
	}
	return sheets.Roster(k.setter, head, roster.Tables(force, k.language), typeSize)
}

func (k *pack) recordPages(fleet int, job sheets.Job, under draw.Length) ([]draw.Page, error) {
	force := k.forces[fleet]
	head := k.head(fleet)
	head.Under = under
	if k.has(PartRoster) {
		// The roster, just above, has named the fleet.
		head.Short = k.title(PartSheets)
	}
	if force.Priced && job.Template.Labels["points"] != "" {
		head.Figure = job.Template.Say(rules.Say("points", words.Thousands(force.Points)))
	}
	job.Own = ownTables(force)
	job.WithReference = k.has(PartReference)
	if job.WithReference && k.isLone() {
		k.tablesOnSheets = map[string]bool{}
		job.OnSheets = k.tablesOnSheets
	}
	return job.Records(head, force.Illustrated(), force.Fleet.Notes)
}

// addReferenceAndComparison puts the two on one page if they fit.
func (k *pack) addReferenceAndComparison() error {
	comparison := k.comparison()
	if k.has(PartReference) {
		job, err := k.sheetsJob(0)
		if err != nil {
			return err
		}
		job.Own = ownTables(k.wholeSides()...)
		job.OnSheets = k.tablesOnSheets
		roomToLeave := heightIfOnePage(comparison)
		if comparison == nil {
			roomToLeave = k.heightOfMarkers()
		}
		reference := func(filled draw.Length) ([]draw.Page, error) { return job.QuickReference(filled, roomToLeave) }
		if err := k.addShared(PartReference, reference); err != nil {
			return err
		}
	}
	if comparison == nil {
		return nil
	}
	return k.addShared(PartCompare, comparison)
}

// heightIfOnePage is the room that a part takes. It is 0 if there is no such part, or it needs more than a page.
func heightIfOnePage(part layOutUnder) draw.Length {
	if part == nil {
		return 0
	}
	// Any error is met again when the part is added.
	pages, _ := part(0)
	if len(pages) != 1 {
		return 0
	}
	return pages[0].Filled - draw.Margin
}

// comparison returns nil if the pack has none.
func (k *pack) comparison() layOutUnder {
	sides := rules.Sides(k.forces)
	if !k.has(PartCompare) || len(sides) < 2 {
		return nil
	}
	colors := make([]draw.Color, len(sides))
	for i, side := range sides {
		colors[i] = k.livery(slices.Index(k.forces, side[0])).Color
	}
	comparison := rules.Compare(sides, k.language)
	return func(filled draw.Length) ([]draw.Page, error) {
		return sheets.Comparison(k.setter, comparison, roster.Shares(comparison), colors, filled)
	}
}

// addMarkers puts every fleet's on the same sheets. Those are cut up, so they come last, and share a page only by
// standing at the foot of the last.
func (k *pack) addMarkers() error {
	if !k.has(PartMarkers) {
		return nil
	}
	last := k.binder.lastPage()
	head := k.markersHead()
	if slices.Contains(k.binder.shared, last) {
		head.Under = k.binder.filled(last)
	}
	sheet, err := markers.NewSheet(k.setter, head, k.options.Markers.Options)
	if err != nil {
		return err
	}
	pages, err := sheet.Pages(k.lots()...)
	if errors.Is(err, markers.ErrNothing) {
		return nil
	}
	k.binder.add(last, typeset.NestBookmarks(k.title(PartMarkers), pages))
	return err
}

// heightOfMarkers is the room that they need under another part, or 0.
func (k *pack) heightOfMarkers() draw.Length {
	if !k.has(PartMarkers) {
		return 0
	}
	// Any error is met again when they are added.
	sheet, err := markers.NewSheet(k.setter, k.markersHead(), k.options.Markers.Options)
	if err != nil {
		return 0
	}
	if height := sheet.HeightAtFoot(k.lots()...); height > 0 {
		return typeset.ShortHeadHeight + height
	}
	return 0
}

func (k *pack) makeLots() []markers.Lot {
	lots := make([]markers.Lot, len(k.forces))
	for i, force := range k.forces {
		lots[i] = markers.Lot{Name: force.Fleet.Name, Livery: k.livery(i), Markers: k.markersOf(i)}
	}
	return lots
}

func (k *pack) markersHead() (head typeset.Head) {
	game := k.game.Format().Title
	switch {
	case k.isLone():
		head = k.head(0)
	case k.setter.FitsSubtitle(k.name()):
		head = typeset.Head{Title: k.name(), Subtitle: game}
	default:
		// The fleets' names are too long for the head, and each stands above its own markers anyway.
		head = typeset.Head{Title: game}
	}
	head.Kind = k.title(PartMarkers)
	head.Short = head.Kind
	return head
}

// ownTables returns the tables that the players typed in, each once however many fleets include it.
func ownTables(forces ...*rules.Force) (tables []typeset.Table) {
	for _, force := range forces {
		for _, own := range force.Fleet.Tables {
			isSame := func(table typeset.Table) bool {
				return table.Title == own.Title &&
					slices.Equal(table.Columns, own.Columns) &&
					slices.EqualFunc(table.Rows, own.Rows, slices.Equal)
			}
			if !slices.ContainsFunc(tables, isSame) {
				tables = append(tables, typeset.Table{Title: own.Title, Columns: own.Columns, Rows: own.Rows})
			}
		}
	}
	return tables
}
