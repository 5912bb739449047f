package sheets

import (
	"fmt"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// tableDeck deals each page the tables that it needs. Where those do not all fit, they take turns.
type tableDeck struct {
	tables  []shownTable
	largest tableColumns
	height  draw.Length            // of the usual area
	hands   map[string]*draw.Group // by the tables in them; nil where they do not fit together

	columns tableColumns    // for taking turns
	whole   []spanningBlock // of each table
	left    []spanningBlock // what is on no page yet
	pinned  int             // so many of the first tables are in every hand
	turns   int
}

func newTableDeck(columns tableColumns, tables []shownTable, height draw.Length, mayShrink bool) *tableDeck {
	d := &tableDeck{tables: tables, largest: columns, columns: columns, height: height, hands: map[string]*draw.Group{}}
	if mayShrink {
		d.columns, d.whole = columns.fitting(tables, height)
	} else {
		d.whole = columns.blocks(tables)
	}
	d.left = slices.Clone(d.whole)
	for d.pinned < len(tables) && tables[d.pinned].pinned {
		d.pinned++
	}
	if _, rest := d.columns.pack(d.whole[:d.pinned], height, true); len(rest) > 0 {
		d.pinned = 0
	}
	return d
}

// undealt returns the tables that are on no page yet.
func (d *tableDeck) undealt() []spanningBlock {
	return slices.DeleteFunc(slices.Clone(d.left), func(b spanningBlock) bool { return b.Done() })
}

// fit reports whether one more hand of a height would hold all that is left.
func (d *tableDeck) fit(height draw.Length) bool {
	_, rest := d.columns.fill(append(slices.Clone(d.whole[:d.pinned]), slices.DeleteFunc(d.undealt(), d.isPinned)...), height)
	return len(rest) == 0
}

func (d *tableDeck) isPinned(b spanningBlock) bool { return b.index < d.pinned }

// together returns all that a page needs, as large as fits the usual area, or nil.
func (d *tableDeck) together(needs []string) *draw.Group {
	var wanted []shownTable
	var indexes []int
	for i, table := range d.tables {
		if table.isFor(needs) {
			wanted, indexes = append(wanted, table), append(indexes, i)
		}
	}
	key := fmt.Sprint(indexes)
	if _, known := d.hands[key]; !known {
		columns, blocks := d.columns, d.whole
		if len(wanted) < len(d.tables) {
			columns, blocks = d.largest.fitting(wanted, d.height)
		}
		hand, rest := columns.fill(blocks, d.height)
		if d.hands[key] = nil; len(rest) == 0 {
			d.hands[key] = hand
			for _, i := range indexes {
				d.left[i].Block = typeset.Block{}
			}
		}
	}
	return d.hands[key]
}

// deal returns as much as fits a height: what is pinned, what the page's records need, then what has not been
// printed. Only an area that every page has repeats anything.
func (d *tableDeck) deal(needs []string, height draw.Length, repeat bool) *draw.Group {
	var first, unprinted, again []spanningBlock
	for i, table := range d.tables {
		switch fits := d.whole[i].Height() <= height; {
		case repeat && fits && (i < d.pinned || table.beside && table.isFor(needs)):
			first = append(first, d.whole[i])
		case !d.left[i].Done() && (!repeat || table.isFor(needs)):
			unprinted = append(unprinted, d.left[i])
		case repeat && fits && table.isFor(needs):
			again = append(again, d.whole[i])
		}
	}
	if len(unprinted) == 0 && len(again) > 0 {
		d.turns++
		again = slices.Concat(again[d.turns%len(again):], again[:d.turns%len(again)])
	}
	offered := slices.Concat(first, unprinted, again)
	hand, rest := d.columns.fill(offered, height)
	for _, block := range offered {
		if i := slices.IndexFunc(rest, func(b spanningBlock) bool { return b.index == block.index }); i < 0 {
			d.left[block.index].Block = typeset.Block{}
		} else if !d.left[block.index].Done() {
			d.left[block.index] = rest[i]
		}
	}
	return hand
}
