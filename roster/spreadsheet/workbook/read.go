package workbook

import (
	"errors"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/roster/spreadsheet/internal/draft"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// Is reports whether a file's sheets are those of a design workbook.
func Is(grids []*cells.Grid) bool {
	return slices.ContainsFunc(grids, func(grid *cells.Grid) bool { return grid.StartsWith(workbookMark) })
}

// reader holds a design workbook while its grey cells are read into a draft.
type reader struct {
	path  string
	game  rules.Game
	draft *draft.Draft
	// unread has the sheets that have not been opened yet, by folded name.
	unread map[string]*cells.Grid
	// figures are the numbers in blue cells, to be compared with what is printed once the fleet is known.
	figures []figure
}

// Read makes a fleet file of the sheets of the design workbook at path. It finds the grey cells by their labels,
// so rows may be added or moved, and it works every value out afresh. If the workbook's game is a folder,
// that is read from files.
func Read(path string, grids []*cells.Grid, games catalog.Games, files fleets.Files) (draft.Result, error) {
	r, err := newReader(path, grids, games, files)
	if err != nil {
		return draft.Result{}, err
	}
	for _, name := range []string{settingsSheet, ratesSheet} {
		s := r.open(name)
		s.readSettings(name, s.rows)
	}
	r.open(tablesSheet).readTables()
	root := r.draft.Root
	for _, key := range listKeys {
		list := root.Field.Find(key)
		s := r.open(list.Label)
		s.readList(list, s.rows)
	}
	batteryKeys := r.open(designsSheet).readDesigns()
	r.open(fleetSheet).readFleet(batteryKeys)
	r.noteUnreadSheets(grids)

	// The values were read in the order of the sheets, and are written in the fleet file's usual order.
	keys := root.Field.Keys()
	slices.SortStableFunc(root.Items, func(a, b *spec.Value) int {
		return slices.Index(keys, a.Key) - slices.Index(keys, b.Key)
	})
	force, err := r.draft.Check()
	if err != nil {
		return draft.Result{}, err
	}
	r.noteFiguresThatDiffer(force)
	return r.draft.Write(root.Plain().(spec.Pairs), "Imported from a design workbook by fleetsheet.")
}

// newReader checks that the workbook is whole, and finds its game.
func newReader(path string, grids []*cells.Grid, games catalog.Games, files fleets.Files) (*reader, error) {
	sheets := map[string]*cells.Grid{}
	for _, grid := range grids {
		if grid.Fault != nil {
			return nil, grid.Fault
		}
		sheets[spec.FoldName(grid.Name)] = grid
	}
	for _, needed := range []string{designsSheet, fleetSheet, settingsSheet} {
		if sheets[spec.FoldName(needed)] == nil {
			return nil, errors.New("the design workbook has lost its sheet " + needed + "; give that sheet its name back")
		}
	}

	settings := sheets[spec.FoldName(settingsSheet)]
	if len(settings.Rows) == 0 {
		return nil, errors.New("the design workbook's sheet " + settingsSheet + " is empty; " +
			"if you renamed the one that it had, give that its name back")
	}
	named := namedGame(settings)
	if !fleets.IsGamePath(named) {
		game, err := games.Named(named)
		if err != nil {
			return nil, err
		}
		return &reader{path: path, game: game, draft: draft.New(path, games, game, ""), unread: sheets}, nil
	}
	game, problems := catalog.Open(files, fleets.Beside(path, named))
	if game == nil {
		return nil, errors.New("its game cannot be read: " + strings.TrimPrefix(problems.Error(), ": "))
	}
	return &reader{path: path, game: game, draft: draft.New(path, games.With(game), game, named), unread: sheets}, nil
}

// namedGame returns the text beside the label Game, or else beside the sheet's title.
func namedGame(settings *cells.Grid) string {
	for _, row := range settings.Rows {
		if columns.FoldHeading(row.Cell(0)) == "game" {
			return row.Cell(1)
		}
	}
	return settings.Rows[0].Cell(1)
}

// noteUnreadSheets names the sheets that the player has added. Those that hold only workings are not read either.
func (r *reader) noteUnreadSheets(grids []*cells.Grid) {
	delete(r.unread, spec.FoldName(navySheet))
	delete(r.unread, spec.FoldName(rulesSheet))
	for _, grid := range grids {
		if r.unread[spec.FoldName(grid.Name)] != nil && len(grid.Rows) > 0 {
			r.draft.Notef("ignored the sheet %s", diag.Quote(grid.Name))
		}
	}
}

// sheetReader holds one sheet of the workbook while it is read.
type sheetReader struct {
	workbook *reader
	draft    *draft.Draft
	values   *draft.Sheet
	grid     *cells.Grid
	rows     []cells.Row
	// noted marks the rows and columns, such as "row 4", that have been named as hidden or struck through.
	noted map[string]bool
}

// open starts to read a sheet. One that the workbook lacks is read as an empty one.
func (r *reader) open(name string) *sheetReader {
	grid := r.unread[spec.FoldName(name)]
	if grid == nil {
		grid = &cells.Grid{Name: name}
	}
	delete(r.unread, spec.FoldName(name))
	return &sheetReader{
		workbook: r,
		draft:    r.draft,
		values:   &draft.Sheet{Draft: r.draft, Grid: grid, Path: r.path + " [" + name + "]", IsExact: true},
		grid:     grid,
		rows:     grid.Rows,
		noted:    map[string]bool{},
	}
}

// value reads a grey cell as a field, which messages call by a label. It returns nil for an empty cell.
func (s *sheetReader) value(row cells.Row, index int, label string, field *spec.Field) *spec.Value {
	if index >= limits.SheetColumns {
		return nil
	}
	column := &columns.Column{Heading: label, Scope: columns.OfDesign, Field: field}
	// A count that must be at least 1 is read as a unit's is, so that it may be 0 or a dash all the same.
	if field.Key == "count" && field.Min > 0 {
		column.Scope = columns.OfUnit
	}
	value := s.values.Value(row, index, column)
	if value != nil {
		s.noteIfSetAside(row, index)
	}
	return value
}

// addUnder adds a value to the list or object that a parent has for a field. It adds that first if need be.
func addUnder(parent *spec.Value, field *spec.Field, value *spec.Value) {
	if parent.Get(field.Key) == nil {
		parent.Add(&spec.Value{Field: field, Key: field.Key, Pos: value.Pos})
	}
	parent.Get(field.Key).Add(value)
}
