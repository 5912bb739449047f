package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// NarrowestCard holds a label and a group of boxes.
const NarrowestCard = 58 * draw.MM

// Card draws one record for a screen: with the form's largest boxes, in one column of a width, and as tall as that
// takes. Its markers go beside it, so it has no spaces for them.
func (j Job) Card(head typeset.Head, record rules.Record, width draw.Length) draw.Page {
	f := newForm(j.Setter, j.Template, liveryOf(head))
	f.onScreen = true
	record.Body = withoutPlaces(record.Body)
	record.Body.Steers = false

	const endless = 1e6 * draw.MM
	inner := f.innerWidth(width)
	var strips []typeset.Strip
	for _, block := range f.largestScale().bodyInOneColumn(record.Body, inner, endless) {
		strips = append(strips, block.Head...)
		strips = append(strips, block.Body...)
	}
	content := typeset.Stack(append(strips, f.labelledLines(record.Lines, inner)...))

	top := f.head(record.Name, record.Code, record.Body, width)
	size := draw.Size{W: width, H: f.contentTop(top.height) + content.Height + f.padding()}
	card := panel{group: f.drawFramed(record, size, top, content), owner: ownerOf(record.Unit)}

	// The margin leaves room for the line of the frame.
	const margin = 0.3 * draw.MM
	return draw.Page{
		Size:   draw.Size{W: size.W + 2*margin, H: size.H + 2*margin},
		Shapes: []draw.Shape{card.at(draw.XY(margin, margin))},
	}
}
