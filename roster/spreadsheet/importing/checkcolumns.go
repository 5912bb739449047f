package importing

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
)

// checkColumns names once the columns that are ignored, and reports those that it would be wrong to ignore.
func (im *importer) checkColumns() {
	h := im.header
	var ignored, hidden, workedOut []string
	for cell, sample := range sampleColumns(h.body()) {
		var column *columns.Column
		if cell < len(h.byCell) {
			column = h.byCell[cell]
		}
		at := h.row().At(cell)
		heading := h.heading(cell)
		isFilled := sample != nil
		switch {
		case im.grid.Broken[at] != nil:
			im.sheet.Errorf(at, "%v", im.grid.Broken[at])
		case column == nil && heading == "":
			if isFilled {
				ignored = append(ignored, cells.ColumnName(cell)+" (no heading)")
			}
		case column == nil:
			if isFilled {
				im.checkUnknownHeading(at, heading, sample)
			}
			ignored = append(ignored, diag.Quote(heading))
		case column.Scope == columns.OfRoster:
			workedOut = append(workedOut, diag.Quote(heading))
		case column.Field.Unit == "in" && namesMetricUnit(heading):
			im.sheet.Errorf(at, "%s is not in inches, as the game is; convert the column", diag.Quote(heading))
		case h.cellFor[column] == cell:
			if isFilled && im.grid.HiddenColumns[cell] {
				hidden = append(hidden, diag.Quote(heading))
			}
		case column.Field.Kind == spec.Prose:
			// A second column of remarks does no harm.
			ignored = append(ignored, diag.Quote(heading))
		default:
			first := h.cellFor[column]
			im.sheet.Errorf(at, "%s means the same as %s in column %s; rename or remove one",
				diag.Quote(heading), diag.Quote(h.heading(first)), cells.ColumnName(first))
		}
	}
	im.noteList("ignored columns", slices.Compact(ignored))
	im.noteList("took hidden columns", hidden)
	im.noteList("ignored the comments on cells", im.grid.Commented)
	im.noteList("worked out afresh", workedOut)
}

func (im *importer) noteList(what string, names []string) {
	if len(names) > 0 {
		im.draft.Notef("%s: %s", what, strings.Join(names, ", "))
	}
}

// sampleColumns returns the first few texts in each column that a sheet may have, leaving out zeros.
func sampleColumns(rows []cells.Row) [][]string {
	const sampleSize = 10
	samples := make([][]string, limits.SheetColumns)
	for _, row := range rows {
		for cell, text := range row.Cells {
			if text != "" && text != "0" && len(samples[cell]) < sampleSize {
				samples[cell] = append(samples[cell], text)
			}
		}
	}
	return samples
}

func namesMetricUnit(heading string) bool {
	lower := strings.ToLower(heading)
	return strings.Contains(lower, "cm") || strings.Contains(lower, "mm")
}

// checkUnknownHeading reports an unknown heading that looks like one that matters.
func (im *importer) checkUnknownHeading(at cells.Address, heading string, sample []string) {
	folded := columns.FoldHeading(heading)
	for _, column := range im.header.known {
		if battery := column.Battery; battery != nil && isPastEndOfList(folded, battery) {
			im.sheet.Errorf(at, "the heading %s is one too many, as %s; remove those columns",
				diag.Quote(heading), battery.Field.TooMuch)
			return
		}
	}
	for _, column := range im.header.known {
		if im.isMissed(column) && isSlipForColumn(folded, column, sample) {
			im.sheet.Errorf(at, "the heading %s looks like a slip for %s; "+
				"correct it, or give the column a name less like that", diag.Quote(heading), column.Heading)
			return
		}
	}
}

// isPastEndOfList reports whether a folded heading gives a battery a number that is too high, as in Beam 5 Dice.
func isPastEndOfList(heading string, battery *columns.Battery) bool {
	if !battery.InList() {
		return false
	}
	rest, isOfKind := strings.CutPrefix(heading, columns.FoldHeading(battery.Object().Label))
	if !isOfKind || rest == "" {
		return false
	}
	lastDigit := byte('0' + battery.Field.Max)
	return rest[0] > lastDigit && rest[0] <= '9'
}

// isMissed reports whether the sheet lacks a column that it might be expected to have. That of a later battery
// is expected only if the sheet has some other column of that battery.
func (im *importer) isMissed(column *columns.Column) bool {
	if column.Scope == columns.OfRoster || im.header.has(column) {
		return false
	}
	battery := column.Battery
	return battery == nil || battery.Index == 0 || slices.ContainsFunc(battery.Columns, im.header.has)
}

// isSlipForColumn reports whether a folded heading, over a sample of cells, is a misspelling of a column's.
func isSlipForColumn(heading string, column *columns.Column, sample []string) bool {
	words := column.Spellings
	if battery := column.Battery; battery != nil {
		words = append(columns.SpellingsOf(column.Field), columns.FoldHeading(column.Heading))
		if column == battery.Amount() {
			words = append(words, columns.SpellingsOf(battery.Field)...)
		}
	}
	// Any word is a text, so only other kinds of value can bear out a guess about a short heading.
	cellsAgree := !column.Field.IsText() && slices.ContainsFunc(sample, func(text string) bool {
		_, _, err := column.Field.Parse(text)
		return err == nil
	})
	return slices.ContainsFunc(words, func(word string) bool { return isSlip(heading, word, cellsAgree) })
}

// isSlip reports whether typed is a word with its letters in another order, or with one or two of them wrong.
// The weaker guesses count only if the cells under the heading would suit the word's column.
func isSlip(typed, word string, cellsAgree bool) bool {
	const (
		shortest = 4
		long     = 6
		longest  = 30
	)
	if len(typed) < shortest || len(typed) > longest || len(word) < shortest || typed[0] != word[0] {
		return false
	}
	distance := levenshtein.ComputeDistance(typed, word)
	if distance == 0 || distance > 2 {
		return false
	}
	isLong := len(typed) >= long
	if sortedLetters(typed) == sortedLetters(word) || isLong && distance == 1 {
		return true
	}
	return cellsAgree && (isLong || distance == 1)
}

func sortedLetters(word string) string {
	letters := []rune(word)
	slices.Sort(letters)
	return string(letters)
}
