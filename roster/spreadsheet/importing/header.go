package importing

import (
	"slices"
	"strings"

	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// header holds one row of a grid, read as the headings of one game.
type header struct {
	grid *cells.Grid
	// position is the row's index in the grid's rows.
	position int
	game     rules.Game
	// known are all the columns that the game has.
	known []*columns.Column

	// byCell has the column of each cell of the row, or nil for a heading that means nothing.
	byCell []*columns.Column
	// cellFor has the first cell of each column that the sheet has.
	cellFor map[*columns.Column]int
	// bearings has the bearing of each battery that is headed by one, as with Front Range.
	bearings map[*columns.Battery]string

	// above is the row before, if that may hold part of the headings. usedAbove marks its cells that do.
	above     cells.Row
	usedAbove map[int]bool
}

// readHeader gives each cell of a row its column. A heading is tried in three ways, in turn:
//
//  1. with the heading over it, as Beam 1 over Range
//  2. alone; where the cell is empty, the one above it stands in
//  3. in its second sense, if no other heading has taken that: Class is Type, or else Design
func readHeader(grid *cells.Grid, position int, words *vocabulary) *header {
	h := &header{
		grid:      grid,
		position:  position,
		game:      words.game,
		known:     words.columns,
		cellFor:   map[*columns.Column]int{},
		bearings:  map[*columns.Battery]string{},
		usedAbove: map[int]bool{},
	}
	if position > 0 && !hasFigures(grid.Rows[position-1]) {
		h.above = grid.Rows[position-1]
	}
	h.byCell = make([]*columns.Column, max(len(h.row().Cells), len(h.above.Cells)))
	h.takeFirstSenses(words)
	h.takeSecondSenses(words)
	return h
}

// hasFigures tells a row of values from one of headings.
func hasFigures(row cells.Row) bool {
	figures := 0
	for _, text := range row.Cells {
		if text != "" && strings.Trim(text, "0123456789.,") == "" {
			figures++
		}
	}
	return figures > 1
}

func (h *header) takeFirstSenses(words *vocabulary) {
	// A heading in the row above reaches to the right as far as the next one there.
	over, overCell := "", 0
	for cell := range h.byCell {
		own := columns.FoldHeading(h.row().Cell(cell))
		if above := h.above.Cell(cell); above != "" {
			over = columns.FoldHeading(above)
			overCell = cell
		}
		if joined := words.senses[over+own]; over != "" && own != "" && joined.isOfBattery() {
			if column := h.freeColumn(cell, joined); column != nil {
				h.take(cell, column, joined)
				h.usedAbove[overCell] = true
				continue
			}
		}
		alone := words.senses[columns.FoldHeading(h.heading(cell))]
		if !alone.isKnown() {
			continue
		}
		if own == "" || columns.FoldHeading(h.above.Cell(cell)) == own {
			h.usedAbove[cell] = true
		}
		if column := h.freeColumn(cell, alone); column != nil {
			h.take(cell, column, alone)
		} else if h.has(alone.columns[0]) {
			// The column is headed for a second time, which checkColumns reports.
			h.byCell[cell] = alone.columns[0]
		}
	}
}

func (h *header) takeSecondSenses(words *vocabulary) {
	for cell, taken := range h.byCell {
		second := words.secondSenses[columns.FoldHeading(h.heading(cell))]
		if taken != nil || !second.isKnown() {
			continue
		}
		// Beside a count, a total is that of all the row's units, and so is not the design's cost.
		isCost := second.columns[0].Is(columns.OfDesign, h.game.Format().CostKey)
		if isCost && h.cellOf(columns.OfUnit, "count") >= 0 {
			continue
		}
		if column := h.freeColumn(cell, second); column != nil {
			h.take(cell, column, second)
		}
	}
}

// freeColumn returns the first column of a sense that a cell can still have, or nil. A heading that does not
// number its battery belongs to the battery on its left if it can.
func (h *header) freeColumn(cell int, meaning sense) *columns.Column {
	var onLeft *columns.Battery
	if cell > 0 && h.byCell[cell-1] != nil {
		onLeft = h.byCell[cell-1].Battery
	}
	var first *columns.Column
	for _, column := range meaning.columns {
		if !h.isFree(column, meaning, onLeft) {
			continue
		}
		if onLeft != nil && column.Battery == onLeft {
			return column
		}
		if first == nil {
			first = column
		}
	}
	return first
}

// isFree reports whether a heading can be given a column. onLeft is the battery of the cell before it, or nil.
func (h *header) isFree(column *columns.Column, meaning sense, onLeft *columns.Battery) bool {
	if h.has(column) {
		return false
	}
	battery := column.Battery
	if meaning.bearing != "" {
		// A battery has one bearing, which is either in its headings or in a column of its own.
		if bearing := h.bearings[battery]; bearing != "" {
			return bearing == meaning.bearing
		}
		return !h.has(battery.Bearing())
	}
	// A word such as Number counts a lone battery's shots only when it stands beside the rest of that battery.
	if meaning.isBare && !battery.InList() && column == battery.Amount() {
		return battery == onLeft
	}
	return true
}

func (h *header) take(cell int, column *columns.Column, meaning sense) {
	h.byCell[cell] = column
	h.cellFor[column] = cell
	if meaning.bearing != "" {
		h.bearings[column.Battery] = meaning.bearing
	}
}

// row is the row of headings itself.
func (h *header) row() cells.Row { return h.grid.Rows[h.position] }

// body is the rows under the headings.
func (h *header) body() []cells.Row { return h.grid.Rows[h.position+1:] }

// heading is the text that heads a column. A title, which stands alone in the row above, heads none.
func (h *header) heading(cell int) string {
	own := h.row().Cell(cell)
	above := h.above.Cell(cell)
	if own == "" && above != "" && len(h.above.Filled()) > 1 {
		return above
	}
	return own
}

func (h *header) has(column *columns.Column) bool {
	_, found := h.cellFor[column]
	return found
}

// cellOf finds the cell of a column that is no part of a battery, or returns -1.
func (h *header) cellOf(scope columns.Scope, key string) int {
	return slices.IndexFunc(h.byCell, func(c *columns.Column) bool { return c != nil && c.Is(scope, key) })
}

func (h *header) nameCell() int { return h.cellOf(columns.OfUnit, "name") }

func (h *header) designCell() int { return h.cellOf(columns.OfUnit, "design") }

func (h *header) typeCell() int { return h.cellOf(columns.OfDesign, h.game.Format().TypeKey) }

// score is how many columns the row heads, or 0 if they could not tell one unit from another.
func (h *header) score() int {
	if len(h.cellFor) < 2 {
		return 0
	}
	if h.nameCell() < 0 && h.designCell() < 0 && h.typeCell() < 0 {
		return 0
	}
	return len(h.cellFor)
}

// listsUnits tells a sheet of units from one that only has a column called Name.
func (h *header) listsUnits() bool {
	if h.score() == 0 || len(h.body()) == 0 {
		return false
	}
	designValues := 0
	for _, column := range h.byCell {
		if column != nil && column.Scope == columns.OfDesign {
			designValues++
		}
	}
	return designValues > 1 || h.designCell() >= 0 || h.typeCell() >= 0
}
