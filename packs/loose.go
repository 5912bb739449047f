package packs

// This file makes the pages that are not part of a pack: blank forms, a general sheet of markers, single marker faces,
// and a map.

import (
	"cmp"
	"fmt"

	"fleetsheet/battles"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/markers"
	"fleetsheet/rules"
)

// OptionsLike returns the options with which the pages that are for no fleet match a battle's own: its game, paper,
// colour, language, font and markers, and its first fleet's form. The battle must have a fleet.
func OptionsLike(battle *battles.Battle, options Options) (Options, error) {
	p, err := newPrinter(battle, options)
	if err != nil {
		return Options{}, err
	}
	like := p.formOptions(0)
	like.Game = p.game
	like.Paper = cmp.Or(options.Paper, firstPrintKey(battle, "paper"))
	like.Mono = new(p.setter.Mono)
	like.Language = p.language
	like.Fonts = p.fonts
	return like, nil
}

// LayOutBlank makes pages of empty forms.
func LayOutBlank(pageCount int, options Options) (*Document, error) {
	p, err := newPrinter(&battles.Battle{}, options)
	if err != nil {
		return nil, err
	}
	if pageCount < 1 || pageCount > limits.BlankPages {
		return nil, fmt.Errorf("blank forms come in 1 to %d pages", limits.BlankPages)
	}
	job, err := p.sheetsJobWith(options)
	if err != nil {
		return nil, err
	}
	form := job.Template
	blankRecords := func(count int) []rules.Record {
		return p.game.Blank(count, func(track string) int { return form.Tracks[track].Blank })
	}
	pages, err := job.Blank(blankRecords, pageCount)
	if err != nil {
		return nil, err
	}
	return p.document(p.language.Say("blank {}", form.Name), typeset.NestBookmarks(form.Name, pages)), nil
}

// LayOutSupply makes markers for any fleet of a game. Unless counts are given, they fill one page.
func LayOutSupply(options Options) (*Document, error) {
	p, err := newPrinter(&battles.Battle{}, options)
	if err != nil {
		return nil, err
	}
	title := p.title(PartMarkers)
	head := typeset.Head{Title: p.game.Format().Title, Subtitle: p.language.Word("A general supply"), Kind: title}
	sheet, err := markers.NewSheet(p.setter, head, options.Markers.Options)
	if err != nil {
		return nil, err
	}
	supply := options.Markers.Supply(p.game, nil)
	if len(options.Markers.Counts) == 0 {
		supply = sheet.Fill(supply)
	}
	pages, err := sheet.Pages(markers.Lot{Markers: supply})
	if err != nil {
		return nil, err
	}
	document := p.document(title, typeset.NestBookmarks(title, pages))
	document.Duplex = options.Markers.Duplex()
	return document, nil
}

// LayOutFaces makes a document of each different marker face that a battle needs, titled with the face's name.
// For a battle with no fleets they are the faces of the general supply.
func LayOutFaces(battle *battles.Battle, options Options) ([]*Document, error) {
	p, err := newPrinter(battle, options)
	if err != nil {
		return nil, err
	}
	// A face is not cut out, so it takes no bleed from a file.
	look := p.options.Markers.Options
	look.Bleed = options.Markers.Bleed
	var documents []*Document
	add := func(prefix string, livery markers.Livery, supply []rules.Marker) {
		for _, face := range markers.Faces(p.setter, look, livery, supply) {
			documents = append(documents, p.titledDocument(prefix+face.Name, []draw.Page{face.Page}))
		}
	}
	if len(p.forces) == 0 {
		add("", markers.Livery{}, options.Markers.Supply(p.game, nil))
	}
	for i, force := range p.forces {
		prefix := ""
		if len(p.forces) > 1 {
			prefix = force.Fleet.Name + " "
		}
		add(prefix, p.livery(i), p.markersOf(i))
	}
	switch {
	case len(documents) == 0:
		return nil, markers.ErrNothing
	case len(documents) > limits.Pages:
		return nil, typeset.ErrTooManyPages
	}
	return documents, nil
}

// LayOutMap makes a hex map.
func LayOutMap(hexes markers.Map, options Options) (*Document, error) {
	p, err := newPrinter(&battles.Battle{}, options)
	if err != nil {
		return nil, err
	}
	hexes.Hex = cmp.Or(hexes.Hex, markers.HexFor(markers.DefaultSize))
	pages, err := hexes.Pages(p.setter)
	if err != nil {
		return nil, err
	}
	title := p.language.Word("Hex map")
	return p.titledDocument(title, typeset.NestBookmarks(title, pages)), nil
}
