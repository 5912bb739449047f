package fleetsheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/typeset"
	"fleetsheet/languages"
	"fleetsheet/markers"
	"fleetsheet/rules"
	"fleetsheet/sheets"
	"fleetsheet/templates"
)

// Part is a kind of page in a pack.
type Part string

// The parts.
const (
	PartOrder     Part = "order" // the order of battle, for a battle file; its roster has it too
	PartRoster    Part = "roster"
	PartSheets    Part = "sheets"
	PartMarkers   Part = "markers"
	PartReference Part = "reference"
	PartCompare   Part = "compare" // for two or more sides
)

// Parts lists the parts of a pack, in the order that they print.
func Parts() []Part {
	return []Part{PartOrder, PartRoster, PartSheets, PartReference, PartCompare, PartMarkers}
}

var partTitles = map[Part]string{
	PartOrder: "Order of battle", PartRoster: "Roster", PartSheets: "Record sheets", PartMarkers: "Markers", PartReference: "Quick reference", PartCompare: "Comparison",
}

// PrintOptions choose what is printed, and how. Where they leave a choice open, a fleet's print key settles it.
type PrintOptions struct {
	Parts    []Part // nil for the whole pack
	Paper    string // letter, a4 or legal
	Mono     *bool
	Form     string              // one of the game's own
	Template *templates.Template // in place of Form; see ReadTemplate
	Tables   *bool               // whether record sheets carry the reference tables
	Markers  MarkerOptions
	Fonts    *Fonts
	Language *languages.Language // from languages.BuiltIn or ReadLanguage
	Memory   *sheets.Memory      // for an editor: records that have not changed since the last call are not laid out again
	Game     rules.Game          // of pages that are for no fleet; nil for the template's, or the default
}

// MarkerOptions are which markers to print, and how.
type MarkerOptions struct {
	markers.Selection
	markers.Options
}

// Print writes the pages for a battle of one or more fleets as a PDF.
func Print(w io.Writer, battle []*Fleet, options PrintOptions) error {
	document, err := LayOut(battle, options)
	if err != nil {
		return err
	}
	files, err := document.Encode(EncodeOptions{})
	if err == nil {
		_, err = w.Write(files[0])
	}
	return err
}

// LayOut makes the pages that Print writes: each fleet's in turn, then those for the whole battle, then the markers.
func LayOut(battle []*Fleet, options PrintOptions) (*Document, error) {
	p, err := newPrinter(battle, options)
	if err != nil {
		return nil, err
	} else if err := needUnits(p.forces); err != nil {
		return nil, err
	}
	parts, title := options.Parts, "game pack"
	for _, part := range parts {
		if title = partTitles[part]; title == "" {
			return nil, fmt.Errorf("there is no part %q", part)
		}
	}
	if len(parts) != 1 {
		title = "game pack"
	}
	parts = slices.DeleteFunc(Parts(), func(part Part) bool { return len(parts) > 0 && !slices.Contains(parts, part) })
	pages, err := p.layOut(parts)
	document, hasMarkers := p.document(p.language.Word(title), pages), slices.Contains(parts, PartMarkers)
	switch {
	case err != nil:
		return nil, err
	case len(document.Pages) == 0 && hasMarkers:
		return nil, markers.ErrNothing
	case len(document.Pages) == 0 && slices.Contains(parts, PartOrder):
		return nil, errors.New("an order of battle needs a battle file")
	case len(document.Pages) == 0:
		return nil, ErrNoOpponent
	case hasMarkers && len(parts) > 1 && options.Markers.Duplex() != "":
		return nil, errors.New("duplex markers must be printed by themselves, or they would share paper with other pages")
	case hasMarkers:
		document.Duplex = options.Markers.Duplex()
	}
	return document, nil
}

// ErrNoOpponent refuses a comparison of one side.
var ErrNoOpponent = errors.New("a comparison needs two or more fleets, or a battle of two or more sides")

func needUnits(forces []*rules.Force) error {
	if len(forces) == 0 {
		return errors.New("there are no fleets")
	}
	var problems Problems
	for _, force := range forces {
		if len(force.Units) == 0 {
			at, where := force.Fleet.Values.At("ships"), "under ships"
			if limits.IsSpreadsheet(at.File) {
				at.Line, at.Column, where = 0, 0, "on its sheet of units, which in a design workbook is Fleet"
			}
			problems.Errorf(at, "the fleet has no units; list some %s", where)
		}
	}
	return problems.Err()
}

// LayOutBlank makes pages of empty forms.
func LayOutBlank(pages int, options PrintOptions) (*Document, error) {
	p, err := newPrinter(nil, options)
	if err != nil {
		return nil, err
	} else if pages < 1 || pages > limits.BlankPages {
		return nil, fmt.Errorf("blank forms come in 1 to %d pages", limits.BlankPages)
	}
	job, err := p.sheetsJob(nil)
	if err != nil {
		return nil, err
	}
	laid, err := job.Blank(func(count int) []rules.Record {
		return p.game.Blank(count, func(track string) int { return job.Template.Tracks[track].Blank })
	}, pages)
	if err != nil {
		return nil, err
	}
	return p.document(p.language.Say("blank {}", job.Template.Name), typeset.NestBookmarks(job.Template.Name, laid)), nil
}

// LayOutSupply makes markers for any fleet of a game. Unless counts are given, they fill one page.
func LayOutSupply(options PrintOptions) (*Document, error) {
	p, err := newPrinter(nil, options)
	if err != nil {
		return nil, err
	}
	title := p.title(PartMarkers)
	sheet, err := markers.NewSheet(p.setter, typeset.Head{Title: p.game.Format().Title, Subtitle: p.language.Word("A general supply"), Kind: title}, options.Markers.Options)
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

// LayOutFaces makes a document, titled with its name, of each different marker face that fleets need, or
// with no fleets of the general supply.
func LayOutFaces(battle []*Fleet, options PrintOptions) ([]*Document, error) {
	p, err := newPrinter(battle, options)
	if err != nil {
		return nil, err
	}
	var documents []*Document
	add := func(prefix string, livery markers.Livery, force *rules.Force) {
		for _, face := range markers.Faces(p.setter, options.Markers.Options, livery, p.supply(force)) {
			documents = append(documents, &Document{draw.Document{Title: prefix + face.Name, Pages: []draw.Page{face.Page}}, p.fonts})
		}
	}
	if len(battle) == 0 {
		add("", markers.Livery{}, nil)
	}
	for side, force := range p.forces {
		prefix := ""
		if len(battle) > 1 {
			prefix = force.Fleet.Name + " "
		}
		add(prefix, p.livery(side), force)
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
func LayOutMap(hexes markers.Map, options PrintOptions) (*Document, error) {
	p, err := newPrinter(nil, options)
	if err != nil {
		return nil, err
	}
	hexes.Hex = cmp.Or(hexes.Hex, markers.HexFor(markers.DefaultSize))
	pages, err := hexes.Pages(p.setter)
	if err != nil {
		return nil, err
	}
	title := p.language.Word("Hex map")
	return &Document{draw.Document{Title: title, Pages: typeset.NestBookmarks(title, pages)}, p.fonts}, nil
}
