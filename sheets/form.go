package sheets

import (
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// form draws one fleet's records as a template says.
type form struct {
	*typeset.Setter
	*templates.Template
	livery livery
	// onScreen is set for a record that is shown on a screen, where nothing can be written in.
	onScreen bool
	// scales lists the sizes of box to try, largest first.
	scales []scale
	// hasPlaceFor holds the ID of each track that the template puts in a column.
	hasPlaceFor map[string]bool

	drawn drawings
}

// livery tells one side's records from another's.
type livery struct {
	color draw.Color
	// hollow is whether the units' codes are in outline.
	hollow bool
}

func liveryOf(head typeset.Head) livery { return livery{color: head.Color, hollow: head.Hollow} }

// drawings holds what a form has drawn, so that whatever recurs is drawn once.
//
// That saves more than time. A PDF or an SVG stores a draw.Group once however often it is used, so each of these
// also decides what the file holds. A key has all that its drawing depends on, apart from the form itself.
type drawings struct {
	// Units of one design and damage share a body, and then a panel too, which lacks only their names and lines.
	bodies map[bodyKey]*typeset.Strip
	panels map[panelKey]*draw.Group

	// Designs that differ still have most of their tracks, and the parts of those, in common.
	tracks  map[trackKey][]drawnTrack
	leads   map[leadKey]lead
	symbols map[symbolKey]drawnSymbol
	logs    map[logKey][]typeset.Strip
	boxRows draw.Stock[boxRowKey]
	stars   draw.Stock[starKey]
	rings   draw.Stock[ringKey]
	// Units with other damage still have the same places for their boxes on a diagram.
	fillings map[fillingKey]*shapeFilling
	diagrams map[diagramKey]*diagramPlan

	// Records of one size have these in common.
	frames  draw.Stock[frameKey]
	rulings draw.Stock[rulingKey]
	feet    draw.Stock[footKey]
}

func newForm(setter *typeset.Setter, template *templates.Template, livery livery) *form {
	f := &form{
		Setter:      setter,
		Template:    template,
		livery:      livery,
		hasPlaceFor: map[string]bool{},
		drawn: drawings{
			bodies:   map[bodyKey]*typeset.Strip{},
			panels:   map[panelKey]*draw.Group{},
			tracks:   map[trackKey][]drawnTrack{},
			leads:    map[leadKey]lead{},
			symbols:  map[symbolKey]drawnSymbol{},
			logs:     map[logKey][]typeset.Strip{},
			fillings: map[fillingKey]*shapeFilling{},
			diagrams: map[diagramKey]*diagramPlan{},
		},
	}
	f.scales = f.allScales()
	for column := range f.allColumns {
		for _, id := range column.Tracks {
			f.hasPlaceFor[id] = true
		}
	}
	return f
}

// allColumns yields the columns of the template's record, band after band.
func (f *form) allColumns(yield func(templates.Column) bool) {
	for _, band := range f.Bands {
		for _, column := range band.Columns {
			if !yield(column) {
				return
			}
		}
	}
}

// ink is the side's colour, made dark enough for text and lines.
func (f *form) ink() draw.Color { return f.Accent(f.livery.color) }

// padding is the room between a record's frame and its contents.
func (f *form) padding() draw.Length {
	// The flow layout is there to save paper.
	if f.Page.Flow {
		return max(1.3, 0.7*f.Style.Corner)
	}
	return max(1.2+0.12*f.Style.Box, 0.7*f.Style.Corner)
}

// innerWidth is what a record of some width has for its contents.
func (f *form) innerWidth(width draw.Length) draw.Length { return width - 2*f.padding() }

// textList is a list of texts in a form that can be part of a map's key. No text may have a NUL in it.
type textList struct {
	count  int
	joined string
}

func listOf(texts []string) textList {
	return textList{count: len(texts), joined: strings.Join(texts, "\x00")}
}

func (l textList) texts() []string {
	if l.count == 0 {
		return nil
	}
	return strings.SplitN(l.joined, "\x00", l.count)
}

// sayAll puts each phrase into the template's words.
func (f *form) sayAll(phrases []rules.Phrase) []string {
	texts := make([]string, len(phrases))
	for i, phrase := range phrases {
		texts[i] = f.Say(phrase)
	}
	return texts
}

// linesHeight is the height of some lines of text.
func linesHeight(font draw.Font, lines int) draw.Length {
	return draw.Length(lines) * typeset.Leading(font)
}

// divideUp divides, and rounds up.
func divideUp(count, by int) int { return (count + by - 1) / by }
