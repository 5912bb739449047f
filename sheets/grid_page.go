package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
)

// gridPage is one page of the grid layout, whose slots records fill in reading order.
type gridPage struct {
	grid slotGrid
	// isUnderAPart means that the page is the foot of one that another part of a pack has started.
	isUnderAPart bool
	// usableRows is how many rows of slots are not kept for the tables.
	usableRows int
	// usedRows is how many rows have something in them.
	usedRows int
	// taken has an item for each slot, in reading order.
	taken []bool
	// latest is the index of the slot at which the latest panel starts.
	latest int

	panels []placedPanel
	// needs holds the IDs of the tables that belong beside this page's records.
	needs []string
}

// placedPanel is a panel, and where its top left goes.
type placedPanel struct {
	panel panel
	at    draw.Point
}

func newGridPage(grid slotGrid, usableRows int) *gridPage {
	return &gridPage{grid: grid, usableRows: usableRows, taken: make([]bool, grid.columns*grid.rows)}
}

// add puts a panel in the first free place after the latest panel, or reports false if there is none.
func (p *gridPage) add(panel panel, needs []string) bool {
	for slot := p.latest; slot < len(p.taken); slot++ {
		column, row := slot%p.grid.columns, slot/p.grid.columns
		if !p.isFree(column, row, panel.span) {
			continue
		}
		p.take(column, row, panel.span)
		p.latest = slot
		p.panels = append(p.panels, placedPanel{panel: panel, at: p.grid.at(column, row)})
		p.needs = append(p.needs, needs...)
		return true
	}
	return false
}

// isFree reports whether a span can start at a slot.
func (p *gridPage) isFree(column, row int, s span) bool {
	if column+s.columns > p.grid.columns || row+s.rows > p.usableRows {
		return false
	}
	for r := row; r < row+s.rows; r++ {
		first := r*p.grid.columns + column
		if slices.Contains(p.taken[first:first+s.columns], true) {
			return false
		}
	}
	return true
}

func (p *gridPage) take(column, row int, s span) {
	for r := row; r < row+s.rows; r++ {
		for c := column; c < column+s.columns; c++ {
			p.taken[r*p.grid.columns+c] = true
		}
	}
	p.usedRows = max(p.usedRows, row+s.rows)
}
