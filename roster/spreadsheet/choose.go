package spreadsheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Choice is the error for a file that holds more than one fleet's worth.
type Choice struct {
	Option string // sheet or fleet
	Names  []string
	Reason string
}

func (c *Choice) Error() string { return c.Reason + "; choose one with --" + c.Option }

// NeedsOption reports whether an error of Import asks for a sheet, a fleet or an encoding to be named.
func NeedsOption(err error) bool {
	if _, isChoice := errors.AsType[*Choice](err); isChoice {
		return true
	}
	return err != nil && strings.Contains(err.Error(), encodingFlag)
}

// IsAdvice reports whether a notice of Import is the game's advice on the fleet, rather than a remark on the file.
func IsAdvice(notice string) bool { return strings.HasPrefix(notice, adviceNotice) }

// WithoutFlags rewords a message of Import for someone who is not at a command line.
func WithoutFlags(message string) string {
	return strings.NewReplacer(" with --sheet", "", " with --fleet", "", encodingFlag, "choose its encoding", blankFlag, "").Replace(message)
}

const (
	encodingFlag = "name its encoding with --encoding"
	blankFlag    = ", or start from: fleetsheet import --blank"
)

// mostTitleRows is how far down the headings may be.
const mostTitleRows = 30

// headerFinder knows the headings of the games that a file may be for.
type headerFinder []*headings

func newHeaderFinder(options Options) headerFinder {
	var f headerFinder
	for _, game := range options.Games {
		if options.Game == nil || game == options.Game {
			f = append(f, headingsOf(game))
		}
	}
	return f
}

// best picks the game and the row that make most sense of a grid's headings.
func (f headerFinder) best(g *grid) header {
	best := header{grid: g}
	for _, v := range f {
		for at := range min(len(g.rows), mostTitleRows) {
			h := readHeader(g, at, v)
			// Headings that suit any game give no values, so they can only mean a game with designs built in.
			if h.score() > best.score() || h.score() == best.score() && h.game != best.game && v.game.Format().BuiltIn != nil {
				best = h
			}
		}
	}
	return best
}

// listsUnits tells a sheet of units from one that only has a column called Name.
func (h *header) listsUnits() bool {
	values := slices.DeleteFunc(slices.Clone(h.columns), func(c *column) bool { return c == nil || c.scope != ofDesign })
	return h.score() > 0 && h.at+1 < len(h.rows) && (len(values) > 1 || max(h.index(ofUnit, "design"), h.typeIndex()) >= 0)
}

var errNoHeadings = errors.New("no row has headings such as Name, Design and Type; add them" + blankFlag)

// chooseSheet finds the one sheet of units, and names the others.
func (f headerFinder) chooseSheet(grids []*grid, wanted string) (header, []string, error) {
	var headers []header
	for _, g := range grids {
		if wanted == "" || g.splitBy != 0 || spec.FoldName(g.name) == spec.FoldName(wanted) {
			headers = append(headers, f.best(g))
		}
	}
	if headers == nil {
		return header{}, nil, fmt.Errorf("there is no sheet %s; %s", diag.Quote(wanted), diag.Suggest(wanted, namesOf(grids)))
	}
	for _, preferred := range []func(header) bool{
		func(h header) bool { return h.score() > 0 }, func(h header) bool { return h.listsUnits() }, func(h header) bool { return !h.hidden },
	} {
		if slices.ContainsFunc(headers, preferred) {
			headers = slices.DeleteFunc(headers, func(h header) bool { return !preferred(h) })
		}
	}
	chosen := headers[0]
	switch {
	case chosen.score() == 0 && slices.ContainsFunc(headers, func(h header) bool { return h.lacksValues() }):
		return chosen, nil, errors.New("no row has headings, but some formulas were saved without values; open the workbook in a spreadsheet program, and save it")
	case chosen.score() == 0 && chosen.fault == nil:
		return chosen, nil, errNoHeadings
	case len(headers) > 1 && chosen.listsUnits():
		choice := &Choice{Option: "sheet"}
		for _, h := range headers {
			choice.Names = append(choice.Names, h.name)
		}
		choice.Reason = "the sheets " + quotedList(choice.Names) + " each list units"
		return chosen, nil, choice
	}
	var notices []string
	if chosen.hidden {
		notices = append(notices, "read the sheet "+diag.Quote(chosen.name)+", though it is hidden")
	}
	for _, hidden := range []bool{false, true} {
		others := slices.DeleteFunc(slices.Clone(grids), func(g *grid) bool { return g == chosen.grid || len(g.rows) == 0 || g.hidden != hidden })
		if len(others) > 0 {
			notices = append(notices, map[bool]string{false: "ignored sheets: ", true: "ignored hidden sheets: "}[hidden]+quotedList(namesOf(others)))
		}
	}
	return chosen, notices, chosen.fault
}

func (g *grid) lacksValues() bool {
	for _, err := range g.broken {
		if errors.Is(err, errNoValue) {
			return true
		}
	}
	return false
}

func namesOf(grids []*grid) []string {
	names := make([]string, len(grids))
	for i, g := range grids {
		names[i] = g.name
	}
	return names
}

func quotedList(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = diag.Quote(name)
	}
	return strings.Join(quoted, ", ")
}
