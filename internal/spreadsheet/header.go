package spreadsheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
)

// header is a row of a grid, read as the headings of one game.
type header struct {
	*grid
	game     rules.Game
	all      []*column
	at       int               // index into the grid's rows
	columns  []*column         // by cell; nil for a heading that means nothing
	bearings map[*group]string // of batteries that are headed by theirs, as Front Range
	score    int
}

const (
	mostTitleRows      = 30  // how far down the headings may be
	mostBatteryColumns = 100 // how far right a loosely headed battery may be
)

// findHeader picks the sheet, separator, game and row that make most sense of the headings.
func findHeader(grids []*grid, options Options) (header, error) {
	var best, rival header
	for _, g := range grids {
		if options.Sheet != "" && g.splitBy == 0 && spec.FoldName(g.name) != spec.FoldName(options.Sheet) {
			continue
		}
		switch found := bestHeader(g, options.Game); {
		case found.score > best.score:
			best, rival = found, best
		case found.score > rival.score:
			rival = found
		}
	}
	switch {
	case best.score == 0 && options.Sheet != "":
		return best, fmt.Errorf("there is no sheet %s with headings such as Name, Type and Crew", diag.Quote(options.Sheet))
	case best.score == 0:
		return best, errors.New("no row has headings such as Name, Type and Crew; add them, or start from: fleetsheet import --blank")
	case best.splitBy == 0 && 4*rival.score >= 3*best.score:
		return best, fmt.Errorf("the sheets %s and %s both list units; choose one with --sheet", diag.Quote(best.name), diag.Quote(rival.name))
	}
	return best, best.fault
}

func bestHeader(g *grid, only rules.Game) header {
	var best header
	for _, game := range games.All {
		if only != nil && game != only {
			continue
		}
		all := columnsOf(game.Dialect())
		bySpelling := map[string]*column{}
		for _, c := range slices.Backward(all) {
			for _, spelling := range c.spellings {
				bySpelling[spelling] = c
			}
		}
		delete(bySpelling, "")
		for at := range min(len(g.rows), mostTitleRows) {
			h := header{grid: g, game: game, all: all, at: at, bearings: map[*group]string{}}
			h.match(bySpelling)
			// Headings that suit any game give no values, so they can only mean a game with designs built in.
			if h.score > best.score || h.score == best.score && h.game != best.game && game.Dialect().BuiltIn != nil {
				best = h
			}
		}
	}
	return best
}

func (h *header) match(bySpelling map[string]*column) {
	cells := h.rows[h.at].cells
	h.columns = make([]*column, len(cells))
	above := "" // a heading over several columns, such as Beam 1 over Range and Dice
	for i, cell := range cells {
		if h.at > 0 && h.rows[h.at-1].cell(i) != "" {
			above = foldHeading(h.rows[h.at-1].cell(i))
		}
		heading := foldHeading(cell)
		if c := bySpelling[above+heading]; heading != "" && c != nil && c.group != nil && !slices.Contains(h.columns, c) {
			h.columns[i] = c
		} else if h.columns[i] = bySpelling[heading]; h.columns[i] == nil && heading != "" && i < mostBatteryColumns {
			h.columns[i] = h.looseBattery(above, heading, i)
		}
	}
	for i, cell := range cells {
		switch heading := foldHeading(cell); {
		case heading == "class" && h.index(ofDesign, "type") < 0:
			h.columns[i] = bySpelling["type"]
		case heading == "class" && h.index(ofUnit, "design") < 0:
			h.columns[i] = bySpelling["design"]
		case slices.Contains([]string{"total", "totalcost", "totalpoints"}, heading) && h.index(ofDesign, "cost") < 0 && h.index(ofUnit, "count") < 0:
			h.columns[i] = bySpelling["cost"]
		}
		if h.columns[i] != nil && !slices.Contains(h.columns[:i], h.columns[i]) {
			h.score++
		}
	}
	if h.score < 2 || max(h.index(ofUnit, "name"), h.index(ofUnit, "design"), h.index(ofDesign, "type")) < 0 {
		h.score = 0
	}
}

// looseBattery reads a heading that does not give its battery's number.
func (h *header) looseBattery(above, heading string, index int) *column {
	for _, words := range []string{above + heading, heading} {
		if c := h.byBearing(words); c != nil {
			return c
		}
	}
	return h.nextBattery(heading, index)
}

// nextBattery gives a bare heading such as Range to the battery on its left, or else the first that lacks it.
func (h *header) nextBattery(heading string, index int) *column {
	candidates := h.all
	if index > 0 && h.columns[index-1] != nil && h.columns[index-1].group != nil {
		candidates = slices.Concat(h.columns[index-1].group.columns, h.all)
	}
	for n, c := range candidates {
		beside := n < len(candidates)-len(h.all)
		if c.group != nil && (beside || c.field.Key != "count") && slices.Contains(spellingsOf(c.field), heading) && !slices.Contains(h.columns, c) {
			return c
		}
	}
	return nil
}

// byBearing reads a heading such as Front Range or Rear Beam Dice, giving each bearing a battery of its own.
func (h *header) byBearing(heading string) *column {
	for _, c := range h.all {
		g := c.group
		if g == nil || g.field.Kind != spec.List || slices.Contains(h.columns, c) {
			continue
		}
		for _, word := range spellingsOf(c.field) {
			prefix, found := strings.CutSuffix(heading, word)
			if !found || len(prefix) < 3 {
				continue
			}
			bearing, isBearing := g.columns[0].field.Option(strings.TrimSuffix(prefix, foldHeading(g.object().Label)))
			unused := !slices.ContainsFunc(g.columns, func(c *column) bool { return slices.Contains(h.columns, c) })
			if isBearing && (unused || h.bearings[g] == bearing) {
				h.bearings[g] = bearing
				return c
			}
		}
	}
	return nil
}

// index finds a column that is no part of a battery, or returns -1.
func (h *header) index(s scope, key string) int {
	return slices.IndexFunc(h.columns, func(c *column) bool { return c != nil && c.is(s, key) })
}
