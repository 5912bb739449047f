package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// craftTable is a table with a row for each small craft, measured for a width.
type craftTable struct {
	scale
	craft *rules.Craft
	width draw.Length
	// namesWidth and each of columnWidths include the gap that follows the column.
	namesWidth   draw.Length
	columnWidths []draw.Length
	// fits is whether every column has room for a box and for its longest word.
	fits bool
}

func (s scale) craftGap() draw.Length { return 0.55 * s.box }

// columnNeeds is what a column of a craft table asks for. Each width includes the gap that follows the column.
type columnNeeds struct {
	// natural is the width at which nothing wraps.
	natural draw.Length
	// least is the width that it keeps for as long as other columns can give way.
	least draw.Length
	// unbroken is the width below which the table does not fit.
	unbroken draw.Length
}

// measureCraft shares a width among the names and the columns.
func (s scale) measureCraft(craft *rules.Craft, width draw.Length) craftTable {
	needs := []columnNeeds{s.craftNamesNeeds(craft, width)}
	for i := range craft.Columns {
		needs = append(needs, s.craftColumnNeeds(craft, i, width))
	}
	natural := make([]draw.Length, len(needs))
	least := make([]draw.Length, len(needs))
	for i, need := range needs {
		natural[i] = need.natural
		least[i] = need.least
	}
	widths := typeset.Share(natural, least, width)

	table := craftTable{scale: s, craft: craft, width: width, namesWidth: widths[0], columnWidths: widths[1:], fits: true}
	for i, need := range needs {
		if widths[i] < need.unbroken {
			table.fits = false
		}
	}
	return table
}

func (s scale) craftNamesNeeds(craft *rules.Craft, tableWidth draw.Length) columnNeeds {
	var natural draw.Length
	for _, row := range craft.Rows {
		if row.Name != "" {
			natural = min(tableWidth/4, max(natural, s.Width(s.labelFont(), row.Name)+s.craftGap()+0.6))
		}
	}
	return columnNeeds{natural: natural, least: min(natural, 4*s.box)}
}

func (s scale) craftColumnNeeds(craft *rules.Craft, column int, tableWidth draw.Length) columnNeeds {
	gap := s.craftGap()
	heading := s.craftHeading(craft.Columns[column])
	natural := s.lead(&heading, tabStops{}, tableWidth).width - s.wordGap() + gap
	least := 2*s.box + gap
	longestWord := max(1.3*s.box, s.labelIndent(heading.ID)+s.WidestWord(smallestBold, s.label(&heading)))
	var widestBox draw.Length

	for _, row := range craft.Rows {
		cell := &row.Cells[column]
		boxes := s.boxesOf(cell)
		cellWidth := boxes.length(len(cell.Boxes))
		for _, value := range s.sayAll(cell.Value) {
			cellWidth += s.Width(s.labelFont(), value+valueSeparator)
			longestWord = max(longestWord, s.WidestWord(s.plainFont(), value)+textInset)
		}
		natural = max(natural, cellWidth+gap)
		widestBox = max(widestBox, boxes.width)
	}

	// A word that is longer than six boxes is broken, rather than cost the table its place. A box cannot be.
	unbroken := max(min(longestWord, 6*s.box), widestBox) + gap
	return columnNeeds{natural: natural, least: max(least, unbroken+draw.Slack), unbroken: unbroken}
}

// craftHeading puts a column's hint among its words, since a heading has no boxes for the hint to follow.
func (s scale) craftHeading(column rules.Track) rules.Track {
	if hint := s.Say(column.Hint); hint != "" {
		column.More = append(slices.Clip(column.More), rules.Literal("("+hint+")"))
	}
	return column
}

// strips draws the table: one strip for its headings, and then one for each craft.
func (t craftTable) strips() []typeset.Strip {
	strips := []typeset.Strip{t.headingsStrip()}
	for _, row := range t.craft.Rows {
		strips = append(strips, ownedBy(row.Unit, t.rowStrip(row)))
	}
	return strips
}

func (t craftTable) headingsStrip() typeset.Strip {
	var strip typeset.Strip
	x := t.namesWidth
	for i, column := range t.craft.Columns {
		heading := t.craftHeading(column)
		lead := t.lead(&heading, tabStops{}, t.columnWidths[i]-t.craftGap()+t.wordGap())
		// After the first column, a heading's indent lies in the gap, so that its words line up with its boxes.
		left := x
		if i > 0 {
			left -= 0.6
		}
		strip.Shapes = append(strip.Shapes, draw.Use{Group: lead.group, At: draw.XY(left, 0)})
		strip.Height = max(strip.Height, lead.height+t.rowGap()/2)
		x += t.columnWidths[i]
	}
	return strip
}

func (t craftTable) rowStrip(row rules.CraftRow) typeset.Strip {
	var strip typeset.Strip
	if row.Name != "" {
		room := t.namesWidth - t.craftGap()
		font, _ := t.Fit(t.labelFont(), draw.SmallestText, row.Name, room-0.5)
		strip = t.textRow(0.2, room, font, row.Name)
	}
	x := t.namesWidth
	for i := range row.Cells {
		cell := &row.Cells[i]
		lines, _ := t.trackContent(cell, t.boxesOf(cell), x, t.columnWidths[i]-t.craftGap())
		stack := typeset.Stack(lines)
		strip.Shapes = append(strip.Shapes, stack.Shapes...)
		strip.Height = max(strip.Height, stack.Height)
		x += t.columnWidths[i]
	}
	// The rule leads the eye, and the pencil, along the row.
	strip.Shapes = append(strip.Shapes, craftRule(strip.Height-t.rowGap()/2, min(x, t.width)))
	return strip
}

func craftRule(y, width draw.Length) draw.Shape {
	return draw.Line(draw.XY(0, y), draw.XY(width, y), draw.Hairline, 0.1)
}

// craftBlocks sets a craft table that may be split between its rows. If it does not fit the width, or its headings
// and a row are taller than room, each craft's cells stand one under another instead.
func (s scale) craftBlocks(craft *rules.Craft, width, room draw.Length) []typeset.Block {
	table := s.measureCraft(craft, width)
	if !table.fits {
		return s.craftInOneColumn(craft, width)
	}
	strips := table.strips()
	head, rows := strips[:1], strips[1:]
	for _, row := range rows {
		if head[0].Height+row.Height > room {
			return s.craftInOneColumn(craft, width)
		}
	}
	return []typeset.Block{{Head: head, ContinuedHead: head, Body: rows}}
}

// craftInOneColumn sets each craft as a rule, its name, and then each of its cells as a track with its own lead.
func (s scale) craftInOneColumn(craft *rules.Craft, width draw.Length) []typeset.Block {
	tabs := s.tabStopsFor(craft.Columns)
	var blocks []typeset.Block
	for _, row := range craft.Rows {
		blocks = append(blocks, blockOf(typeset.Strip{Height: s.rowGap(), Shapes: []draw.Shape{craftRule(0, width)}}))
		if row.Name != "" {
			blocks = append(blocks, blockOf(s.Paragraph(0.6, s.labelFont(), row.Name, width)...))
		}
		for i, cell := range row.Cells {
			heading := craft.Columns[i]
			cell.Detail = heading.Detail
			cell.More = heading.More
			cell.Hint = heading.Hint
			cell.FiringArc = heading.FiringArc
			block := s.trackBlock(&cell, tabs, width)
			tagAsOwnedBy(row.Unit, block.Body)
			blocks = append(blocks, block)
		}
	}
	return blocks
}
