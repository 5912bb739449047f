// Package importing turns a table of units into a fleet file. The table may be an exported roster, or a player's own
// sheet with headings of their own. Whatever it passes over it names, and whatever could be read two ways it refuses.
//
// A Finder picks the sheet, the row of headings and the game. Table.Import then reads each row under those headings
// as an entry, keeps the entries of one fleet, and assembles them into designs and units.
package importing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/roster/spreadsheet/internal/draft"
	"fleetsheet/rules/catalog"
)

// Table is a sheet whose headings have been found.
type Table struct {
	header *header
	// notices say what became of the file's other sheets.
	notices []string
}

// SheetName is empty for a text file.
func (t Table) SheetName() string { return t.header.grid.Name }

// Result holds a table as a fleet file.
type Result struct {
	draft.Result
	// Fleets names the fleets that the table holds. It is set even with an error, if the rows were read.
	Fleets []string
}

// Import makes a fleet file of the rows of one fleet, which need not be named if it is the only one.
// gamePaths give the path by which the file is to name each game that is from a folder.
func (t Table) Import(
	path string, games catalog.Games, gamePaths map[*fleets.GameFormat]string, fleet string,
) (Result, error) {
	game := t.header.game
	im := newImporter(path, t.header, draft.New(path, games.With(game), game, gamePaths[game.Format()]))
	for _, notice := range t.notices {
		im.draft.Notef("%s", notice)
	}
	im.checkColumns()
	if len(im.draft.Problems) > 0 {
		return Result{}, im.draft.Problems
	}

	entries := im.readEntries()
	names, err := labelFleets(entries, im.format.CostKey)
	if err == nil {
		entries, err = im.oneFleet(entries, names, fleet)
	}
	result := Result{Fleets: names}
	if unsaved := firstUnsavedFormula(im.draft.Problems); unsaved != nil {
		return result, unsaved
	}
	if err != nil {
		// A cell that could not be read may be why the fleet was not found, so it is what to report.
		if cellErrors := im.draft.Problems.Err(); cellErrors != nil {
			return result, cellErrors
		}
		return result, err
	}
	result.Result, err = im.assemble(cmp.Or(entries[0].fleet, fleets.Stem(path)), entries)
	return result, err
}

// firstUnsavedFormula returns the first problem of a formula with no value, or nil. One is enough to report,
// since saving the workbook mends them all.
func firstUnsavedFormula(problems diag.List) diag.List {
	for _, problem := range problems {
		if strings.HasSuffix(problem.Message, cells.ErrNoValue.Error()) {
			return diag.List{problem}
		}
	}
	return nil
}

// importer holds what is needed to read the rows under a header into a draft.
type importer struct {
	header *header
	grid   *cells.Grid
	format *fleets.GameFormat
	draft  *draft.Draft
	sheet  *draft.Sheet
	// used are the columns that the sheet has. They are in the fleet file's order, whatever the sheet's.
	used []*columns.Column
	// isRoster holds for a sheet that fleetsheet exported, whose text is exact.
	isRoster bool
	rowNotes []rowNote
}

func newImporter(path string, h *header, d *draft.Draft) *importer {
	isRoster := h.cellOf(columns.OfRoster, columns.AdviceHeading) >= 0
	return &importer{
		header:   h,
		grid:     h.grid,
		format:   d.Format,
		draft:    d,
		sheet:    &draft.Sheet{Draft: d, Grid: h.grid, Path: path, IsExact: isRoster},
		used:     slices.DeleteFunc(slices.Clone(h.known), func(c *columns.Column) bool { return !h.has(c) }),
		isRoster: isRoster,
	}
}

// rowNote holds one notice about any number of rows, such as "skipped each of rows 4 and 9: it holds totals".
type rowNote struct {
	what, why string
	// rows are the rows' numbers, as the sheet shows them.
	rows []string
}

// noteRow says what was done with the row at an index, and why. Rows with the same note share one notice.
func (im *importer) noteRow(index int, what, why string) {
	// A sheet of remarks has a different note for every row, so only the latest are searched.
	const mostSearched = 20
	number := strconv.Itoa(index + 1)
	recent := im.rowNotes[max(0, len(im.rowNotes)-mostSearched):]
	for i, note := range recent {
		if note.what == what && note.why == why {
			recent[i].rows = append(note.rows, number)
			return
		}
	}
	im.rowNotes = append(im.rowNotes, rowNote{what: what, why: why, rows: []string{number}})
}

func (n rowNote) String() string {
	which := "row"
	if len(n.rows) > 1 {
		which = "each of rows"
	}
	return n.what + " " + which + " " + diag.Join(n.rows, "and") + ": " + n.why
}

func quotedList(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = diag.Quote(name)
	}
	return strings.Join(quoted, ", ")
}
