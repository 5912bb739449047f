package importing

import (
	"errors"
	"fmt"
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// BlankHint ends the message about a file that has no headings.
const BlankHint = ", or start from: fleetsheet import --blank"

var (
	errNoHeadings      = errors.New("no row has headings such as Name, Design and Type; add them" + BlankHint)
	errUnsavedHeadings = errors.New("no row has headings, but some formulas were saved without values; " +
		"open the workbook in a spreadsheet program, and save it")
)

// Choice is the error for a file that holds more than one fleet's worth.
type Choice struct {
	// Option is what there is to choose: "sheet" or "fleet".
	Option string
	Names  []string
	Reason string
}

func (c *Choice) Error() string { return c.Reason + "; choose one with --" + c.Option }

// Finder finds the table of units in a file. It holds the headings of each game that the file may be for.
type Finder struct{ vocabularies []*vocabulary }

// NewFinder returns a finder for some games, or for only one of them if that is not nil.
func NewFinder(games catalog.Games, only rules.Game) Finder {
	var finder Finder
	for _, game := range games {
		if only == nil || game == only {
			finder.vocabularies = append(finder.vocabularies, newVocabulary(game))
		}
	}
	return finder
}

// Split splits a text file at the separator that makes most sense of its headings.
func (f Finder) Split(file cells.TextFile) *cells.Grid {
	best, bestScore := ',', 0
	for _, separator := range cells.Separators {
		if score := f.bestHeader(file.SplitTop(separator)).score(); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return file.Split(best)
}

// bestHeader picks the game and the row that make most sense of a grid's headings. Its score is 0 if none does.
func (f Finder) bestHeader(grid *cells.Grid) *header {
	best := &header{grid: grid}
	for _, words := range f.vocabularies {
		// Headings that suit any game give no values, so they can only mean a game with designs built in.
		winsTies := words.game.Format().BuiltIn != nil
		for position := range min(len(grid.Rows), cells.MostTitleRows) {
			h := readHeader(grid, position, words)
			tiesWithOtherGame := h.score() == best.score() && h.game != best.game
			if h.score() > best.score() || tiesWithOtherGame && winsTies {
				best = h
			}
		}
	}
	return best
}

// Find returns the one sheet of units among a file's grids, or the sheet with the wanted name if that is not empty.
func (f Finder) Find(grids []*cells.Grid, wanted string) (Table, error) {
	var headers []*header
	for _, grid := range grids {
		if wanted == "" || grid.IsText() || spec.FoldName(grid.Name) == spec.FoldName(wanted) {
			headers = append(headers, f.bestHeader(grid))
		}
	}
	if headers == nil {
		return Table{}, fmt.Errorf("there is no sheet %s; %s", diag.Quote(wanted), diag.Suggest(wanted, namesOf(grids)))
	}
	headers = prefer(headers, func(h *header) bool { return h.score() > 0 })
	headers = prefer(headers, (*header).listsUnits)
	headers = prefer(headers, func(h *header) bool { return !h.grid.Hidden })

	chosen := headers[0]
	lacksValues := func(h *header) bool { return h.grid.LacksValues() }
	switch {
	case chosen.score() == 0 && slices.ContainsFunc(headers, lacksValues):
		return Table{}, errUnsavedHeadings
	case chosen.score() == 0 && chosen.grid.Fault == nil:
		return Table{}, errNoHeadings
	case len(headers) > 1 && chosen.listsUnits():
		return Table{}, choiceOfSheets(headers)
	case chosen.grid.Fault != nil:
		return Table{}, chosen.grid.Fault
	}
	return Table{header: chosen, notices: noticesOnSheets(grids, chosen.grid)}, nil
}

// prefer keeps the headers that pass a test, or all of them if none does.
func prefer(headers []*header, test func(*header) bool) []*header {
	if !slices.ContainsFunc(headers, test) {
		return headers
	}
	return slices.DeleteFunc(headers, func(h *header) bool { return !test(h) })
}

func choiceOfSheets(headers []*header) *Choice {
	var names []string
	for _, h := range headers {
		names = append(names, h.grid.Name)
	}
	return &Choice{Option: "sheet", Names: names, Reason: "the sheets " + quotedList(names) + " each list units"}
}

// noticesOnSheets names the sheets that are passed over, and the chosen one if it is hidden.
func noticesOnSheets(grids []*cells.Grid, chosen *cells.Grid) []string {
	var shown, hidden []string
	for _, grid := range grids {
		if grid == chosen || len(grid.Rows) == 0 {
			continue
		}
		if grid.Hidden {
			hidden = append(hidden, grid.Name)
		} else {
			shown = append(shown, grid.Name)
		}
	}
	var notices []string
	if chosen.Hidden {
		notices = append(notices, "read the sheet "+diag.Quote(chosen.Name)+", though it is hidden")
	}
	if shown != nil {
		notices = append(notices, "ignored sheets: "+quotedList(shown))
	}
	if hidden != nil {
		notices = append(notices, "ignored hidden sheets: "+quotedList(hidden))
	}
	return notices
}

func namesOf(grids []*cells.Grid) []string {
	names := make([]string, len(grids))
	for i, grid := range grids {
		names[i] = grid.Name
	}
	return names
}
