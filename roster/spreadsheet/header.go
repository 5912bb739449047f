package spreadsheet

import (
	"cmp"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// header is a row of a grid, read as the headings of one game.
type header struct {
	*grid
	game      rules.Game
	all       []*column         // that the game has
	at        int               // index into the grid's rows
	columns   []*column         // by cell; nil for a heading that means nothing
	places    map[*column]int   // the first cell of each column
	bearings  map[*group]string // of batteries that are headed by theirs, as Front Range
	above     row               // the row that may hold part of the headings
	usedAbove map[int]bool      // its cells that do
}

// readHeader gives each cell of a row its column. A heading is tried in three ways, in turn:
//
//  1. with the heading over it, as Beam 1 over Range
//  2. alone; where the cell is empty, the one above it stands in
//  3. in its second sense, if no other heading has taken that: Class is Type, or else Design
func readHeader(g *grid, at int, v *headings) header {
	h := header{grid: g, game: v.game, all: v.columns, at: at, places: map[*column]int{}, bearings: map[*group]string{}}
	if h.usedAbove = map[int]bool{}; at > 0 && !g.rows[at-1].hasFigures() {
		h.above = g.rows[at-1]
	}
	h.columns = make([]*column, max(len(g.rows[at].cells), len(h.above.cells)))
	over, overCell := "", 0 // it reaches to the right as far as the next
	for i := range h.columns {
		own := foldHeading(g.rows[at].cell(i))
		if above := h.above.cell(i); above != "" {
			over, overCell = foldHeading(above), i
		}
		joined := v.senses[over+own]
		if over != "" && own != "" && joined.isOfBattery() && h.takeFree(i, joined) {
			h.usedAbove[overCell] = true
		} else if alone := v.senses[foldHeading(h.heading(i))]; alone.columns != nil {
			h.usedAbove[i] = h.usedAbove[i] || own == "" || foldHeading(h.above.cell(i)) == own
			if !h.takeFree(i, alone) && h.has(alone.columns[0]) {
				h.columns[i] = alone.columns[0] // for a second time, which is reported
			}
		}
	}
	for i, c := range h.columns {
		second := v.secondSenses[foldHeading(h.heading(i))]
		// Beside a count, a total is that of all the row's units.
		if c == nil && second.columns != nil && (!second.columns[0].is(ofDesign, v.game.Format().CostKey) || h.index(ofUnit, "count") < 0) {
			h.takeFree(i, second)
		}
	}
	return h
}

// heading is the text that heads a column. A title, which stands alone in its row, heads none.
func (h *header) heading(cell int) string {
	if own := h.rows[h.at].cell(cell); own != "" || h.above.cell(cell) == "" || len(h.above.filled()) < 2 {
		return own
	}
	return h.above.cell(cell)
}

// takeFree gives a cell the first column of a sense that is not taken. A heading that does not number its
// battery belongs to the battery on its left if it can.
func (h *header) takeFree(cell int, s sense) bool {
	var left *group
	if cell > 0 && h.columns[cell-1] != nil {
		left = h.columns[cell-1].group
	}
	free := slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool {
		switch {
		case h.has(c):
			return true
		case s.bearing != "": // a battery has one bearing
			return cmp.Or(h.bearings[c.group], s.bearing) != s.bearing || h.bearings[c.group] == "" && h.has(c.group.columns[0])
		}
		// A word such as Number counts a lone battery's shots only when it stands beside the rest of it.
		return s.bare && c.group.field.Kind != spec.List && c == c.group.amount() && c.group != left
	})
	if len(free) == 0 {
		return false
	}
	c := free[max(0, slices.IndexFunc(free, func(c *column) bool { return left != nil && c.group == left }))]
	if h.columns[cell], h.places[c] = c, cell; s.bearing != "" {
		h.bearings[c.group] = s.bearing
	}
	return true
}

func (h *header) has(c *column) bool {
	_, found := h.places[c]
	return found
}

// index finds a column that is no part of a battery, or returns -1.
func (h *header) index(s scope, key string) int {
	return slices.IndexFunc(h.columns, func(c *column) bool { return c != nil && c.is(s, key) })
}

func (h *header) typeIndex() int { return h.index(ofDesign, h.game.Format().TypeKey) }

// score is how many columns the row heads, or 0 if they could not tell one unit from another.
func (h *header) score() int {
	if len(h.places) < 2 || max(h.index(ofUnit, "name"), h.index(ofUnit, "design"), h.typeIndex()) < 0 {
		return 0
	}
	return len(h.places)
}
