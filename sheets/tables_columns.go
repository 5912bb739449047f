package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// tableColumns packs tables into equal columns. A wide table takes several.
type tableColumns struct {
	setter *typeset.Setter
	style  typeset.TableStyle
	count  int
	// width is that of all the columns together.
	width draw.Length
}

// tableBlock is a table, or what is left of one, set at the width of some columns.
type tableBlock struct {
	typeset.Block
	// span is how many columns it takes.
	span int
	// index is the table's, in the list that was set.
	index int
}

func (c tableColumns) gap() draw.Length { return 1.2 * c.style.Size }

// widthOf is the width of so many columns, with the gaps between them.
func (c tableColumns) widthOf(span int) draw.Length {
	one := (c.width+c.gap())/draw.Length(c.count) - c.gap()
	return draw.Span(span, one, c.gap())
}

func (c tableColumns) blocks(tables []shownTable) []tableBlock {
	blocks := make([]tableBlock, len(tables))
	for i, table := range tables {
		span := c.spanFor(table.Table)
		blocks[i] = tableBlock{Block: c.setter.Table(table.Table, c.style, c.widthOf(span)), span: span, index: i}
	}
	return blocks
}

// spanFor returns the fewest columns in which a table breaks no word, and does not wrap its cells too often.
func (c tableColumns) spanFor(table typeset.Table) int {
	mostLinesToACell := draw.Length(5)
	// A long table is better wide than in many parts.
	if len(table.Rows) > 8 && !table.WriteIn {
		mostLinesToACell = 1.5
	}
	natural, least := c.setter.Measure(table, c.style)
	needed := max(typeset.Sum(least), typeset.Sum(natural)/mostLinesToACell)
	span := 1
	for span < c.count && c.widthOf(span) < needed {
		span++
	}
	return span
}

// fill packs as many blocks as fit a height, and returns the rest. It prefers an even spread, but fills one column
// after another if that takes in more.
func (c tableColumns) fill(blocks []tableBlock, height draw.Length) (*draw.Group, []tableBlock) {
	even, evenRest := c.fillEvenly(blocks, height)
	if len(evenRest) == 0 {
		return even, nil
	}
	tight, tightRest := c.pack(blocks, height, inFirstColumn)
	if len(tightRest) < len(evenRest) {
		return tight, tightRest
	}
	return even, evenRest
}

// fillEvenly packs as many blocks as fit a height in an even spread, and returns the rest.
func (c tableColumns) fillEvenly(blocks []tableBlock, height draw.Length) (*draw.Group, []tableBlock) {
	return c.pack(blocks, height, inEmptiestColumn)
}

// columnChoice says where a table goes, if several columns have room for it.
type columnChoice int

const (
	inEmptiestColumn columnChoice = iota
	inFirstColumn
)

func (c tableColumns) pack(blocks []tableBlock, height draw.Length, choice columnChoice) (*draw.Group, []tableBlock) {
	p := tablePacker{columns: c, height: height, choice: choice, depths: make([]draw.Length, c.count)}
	var rest []tableBlock
	for _, block := range blocks {
		if left := p.add(block); !left.Done() {
			rest = append(rest, left)
		}
	}
	return &draw.Group{Shapes: p.shapes}, rest
}

// heightOf is how far down packed tables reach.
func (c tableColumns) heightOf(group *draw.Group) draw.Length {
	var height draw.Length
	draw.Flatten(group.Shapes, func(shape draw.Shape, _ draw.Tag) {
		height = max(height, c.setter.Bounds(shape).Bottom())
	})
	return height
}

// tablePacker is one space while it is being filled with tables.
type tablePacker struct {
	columns tableColumns
	height  draw.Length
	choice  columnChoice
	// depths says where the next table in each column would start.
	depths []draw.Length
	shapes []draw.Shape
}

// add places as much of a block as there is room for, and returns what is left of it.
func (p *tablePacker) add(block tableBlock) tableBlock {
	// A table is split only if the space could not hold it whole even when empty.
	const leastPart = 20 * draw.MM
	need := block.Height()
	if need > p.height {
		need = min(p.height, leastPart)
	}

	c := p.columns
	leftmost := 0
	for !block.Done() {
		column, top, found := p.findRoom(leftmost, block.span, need)
		if !found {
			break
		}
		part, taken := block.Take(p.height - top)
		if !taken {
			break
		}
		p.shapes = append(p.shapes, part.At(draw.Length(column)*(c.widthOf(1)+c.gap()), top))
		for i := range block.span {
			p.depths[column+i] = top + part.Height + 0.7*c.gap()
		}
		// A table continues to the right of its start.
		leftmost = column + 1
	}
	return block
}

// findRoom looks, from some column rightwards, for so many columns side by side that have some height free.
func (p *tablePacker) findRoom(leftmost, span int, need draw.Length) (column int, top draw.Length, found bool) {
	for first := leftmost; first+span <= len(p.depths); first++ {
		depth := slices.Max(p.depths[first : first+span])
		if depth+need > p.height+draw.Slack {
			continue
		}
		if p.choice == inFirstColumn {
			return first, depth, true
		}
		if !found || depth < top {
			column, top = first, depth
			found = true
		}
	}
	return column, top, found
}
