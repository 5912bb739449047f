package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// NarrowestCard holds a label and a group of boxes.
const NarrowestCard = 58 * draw.MM

// Card draws one record for a screen: at the form's largest boxes, in one column of a width, and as tall as
// that takes. Its markers go beside it, so it has no spaces for them.
func (j Job) Card(head typeset.Head, record rules.Record, width draw.Length) draw.Page {
	const endless = 1e6 * draw.MM
	f := newForm(j.Setter, j.Template, livery{head.Color, head.Hollow})
	body := withoutPlaces(record.Body)
	f.onScreen, body.Steers = true, false
	inner := width - 2*f.padding()
	var strips []typeset.Strip
	for _, block := range f.scales[0].stacked(body, inner, endless) {
		strips = slices.Concat(strips, block.Head, block.Body)
	}
	content, top := typeset.Stack(append(strips, f.lines(record.Lines, inner)...)), f.head(record.Name, record.Code, body, width)
	size := draw.Size{W: width, H: f.contentTop(top) + content.Height + f.padding()}
	shapes := slices.Concat(f.surround(record, size, top, size.H), top.name, []draw.Shape{content.At(f.padding(), f.contentTop(top))})
	const margin = 0.3 * draw.MM // for the frame's line
	return draw.Page{Size: draw.Size{W: size.W + 2*margin, H: size.H + 2*margin},
		Shapes: []draw.Shape{draw.Use{Group: &draw.Group{Shapes: shapes}, At: draw.XY(margin, margin), Tag: draw.Tag{Owner: record.Unit + 1}}}}
}
