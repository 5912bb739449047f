package spreadsheet

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// designReader reads the grey cells of a design workbook. It finds them by their labels, so rows may be
// added or moved; and it works every value out afresh.
type designReader struct {
	*importer  // at the sheet being read
	file       string
	sheets     map[string]*grid
	root       *spec.Value
	figures    []sheetFigure
	outOfSight map[string]bool // the rows and columns of this sheet that have been named as hidden
}

func isDesignWorkbook(grids []*grid) bool {
	return slices.ContainsFunc(grids, func(g *grid) bool { return len(g.rows) > 0 && g.rows[0].cell(0) == workbookMark })
}

func readDesignWorkbook(path string, grids []*grid, options Options) (Imported, error) {
	games := options.Games
	r := &designReader{file: path, sheets: map[string]*grid{}, importer: &importer{games: games, isRoster: true, noughts: map[*spec.Value]bool{}}}
	for _, g := range grids {
		if r.sheets[spec.FoldName(g.name)] = g; g.fault != nil {
			return Imported{}, g.fault
		}
	}
	for _, needed := range []string{designsSheet, fleetSheet, settingsSheet} {
		if r.sheets[spec.FoldName(needed)] == nil {
			return Imported{}, errors.New("the design workbook has lost its sheet " + needed + "; give that sheet its name back")
		}
	}
	settings := r.open(settingsSheet)
	named := slices.IndexFunc(settings, func(line row) bool { return foldHeading(line.cell(0)) == "game" })
	typed := settings[max(0, named)].cell(1)
	game, err := games.Named(typed)
	if fleets.IsGamePath(typed) {
		var problems diag.List
		if game, problems = catalog.Open(options.Files, fleets.Beside(path, typed)); game == nil {
			return Imported{}, errors.New("its game cannot be read: " + strings.TrimPrefix(problems.Error(), ": "))
		}
		games, r.gamePath = games.With(game), typed
		r.games = games
	} else if err != nil {
		return Imported{}, err
	}
	r.game, r.format, r.shipField, r.designField = game, game.Format(), game.Format().ShipField(), game.Format().DesignField()
	r.root = &spec.Value{Field: r.format.FileField(games.Formats()), Pos: diag.Pos{File: path}}
	for _, sheet := range []string{settingsSheet, ratesSheet} {
		r.readSettings(sheet, r.open(sheet))
	}
	r.readTables()
	for _, key := range listKeys {
		field := r.root.Field.Find(key)
		r.readList(field, r.open(field.Label))
	}
	r.readUnits(r.readDesigns())
	delete(r.sheets, spec.FoldName(navySheet))
	delete(r.sheets, spec.FoldName(rulesSheet))
	for _, g := range grids {
		if r.sheets[spec.FoldName(g.name)] != nil && len(g.rows) > 0 {
			r.notef("ignored the sheet %s", diag.Quote(g.name))
		}
	}
	return r.finish()
}

// open turns to a sheet, and returns its rows.
func (r *designReader) open(name string) []row {
	if r.grid == nil || spec.FoldName(r.name) != spec.FoldName(name) {
		r.grid = cmp.Or(r.sheets[spec.FoldName(name)], &grid{name: name})
		r.outOfSight = map[string]bool{}
		r.columns, r.path = make([]*column, limits.SheetColumns), r.file+" ["+name+"]"
		delete(r.sheets, spec.FoldName(name))
	}
	return r.rows
}

// cell returns nil for an empty one.
func (r *designReader) cell(line row, index int, label string, field *spec.Field) *spec.Value {
	if index >= len(r.columns) {
		return nil
	}
	r.columns[index] = &column{heading: label, scope: ofDesign, field: field}
	if field.Key == "count" && field.Min > 0 {
		r.columns[index].scope = ofUnit
	}
	value := r.read(line, index)
	if value != nil {
		r.noteIfOutOfSight(line, index)
	}
	return value
}

// under returns a child that holds others, adding it if need be.
func under(parent *spec.Value, field *spec.Field, at diag.Pos) *spec.Value {
	if parent.Get(field.Key) == nil {
		parent.Add(&spec.Value{Field: field, Key: field.Key, Pos: at})
	}
	return parent.Get(field.Key)
}

func (r *designReader) passOver(line row) {
	if len(line.filled()) > 1 {
		r.notef("ignored row %d of %s, whose label is %s", line.index+1, r.name, diag.Quote(line.cell(0)))
	}
}

func (r *designReader) readSettings(sheet string, lines []row) {
	settings := settingsOf(r.format, r.root.Field)
	for _, line := range lines {
		i := slices.IndexFunc(settings, func(s setting) bool {
			return s.sheet == sheet && spec.FoldName(s.label()) == spec.FoldName(line.cell(0))
		})
		if i < 0 {
			if sheet != fleetSheet { // which has totals too
				r.passOver(line)
			}
			continue
		}
		s := settings[i]
		for index := 1; index < len(line.cells) && (index == 1 || s.field.Kind == spec.List); index++ {
			switch value := r.cell(line, index, s.label(), cmp.Or(s.field.Item, s.field)); {
			case value == nil || sheet == ratesSheet && value.Text == s.field.Default:
			case s.field.Kind == spec.List:
				under(r.root, s.field, value.Pos).Add(value)
			case s.parent != nil:
				under(r.root, s.parent, value.Pos).Add(value)
			default:
				r.root.Add(value)
			}
		}
		if sheet == ratesSheet && line.cell(1) == "" { // the formulas take it for 0
			r.failAt(line.index, 1, "%s: the rate is missing; write 0, or the usual %s", s.label(), s.field.Default)
		}
	}
}

func (r *designReader) readTables() {
	field := r.root.Field.Find("tables")
	var table *spec.Value
	for _, line := range r.open(tablesSheet) {
		label, at := foldHeading(line.cell(0)), r.pos(line.index, 1)
		last := len(line.cells) - 1
		for last > 0 && line.cells[last] == "" {
			last--
		}
		if label == "title" {
			table = nil
		}
		if last < 1 {
			continue
		} else if table == nil {
			table = &spec.Value{Field: field.Item, Pos: at}
			under(r.root, field, at).Add(table)
		}
		if label == "title" {
			if title := r.cell(line, 1, "Title", field.Item.Find("title")); title != nil {
				table.Add(title)
			}
			continue
		}
		cells := &spec.Value{Field: field.Item.Find("columns"), Key: "columns", Pos: at}
		for index := 1; index <= last; index++ {
			cell := r.cell(line, index, "Table", cells.Field.Item)
			if cell == nil || cell.Text == blankCell {
				cell = &spec.Value{Field: cells.Field.Item, Pos: at}
			}
			cells.Add(cell)
		}
		if label == "columns" && table.Get("columns") == nil {
			table.Add(cells)
		} else {
			under(table, field.Item.Find("rows"), at).Add(cells)
		}
	}
	for _, table := range r.root.Get("tables").All() {
		table.CheckRequired(&r.problems)
		addBlankHeadings(table)
	}
}

// addBlankHeadings gives a table a heading for every column, where the player left the last ones empty.
func addBlankHeadings(table *spec.Value) {
	headings := table.Get("columns")
	for _, row := range table.Get("rows").All() {
		for headings != nil && len(headings.Items) < len(row.Items) {
			headings.Add(&spec.Value{Field: headings.Field.Item, Pos: headings.Pos})
		}
	}
}

// readList reads rows under their headings, which are in the first of lines.
func (r *designReader) readList(list *spec.Field, lines []row) {
	if len(lines) == 0 {
		return
	}
	for index, heading := range lines[0].cells {
		known := slices.ContainsFunc(list.Item.Fields, func(f *spec.Field) bool { return foldHeading(f.Label) == foldHeading(heading) })
		if !known && !slices.Contains(workedHeadings, heading) && slices.ContainsFunc(lines[1:], func(line row) bool { return line.cell(index) != "" }) {
			r.notef("ignored column %s of %s", columnName(index), r.name)
		}
	}
	for _, line := range lines[1:] {
		item := &spec.Value{Field: list.Item, Pos: r.pos(line.index, 0)}
		for _, field := range list.Item.Fields {
			if index := slices.IndexFunc(lines[0].cells, func(heading string) bool { return foldHeading(heading) == foldHeading(field.Label) }); index >= 0 {
				if value := r.listCell(line, index, field); value != nil {
					item.Add(value)
				}
			}
		}
		if len(item.Items) > 0 {
			r.noteWorkedCells(lines[0], line, item)
		}
		if len(item.Items) > 0 && item.Str("count") != "0" {
			item.CheckRequired(&r.problems)
			under(r.root, list, item.Pos).Add(item)
		}
	}
}

// listCell also reads damage, and a list with an item to a line.
func (r *designReader) listCell(line row, index int, field *spec.Field) *spec.Value {
	if field.IsScalar() || isOneCell(field) {
		return r.cell(line, index, field.Label, field)
	}
	text := r.cell(line, index, field.Label, &spec.Field{Key: field.Key, Kind: spec.Prose, Max: limits.FileBytes})
	if !text.OK() {
		return nil
	} else if field.Kind == spec.Object {
		return r.damage(text)
	}
	isMarker := func(marker *spec.Value) bool { return marker.Str("label") == text.Text }
	if field.Item.Options != nil && !strings.Contains(text.Text, "\n") && !slices.ContainsFunc(r.root.Get("markers").All(), isMarker) {
		text.Text = strings.NewReplacer(",", "\n", ";", "\n").Replace(text.Text)
	}
	list := &spec.Value{Field: field, Key: field.Key, Pos: text.Pos}
	for typed := range strings.Lines(text.Text) {
		item, _, err := field.Item.Parse(typed)
		if err != nil {
			r.failAt(line.index, index, "%s: %v", field.Label, err)
		} else if item != "" {
			list.Add(&spec.Value{Field: field.Item, Text: item, Pos: text.Pos})
		}
	}
	return list
}

// readDesigns returns, by each design's folded name, the damage key that the sheet gives each of its batteries.
func (r *designReader) readDesigns() map[string][]string {
	rows, lines, batteries := designRows(r.format), r.open(designsSheet), map[string][]string{}
	var band []*spec.Value // by the column that each block starts in
	keys := map[*spec.Value][]string{}
	var all []*spec.Value
	for n, line := range lines {
		label := spec.FoldName(line.cell(0))
		if label == spec.FoldName(designLabel) && n > 0 {
			band = r.startBand(lines[n-1], line)
			all = append(all, band...)
			continue
		}
		i := slices.IndexFunc(rows, func(known designRow) bool { return spec.FoldName(known.label) == label })
		isWorked := i < 0 && r.isWorkedRow(label)
		if i < 0 && label != "" && n > 0 && !isWorked {
			r.passOver(line)
		}
		for start, design := range band {
			if design == nil {
				continue
			}
			if i >= 0 {
				keys[design] = r.readDesignRow(design, rows[i], line, start, keys[design])
			}
			if i >= 0 || isWorked {
				r.noteWorkings(design, line, start, isWorked)
			}
		}
	}
	for _, design := range all {
		switch {
		case design == nil || design.Key == "" && len(design.Items) == 0:
			continue
		case design.Key == "":
			r.problems.Errorf(design.Place(), "this design has no name; give it one, or empty its cells")
			continue
		case batteries[spec.FoldName(design.Key)] != nil:
			r.problems.Errorf(design.Place(), "another design is also called %s; rename one", diag.Quote(design.Key))
			continue
		}
		design.CheckRequired(&r.problems)
		batteries[spec.FoldName(design.Key)] = append([]string{}, keys[design]...)
		under(r.root, r.root.Field.Find("designs"), design.Pos).Add(design)
	}
	if len(all) == 0 {
		r.failAt(0, 0, "no row has the label %s, under a row of headings such as Design 1; put them back", diag.Quote(designLabel))
	}
	return batteries
}

func (r *designReader) isWorkedRow(label string) bool {
	workings := ownWorkings
	if calculator, ok := r.game.(rules.Calculator); ok {
		workings = slices.Concat(workings, calculator.Worksheet().Workings)
	}
	return slices.ContainsFunc(workings, func(w rules.Working) bool { return spec.FoldName(w.Label) == label })
}

func (r *designReader) startBand(headings, names row) []*spec.Value {
	band := make([]*spec.Value, max(len(headings.cells), len(names.cells)))
	for start := 1; start < len(band); start++ {
		if !strings.HasPrefix(headings.cell(start), "Design") && names.cell(start) == "" {
			continue
		}
		band[start] = &spec.Value{Field: r.designField, Pos: r.pos(names.index, start)}
		if name := r.cell(names, start, designLabel, fleets.NameField("name", "", "")); name.OK() {
			band[start].Key = name.Text
		}
	}
	return band
}

func (r *designReader) readDesignRow(design *spec.Value, known designRow, line row, start int, keys []string) []string {
	if !known.isWeapon() {
		if value := r.cell(line, start, known.label, known.field); value != nil && design.Get(value.Key) != nil {
			r.failAt(line.index, start, "%s: the design has two rows with this label; remove one", known.label)
		} else if value != nil {
			design.Add(value)
		}
		r.noteStrays(design, known, line, start)
		return keys
	}
	weapon := &spec.Value{Field: cmp.Or(known.field.Item, known.field), Key: known.field.Key, Pos: r.pos(line.index, start)}
	for i, field := range known.cells {
		if value := r.cell(line, start+i, known.label+" "+field.Label, field); value != nil {
			weapon.Add(value)
		}
	}
	if len(weapon.Items) == 0 {
		return keys
	}
	if weapon.CheckRequired(&r.problems); known.field.Kind != spec.List {
		design.Add(weapon)
		return keys
	}
	under(design, known.field, weapon.Pos).Add(weapon)
	item, _ := strconv.Atoi(strings.TrimPrefix(known.path, known.field.Key+"."))
	return append(keys, r.damageKey(&group{field: known.field}, item))
}

func (r *designReader) readUnits(batteries map[string][]string) {
	lines, ships := r.open(fleetSheet), r.root.Field.Find("ships")
	headings := slices.IndexFunc(lines, func(line row) bool {
		return slices.Contains(line.cells, "Design") && slices.Contains(line.cells, "Count")
	})
	if headings < 0 {
		r.failAt(0, 0, "no row has the headings Design and Count; put them back")
		return
	}
	r.readSettings(fleetSheet, lines[:headings])
	r.noteTotals(lines[:headings])
	r.readList(ships, lines[headings:])
	r.all = columnsOf(r.format)
	for _, unit := range r.root.Get("ships").All() {
		if keys := batteries[spec.FoldName(unit.Str("design"))]; keys != nil {
			r.renumberDamage(unit, keys)
		}
	}
}

func (r *designReader) finish() (Imported, error) {
	r.path = r.file
	keys := r.root.Field.Keys()
	slices.SortStableFunc(r.root.Items, func(a, b *spec.Value) int { return slices.Index(keys, a.Key) - slices.Index(keys, b.Key) })
	force, problems := r.evaluate(r.root)
	if r.dropRefusedNoughts(problems) {
		force, problems = r.evaluate(r.root)
	}
	if err := append(r.problems, problems...).Err(); err != nil {
		return Imported{}, err
	}
	r.noteFiguresThatDiffer(force)
	return r.written(r.root.Field, r.root.Plain().(spec.Pairs), "Imported from a design workbook by fleetsheet.")
}
