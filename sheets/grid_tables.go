package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// gridTables chooses the tables for each page of the grid layout. A page has all that its records need. If those do
// not fit together, each page shows different ones.
type gridTables struct {
	setter tableSetter
	tables []shownTable
	// usual is the space that most pages have for tables.
	usual tableSpace

	// all is every table, sized alike.
	all sizedTables
	// left has, for each table, as much of it as is on no page yet.
	left []tableBlock
	// pinned is how many of the first tables go on every page.
	pinned int
	// rotation is how many pages have had only tables that were printed before. Each starts one table further on.
	rotation int

	// sets keeps each set of tables that a page has needed. Pages with the same needs then share a drawing, which a
	// file stores once.
	sets []tableSet
}

// tableSet is some of the tables, drawn together in the usual space.
type tableSet struct {
	indexes []int
	// group is nil if they do not fit.
	group *draw.Group
}

func newGridTables(setter tableSetter, tables []shownTable, usual tableSpace, mayShrink bool) *gridTables {
	g := &gridTables{setter: setter, tables: tables, usual: usual}
	if mayShrink {
		g.all = setter.sizeFor(tables, usual)
	} else {
		g.all = setter.sizeAt(tables, usual.size.W, usual.mostColumns, usual.largestText)
	}
	g.left = slices.Clone(g.all.blocks)

	for g.pinned < len(tables) && tables[g.pinned].pinned {
		g.pinned++
	}
	// If the pinned tables alone are too much for a page, they take their turn with the others.
	if _, rest := g.all.columns.fillEvenly(g.all.blocks[:g.pinned], usual.size.H); len(rest) > 0 {
		g.pinned = 0
	}
	return g
}

func (g *gridTables) markPrinted(index int) { g.left[index].Block = typeset.Block{} }

// unprinted returns what is on no page yet.
func (g *gridTables) unprinted() sizedTables {
	blocks := slices.DeleteFunc(slices.Clone(g.left), tableBlock.Done)
	return sizedTables{columns: g.all.columns, blocks: blocks}
}

// unprintedFit reports whether a height holds the pinned tables, and all that is on no page yet.
func (g *gridTables) unprintedFit(height draw.Length) bool {
	blocks := slices.Clone(g.all.blocks[:g.pinned])
	for _, block := range g.left[g.pinned:] {
		if !block.Done() {
			blocks = append(blocks, block)
		}
	}
	_, rest := g.all.columns.fill(blocks, height)
	return len(rest) == 0
}

// takeAllFor draws all the tables for a page, as large as fits the usual space. It returns nil if they do not fit.
func (g *gridTables) takeAllFor(needs []string) *draw.Group {
	var indexes []int
	for i, table := range g.tables {
		if table.isFor(needs) {
			indexes = append(indexes, i)
		}
	}
	group := g.drawingOf(indexes)
	if group != nil {
		for _, i := range indexes {
			g.markPrinted(i)
		}
	}
	return group
}

// drawingOf returns some of the tables drawn together in the usual space, or nil if they do not fit.
func (g *gridTables) drawingOf(indexes []int) *draw.Group {
	for _, set := range g.sets {
		if slices.Equal(set.indexes, indexes) {
			return set.group
		}
	}
	sized := g.all
	if len(indexes) < len(g.tables) {
		var tables []shownTable
		for _, i := range indexes {
			tables = append(tables, g.tables[i])
		}
		sized = g.setter.sizeFor(tables, g.usual)
	}
	group, rest := sized.columns.fill(sized.blocks, g.usual.size.H)
	if len(rest) > 0 {
		group = nil
	}
	g.sets = append(g.sets, tableSet{indexes: indexes, group: group})
	return group
}

// takeSomeFor draws as many tables for a page as fit a height. mayRepeat is for a space that every page has. Any
// other space takes only what is on no page yet.
func (g *gridTables) takeSomeFor(needs []string, height draw.Length, mayRepeat bool) *draw.Group {
	var offered []tableBlock
	if mayRepeat {
		offered = g.inOrderOfNeed(needs, height)
	} else {
		offered = g.unprinted().blocks
	}
	group, rest := g.all.columns.fill(offered, height)
	for _, block := range offered {
		i := slices.IndexFunc(rest, func(left tableBlock) bool { return left.index == block.index })
		if i < 0 {
			g.markPrinted(block.index)
		} else if !g.left[block.index].Done() {
			g.left[block.index] = rest[i]
		}
	}
	return group
}

// inOrderOfNeed lists the tables for a page. First come those that are pinned or belong beside its records, then
// what is on no page yet, and last those that other pages have had. Only a table that fits the height is repeated.
func (g *gridTables) inOrderOfNeed(needs []string, height draw.Length) []tableBlock {
	var first, unprinted, again []tableBlock
	for i, table := range g.tables {
		whole := g.all.blocks[i]
		fits := whole.Height() <= height
		switch {
		case fits && (i < g.pinned || table.isNeededBy(needs)):
			first = append(first, whole)
		case !g.left[i].Done() && table.isFor(needs):
			unprinted = append(unprinted, g.left[i])
		case fits && table.isFor(needs):
			again = append(again, whole)
		}
	}
	if len(unprinted) == 0 && len(again) > 0 {
		g.rotation++
		start := g.rotation % len(again)
		again = slices.Concat(again[start:], again[:start])
	}
	return slices.Concat(first, unprinted, again)
}
