package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// craft sets a table with a row for each craft. The first strip is its heading.
func (s scale) craft(craft *rules.Craft, width draw.Length) []typeset.Strip {
	widths, _ := s.craftWidths(craft, width)
	nameWidth, widths := widths[0], widths[1:]
	gap := s.craftGap()

	head := typeset.Strip{}
	x := nameWidth
	for i, column := range craft.Columns {
		lead := s.lead(s.asHeading(column), tabs{}, widths[i]-gap+s.wordGap())
		head.Shapes = append(head.Shapes, draw.Use{Group: lead.group, At: draw.XY(x-0.6*draw.Length(min(i, 1)), 0)})
		head.Height = max(head.Height, lead.height+s.rowGap()/2)
		x += widths[i]
	}
	strips := []typeset.Strip{head}
	for _, row := range craft.Rows {
		var strip typeset.Strip
		if row.Name != "" {
			font, _ := s.Fit(s.labelFont(), draw.SmallestText, row.Name, nameWidth-gap-0.5)
			strip = s.words(0.2, nameWidth-gap, font, row.Name)
		}
		x := nameWidth
		for i, cell := range row.Cells {
			rows, _ := s.content(s.boxRun(cell), x, widths[i]-gap)
			stack := typeset.Stack(rows)
			strip.Shapes, strip.Height = append(strip.Shapes, stack.Shapes...), max(strip.Height, stack.Height)
			x += widths[i]
		}
		// The rule leads the eye, and the pencil, along the row.
		rule := draw.Line(draw.XY(0, strip.Height-s.rowGap()/2), draw.XY(min(x, width), strip.Height-s.rowGap()/2), draw.Hairline, 0.1)
		strip.Shapes = append(strip.Shapes, rule)
		strips = append(strips, ownedBy(row.Unit, strip))
	}
	return strips
}

// craftBlocks sets a craft table that may be split between rows. If a row is taller than room, each craft's
// cells stand one under another instead.
func (s scale) craftBlocks(craft *rules.Craft, width, room draw.Length) []typeset.Block {
	strips := s.craft(craft, width)
	if s.craftFits(craft, width) && !slices.ContainsFunc(strips[1:], func(row typeset.Strip) bool { return strips[0].Height+row.Height > room }) {
		return []typeset.Block{{Head: strips[:1], ContinuedHead: strips[:1], Body: strips[1:]}}
	}
	t := s.measureTabs(craft.Columns)
	var blocks []typeset.Block
	for _, row := range craft.Rows {
		rule := typeset.Strip{Height: s.rowGap(), Shapes: []draw.Shape{draw.Line(draw.Point{}, draw.XY(width, 0), draw.Hairline, 0.1)}}
		blocks = append(blocks, typeset.Block{Body: []typeset.Strip{rule}})
		if row.Name != "" {
			blocks = append(blocks, typeset.Block{Body: s.Paragraph(0.6, s.labelFont(), row.Name, width)})
		}
		for i, cell := range row.Cells {
			heading := craft.Columns[i]
			cell.Detail, cell.More, cell.Hint, cell.FiringArc = heading.Detail, heading.More, heading.Hint, heading.FiringArc
			block := s.trackBlock(cell, t, width)
			for j, strip := range block.Body {
				block.Body[j] = ownedBy(row.Unit, strip)
			}
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// asHeading puts a column's hint among its words, as it has no boxes to follow.
func (s scale) asHeading(column rules.Track) rules.Track {
	if hint := s.Say(column.Hint); hint != "" {
		column.More = append(slices.Clip(column.More), rules.Literal("("+hint+")"))
	}
	return column
}

func (s scale) craftGap() draw.Length { return 0.55 * s.box }

// craftWidths returns the width of the names, then of each column, with the gap that follows it. It also reports
// whether every column has room for a box and for its longest word.
func (s scale) craftWidths(craft *rules.Craft, width draw.Length) (widths []draw.Length, fits bool) {
	count := 1 + len(craft.Columns)
	natural, least, unbroken := make([]draw.Length, count), make([]draw.Length, count), make([]draw.Length, count)
	smallest := draw.Font{Size: draw.SmallestText, Bold: true}
	for i, column := range craft.Columns {
		column = s.asHeading(column)
		natural[i+1] = s.lead(column, tabs{}, width).width - s.wordGap() + s.craftGap()
		least[i+1] = 2*s.box + s.craftGap()
		unbroken[i+1] = max(1.3*s.box, s.labelIndent(column)+s.WidestWord(smallest, s.label(column)))
	}
	for _, row := range craft.Rows {
		if row.Name != "" {
			natural[0] = min(width/4, max(natural[0], s.Width(s.labelFont(), row.Name)+s.craftGap()+0.6))
			least[0] = min(natural[0], 4*s.box)
		}
		for i, cell := range row.Cells {
			run := s.boxRun(cell)
			cellWidth := run.length(len(cell.Boxes))
			for _, phrase := range cell.Value {
				cellWidth += s.Width(s.labelFont(), s.Say(phrase)+"   ")
				unbroken[i+1] = max(unbroken[i+1], s.WidestWord(s.plainFont(), s.Say(phrase))+wordsInset)
			}
			natural[i+1] = max(natural[i+1], cellWidth+s.craftGap())
			least[i+1] = max(least[i+1], run.width+s.craftGap())
		}
	}
	const longestWord = 6 // in boxes; a longer one is broken rather than cost the table its place
	for i := 1; i < count; i++ {
		unbroken[i] = min(unbroken[i], longestWord*s.box) + s.craftGap()
		least[i] = max(least[i], unbroken[i]+draw.Slack)
	}
	widths = typeset.Share(natural, least, width)
	for i := range widths {
		if widths[i] < unbroken[i] {
			return widths, false
		}
	}
	return widths, true
}

func (s scale) craftFits(craft *rules.Craft, width draw.Length) bool {
	_, fits := s.craftWidths(craft, width)
	return fits
}
