// Package sheets lays out pages: record sheets from records and a template, the roster, the quick
// reference and the comparison. It computes no game value and does not know which game it prints.
package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// livery tells one side's records from another's.
type livery struct {
	color  draw.Color
	hollow bool
}

// form lays out one fleet's records. Its caches let units of a design share one drawing.
type form struct {
	*typeset.Setter
	*templates.Template
	livery
	onScreen bool            // where nothing can be written in
	scales   []scale         // the sizes to try, largest first
	placed   map[string]bool // the tracks that the template has a place for

	boxRows      map[boxRowKey]*draw.Group
	drawnSymbols map[symbolKey]drawnSymbol
	logs         map[logKey][]typeset.Strip
	star         map[draw.Length]*draw.Group // by its radius
	leads        map[leadKey]lead
	bodies       map[bodyKey]*body
	panels       map[panelKey]*draw.Group
	tracks       map[string]drawnTrack
	inHand       sorted
	trackKey     key // scratch
	frames       draw.Stock[[3]draw.Length]
	rulings      draw.Stock[[3]draw.Length]
	feet         draw.Stock[footKey]
}

func newForm(setter *typeset.Setter, template *templates.Template, look livery) *form {
	f := &form{
		Setter: setter, Template: template, livery: look, placed: map[string]bool{},
		boxRows:      map[boxRowKey]*draw.Group{},
		drawnSymbols: map[symbolKey]drawnSymbol{}, logs: map[logKey][]typeset.Strip{}, star: map[draw.Length]*draw.Group{},
		leads: map[leadKey]lead{}, bodies: map[bodyKey]*body{}, panels: map[panelKey]*draw.Group{}, tracks: map[string]drawnTrack{},
		inHand: sorted{columns: map[*string][]rules.Track{}},
	}
	f.scales = f.boxSizes()
	for _, band := range template.Bands {
		for _, column := range band.Columns {
			for _, track := range column.Tracks {
				f.placed[track] = true
			}
		}
	}
	return f
}

// scale is the form at one size of check box. Everything in a record follows from that size.
type scale struct {
	*form
	box draw.Length
}

func (f *form) boxSizes() []scale {
	const steps = 6
	scales := []scale{{f, f.Style.Box}}
	for step := 1; step <= steps && f.Style.SmallestBox < f.Style.Box; step++ {
		scales = append(scales, scale{f, f.Style.Box - (f.Style.Box-f.Style.SmallestBox)*draw.Length(step)/steps})
	}
	return scales
}

func (f *form) smallest() scale { return f.scales[len(f.scales)-1] }

func (s scale) rowGap() draw.Length { return max(0.55, 0.19*s.box) }

func (s scale) groupGap() draw.Length { return max(1, 0.28*s.box) }

// labelFont shrinks more slowly than the boxes do.
func (s scale) labelFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, s.Style.LabelSize*(1+s.box/s.Style.Box)/2), Bold: true, Color: draw.Black}
}

func (s scale) plainFont() draw.Font { return draw.Font{Size: s.labelFont().Size, Color: draw.Black} }

func (s scale) numberFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.6*s.box), Color: draw.RGB(0x444444)}
}

func (s scale) smallFont() draw.Font {
	return draw.Font{Size: max(draw.SmallestText, 0.78*s.labelFont().Size), Color: draw.Slate}
}

// rowHeight is the height of a row's boxes or its label, whichever is taller.
func (s scale) rowHeight() draw.Length { return max(s.box, typeset.Leading(s.labelFont())) }

func (f *form) padding() draw.Length {
	if f.Page.Flow { // where every millimetre is paper
		return max(1.3, 0.7*f.Style.Corner)
	}
	return max(1.2+0.12*f.Style.Box, 0.7*f.Style.Corner)
}
