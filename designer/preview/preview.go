// Package preview lays out the pages that a file would print, and draws those in view for the browser's canvas.
// Each page is cut into pieces that have keys, so that after an edit only the pieces that changed are sent.
package preview

import (
	"cmp"
	"errors"
	"maps"

	"fleetsheet/battles"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/scene"
	"fleetsheet/markers"
	"fleetsheet/packs"
	"fleetsheet/sheets"
)

// Preview is one part of the pack. Only the pages in view are drawn.
type Preview struct {
	Part packs.Part `json:"part"`
	// Count is the number of all the part's pages.
	Count  int         `json:"count"`
	Width  draw.Length `json:"width"`
	Height draw.Length `json:"height"`
	Pages  []Page      `json:"pages"`
}

// PagesInView says which pages the browser shows.
type PagesInView struct {
	// Part is empty for a fleet's record sheets, or a battle's order of battle.
	Part packs.Part `json:"part"`
	// Pages holds their indexes.
	Pages []int `json:"pages"`
	// Have holds the keys of the drawings, and of their pieces, that need not be sent again.
	Have []string `json:"have,omitempty"`
}

// Painter lays out and draws pages. What it keeps only saves time. The zero value is ready, for one call at a time.
type Painter struct {
	// records saves laying out the records that an edit has not changed.
	records sheets.Memory
	// scenes gives a piece the same key from call to call, which saves sending and painting it again.
	scenes *scene.Builder
	// laidOut saves laying a part out again while the player only scrolls, or opens forms.
	laidOut map[layoutKey]*packs.Document
}

// layoutKey is all that a layout depends on. A reading never changes.
type layoutKey struct {
	reading *workspace.Reading
	part    packs.Part
}

// OfBattle draws a fleet or a battle that has no errors. There are no pages while a fleet has no units.
func (p *Painter) OfBattle(w *workspace.Workspace, version numbering.Version, inView PagesInView) (*Preview, error) {
	if version.IsBattleFile() {
		inView.Part = cmp.Or(inView.Part, packs.PartOrder)
	} else {
		inView.Part = cmp.Or(inView.Part, packs.PartSheets)
	}
	document, err := p.layOut(w, layoutKey{reading: version.Reading, part: inView.Part})
	if err != nil {
		return nil, err
	}
	return p.drawInView(document, version.Numbers(numbering.Units), inView), nil
}

// layOut returns nil if the part has nothing to print.
func (p *Painter) layOut(w *workspace.Workspace, key layoutKey) (*packs.Document, error) {
	if document, isKept := p.laidOut[key]; isKept {
		return document, nil
	}
	// The layouts of an earlier text will not be asked for again.
	maps.DeleteFunc(p.laidOut, func(kept layoutKey, _ *packs.Document) bool { return kept.reading != key.reading })
	battle := key.reading.Battle
	if battle.CheckUnits() != nil {
		return nil, nil //nolint:nilerr // A fleet with no units yet is no fault in an editor.
	}
	options := packs.Options{Parts: []packs.Part{key.part}, Fonts: w.Fonts(), Memory: &p.records}
	document, err := packs.LayOut(battle, options)
	if errors.Is(err, markers.ErrNothing) || errors.Is(err, battles.ErrNoOpponent) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if p.laidOut == nil {
		p.laidOut = map[layoutKey]*packs.Document{}
	}
	p.laidOut[key] = document
	return document, nil
}

// drawInView takes a nil document for no pages.
func (p *Painter) drawInView(document *packs.Document, unitNumbers []int, inView PagesInView) *Preview {
	const mostInView = 24
	preview := &Preview{Part: inView.Part, Pages: []Page{}}
	if document == nil {
		return preview
	}
	preview.Count = len(document.Pages)
	preview.Width = document.Pages[0].Size.W
	preview.Height = document.Pages[0].Size.H
	for _, index := range inView.Pages[:min(len(inView.Pages), mostInView)] {
		if index >= 0 && index < preview.Count {
			page := p.Draw(document, index, unitNumbers, inView.Have)
			preview.Pages = append(preview.Pages, page.UnlessHeld(inView.Have))
		}
	}
	return preview
}

// OfExample shows a form or a language of the player's own, which is in the options, with the example fleet of the
// options' game in it. A game that has no example of its own shows a blank form.
func (p *Painter) OfExample(w *workspace.Workspace, options packs.Options, inView PagesInView) (*Preview, error) {
	inView.Part = cmp.Or(inView.Part, packs.PartSheets)
	options.Parts = []packs.Part{inView.Part}
	options.Fonts = w.Fonts()
	document, err := layOutExample(options)
	if err != nil && !errors.Is(err, markers.ErrNothing) {
		return nil, err
	}
	return p.drawInView(document, nil, inView), nil
}

func layOutExample(options packs.Options) (*packs.Document, error) {
	format := options.Game.Format()
	hasNoExample := format.IsSample || format.Source == nil && format.Starter == ""
	if hasNoExample {
		return packs.LayOutBlank(1, options)
	}
	battle, problems := packs.ReadExample(options.Game, options.Fonts)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return packs.LayOut(battle, options)
}
