package spreadsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/rules/catalog"
)

// importer reads the rows under a header.
type importer struct {
	header
	path                   string
	games                  catalog.Games
	gamePath               string // that the fleet file is to name a game from a folder by
	format                 *fleets.GameFormat
	used                   []*column // in the fleet file's order, whatever the sheet's
	shipField, designField *spec.Field
	isRoster               bool                 // fleetsheet wrote it, so its text is exact
	shortest               int                  // cells in the shortest row of units
	mentions               map[string]int       // rows for each design
	noughts                map[*spec.Value]bool // values that were typed as a dash or none

	problems diag.List
	notices  []string
	rowNotes []rowNote
}

func newImporter(path string, games catalog.Games, h header, notices []string) *importer {
	gameFormat := h.game.Format()
	return &importer{
		header: h, path: path, games: games, format: gameFormat, notices: notices, shipField: gameFormat.ShipField(), designField: gameFormat.DesignField(),
		used:     slices.DeleteFunc(slices.Clone(h.all), func(c *column) bool { return !h.has(c) }),
		isRoster: h.index(ofRoster, adviceHeading) >= 0, noughts: map[*spec.Value]bool{},
	}
}

func (im *importer) pos(row, column int) diag.Pos {
	return diag.Pos{File: im.path, Line: row + 1, Column: column + 1}
}

func (im *importer) failAt(row, column int, format string, args ...any) {
	im.problems.Errorf(diag.Place{Pos: im.pos(row, column)}, format, args...)
}

func (im *importer) notef(format string, args ...any) {
	im.notices = append(im.notices, fmt.Sprintf(format, args...))
}

// rowNote is one notice about any number of rows.
type rowNote struct {
	what, why string
	rows      []string
}

func (im *importer) noteRow(index int, what, why string) {
	const mostSearched = 20 // a sheet of remarks has a note for every row
	recent := im.rowNotes[max(0, len(im.rowNotes)-mostSearched):]
	if i := slices.IndexFunc(recent, func(n rowNote) bool { return n.what == what && n.why == why }); i >= 0 {
		recent[i].rows = append(recent[i].rows, strconv.Itoa(index+1))
	} else {
		im.rowNotes = append(im.rowNotes, rowNote{what, why, []string{strconv.Itoa(index + 1)}})
	}
}

func (im *importer) entries() []entry {
	headings, body := im.rows[im.at], im.rows[im.at+1:]
	for i, r := range im.rows[:im.at] {
		var unused []string
		for cell, text := range r.cells {
			if text != "" && (i < im.at-1 || !im.usedAbove[cell]) {
				unused = append(unused, text)
			}
		}
		if len(unused) == len(r.filled()) {
			im.noteRow(r.index, "skipped", "it is above the headings, and starts "+diag.Quote(unused[0]))
		} else if unused != nil {
			im.noteRow(r.index, "ignored "+quotedList(unused)+" in", "it is above the headings")
		}
	}
	im.shortest = limits.SheetCells
	for _, r := range body {
		im.shortest = min(im.shortest, max(len(r.cells), len(im.columns)))
	}
	var entries []entry
	for i, r := range body {
		switch why := im.whyNoUnit(r, i == len(body)-1); {
		case slices.Equal(r.cells, headings.cells):
			im.noteRow(r.index, "skipped", "it repeats the headings")
			continue
		case im.hasOtherHeadings(r):
			im.failAt(r.index, 0, "this row has other headings than row %d; put the columns of both tables in one order, or each table on a sheet of its own", headings.index+1)
			return entries
		case len(entries) > 0 && im.isMergedWithUnitAbove(r):
			im.extend(&entries[len(entries)-1], r)
		case im.isLoneBattery(r):
			im.failAt(r.index, 0, "this row has a battery but no unit; put a unit's batteries side by side in its own row, under numbered headings")
		case why != "":
			im.noteRow(r.index, "skipped", why)
			continue
		case im.overruns(r):
			im.failAt(r.index, len(im.columns), "this row has more cells than there are headings, so its values may have shifted; "+
				"put a decimal comma, or a name that holds %q, in quotes", im.splitBy)
		default:
			entries = append(entries, im.entry(r))
		}
		im.noteIfSetAside(r)
	}
	im.checkMergesAcross(entries)
	return entries
}

// noteIfSetAside names a row that is taken, though the sheet may mean it to be left out.
func (im *importer) noteIfSetAside(r row) {
	cell := slices.IndexFunc(r.cells, func(text string) bool { return text != "" })
	if name := im.index(ofUnit, "name"); r.cell(name) != "" {
		cell = name
	}
	if struck := im.struck[cellAt{r.index, cell}]; r.hidden || struck {
		state := map[bool]string{true: "hidden", false: "struck through"}[r.hidden]
		im.noteRow(r.index, "took", fmt.Sprintf("it is %s, and holds %s; delete it to leave it out", state, diag.Quote(r.cell(cell))))
	}
}

func (im *importer) hasOtherHeadings(r row) bool {
	headings, alike := im.rows[im.at].cells, 0
	for _, cell := range r.cells {
		if cell != "" && slices.Contains(headings, cell) {
			alike++
		}
	}
	return alike > 2 && !im.isRoster
}

// checkMergesAcross refuses a unit's number that is merged over several columns.
func (im *importer) checkMergesAcross(entries []entry) {
	isNumber := func(c *column) bool { return c != nil && c.scope != ofRoster && !c.field.IsText() }
	for _, m := range im.merges {
		at, isUnit := slices.BinarySearchFunc(entries, m.from.row+1, func(e entry, line int) int { return e.unit.Pos.Line - line })
		under := im.columns[min(m.from.column, len(im.columns)):min(max(m.to.column, m.from.column)+1, len(im.columns))]
		if isUnit && len(under) > 1 && isNumber(under[0]) && slices.ContainsFunc(under[1:], isNumber) && entries[at].design.Get(under[0].field.Key) != nil {
			im.failAt(m.from.row, m.from.column, "%s: this cell is merged with the next, so it could be meant for either or both; unmerge them", under[0].heading)
		}
	}
}

// isOwn reports whether a cell has something of its own, not from a merged cell above.
func (im *importer) isOwn(r row, cell int) bool {
	return r.cell(cell) != "" && !im.spanned[cellAt{r.index, cell}]
}

// isMergedWithUnitAbove holds where all that names a row's unit comes from merged cells. Units with no
// name may share a merged design, so for those the row must also add nothing but batteries and notes.
func (im *importer) isMergedWithUnitAbove(r row) bool {
	name := im.index(ofUnit, "name")
	identity := []int{name, im.index(ofUnit, "design"), im.typeIndex()}
	if slices.ContainsFunc(identity, func(cell int) bool { return im.isOwn(r, cell) }) ||
		!slices.ContainsFunc(identity, func(cell int) bool { return r.cell(cell) != "" }) {
		return false
	}
	return r.cell(name) != "" || !slices.ContainsFunc(im.used, func(c *column) bool {
		return c.group == nil && c.field.Kind != spec.Prose && im.isOwn(r, im.places[c])
	})
}

// overruns reports a row of a text file that has more cells than headings, unless every row just ends in a separator.
func (im *importer) overruns(r row) bool {
	headings, body := len(im.columns), im.rows[im.at+1:]
	if im.splitBy == 0 || len(r.cells) <= headings {
		return false
	}
	return strings.Join(r.cells[headings:], "") != "" || im.splitBy == ',' && (len(body) == 1 || im.shortest < len(r.cells))
}

func (im *importer) isLoneBattery(r row) bool {
	if r.cell(im.index(ofUnit, "name"))+r.cell(im.index(ofUnit, "design"))+r.cell(im.typeIndex()) != "" {
		return false
	}
	for i, c := range im.columns {
		if c != nil && c.group != nil && c.field.Kind == spec.Choice {
			if _, isBearing := c.field.Option(r.cell(i)); isBearing {
				return true
			}
		}
	}
	return false
}

// whyNoUnit recognises totals and remarks. A unit has a type or a design, so one called Total War is kept, but not one called Total.
func (im *importer) whyNoUnit(r row, last bool) string {
	filled := r.filled()
	label, design, designType := foldHeading(filled[0]), r.cell(im.index(ofUnit, "design")), r.cell(im.typeIndex())
	isTotal := func(text string) bool {
		return slices.Contains([]string{"total", "totals", "subtotal", "grandtotal", "sum", "fleettotal", "totalpoints", "totalcost"}, foldHeading(text))
	}
	untyped := (designType == "" || isTotal(designType)) && (design == "" || isTotal(design))
	switch {
	case isTotal(r.cell(im.index(ofUnit, "name"))) && !im.isRoster, untyped && (last && strings.Contains(label, "total") || strings.HasSuffix(label, "total") || slices.ContainsFunc(filled, isTotal)):
		return "it holds totals"
	case untyped && last && r.cell(im.index(ofUnit, "name")) == "" && len(filled) > 1:
		return "it has no name or type, as a row of totals has none"
	case r.index == im.rows[im.at+1].index && untyped && !strings.ContainsAny(strings.Join(filled, ""), "0123456789") && r.cell(im.index(ofUnit, "name")) == "":
		return "it holds units of measure or more headings"
	case len(filled) == 1 && designType == "" && (design == "" || !im.namesDesign(design)):
		return "it holds only " + diag.Quote(filled[0])
	}
	return ""
}

// namesDesign reports whether a lone cell is a design that is built in or has another row.
func (im *importer) namesDesign(name string) bool {
	if im.mentions == nil {
		im.mentions = map[string]int{}
		column := im.index(ofUnit, "design")
		for _, r := range im.rows {
			im.mentions[spec.FoldName(r.cell(column))]++
		}
	}
	return slices.Contains(im.game.Format().BuiltIn, spec.FoldName(name)) || im.mentions[spec.FoldName(name)] > 1
}
