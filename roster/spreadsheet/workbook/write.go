package workbook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// writer holds a fleet while it is written as a design workbook.
type writer struct {
	force  *rules.Force
	format *fleets.GameFormat
	// worksheet is empty for a game that cannot work out its costs in a spreadsheet.
	worksheet rules.Worksheet
	// costs has the cost of each design, by its folded name.
	costs  map[string]int
	pathTo func(path string) string

	book   *cells.Book
	styles map[style]int
	sheets []*sheet
}

// Write returns a workbook with live formulas that holds a fleet, with the designs and tables that it includes.
// pathTo gives the path by which the workbook is to name a file that the fleet names.
func Write(force *rules.Force, pathTo func(path string) string) ([]byte, error) {
	isBuiltIn := func(design *fleets.Design) bool { return design.Origin == fleets.BuiltIn }
	designs := slices.DeleteFunc(slices.Clone(force.Fleet.Designs), isBuiltIn)
	if len(designs) > MaxDesigns {
		return nil, fmt.Errorf("%s designs is over the limit of %s for a design workbook",
			diag.Thousands(len(designs)), diag.Thousands(MaxDesigns))
	}
	if err := columns.Check(force.Fleet.Format); err != nil {
		return nil, err
	}

	w := newWriter(force, pathTo)
	blocks := newBlocks(w, len(designs))
	worked := blocks.write(designs)
	w.writeFleet()
	blocks.writeNavy(worked)
	w.writeSettingsSheet(ratesSheet, "The rates that costs are worked out with")
	w.writeSettingsSheet(settingsSheet, workbookMark)
	w.writeTables()
	for _, key := range listKeys {
		w.writeListSheet(key)
	}
	if w.hasCosts() {
		w.writeRules()
	}
	for _, s := range w.sheets {
		s.flush()
	}
	return w.book.Bytes()
}

// Blank is Write for no fleet yet. gamePath is what the workbook is to name a game from a folder by.
func Blank(game rules.Game, gamePath string) ([]byte, error) {
	emptyFleet := fmt.Appendf(nil, "game: %q", game.Format().ID)
	force, problems := catalog.Games{game}.Load(nil, "fleet.yaml", emptyFleet)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return Write(force, func(string) string { return gamePath })
}

func newWriter(force *rules.Force, pathTo func(path string) string) *writer {
	book := cells.NewBook(designsSheet)
	w := &writer{
		force:  force,
		format: force.Fleet.Format,
		costs:  map[string]int{},
		pathTo: pathTo,
		book:   book,
		styles: addStyles(book),
	}
	if calculator, ok := force.Game.(rules.Calculator); ok {
		w.worksheet = calculator.Worksheet()
	}
	for _, design := range force.Designs {
		w.costs[spec.FoldName(design.Name)] = design.Cost
	}
	return w
}

// hasCosts reports whether the workbook has formulas for the game's costs.
func (w *writer) hasCosts() bool { return w.worksheet.Terms != nil }

func (w *writer) costOf(design string) int { return w.costs[spec.FoldName(design)] }

// addSheet starts a sheet after those so far.
func (w *writer) addSheet(name string) *sheet {
	_, err := w.book.File.NewSheet(name)
	w.book.Check(err)
	s := &sheet{book: w.book, name: name, styles: w.styles}
	w.sheets = append(w.sheets, s)
	return s
}

// textOf writes a value for one cell.
func (w *writer) textOf(value *spec.Value) string {
	if value == nil {
		return ""
	}
	field := value.Field
	isBuiltInLanguage := value.Key == "lang" && !languages.IsFile(value.Text)
	switch {
	case columns.IsOneCell(field):
		return fmt.Sprint(columns.InCellOf(field, value.Plain()))
	case field.IsPath && value.Key == "game":
		return fleets.AsGamePath(w.pathOf(value))
	case field.Kind == spec.List:
		return strings.Join(value.Strings(), "\n")
	case field.Kind == spec.Object:
		var parts []string
		for _, child := range value.Items {
			parts = append(parts, child.Key+" "+child.Text)
		}
		return strings.Join(parts, ", ")
	case field.IsPath && !isBuiltInLanguage:
		return w.pathOf(value)
	case field.Kind == spec.Text:
		// A text that is one of the field's suggestions is spelt as the drop-down list has it.
		if known, _ := field.Option(value.Text); spec.FoldKey(known) == spec.FoldKey(value.Text) {
			return cmp.Or(known, value.Text)
		}
	}
	return value.Text
}

// pathOf is the path by which the workbook names the file that a value names.
func (w *writer) pathOf(value *spec.Value) string {
	return w.pathTo(fleets.Beside(value.Pos.File, value.Text))
}
